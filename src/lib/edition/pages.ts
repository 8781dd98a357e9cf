import type { EntryRef } from '../../rules/ids.ts';
import type { Story } from '../chronicle/issue.ts';
import { asProse } from '../chronicle/texts.ts';
import type { Dossier } from '../view/dossier-types.ts';
import { dossiersOf } from '../view/dossiers.ts';
import { linksIn } from '../view/own-words.ts';
import type { Knowledge } from '../view/knowledge.ts';
import type { Article, Edition, FactionPage, Standing } from './types.ts';

function grouped<Value>(
  pairs: readonly (readonly [EntryRef, Value])[],
): (ref: EntryRef) => Value[] {
  const groups = new Map<EntryRef, Value[]>();
  for (const [ref, value] of pairs) {
    if (!groups.get(ref)?.push(value)) groups.set(ref, [value]);
  }
  return (ref) => groups.get(ref) ?? [];
}

function linksFrom({
  ref,
  summary,
  description,
  facts,
  revealed,
}: Dossier): [EntryRef, EntryRef][] {
  const texts = [
    asProse(summary),
    description,
    ...facts.map(({ value }) => asProse(value)),
    ...revealed.map(({ text }) => text),
  ];
  return linksIn(...texts)
    .filter((other) => other !== ref)
    .map((other) => [other, ref]);
}

/** Each entry's dossier, with the news about it and the links to it. */
export function pagesOf(
  reader: Knowledge,
  articles: readonly Article[],
  factionLines: ReadonlyMap<string, Story<never>['lately']>,
  standings: readonly Standing[],
): Pick<Edition, 'factions' | 'places' | 'people' | 'lore'> {
  const { factions, places, people, lore } = dossiersOf(reader);
  const backlinks = grouped([...factions, ...places, ...people, ...lore].flatMap(linksFrom));
  const newestFirst = articles.toSorted((a, b) => (b.when?.day ?? -1e12) - (a.when?.day ?? -1e12));
  const news = grouped(
    newestFirst.flatMap(({ id, about }) => about.map((ref) => [ref, id] as const)),
  );
  const lately = grouped<FactionPage['lately'][number]>(
    newestFirst.flatMap(({ id, when }) =>
      (factionLines.get(id) ?? []).flatMap(({ faction, text }) =>
        when ? [[faction, { when, article: id, text }] as const] : [],
      ),
    ),
  );
  const linked = <Page extends Dossier>(
    page: Page,
  ): Page & Pick<FactionPage, 'news' | 'backlinks'> => ({
    ...page,
    news: news(page.ref),
    backlinks: backlinks(page.ref),
  });
  return {
    factions: factions.map((faction) => ({
      ...linked(faction),
      standing: standings.find((standing) => standing.faction === faction.ref)?.words ?? '',
      lately: lately(faction.ref),
    })),
    places: places.map(linked),
    people: people.map(linked),
    lore: lore.map(linked),
  };
}
