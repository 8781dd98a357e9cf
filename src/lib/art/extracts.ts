// What cards and handouts take from an edition's long lists. See `edition/extracts.ts`.
import { extract, pageOf, plainText } from '../edition/index.ts';
import type { EntryRef, FactionPage, Month, Picture } from '../edition/index.ts';
import { cacheByOwner } from './cache.ts';
import type { Drawing } from './drawing.ts';
import { emblemOf } from './emblem.ts';

export { geographyOf, hasPlaces, holdingsAt, turnShown } from './atlas/geography.ts';

/** What stands for a faction. The GM's own `image` takes the place of the `drawing`. */
export interface Badge extends Pick<FactionPage, 'name' | 'secrecy'> {
  readonly image: Picture | undefined;
  readonly drawing: Drawing;
}

const badges = cacheByOwner<Badge>();

export const badgeOf = extract('badge', (edition, ref: EntryRef) =>
  badges(edition, ref, () => {
    const faction = pageOf<FactionPage>(edition, ref);
    const { name, secrecy, emblem } = faction;
    return { name, secrecy, image: emblem.image, drawing: emblemOf(edition, faction) };
  }),
);

export const nameOf = extract('name', (edition, ref: EntryRef) => pageOf(edition, ref).name);

export const profileOf = extract('profile', (edition, ref: EntryRef) => {
  const { kind, standing, summary } = pageOf<FactionPage>(edition, ref);
  return { kind, standing, summary };
});

/** The standing factions, and what each thinks of the others. */
export const webOf = extract('web', ({ factions, standings }) => {
  const standing = new Set(standings.map(({ faction }) => faction));
  return factions
    .filter(({ ref }) => standing.has(ref))
    .map(({ ref, name, relations }) => ({ ref, name, relations }));
});

export const strongestOf = extract('strongest', ({ standings }, count: number) =>
  standings.slice(0, count).map(({ faction }) => faction),
);

export const monthOf = extract('month', ({ months }, turn: number): Month => {
  const month = months.find((each) => each.turn === turn);
  if (!month) throw new RangeError(`This edition has no turn ${turn}.`);
  return month;
});

/** A month as its newsletter has it, which is the same on the wiki as for the table. */
export const issueOf = extract('issue', (edition, turn: number): Month => {
  const month = monthOf(edition, turn);
  const state = month.state === 'locked' ? 'open' : month.state;
  return { ...month, state, letters: [], recaps: [], report: null };
});

export const frontPageOf = extract('front page', (edition, turn: number) => {
  const { number, name, dateline, articles } = monthOf(edition, turn);
  const [lead] = articles;
  const headline = lead ? plainText(lead.headline) : name;
  return { number, dateline, headline, deck: plainText(lead?.deck ?? []) };
});
