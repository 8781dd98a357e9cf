import type { Calendar, Day, Span } from '../../rules/calendar.ts';
import type { Dice, StreamKey } from '../../rules/dice.ts';
import type { Notice, Role } from '../../rules/catalogue.ts';
import type { EntryRef } from '../../rules/ids.ts';
import type { Attitude, FactionStatus, PersonStatus } from '../../rules/world.ts';
import type { Prose } from '../campaign/prose.ts';
import type { Genre, Settings, StatsShown, Tone, Truth } from '../campaign/types.ts';
import type { Channel, Line, Slot, Story } from '../chronicle/issue.ts';
import type { KnownCost, KnownFeud, KnownGoal, KnownPlan, KnownProgress } from './plot-types.ts';

/** Someone or somewhere, as the audience knows them. */
export interface Noun {
  /** Null for a cover, for unknown hands and for the party, none of which has a page. */
  readonly ref: EntryRef | null;
  /** Equal for two nouns that the audience takes to be the same. */
  readonly key: string;
  readonly name: string;
  /** An alias that shortens the name, or else a part of it: "the Guild". */
  readonly short: string | null;
  /** Its name needs a "the" that it was written without. */
  readonly article?: boolean;
  readonly plural: boolean;
  readonly pronouns: string | null;
  /** A hidden faction or person, going by its cover or by the words for a stranger. */
  readonly masked: boolean;
}

/** A goal, asset, want or feature that the audience knows of, ready to stand in a story. */
export type KnownItem = Extract<Slot, { type: 'item' }>;

export interface KnownFaction {
  readonly noun: Noun;
  readonly ref: EntryRef;
  readonly kind: string | null;
  /** `realm`, `criminal`, `creature`… */
  readonly nature: string | null;
  readonly status: FactionStatus;
  /** Only one who is active and known. */
  readonly leader: Noun | null;
  readonly seat: Noun | null;
  readonly parent: Noun | null;
  readonly holds: readonly Noun[];
  readonly goals: readonly KnownItem[];
  /** Its goals with their clocks, in order, ended ones too. Empty under `clocks: false`. */
  readonly clocks: readonly KnownGoal[];
  /** The one of them that it is seen to work on. */
  readonly pursuing: KnownGoal | null;
  readonly assets: readonly KnownItem[];
  readonly wants: readonly KnownItem[];
  readonly provides: readonly KnownItem[];
  /** Toward known factions; one that is left out is neutral. */
  readonly attitudes: ReadonlyMap<EntryRef, Attitude>;
  /** 1 is average, 0 fallen, about 2 mighty. */
  readonly strength: number;
  /** The party has dealt with it. */
  readonly met: boolean;
}

export interface KnownPlace {
  readonly noun: Noun;
  readonly ref: EntryRef;
  readonly kind: string | null;
  readonly in: Noun | null;
  /** Other known places lie in it. */
  readonly region: boolean;
  /** A faction, a cover or the party. */
  readonly holder: Noun | null;
  readonly features: readonly KnownItem[];
}

export interface KnownPerson {
  readonly noun: Noun;
  readonly ref: EntryRef;
  readonly status: PersonStatus;
  /** Who holds them captive. */
  readonly captor: Noun | null;
  readonly member: boolean;
  readonly role: KnownItem | null;
  readonly faction: Noun | null;
  readonly place: Noun | null;
  readonly tags: readonly KnownItem[];
  readonly goals: readonly KnownItem[];
}

/** What the audience knows at one instant. Lists are in order of id. */
export interface KnownWorld {
  faction(ref: EntryRef | null): KnownFaction | undefined;
  place(ref: EntryRef | null): KnownPlace | undefined;
  person(ref: EntryRef | null): KnownPerson | undefined;
  factions(): readonly KnownFaction[];
  /** Long in a large campaign: pick a ref, then look it up. */
  placeRefs(): readonly EntryRef[];
  personRefs(): readonly EntryRef[];
  /** The known people of a faction, whatever their status. */
  peopleOf(faction: EntryRef): readonly KnownPerson[];
  members(): readonly KnownPerson[];
  /** Open feuds, and ended ones whose peace still holds. */
  feuds(): readonly KnownFeud[];
  /** The soonest first. */
  plans(): readonly KnownPlan[];
  /** What an open goal's last step would do, the weightiest first. */
  costsOf(goal: KnownGoal): readonly KnownCost[];
}

