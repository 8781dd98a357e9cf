import type { Change, GameEvent, Subject } from '../../rules/events.ts';
import type { Id } from '../../rules/ids.ts';
import { isPlotEvent } from '../../rules/plot/events.ts';
import type { Cost, Harm } from '../../rules/plot/types.ts';
import { hasLost } from '../../rules/world.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import { knownItem } from './known-item.ts';
import type { KnownCost } from './plot-types.ts';

const HARMS: Readonly<Record<string, Harm>> = {
  captive: 'captured',
  wounded: 'wounded',
  deposed: 'deposed',
  missing: 'missing',
  dead: 'dead',
};

const WEIGHTIEST_FIRST: readonly KnownCost['type'][] = [
  'fall',
  'dead',
  'place',
  'deposed',
  'captured',
  'missing',
  'turned',
  'submits',
  'allies',
  'asset',
  'wounded',
  'weakened',
];

/** A cost that `by` brings about, as it looks to those who know how things stand before it. */
export function knownCost(before: KnowledgeAt, cost: Cost, by: Id): KnownCost[] {
  const victor = before.noun(`factions/${by}`);
  if ('person' in cost) {
    const person = before.known('people', cost.person);
    const side = before.state('people', cost.person)?.faction;
    const of =
      side && !before.secrets.membership(cost.person, side) ? before.known('factions', side) : null;
    return person ? [{ type: cost.type, person, of, by: victor }] : [];
  }
  if (cost.type === 'place') {
    const place = before.known('places', cost.place);
    const from = before.holder(cost.place, before.state('places', cost.place)?.holder ?? null);
    return place && !before.secrets.holding(by, cost.place)
      ? [{ type: 'place', place, from, to: victor }]
      : [];
  }
  const faction = before.known('factions', cost.faction);
  if (!faction) return [];
  if (cost.type === 'asset') {
    const { owner, list, index, name } = cost.asset;
    const asset = knownItem(owner, list, index, name);
    return before.secrets.item(owner, cost.asset) ? [] : [{ type: 'asset', faction, asset }];
  }
  const { type } = cost;
  return [
    type === 'fall' || type === 'weakened' ? { type, faction } : { type, faction, to: victor },
  ];
}

/** Whether a faction is known to have lost the asset at this place in its entry. */
export function isAssetLost(knownAt: KnowledgeAt, faction: Id, index: number): boolean {
  const state = knownAt.state('factions', faction);
  const asset = knownAt.chronicle.game.roster.factions[faction]?.assets[index];
  return Boolean(state && asset && hasLost(state, asset));
}

function costIn({ of, id, stat, to }: Change, actor: Id): Cost | null {
  if (of === 'places')
    return stat === 'holder' && to === actor ? { type: 'place', place: id } : null;
  if (of === 'people') {
    const type = stat === 'status' ? HARMS[String(to)] : stat === 'faction' && 'turned';
    return type ? { type, person: id } : null;
  }
  if (id === actor) return null;
  const asset = stat === 'lostAssets' && (to as Subject[]).at(-1);
  if (asset) return { type: 'asset', faction: id, asset };
  if (stat === 'status' && to === 'fallen') return { type: 'fall', faction: id };
  if (stat === 'parent' && to === actor) return { type: 'submits', faction: id };
  return null;
}

/** What an event of a goal, a feud or a person has lastingly done. */
export function costsOfEvent(event: GameEvent, before: KnowledgeAt): KnownCost[] {
  const { actor, changes, harmed } = event;
  if (!isPlotEvent(event) || !actor) return [];
  const costs = changes.flatMap((change) => costIn(change, actor) ?? []);
  if (event.outcome === 'achieved') {
    const won = changes.filter(
      ({ stat, to }) => stat === `attitudes.${actor}` && to === 'friendly',
    );
    const standing = harmed.filter(
      (id) => !costs.some((cost) => cost.type === 'fall' && cost.faction === id),
    );
    costs.push(
      ...won.map(({ id }): Cost => ({ type: 'allies', faction: id })),
      ...standing.map((id): Cost => ({ type: 'weakened', faction: id })),
    );
  }
  const weight = ({ type }: KnownCost): number => WEIGHTIEST_FIRST.indexOf(type);
  return costs
    .flatMap((cost) => knownCost(before, cost, actor))
    .sort((a, b) => weight(a) - weight(b));
}
