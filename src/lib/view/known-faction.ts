import { refTo, type EntryRef } from '../../rules/ids.ts';
import type { Attitude, FactionState, FactionStatus } from '../../rules/world.ts';
import { natureOfFaction } from '../campaign/nature.ts';
import type { Faction } from '../campaign/types.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import { isAssetLost } from './known-costs.ts';
import { knownGoals } from './known-goals.ts';
import { knownItems } from './known-item.ts';
import type { KnownGoal } from './plot-types.ts';
import type { KnownFaction, KnownItem, Noun } from './types.ts';

const natures = new WeakMap<Faction, string | null>();

/** A public faction at one instant. Most are asked one thing, so each part is worked out on demand. */
export class FactionAt implements KnownFaction {
  readonly ref: EntryRef;
  readonly kind: string | null;
  readonly status: FactionStatus;
  readonly met: boolean;
  readonly #knownAt: KnowledgeAt;
  readonly #entry: Faction;
  readonly #state: FactionState;
  #holds: readonly Noun[] | undefined;
  #goals: ReturnType<typeof knownGoals> | undefined;
  #attitudes: ReadonlyMap<EntryRef, Attitude> | undefined;

  constructor(knownAt: KnowledgeAt, entry: Faction, state: FactionState) {
    this.ref = entry.ref;
    this.kind = entry.kind;
    this.status = state.status;
    this.met = state.met;
    this.#knownAt = knownAt;
    this.#entry = entry;
    this.#state = state;
  }

  get noun(): Noun {
    return this.#knownAt.noun(this.ref);
  }

  get nature(): string | null {
    const entry = this.#entry;
    if (!natures.has(entry)) natures.set(entry, natureOfFaction(entry));
    return natures.get(entry) ?? null;
  }

  get strength(): number {
    return this.#knownAt.strength(this.#entry.id);
  }

  get leader(): Noun | null {
    const [knownAt, { leader }] = [this.#knownAt, this.#state];
    const leads =
      leader &&
      knownAt.state('people', leader)?.status === 'active' &&
      !knownAt.secrets.leading(this.#entry.id, leader);
    return leads ? knownAt.known('people', leader) : null;
  }

  get seat(): Noun | null {
    const [knownAt, { seat }] = [this.#knownAt, this.#state];
    return seat && !knownAt.secrets.seat(this.#entry.id, seat) ? knownAt.whereabouts(seat) : null;
  }

  get parent(): Noun | null {
    const [knownAt, { parent }] = [this.#knownAt, this.#state];
    const open = parent && !knownAt.secrets.tie(this.ref, 'parent', parent);
    return open ? knownAt.known('factions', parent) : null;
  }

  get holds(): readonly Noun[] {
    const [knownAt, { id }] = [this.#knownAt, this.#entry];
    return (this.#holds ??= knownAt.worldHistory
      .holdings(id, knownAt.at)
      .filter((place) => !knownAt.secrets.holding(id, place))
      .flatMap((place) => knownAt.known('places', place) ?? []));
  }

  get clocks(): readonly KnownGoal[] {
    return (this.#goals ??= knownGoals(this.#knownAt, this.#entry.id)).clocks;
  }

  get pursuing(): KnownGoal | null {
    return (this.#goals ??= knownGoals(this.#knownAt, this.#entry.id)).pursuing;
  }

  get attitudes(): ReadonlyMap<EntryRef, Attitude> {
    const [knownAt, { id }] = [this.#knownAt, this.#entry];
    return (this.#attitudes ??= new Map(
      Object.keys(this.#state.attitudes)
        .sort()
        .map((other) => [refTo('factions', other), knownAt.attitude(id, other)] as const)
        .filter(([other, attitude]) => attitude !== 'neutral' && knownAt.isPublic(other)),
    ));
  }

  get goals(): readonly KnownItem[] {
    return this.#items('goals');
  }

  get assets(): readonly KnownItem[] {
    const { id } = this.#entry;
    return this.#items('assets').filter(({ index }) => !isAssetLost(this.#knownAt, id, index));
  }

  get wants(): readonly KnownItem[] {
    return this.#items('wants');
  }

  get provides(): readonly KnownItem[] {
    return this.#items('provides');
  }

  #items(list: 'goals' | 'assets' | 'wants' | 'provides'): KnownItem[] {
    return knownItems(this.#knownAt, this.ref, list, this.#entry[list]);
  }
}
