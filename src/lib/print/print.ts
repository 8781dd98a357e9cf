import { issueOf, monthOf } from '../art/extracts.ts';
import { picturesAt } from '../art/pictures.ts';
import { pageOf, refTo, say } from '../edition/index.ts';
import type { FilesOrPath } from '../files/index.ts';
import type { Edition, FactionPage, Month } from '../edition/index.ts';
import { offers, PACKED, type Handout, type MonthlyKind } from './handouts.ts';
import { book } from './kinds/book.ts';
import { cards } from './kinds/cards.ts';
import { letters } from './kinds/letters.ts';
import { newsletter } from './kinds/newsletter.ts';
import { report } from './kinds/report.ts';
import { rumorTable } from './kinds/rumor-table.ts';
import { sheet } from './kinds/sheet.ts';
import { at, type Mark } from './layout/marks.ts';
import { paint } from './layout/paint.ts';
import { withMargins } from './parts/margins.ts';
import { Pictures } from './pictures.ts';
import { printJob, type PageSet, type PrintJob } from './job.ts';

/** The sheets of the factions that the month's news is about. */
function sheetsFor(job: PrintJob, { articles }: Month): PageSet[] {
  const about = new Set(articles.flatMap((article) => article.about));
  const factions = job.edition.factions.filter(({ ref }) => about.has(ref));
  return factions.map((faction) => sheet(job, faction));
}

async function monthly(job: PrintJob, month: Month, kind: MonthlyKind): Promise<PageSet[]> {
  switch (kind) {
    case 'newsletter':
      return [await newsletter(job, month)];
    case 'letters':
      return [letters(job, month)];
    case 'cards':
      return [cards(job, month)];
    case 'rumor-table':
      return [rumorTable(job, month)];
    case 'report':
      return month.report ? [report(job, month, month.report)] : [];
    case 'pack': {
      const kinds = PACKED.filter((part) => offers(job.edition, month, part));
      const parts = await Promise.all(kinds.map((part) => monthly(job, month, part)));
      return [...parts.flat(), ...sheetsFor(job, month)];
    }
  }
}

/** Each part gets a bookmark, and counts its own pages, since they go to different hands. */
function bound(job: PrintJob, parts: readonly PageSet[]): Mark[][] {
  return parts.flatMap((part) =>
    part.pages.map((marks, index) => {
      const bookmark = parts.length > 1 && { bookmark: { title: part.title, nested: false } };
      const anchor: Mark[] = index ? [] : [{ type: 'anchor', name: part.anchor, ...bookmark }];
      const count = part.pages.length;
      const number =
        count > 1 ? say(job.edition, '{page} of {count}', { page: index + 1, count }) : '';
      return withMargins(job, part, [at(0, 0, anchor), ...marks], number);
    }),
  );
}

async function lay(job: PrintJob, handout: Handout): Promise<{ title: string; pages: Mark[][] }> {
  const { edition } = job;
  if (handout.kind === 'book') return { title: edition.title, pages: await book(job) };
  if (handout.kind === 'sheet') {
    const part = sheet(job, pageOf<FactionPage>(edition, refTo('factions', handout.faction)));
    return { title: part.title, pages: bound(job, [part]) };
  }
  const month = (handout.kind === 'newsletter' ? issueOf : monthOf)(edition, handout.turn);
  if (!offers(edition, month, handout.kind)) {
    throw new RangeError(`This edition has nothing to put in ${handout.file}.`);
  }
  const parts = await monthly(job, month, handout.kind);
  const pack = say(edition, 'Game night pack, {month}', { month: month.name });
  return {
    title: (handout.kind !== 'pack' && parts[0]?.title) || pack,
    pages: bound(job, parts),
  };
}

/** Sets one of the handouts that `siteHandouts` or `tableHandouts` lists. Ask `letteringProblems` first. */
export async function printHandout(
  edition: Edition,
  folder: FilesOrPath,
  handout: Handout,
  pictures = picturesAt(folder),
): Promise<Buffer> {
  const job = printJob(edition, folder, new Pictures(pictures));
  let laid = await lay(job, handout);
  while (await job.pictures.loadWanted()) laid = await lay(job, handout);
  return paint(laid.pages, { title: laid.title, language: edition.language, size: job.page });
}
