import { badgeOf, nameOf } from '../../art/extracts.ts';
import { say, splitRef } from '../../edition/index.ts';
import type { Article, EntryRef, Month } from '../../edition/index.ts';
import { lettersOf } from '../handouts.ts';
import { beside, kept, shifted, spaced, whole, type Flow } from '../layout/flow.ts';
import { ARTIFACT, at } from '../layout/marks.ts';
import { emblem } from '../parts/figures.ts';
import { ownLink } from '../parts/own-link.ts';
import { setProse } from '../parts/prose.ts';
import { fitsOneFrame, cutoutPages, type Cutout } from '../parts/cutouts.ts';
import { closed } from '../parts/story.ts';
import { filled, setText, strong } from '../parts/text.ts';
import { typeFor, type PageSet, type PrintJob } from '../job.ts';

const HALVES = {
  columns: 1,
  rows: 2,
  margin: 11,
  padding: 36,
  scales: [1.45, 1.3, 1.15, 1.05, 0.95],
};
const THIRDS = { ...HALVES, rows: 3, padding: 24, scales: [1.2, 1.1, 1] };
const LINKS = { ...HALVES, rows: 4, padding: 24, scales: [1] };
const PAGES = { ...HALVES, rows: 1, scales: [1.2, 1.1, 1] };
const [EMBLEM, MOST_EMBLEMS] = [26, 3];

/** The emblems of the factions that it concerns, as a tailpiece. */
function tailpiece(job: PrintJob, { about }: Article, width: number): Flow {
  const factions = about
    .filter((ref) => splitRef(ref).kind === 'factions')
    .filter((ref) => badgeOf(job.edition, ref).secrecy === 'public')
    .slice(0, MOST_EMBLEMS);
  if (factions.length === 0) return [];
  const boxes = factions.map((faction) => emblem(job, faction, EMBLEM));
  const step = EMBLEM + 8;
  const left = job.design.titles === 'center' ? (width - boxes.length * step + 8) / 2 : 0;
  const marks = boxes.map((box, index) => at(left + index * step, 0, box.marks, ARTIFACT));
  return whole({ height: Math.max(...boxes.map(({ height }) => height)), marks });
}

function letter(job: PrintJob, month: Month, article: Article): Cutout {
  const { edition, design, palette } = job;
  const align = design.titles;
  const reader = article.to ? nameOf(edition, article.to) : edition.party.name;
  const to = filled(say(edition, article.private ? 'For {name} alone' : 'For {name}'), {
    name: [strong(reader)],
  });
  const headline = typeFor(job, 'title', { size: design.type.title.size * 0.56 });
  const date = article.when?.text ?? month.name;
  return {
    head: (width) => [
      ...beside([
        [0, setText(job, to, 'body', width * 0.62)],
        [width * 0.64, setText(job, date, 'dateline', width * 0.36, { align: 'right' })],
      ]),
      ...whole(design.ornament(width, palette), 4),
    ],
    body(scaled, full) {
      // A few words look lost on a long line.
      const width = full * (scaled.scale > 1.15 ? 0.88 : 1);
      const title = [
        ...setText(job, article.private ? '' : article.kicker, 'kicker', width, { align }),
        ...setText(scaled, article.headline, headline, width, { align, even: true, tag: 'H1' }),
      ];
      const name = setText(job, article.speaker, 'deck', width, { align: 'right' });
      const text = setProse(scaled, article.body, width, { initial: true });
      const flow = [...kept(title), ...spaced(10, closed(text, spaced(8, name)))];
      return shifted(align === 'center' ? (full - width) / 2 : 0, flow);
    },
    foot: (width) =>
      article.private ? ownLink(job, article.to, width) : tailpiece(job, article, width),
  };
}

/** For a member who has no private letter to carry their link. */
function linkSlip(job: PrintJob, member: EntryRef): Cutout {
  const title = say(job.edition, 'Your own page, {name}', {
    name: nameOf(job.edition, member),
  });
  return {
    head: (width) => setText(job, [strong(title)], 'body', width, { tag: 'H1' }),
    body: (_, width) => ownLink(job, member, width),
    foot: () => [],
  };
}

/** Two or three to a page, with a line to cut along. A long letter has the page to itself. */
export function letters(job: PrintJob, month: Month): PageSet {
  const slips = lettersOf(month).map((article) => letter(job, month, article));
  const short = slips.filter((cutout) => fitsOneFrame(job, cutout, HALVES));
  const long = slips.filter((cutout) => !short.includes(cutout));
  const saves = Math.ceil(short.length / 3) < Math.ceil(short.length / 2);
  const sheet =
    saves && short.every((cutout) => fitsOneFrame(job, cutout, THIRDS)) ? THIRDS : HALVES;
  const links = (job.edition.ownLinks ?? [])
    .filter(({ member }) => !month.letters.some(({ to }) => to === member))
    .map(({ member }) => linkSlip(job, member));
  return {
    title: say(job.edition, 'Letters, {month}', { month: month.name }),
    anchor: `letters-${month.turn}`,
    url: null,
    pages: [
      ...cutoutPages(job, short, sheet),
      ...cutoutPages(job, long, PAGES),
      ...cutoutPages(job, links, LINKS),
    ],
    bare: true,
  };
}
