import type { CardSubject } from '../../art/cards.ts';
import type { PictureOptions } from '../../art/pictures.ts';
import { handoutPath, type Edition, type SitePath } from '../../edition/index.ts';
import type { Handout } from '../../print/handouts.ts';
import { factionCard, HOME_CARD, monthCard } from '../../site/routes.ts';

/** One thing to draw. Plain data, so that it can be sent to another thread. */
export type Task =
  | { readonly handout: Handout }
  | { readonly card: CardSubject }
  | { readonly asset: string; readonly options: PictureOptions };

/** By the file that each is drawn for. */
export type Tasks = ReadonlyMap<string, Task>;

/** A site's PDFs and cards. */
export function siteTasks(edition: Edition, handouts: readonly Handout[]): Tasks {
  const { factions, months } = edition;
  return new Map<SitePath, Task>([
    ...handouts.map((handout) => [handoutPath(handout.file), { handout }] as const),
    ...factions.map((page) => [factionCard(page), { card: { faction: page.ref } }] as const),
    ...months.map(({ turn }) => [monthCard(turn), { card: { turn } }] as const),
    [HOME_CARD, { card: { home: true } }],
  ]);
}
