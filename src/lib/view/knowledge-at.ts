import type { OutcomeNote } from '../../rules/catalogue.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isBornId, PARTY, refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import { noteOn } from '../../rules/world-events.ts';
import { strengthOf } from '../../rules/world-query.ts';
import { attitudeOf, type Attitude } from '../../rules/world.ts';
import type { AnyEntry, Secrecy } from '../campaign/types.ts';
import type { Chronicle } from '../chronicle/types.ts';
import type { Audience } from './dossier-types.ts';
import type { WorldHistory, StateOf, Tracked } from './world-history.ts';
import { clipped, coverIsPlural, shortAlias } from './naming.ts';
import type { Secrets } from './secrets.ts';
import type { Noun, StandIns } from './types.ts';

/** What one audience's every sight shares. */
export interface Vantage {
  readonly audience: Audience;
  readonly chronicle: Chronicle;
  readonly worldHistory: WorldHistory;
  readonly standIns: StandIns;
}

/** A public entry is called the same by every audience, at every instant. */
const publicNouns = new WeakMap<AnyEntry, Noun>();

/** What an audience can see at one instant, and what it calls the rest. */
export class KnowledgeAt {
  readonly vantage: Vantage;
  readonly secrets: Secrets;
  readonly turn: number;
  /** How many of the ledger's events have happened. */
  readonly at: number;

  constructor(vantage: Vantage, secrets: Secrets, turn: number, at: number) {
    this.vantage = vantage;
    this.secrets = secrets;
    this.turn = turn;
    this.at = at;
  }

  get gm(): boolean {
    return this.vantage.audience === 'gm';
  }

  noteOn(event: GameEvent): OutcomeNote {
    return noteOn(this.vantage.chronicle.campaign.systems, event);
  }

  entry(ref: EntryRef): AnyEntry | undefined {
    return this.vantage.chronicle.entryIndex.get(ref);
  }

  state<Kind extends Tracked>(kind: Kind, id: Id): StateOf<Kind> | undefined {
    return this.vantage.worldHistory.state(kind, id, this.at);
  }

  inPlay(ref: EntryRef): boolean {
    const { kind, id } = splitRef(ref);
    const due = (this.entry(ref)?.since ?? Infinity) <= Math.max(1, this.turn);
    return kind === 'lore' ? due : this.state(kind, id) !== undefined;
  }

  /** How the players stand to an entry, whoever is looking. */
  secrecy(ref: EntryRef): Secrecy {
    if (!this.inPlay(ref)) return 'unmet';
    const marked = this.secrets.of(ref);
    const unheard =
      this.vantage.worldHistory.unannounced.has(ref) &&
      this.secrets.revealed(ref, null) === undefined;
    return marked === 'public' && unheard ? 'secret' : marked;
  }

  isPublic(ref: EntryRef): boolean {
    return this.secrecy(ref) === 'public';
  }

  hasPage(ref: EntryRef): boolean {
    if (!this.gm) return this.isPublic(ref);
    return this.entry(ref) !== undefined && (this.inPlay(ref) || !isBornId(splitRef(ref).id));
  }

  noun(ref: EntryRef): Noun {
    const entry = this.entry(ref);
    if (!entry || !this.isPublic(ref)) return this.mask(ref);
    const known = publicNouns.get(entry);
    if (known) return known;
    // Not even once it is revealed, or it would reword the stories from before.
    const aliases = entry.aliases.filter(({ secret }) => !secret);
    const noun: Noun = {
      ref,
      key: ref,
      name: entry.name,
      short: shortAlias(entry.name, aliases) ?? this.clippedName(entry),
      plural: 'plural' in entry && entry.plural,
      pronouns: 'pronouns' in entry ? entry.pronouns : null,
      masked: false,
    };
    publicNouns.set(entry, noun);
    return noun;
  }

  /** The cover, or the words for a stranger. Nothing in it comes from the entry's own name. */
  mask(ref: EntryRef): Noun {
    const { kind } = splitRef(ref);
    const cover = this.secrets.coverOf(ref);
    const name = cover ?? this.vantage.standIns[kind];
    const plural = kind === 'factions' && (cover === null || coverIsPlural(cover));
    return {
      ref: null,
      key: `cover ${name}`,
      name,
      short: null,
      plural,
      pronouns: null,
      masked: true,
    };
  }

  /** Only a faction's, and only where no other public one ends in the same word. */
  private clippedName({ ref, name }: AnyEntry): string | null {
    const short = ref.startsWith('factions/') ? clipped(name) : null;
    const { campaign } = this.vantage.chronicle;
    const rival = (other: AnyEntry): boolean =>
      other.ref !== ref && other.secrecy === 'public' && other.name.endsWith(short?.slice(3) ?? '');
    return short && !campaign.factions.some(rival) ? short : null;
  }

  party(): Noun {
    const { name, plural } = this.vantage.chronicle.campaign.party;
    return {
      ref: null,
      key: PARTY,
      name: name ?? this.vantage.standIns.party,
      short: null,
      plural: name === null || plural,
      pronouns: null,
      masked: false,
    };
  }

  /** The noun for an entry that the players know, or else null. */
  known(kind: Tracked, id: Id | null): Noun | null {
    return id !== null && this.isPublic(refTo(kind, id)) ? this.noun(refTo(kind, id)) : null;
  }

  /** The place itself, or else the nearest known place around it. */
  whereabouts(place: Id | null): Noun | null {
    return place === null ? null : (this.known('places', place) ?? this.surroundings(place));
  }

  surroundings(place: Id): Noun | null {
    const outer = this.vantage.chronicle.entryIndex.find('places', place)?.in?.id;
    return outer && !this.secrets.tie(refTo('places', place), 'in', outer)
      ? this.whereabouts(outer)
      : null;
  }

  /** Who is seen to hold a place, when `holder` does. */
  holder(place: Id, holder: Id | null): Noun | null {
    if (holder === null || this.secrets.holding(holder, place)) return null;
    if (holder === PARTY) return this.party();
    const ref = refTo('factions', holder);
    return this.secrecy(ref) === 'unmet' ? null : this.noun(ref);
  }

  attitude(faction: Id, toward: Id): Attitude {
    const state = this.state('factions', faction);
    const hidden = !this.gm && this.secrets.tie(refTo('factions', faction), 'attitudes', toward);
    return state && !hidden ? attitudeOf(state, toward) : 'neutral';
  }

  strength(faction: Id): number {
    const state = this.state('factions', faction);
    return state ? strengthOf(state, this.vantage.chronicle.game.systems) : 0;
  }
}
