import { pageOf, refTo, say } from '../edition/index.ts';
import type { Edition, FactionPage, Month, Problem } from '../edition/index.ts';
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
import { letteringProblems } from './lettering.ts';
import { dressed } from './parts/margins.ts';
import { Pictures } from './pictures.ts';
import { pressFor, type Part, type Press } from './press.ts';

/** The sheets of the factions that the month's news is about. */
function sheetsFor(press: Press, { articles }: Month): Part[] {
  const about = new Set(articles.flatMap((article) => article.about));
  const factions = press.edition.factions.filter(({ ref }) => about.has(ref));
  return factions.map((faction) => sheet(press, faction));
}

async function monthly(press: Press, month: Month, kind: MonthlyKind): Promise<Part[]> {
  switch (kind) {
    case 'newsletter':
      return [await newsletter(press, month)];
    case 'letters':
      return [letters(press, month)];
    case 'cards':
      return [cards(press, month)];
    case 'rumor-table':
      return [rumorTable(press, month)];
    case 'report':
      return month.report ? [report(press, month, month.report)] : [];
    case 'pack': {
      const kinds = PACKED.filter((part) => offers(press.edition, month, part));
      const parts = await Promise.all(kinds.map((part) => monthly(press, month, part)));
      return [...parts.flat(), ...sheetsFor(press, month)];
    }
  }
}

/** Each part gets a bookmark, and counts its own pages, since they go to different hands. */
function bound(press: Press, parts: readonly Part[]): Mark[][] {
  return parts.flatMap((part) =>
    part.pages.map((marks, index) => {
      const bookmark = parts.length > 1 && { bookmark: { title: part.title, nested: false } };
      const anchor: Mark[] = index ? [] : [{ type: 'anchor', name: part.anchor, ...bookmark }];
      const count = part.pages.length;
      const number =
        count > 1 ? say(press.edition, '{page} of {count}', { page: index + 1, count }) : '';
      return dressed(press, part, [at(0, 0, anchor), ...marks], number);
    }),
  );
}

async function lay(press: Press, handout: Handout): Promise<{ title: string; pages: Mark[][] }> {
  const { edition } = press;
  if (handout.kind === 'book') return { title: edition.title, pages: await book(press) };
  if (handout.kind === 'sheet') {
    const part = sheet(press, pageOf<FactionPage>(edition, refTo('factions', handout.faction)));
    return { title: part.title, pages: bound(press, [part]) };
  }
  const month = edition.months.find(({ turn }) => turn === handout.turn);
  if (!month || !offers(edition, month, handout.kind)) {
    throw new RangeError(`This edition has nothing to put in ${handout.file}.`);
  }
  const parts = await monthly(press, month, handout.kind);
  const pack = say(edition, 'Game night pack, {month}', { month: month.name });
  return {
    title: (handout.kind !== 'pack' && parts[0]?.title) || pack,
    pages: bound(press, parts),
  };
}

/** Sets one of the handouts that `siteHandouts` or `tableHandouts` lists. */
export async function printHandout(
  edition: Edition,
  folder: string,
  handout: Handout,
): Promise<{ data: Buffer; problems: Problem[] }> {
  // This comes first, because it refuses a font that cannot be read before the art meets it.
  const problems = [...letteringProblems(edition, folder)];
  const press = pressFor(edition, folder, new Pictures(edition, folder));
  let laid = await lay(press, handout);
  while (await press.pictures.loadWanted()) laid = await lay(press, handout);
  const data = await paint(laid.pages, {
    title: laid.title,
    language: edition.language,
    size: press.page,
  });
  return { data, problems };
}