/** An event that the audience can hear of. Vetoed, secret and untold ones never get here. */
export interface KnownEvent {
  /** Stable and opaque. It may seed wording, and is never printed. */
  readonly key: string;
  readonly turn: number;
  readonly day: Day;
  readonly system: string;
  readonly kind: string;
  readonly outcome: string;
  readonly notice: Exclude<Notice, 'none'>;
  readonly topic: string | null;
  /** The roles that every event of this outcome has. */
  readonly roles: readonly Role[];
  readonly actor: Noun | null;
  readonly target: Noun | null;
  readonly others: readonly Noun[];
  readonly harmed: readonly Noun[];
  readonly gained: readonly Noun[];
  readonly place: Noun | null;
  readonly person: Noun | null;
  readonly member: Noun | null;
  /** Null also where the event has one that the audience may not know. */
  readonly subject: KnownItem | null;
  /** The key of the nearest cause that the audience has heard of. */
  readonly cause: string | null;
  /** Places that changed hands. */
  readonly transfers: readonly {
    readonly place: Noun;
    readonly from: Noun | null;
    readonly to: Noun | null;
  }[];
  readonly fallen: readonly Noun[];
  readonly born: readonly Noun[];
  /** How far each known faction's strength moved. */
  readonly swings: readonly { readonly faction: Noun; readonly by: number }[];
  /** Attitudes that it changed. */
  readonly turned: readonly {
    readonly faction: Noun;
    readonly toward: Noun;
    readonly now: Attitude;
  }[];
  /** For the events of a goal. */
  readonly progress: KnownProgress | null;
  /** The feud that it begins, ends or is a blow in, as the event left it. */
  readonly feud: KnownFeud | null;
  /** What a climax, an upheaval, a casualty or the end of a feud did, the weightiest first. */
  readonly costs: readonly KnownCost[];
  /** The key of the known plan that it settles. */
  readonly plan: string | null;
  /** The GM's own sentence for a deed, an adjustment or an omen. Tell it as it stands. */
  readonly text: Line | null;
  /** Equal for the events that one item of a turn file asked for. Never printed. */
  readonly order: string | null;
  readonly major: boolean;
  /** The GM will replace its words, so it needs a story of its own. */
  readonly rewritten: boolean;
  /** The paper leaves it out, and a true rumor tells it. */
  readonly gossipOnly: boolean;
  readonly before: KnownWorld;
  readonly after: KnownWorld;
}

/** A story that the GM wrote. */
export interface KnownStory {
  readonly source: string;
  readonly channel: Exclude<Channel, 'gossip'>;
  readonly day: Day;
  readonly headline: Line;
  readonly body: Prose<Slot>;
  readonly from: Noun | null;
  readonly to: Noun | null;
  readonly place: Noun | null;
  readonly lead: boolean;
  readonly about: readonly EntryRef[];
}

/** A rumor that the GM wrote. */
export interface KnownRumor {
  /** Stays the same when other rumors are added or removed. Fit for `Issue.spent`. */
  readonly key: string;
  readonly source: string;
  readonly day: Day | null;
  readonly text: Line;
  readonly speaker: Line;
  readonly place: Noun | null;
  readonly truth: Truth;
  readonly about: readonly EntryRef[];
}

/** A reveal with `announce: true`. */
export interface Announcement {
  readonly day: Day;
  readonly entry: Noun;
  /** The cover that it went by, when the entry itself is revealed. */
  readonly cover: string | null;
  readonly what:
    | { readonly type: 'entry'; readonly summary: Line }
    | { readonly type: 'secret'; readonly text: Prose<Slot> }
    | { readonly type: 'fact'; readonly label: string; readonly value: Line }
    | { readonly type: 'item'; readonly item: KnownItem }
    /** `field` is leader, seat, holds, parent, attitudes, in, faction or place. */
    | {
        readonly type: 'tie';
        readonly field: string;
        readonly other: Noun;
        readonly attitude: Attitude | null;
      };
}

export interface KnownHoliday {
  /** For its story, which is withdrawn if the holiday is made secret. */
  readonly source: string;
  readonly day: Day;
  readonly name: string;
  readonly text: Line;
}

export interface KnownPast {
  readonly day: Day;
  readonly precision: 'day' | 'month' | 'year';
  /** A whole sentence. */
  readonly text: Line;
  /** A noun phrase, or empty. */
  readonly name: Line;
  readonly about: readonly EntryRef[];
}

/** What later months need of a month that is already told. */
export interface Remembered {
  readonly stories: readonly Pick<Story, 'id' | 'channel' | 'rank' | 'events' | 'private'>[];
  readonly spent: readonly string[];
}

export interface KnownTurn {
  readonly turn: number;
  readonly span: Span;
  /** The last day that the audience has reached: before `span.last` when `today` is mid-month. */
  readonly until: Day;
  /** Set for a locked turn, which is never told again. */
  readonly told: Remembered | null;
  /** Of a locked turn, only those that its stories tell, or whose keys are in its `spent`. */
  readonly events: readonly KnownEvent[];
  /** The keys of all the events that the audience could hear of. */
  readonly heard: ReadonlySet<string>;
  readonly stories: readonly KnownStory[];
  readonly rumors: readonly KnownRumor[];
  readonly announcements: readonly Announcement[];
  /** Holidays and festival days, of this month and of the next. */
  readonly holidays: readonly KnownHoliday[];
  readonly holidaysAhead: readonly KnownHoliday[];
  /** Where the GM says that the party is, and the keys of the factions with ground near there. */
  readonly party: { readonly place: Noun; readonly nearby: ReadonlySet<string> } | null;
  readonly opening: KnownWorld;
  readonly closing: KnownWorld;
}

/** Everything that the news may draw on. It holds no secret. */
export interface View {
  readonly title: string;
  readonly genre: Genre;
  readonly tone: Tone;
  readonly stats: StatsShown;
  readonly gossip: Settings['gossip'];
  readonly calendar: Calendar;
  readonly party: Noun;
  readonly history: readonly KnownPast[];
  /** The rumors in the settings, to be dealt out over the months. */
  readonly rumors: readonly KnownRumor[];
  readonly turns: readonly KnownTurn[];
  /** A stream for wording, apart from the rules' dice. */
  dice(key: StreamKey): Dice;
}

/** Words for whatever is hidden and has no cover. The phrasebook supplies them. */
export interface StandIns {
  /** Plural: "unknown hands". */
  readonly factions: string;
  readonly people: string;
  readonly places: string;
  readonly lore: string;
  /** For a party without a name. Plural: "the adventurers". */
  readonly party: string;
  /** Stand-ins for items made secret after a story was locked. */
  readonly goal: string;
  readonly thing: string;
  readonly role: string;
}
