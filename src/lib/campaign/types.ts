import type { Calendar, Day } from '../../rules/calendar.ts';
import type { Change } from '../../rules/events.ts';
import type { Item } from '../../rules/fields.ts';
import type { EntryRef, Id } from '../../rules/ids.ts';
import type { TurnOrders } from '../../rules/orders.ts';
import type { Goal } from '../../rules/plot/types.ts';
import type { RuleSystem } from '../../rules/system.ts';
import type { Attitude, FactionStatus, PersonStatus, Stats } from '../../rules/world.ts';
import type { Files } from '../files/index.ts';
import type { Locate, Source } from './problems.ts';
import type { Inline, Picture, Prose } from './prose.ts';
import type { Survey } from './terrain.ts';

export const GENRES = ['fantasy', 'space', 'gothic', 'modern'] as const;
export type Genre = (typeof GENRES)[number];
export const TONES = ['plain', 'grim', 'wry'] as const;
export type Tone = (typeof TONES)[number];
export type Paper = 'a4' | 'letter';
export type StatsShown = 'words' | 'numbers' | 'none';
export type Truth = 'true' | 'distorted' | 'false';
export type Secrecy = 'public' | 'secret' | 'unmet';

/** A reference from one entry to another. The tie can be secret though both entries are public. */
export interface Tie {
  readonly id: Id;
  readonly secret: boolean;
}

export interface Entry {
  readonly ref: EntryRef;
  readonly id: Id;
  /** The last part of its page's address. An id can come from a file's name, and tell too much. */
  readonly address: string;
  readonly name: string;
  readonly aliases: readonly Item[];
  readonly kind: string | null;
  readonly summary: readonly Inline[];
  readonly description: Prose;
  readonly tags: readonly Item[];
  readonly image: Picture | null;
  readonly facts: readonly Fact[];
  readonly since: number;
  readonly secrecy: Secrecy;
  readonly cover: string | null;
  readonly gm: Prose;
  readonly secrets: readonly { readonly label: string; readonly text: Prose }[];
  /** Paths start at the entry: `locate(['leader'])`. */
  readonly locate: Locate;
  /** The id was made from the name, so a rename would change it. */
  readonly idFromName: boolean;
}

export interface Fact {
  readonly label: string;
  readonly value: readonly Inline[];
  readonly secret: boolean;
}

/** The parts of an emblem that the GM has chosen. */
export interface EmblemChoice {
  readonly field?: string | undefined;
  readonly charge?: string | undefined;
  /** `#rrggbb` */
  readonly second?: string | undefined;
  readonly image?: Picture | undefined;
}

/** A goal as it was read. Its `id` is only what its file says. */
export interface FactionGoal extends Omit<Goal, 'id'> {
  readonly id?: string | undefined;
  readonly notes: {
    /** The keys that the GM wrote. The rest are read from its words. */
    readonly stated: readonly string[];
    /** Its omens and the `text` of each `then`, parsed: `steps/0/omen`, `then/1`. */
    readonly texts: Readonly<Record<string, readonly Inline[]>>;
    readonly dueLacksYear: boolean;
  };
}

export interface Faction extends Entry {
  readonly status: FactionStatus;
  readonly leader: Tie | null;
  readonly seat: Tie | null;
  readonly holds: readonly Tie[];
  readonly parent: Tie | null;
  readonly goals: readonly FactionGoal[];
  readonly assets: readonly Item[];
  readonly wants: readonly Item[];
  readonly provides: readonly Item[];
  readonly attitudes: readonly (Tie & { readonly is: Attitude })[];
  /** As written, or else guessed from the name. */
  readonly plural: boolean;
  /** As written. Without one, the news reads it from `kind`. */
  readonly nature?: string | null;
  /** For a faction that is one creature. */
  readonly pronouns?: string | null;
  /** `#rrggbb` */
  readonly color: string | null;
  readonly emblem: EmblemChoice;
  readonly protected: boolean;
  /** It takes no turns. */
  readonly background: boolean;
  /** Each block that the GM wrote, as its system's `schemas.stats` gives it, on or not. */
  readonly stats: Readonly<Record<string, Stats>>;
}

