import type { OutcomeNote } from '../../rules/catalogue.ts';
import { soundsPlural } from '../../rules/english.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isBornId, PARTY, refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import { noteOn } from '../../rules/world-events.ts';
import { strengthOf } from '../../rules/world-query.ts';
import { attitudeOf, type Attitude } from '../../rules/world.ts';
import type { AnyEntry, Secrecy, StatsShown } from '../campaign/types.ts';
import type { Chronicle } from '../chronicle/types.ts';
import type { WorldHistory, StateOf, Tracked } from './world-history.ts';
import { shortAlias } from './naming.ts';
import type { Secrets } from './secrets.ts';
import { lacksArticle, shortName } from './short-names.ts';
import type { Noun, StandIns } from './types.ts';

/** A public entry is called the same by every audience, at every instant. */
const publicNouns = new WeakMap<AnyEntry, Noun>();

/** What an audience can see at one instant, and what it calls the rest. */
export class KnowledgeAt {
  readonly gm: boolean;
  readonly chronicle: Chronicle;
  readonly worldHistory: WorldHistory;
  readonly standIns: StandIns;
  readonly secrets: Secrets;
  readonly turn: number;
  /** How many events have happened. */
  readonly at: number;

  constructor(
    knowledge: Pick<KnowledgeAt, 'gm' | 'chronicle' | 'worldHistory' | 'standIns'>,
    secrets: Secrets,
    turn: number,
    at: number,
  ) {
    this.gm = knowledge.gm;
    this.chronicle = knowledge.chronicle;
    this.worldHistory = knowledge.worldHistory;
    this.standIns = knowledge.standIns;
    this.secrets = secrets;
    this.turn = turn;
    this.at = at;
  }

  get statsShown(): StatsShown {
    return this.gm ? 'numbers' : this.chronicle.campaign.settings.stats;
  }

  noteOn(event: GameEvent): OutcomeNote {
    return noteOn(this.chronicle.campaign.systems, event);
  }

  entry(ref: EntryRef): AnyEntry | undefined {
    return this.chronicle.entryIndex.get(ref);
  }

  state<Kind extends Tracked>(kind: Kind, id: Id): StateOf<Kind> | undefined {
    return this.worldHistory.state(kind, id, this.at);
  }

  inPlay(ref: EntryRef): boolean {
    if (!ref.startsWith('lore/')) return this.worldHistory.hasEntered(ref, this.at);
    return (this.entry(ref)?.since ?? Infinity) <= Math.max(1, this.turn);
  }

  /** Whether the players know of an entry. It is the same for the GM's audience. */
  secrecy(ref: EntryRef): Secrecy {
    if (!this.inPlay(ref)) return 'unmet';
    const marked = this.secrets.of(ref);
    const unheard =
      this.worldHistory.isUnheardOf(ref, this.at) && this.secrets.revealed(ref, null) === undefined;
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
    // A secret alias is never the short name, or its reveal would reword earlier stories.
    const aliases = entry.aliases.filter(({ secret }) => !secret);
    const noun: Noun = {
      ref,
      key: ref,
      name: entry.name,
      short: shortAlias(entry.name, aliases) ?? shortName(entry),
      article: 'plural' in entry && lacksArticle(entry.name, entry.plural),
      plural: 'plural' in entry && entry.plural,
      pronouns: 'pronouns' in entry ? (entry.pronouns ?? null) : null,
      masked: false,
    };
    publicNouns.set(entry, noun);
    return noun;
  }

  /** The cover, or the words for a stranger. Nothing in it comes from the entry's own name. */
  mask(ref: EntryRef): Noun {
    const { kind } = splitRef(ref);
    const cover = this.secrets.coverOf(ref);
    const name = cover ?? this.standIns[kind];
    const plural = kind === 'factions' && (cover === null || soundsPlural(cover));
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

  party(): Noun {
    const { name, plural } = this.chronicle.campaign.party;
    return {
      ref: null,
      key: PARTY,
      name: name ?? this.standIns.party,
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
    const outer = this.chronicle.entryIndex.find('places', place)?.in?.id;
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
    return state ? strengthOf(state, this.chronicle.game.systems) : 0;
  }
}
