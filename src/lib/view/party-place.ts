import type { Id } from '../../rules/ids.ts';
import type { Campaign } from '../campaign/types.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { KnownTurn, KnownWorld, Noun } from './types.ts';

/** Where the GM last said that the party is. */
export function partyPlace({ turnFiles, party }: Campaign, turn: number): Id | null {
  const said = [...turnFiles.values()].findLast((file) => file.turn <= turn && file.partyAt);
  return said?.partyAt ?? party.at;
}

/** The party's place as players know it, and the factions that are seen to have ground near it. */
export function knownPartyPlace(knownAt: KnowledgeAt, world: KnownWorld): KnownTurn['party'] {
  const place = knownAt.whereabouts(partyPlace(knownAt.chronicle.campaign, knownAt.turn));
  if (!place) return null;
  const outward = (noun: Noun | null | undefined): string[] =>
    noun ? [noun.key, ...outward(world.place(noun.ref)?.in)] : [];
  const around = outward(place);
  // The place itself, what lies within it, and the rest of the region that it lies in.
  const isNear = (ground: Noun | null): boolean =>
    outward(ground).some((key) => around.slice(0, 2).includes(key));
  const nearby = world
    .factions()
    .filter(({ status, seat, holds }) => status === 'active' && [seat, ...holds].some(isNear));
  return { place, nearby: new Set(nearby.map(({ noun }) => noun.key)) };
}