export interface Place extends Entry {
  /** Free words, such as "ruined". */
  readonly status: string | null;
  readonly in: Tie | null;
  readonly at: readonly [x: number, y: number] | null;
  readonly features: readonly Item[];
  readonly protected: boolean;
}

export interface Person extends Entry {
  readonly status: PersonStatus;
  /** A member of the party. */
  readonly member: boolean;
  readonly protected: boolean;
  readonly role: string | null;
  readonly faction: Tie | null;
  readonly place: Tie | null;
  /** As typed, in lower case: `she`, `he/him`, `xe/xem/xyr`. */
  readonly pronouns: string | null;
  readonly goals: readonly Item[];
  readonly strengths: readonly Item[];
  readonly weaknesses: readonly Item[];
  /** What is written under the keys that rule systems add to a person. */
  readonly scores: Stats;
}

export interface Lore extends Entry {
  readonly status: string | null;
}

export type AnyEntry = Faction | Place | Person | Lore;

export interface Rumor {
  readonly text: readonly Inline[];
  readonly truth: Truth;
  readonly date: Day | null;
  readonly place: Id | null;
  /** Who says it: "a ferryman". */
  readonly speaker: readonly Inline[];
  /** The party members who alone get it. With none, it is the table's. */
  readonly only: readonly Id[];
  readonly secret: boolean;
}

export interface PastEvent {
  readonly date: Day;
  /** How much of the date the GM gave. */
  readonly precision: 'day' | 'month' | 'year';
  readonly text: readonly Inline[];
  /** How a story refers to it: "the breaking of the dyke". */
  readonly name: readonly Inline[];
  readonly secret: boolean;
}

/** Falls on the same date each year, or once if it has a year. */
export interface Holiday {
  readonly name: string;
  /** With its secret parts and their marks, for the GM alone. */
  readonly typedName?: string;
  /** Counted from 0. */
  readonly month: number;
  readonly day: number;
  readonly year: number | null;
  readonly text: readonly Inline[];
  readonly secret: boolean;
  /** Where the GM wrote it. A festival month has no such place. */
  readonly at?: Source;
}

/** What a secret adjustment changed. `from` and `to`, where given, tell it from others of the kind. */
export type HiddenFact = Pick<Change, 'of' | 'id' | 'stat'> & Partial<Change>;

export interface Reveal {
  readonly ref: EntryRef;
  /**
   * Null reveals the entry itself. Otherwise one of its `secrets` by label, a secret item or fact
   * by its exact name, a secret tie by its field and the other entry's id, or a rule system's
   * secret bond by the other faction's.
   */
  readonly part:
    | { readonly type: 'secret' | 'item' | 'fact'; readonly name: string }
    | { readonly type: 'tie'; readonly field: TieField; readonly id: Id }
    | { readonly type: 'bond'; readonly system: string; readonly id: Id }
    /** What a secret adjustment did. With `tie`, it can be announced as one. */
    | {
        readonly type: 'change';
        readonly fact: HiddenFact;
        readonly tie?: { field: TieField; id: Id } | undefined;
      }
    | null;
  readonly announce: boolean;
  readonly date: Day;
}

/** The kind of entry that each tie leads to. */
export const TIE_KINDS = {
  leader: 'people',
  seat: 'places',
  holds: 'places',
  parent: 'factions',
  attitudes: 'factions',
  in: 'places',
  faction: 'factions',
  place: 'places',
} as const;
export type TieField = keyof typeof TIE_KINDS;

export interface OwnStory {
  readonly headline: readonly Inline[];
  readonly text: Prose;
  readonly channel: 'crier' | 'briefing' | 'hook';
  /** The person or faction that gives a briefing. A faction's needs no headline or text. */
  readonly from: EntryRef | null;
  /** The person whom it addresses. */
  readonly to: Id | null;
  /** The party members who alone get it. With none, it is the table's. */
  readonly only: readonly Id[];
  /** It is a hook, and `only` is no more than its `to`. */
  readonly onlyByAddress: boolean;
  readonly place: Id | null;
  readonly lead: boolean;
  readonly date: Day;
  readonly secret: boolean;
}

