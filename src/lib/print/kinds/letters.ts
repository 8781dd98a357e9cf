import { nodesIn, pageOf, say, splitRef } from '../../edition/index.ts';
import type { Article, FactionPage, Month, PersonPage } from '../../edition/index.ts';
import { lettersOf } from '../handouts.ts';
import {
  beside,
  heightOf,
  kept,
  opening,
  shifted,
  spaced,
  together,
  whole,
  type Flow,
} from '../layout/flow.ts';
import { ARTIFACT, at, type Box } from '../layout/marks.ts';
import { emblem } from '../parts/figures.ts';
import { setProse } from '../parts/prose.ts';
import { fitsOneFrame, slipPages, type Slip } from '../parts/slips.ts';
import { closed } from '../parts/story.ts';
import { filled, setText, strong } from '../parts/text.ts';
import { voiceOf, type Part, type Press } from '../press.ts';

const HALVES = {
  columns: 1,
  rows: 2,
  margin: 11,
  padding: 36,
  scales: [1.45, 1.3, 1.15, 1.05, 0.95],
};
const PAGES = { ...HALVES, rows: 1, scales: [1.2, 1.1, 1] };
const SEAL = 36;

/** The emblem of the faction that the writer is known to belong to. */
function sealOf(press: Press, { speaker }: Article): Box | null {
  const { edition } = press;
  const refs = nodesIn(speaker).flatMap((node) =>
    typeof node !== 'string' && node.type === 'mention' ? node.ref : [],
  );
  const seals = refs.flatMap((ref) => {
    const { kind } = splitRef(ref);
    const tie = kind === 'people' ? pageOf<PersonPage>(edition, ref).faction : null;
    const faction = kind === 'factions' ? ref : tie?.secret ? null : tie?.ref;
    return faction ? pageOf<FactionPage>(edition, faction) : [];
  });
  const faction = seals.find(({ secrecy }) => secrecy === 'public');
  return faction ? emblem(press, faction, SEAL) : null;
}

function signed(press: Press, article: Article, width: number): Flow {
  const seal = sealOf(press, article);
  const name = setText(press, article.speaker, 'deck', width - (seal ? SEAL + 10 : 0), {
    align: 'right',
  });
  if (!seal) return name;
  const lift = whole({ height: Math.max(0, seal.height - heightOf(name)) / 2, marks: [] });
  return opening(
    [at(width - SEAL, 0, seal.marks, ARTIFACT)],
    together([...lift, ...name, ...lift]),
  );
}

function letter(press: Press, month: Month, article: Article): Slip {
  const { edition, design, palette } = press;
  const align = design.titles;
  const name = article.to ? pageOf(edition, article.to).name : edition.party.name;
  const to = filled(say(edition, article.private ? 'For {name} alone' : 'For {name}'), {
    name: [strong(name)],
  });
  const headline = voiceOf(press, 'title', { size: design.voices.title.size * 0.56 });
  const date = article.when?.text ?? month.name;
  return {
    head: (width) => [
      ...beside([
        [0, setText(press, to, 'body', width * 0.62)],
        [width * 0.64, setText(press, date, 'dateline', width * 0.36, { align: 'right' })],
      ]),
      ...whole(design.ornament(width, palette), 4),
    ],
    body(scaled, full) {
      // A few words look lost on a long line.
      const width = full * (scaled.scale > 1.15 ? 0.88 : 1);
      const title = [
        ...setText(press, article.kicker, 'kicker', width, { align }),
        ...setText(scaled, article.headline, headline, width, { align, even: true, tag: 'H1' }),
      ];
      const text = setProse(scaled, article.body, width, { initial: true });
      const flow = [
        ...kept(title),
        ...spaced(10, closed(text, spaced(8, signed(press, article, width)))),
      ];
      return shifted(align === 'center' ? (full - width) / 2 : 0, flow);
    },
    foot: () => [],
  };
}

/** Two to a page, with a line to cut along. A long letter has the page to itself. */
export function letters(press: Press, month: Month): Part {
  const slips = lettersOf(month).map((article) => letter(press, month, article));
  const short = slips.filter((slip) => fitsOneFrame(press, slip, HALVES));
  const long = slips.filter((slip) => !short.includes(slip));
  return {
    title: say(press.edition, 'Letters, {month}', { month: month.name }),
    anchor: `letters-${month.turn}`,
    url: null,
    pages: [...slipPages(press, short, HALVES), ...slipPages(press, long, PAGES)],
    bare: true,
  };
}
