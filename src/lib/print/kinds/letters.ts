import { pageOf, say, splitRef } from '../../edition/index.ts';
import type { Article, FactionPage, Month } from '../../edition/index.ts';
import { lettersOf } from '../handouts.ts';
import {
  beside,
  heightOf,
  kept,
  opening,
  shifted,
  spaced,
  whole,
  type Flow,
} from '../layout/flow.ts';
import { ARTIFACT, at } from '../layout/marks.ts';
import { emblem } from '../parts/figures.ts';
import { setProse } from '../parts/prose.ts';
import { slipPages, type Slip } from '../parts/slips.ts';
import { filled, setText, strong } from '../parts/text.ts';
import { voiceOf, type Part, type Press } from '../press.ts';

const HALVES = { columns: 1, rows: 2, margin: 11, padding: 36, scales: [1.4, 1.25, 1.1, 1, 0.9] };
const PAGES = { ...HALVES, rows: 1, scales: [1.2, 1.1, 1] };
/** The height of text that half a page holds, between a letter's head and foot. */
const HALF_PAGE = 170;
const SEAL = 36;

/** The emblem of the first faction that it concerns. A letter about a hidden one bears none. */
function sealOf(press: Press, { about }: Article): Flow {
  const faction = about
    .filter((ref) => splitRef(ref).kind === 'factions')
    .map((ref) => pageOf<FactionPage>(press.edition, ref))[0];
  if (faction?.secrecy !== 'public') return [];
  const { height, marks } = emblem(press, faction, SEAL);
  return whole({ height, marks: [at(0, 0, marks, ARTIFACT)] });
}

function letter(press: Press, month: Month, article: Article): Slip {
  const { edition, design, palette } = press;
  const align = design.titles;
  const wording = article.private ? 'For {name} alone' : 'For {name}';
  const to = article.to
    ? filled(say(edition, wording), { name: [strong(pageOf(edition, article.to).name)] })
    : filled(say(edition, 'For {name}'), { name: [strong(edition.party.name)] });
  const headline = voiceOf(press, 'title', { size: design.voices.title.size * 0.66 });
  return {
    head: (width) => [
      ...beside([
        [0, setText(press, to, 'body', width * 0.62)],
        [
          width * 0.64,
          setText(
            press,
            article.when?.text ?? month.name,
            voiceOf(press, 'body', { italic: design.bookish }),
            width * 0.36,
            { align: 'right' },
          ),
        ],
      ]),
      ...whole(design.ornament(width, palette), 4),
      ...spaced(9, setText(press, article.kicker, 'kicker', width, { align })),
      ...kept(setText(press, article.headline, headline, width, { align, even: true, tag: 'H1' })),
    ],
    body: (scaled, width) => setProse(scaled, article.body, width, { initial: true }),
    foot(width) {
      const seal = sealOf(press, article);
      const inset = seal.length > 0 ? SEAL + 12 : 0;
      const name = setText(press, article.speaker, 'deck', width - inset, { align: 'right' });
      const lift = whole({ height: Math.max(0, heightOf(seal) - heightOf(name)) / 2, marks: [] });
      return opening(shifted(width - SEAL, seal)[0]?.marks ?? [], [...lift, ...name, ...lift]);
    },
  };
}

/** Two to a page, with a line to cut along. A long letter has the page to itself. */
export function letters(press: Press, month: Month): Part {
  const width = press.area.width - 2 * (HALVES.margin + HALVES.padding);
  const slips = lettersOf(month).map((article) => letter(press, month, article));
  const long = slips.filter(
    (slip) => heightOf(slip.body({ ...press, scale: 0.9 }, width)) > HALF_PAGE,
  );
  const short = slips.filter((slip) => !long.includes(slip));
  return {
    title: say(press.edition, 'Letters, {month}', { month: month.name }),
    anchor: `letters-${month.turn}`,
    url: null,
    pages: [...slipPages(press, short, HALVES), ...slipPages(press, long, PAGES)],
    bare: true,
  };
}