/** What the party did, for the wiki's page of the month. */
export interface Recap {
  readonly title: readonly Inline[];
  readonly text: Prose;
  readonly date: Day;
  readonly secret: boolean;
}

export interface Rewrite {
  readonly event: string;
  readonly headline: readonly Inline[] | null;
  readonly text: Prose | null;
  /** The paper leaves it out, and only gossip tells it. */
  readonly gossip: boolean;
  /** The outcome that the words were written for. */
  readonly outcome: string | null;
}

export interface TurnFile {
  readonly turn: number;
  readonly orders: TurnOrders;
  /** The `text` of deeds and adjustments, parsed: `deeds/0`, `adjust/2`. */
  readonly texts: Readonly<Record<string, readonly Inline[]>>;
  /** Where the party is from this turn on, if the file says. */
  readonly partyAt: Id | null;
  /** What the whole table learns. */
  readonly reveal: readonly Reveal[];
  /** What some members alone learn. It never reaches the rules, nor the news. */
  readonly privateReveal: readonly (Reveal & { readonly only: readonly Id[] })[];
  readonly news: readonly OwnStory[];
  readonly recaps: readonly Recap[];
  readonly rumors: readonly Rumor[];
  readonly rewrite: readonly Rewrite[];
  /** Paths start at the file's top: `locate(['veto', 0])`, `locate(['rewrite', event])`. */
  readonly locate: Locate;
}

export interface Settings {
  readonly title: string;
  readonly summary: readonly Inline[];
  readonly seed: string;
  /** The last turn that is played; with `today`, the one that holds it. */
  readonly turns: number;
  readonly today: Day | null;
  /** Ids of systems, in the order in which they act. */
  readonly rules: readonly string[];
  /** For each system that is on, as its `schemas.options` gives them. */
  readonly options: Readonly<Record<string, unknown>>;
  /** `options.births` */
  readonly births: boolean;
  /** `options.clocks` */
  readonly clocks: boolean;
  readonly genre: Genre;
  readonly tone: Tone;
  readonly paper: Paper;
  /** An http or https URL that ends in a slash. */
  readonly site: string | null;
  /** Whether search engines may list the site. */
  readonly indexed: boolean;
  /** A BCP 47 tag. */
  readonly language: string;
  readonly stats: StatsShown;
  readonly newsletter: {
    readonly title: string | null;
    readonly motto: string | null;
    /** The number of turn 1's issue. */
    readonly first: number;
  };
  /** How many rumors a month, and the shares of each truth. */
  readonly gossip: Readonly<Record<Truth | 'count', number>>;
  readonly map: Picture | null;
  readonly terrain: Survey | null;
  /** Font files inside the campaign folder, tried in order for letters that ours lack. */
  readonly fonts: readonly string[];
  /** Interface words that the campaign replaces, by their English text. */
  readonly words: Readonly<Record<string, string>>;
  readonly locate: Locate;
}

/** A YAML file under `phrases/`, parsed and otherwise unchecked. */
export interface PhraseFile extends Source {
  readonly data: unknown;
  readonly locate: Locate;
}

/** A campaign folder, checked. Every reference in it is an id that exists, or one born in play. */
export interface Campaign {
  readonly files: Files;
  /** Every rule system that it may name. `settings.rules` says which are on. */
  readonly systems: readonly RuleSystem[];
  readonly settings: Settings;
  readonly calendar: Calendar;
  readonly holidays: readonly Holiday[];
  readonly history: readonly PastEvent[];
  readonly rumors: readonly Rumor[];
  readonly party: {
    readonly name: string | null;
    readonly plural: boolean;
    readonly holds: readonly Tie[];
    /** Where it is until a turn file says otherwise. */
    readonly at: Id | null;
    /** Each member has a page of their own. */
    readonly pages: boolean;
  };
  /** Each in order of id. Party members are among the people. */
  readonly factions: readonly Faction[];
  readonly places: readonly Place[];
  readonly people: readonly Person[];
  readonly lore: readonly Lore[];
  readonly turnFiles: ReadonlyMap<number, TurnFile>;
  readonly phrases: readonly PhraseFile[];
  /** The text of `custom.css`. */
  readonly css: string | null;
}
