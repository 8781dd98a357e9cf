import type { EntryRef } from '../../rules/ids.ts';
import { refuse } from '../campaign/problems.ts';
import { extract } from './extracts.ts';
import type { Article, Edition, EntryPage, Month } from './types.ts';

interface Index {
  readonly pages: ReadonlyMap<EntryRef, EntryPage>;
  readonly articles: ReadonlyMap<string, Article>;
}

const indexes = new WeakMap<Edition, Index>();

function indexOf(edition: Edition): Index {
  let index = indexes.get(edition);
  if (!index) {
    const { factions, places, people, lore, months, rumors } = edition;
    const articles = [...months.flatMap((month) => month.articles), ...rumors];
    index = {
      pages: new Map([...factions, ...places, ...people, ...lore].map((page) => [page.ref, page])),
      articles: new Map(articles.map((article) => [article.id, article])),
    };
    indexes.set(edition, index);
  }
  return index;
}

const pageWith = extract('page', (edition, ref: EntryRef): EntryPage => {
  const page = indexOf(edition).pages.get(ref);
  if (!page) throw new RangeError(`This edition has no page for ${ref}.`);
  return page;
});

/** Every ref in an edition has a page in it. Name the type to narrow it: `pageOf<FactionPage>`. */
export function pageOf<Page extends EntryPage = EntryPage>(edition: Edition, ref: EntryRef): Page {
  return pageWith(edition, ref) as Page;
}

export const articleOf = extract('article', (edition, id: string): Article => {
  const article = indexOf(edition).articles.get(id);
  if (!article) throw new RangeError(`This edition has no article ${id}.`);
  return article;
});

/** The month of a turn that the GM has asked for. */
export function monthNumbered({ months }: Edition, turn: number): Month {
  const last = months.findLast(({ state }) => state !== 'ahead')?.turn;
  const played = last ? `The last is turn ${last}.` : 'No turn is played yet.';
  return (
    months.find((month) => month.turn === turn) ??
    refuse(
      'campaign.yaml',
      `There is no turn ${turn}. ${played} To move on a turn, run "hearsay next".`,
    )
  );
}
