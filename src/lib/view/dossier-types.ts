import type { Day } from '../../rules/calendar.ts';
import type { EntryRef, Id } from '../../rules/ids.ts';
import type { GoalKind } from '../../rules/plot/types.ts';
import type { StatBlock } from '../../rules/sheet.ts';
import type { Attitude, FactionStatus, PersonStatus } from '../../rules/world.ts';
import type { Inline, Picture, Prose } from '../campaign/prose.ts';
import type { EmblemChoice, Secrecy } from '../campaign/types.ts';

/** A run of text, ready to draw. */
export type Text = readonly Inline[];

export interface When {
  readonly day: Day;
  /** 0 or less before play began. */
  readonly turn: number;
  /** "9 Frost 412" */
  readonly text: string;
  /** "Frost" */
  readonly month: string;
  readonly year: number;
}

/** A name in a list or a field. Here and below, `secret` is true only in the GM edition. */
export interface Named {
  /** Null where there is no page: a cover, or the party. */
  readonly ref: EntryRef | null;
  readonly name: string;
  readonly secret: boolean;
}

export interface Listed {
  readonly text: string;
  readonly secret: boolean;
}

/** What the audience knows of one entry today. */
export interface Dossier {
  readonly ref: EntryRef;
  readonly id: Id;
  /** Stands for the id in whatever is published: URLs, file names and anchors. */
  readonly address: string;
  readonly name: string;
  readonly aliases: readonly Listed[];
  readonly kind: string | null;
  readonly summary: Text;
  /** In the GM edition it ends with the `gm` text and the unrevealed `secrets`, as `gm` blocks. */
  readonly description: Prose;
  readonly tags: readonly Listed[];
  readonly image: Picture | null;
  readonly facts: readonly {
    readonly label: string;
    readonly value: Text;
    readonly secret: boolean;
  }[];
  /** Its `secrets` that have come out. */
  readonly revealed: readonly { readonly when: When; readonly text: Prose }[];
  /** Always `public` for players. For the GM, an entry that is not yet in play is `unmet`. */
  readonly secrecy: Secrecy;
  /** For the GM, and for players once the entry is revealed. */
  readonly cover: string | null;
}

export interface Relation {
  readonly faction: EntryRef;
  /** This faction's attitude to that one, and that one's to this. */
  readonly attitude: Attitude;
  readonly returned: Attitude;
  /** Null if it has not changed in play. */
  readonly since: When | null;
  readonly secret: boolean;
}

export interface Fortunes {
  /** Without numbers there is one line, of overall strength, and the chart has no scale. */
  readonly numbered: boolean;
  /** "Start", then each turn's month. */
  readonly labels: readonly string[];
  /** A value for each label; null before the faction was known. */
  readonly lines: readonly {
    readonly label: string;
    readonly values: readonly (number | null)[];
  }[];
}

/** A goal with how far it has come. */
export interface GoalClock {
  /** Null for one taken up in play, which is to take, to win over or (`other`) to humble `aim`. */
  readonly text: string | null;
  readonly secret: boolean;
  readonly kind: GoalKind;
  readonly aim: Named | null;
  readonly status: 'open' | 'achieved' | 'failed';
  /** Something to keep, which has no clock. If it has failed, it is lost. */
  readonly standing: boolean;
  /** The one that the faction is working on. */
  readonly pursued: boolean;
  /** Of an open goal, under `stats: numbers`. */
  readonly steps: { readonly filled: number; readonly clock: number } | null;
  /** Of an open goal, unless under `stats: none`. */
  readonly progress: 'not begun' | 'begun' | 'well along' | 'last step' | null;
  /** The GM's words for the step to come. */
  readonly nextStep: string | null;
  /** The day of its last step, once that is fixed. */
  readonly due: When | null;
  readonly ended: When | null;
}

export interface FactionDossier extends Dossier {
  readonly status: FactionStatus;
  readonly fell: When | null;
  /** `police`, `criminal`, `trade`… */
  readonly nature: string | null;
  readonly color: string | null;
  readonly emblem: EmblemChoice;
  readonly leader: Named | null;
  readonly seat: Named | null;
  readonly parent: Named | null;
  readonly branches: readonly Named[];
  readonly holds: readonly Named[];
  readonly people: readonly Named[];
  readonly goals: readonly Listed[];
  /** The same goals, and those taken up in play. Empty under `clocks: false`. */
  readonly clocks: readonly GoalClock[];
  readonly assets: readonly Listed[];
  readonly wants: readonly Listed[];
  readonly provides: readonly Listed[];
  /** Standing factions with which it is not neutral both ways: foes, then friends. */
  readonly relations: readonly Relation[];
  /** Already cut down to what `stats` allows. A `gmOnly` row is only in the GM edition. */
  readonly stats: readonly StatBlock<Text>[];
  /** Null under `stats: none`, and before the first turn. */
  readonly fortunes: Fortunes | null;
}

export interface PlaceDossier extends Dossier {
  readonly status: string | null;
  readonly in: Named | null;
  readonly contains: readonly Named[];
  /** Percent of the map. */
  readonly at: readonly [x: number, y: number] | null;
  readonly features: readonly Listed[];
  readonly holder: Named | null;
  /** Who has held it, oldest first; the first `since` is null if it goes back to the start. */
  readonly tenures: readonly { readonly holder: Named | null; readonly since: When | null }[];
  /** The turn from which the audience knows of it; 0 from the start. */
  readonly knownFrom: number;
  readonly seatOf: readonly Named[];
  readonly people: readonly Named[];
}

export interface PersonDossier extends Dossier {
  readonly status: PersonStatus;
  readonly captor: Named | null;
  readonly member: boolean;
  readonly role: string | null;
  readonly pronouns: string | null;
  readonly faction: Named | null;
  readonly place: Named | null;
  readonly leads: readonly Named[];
  readonly goals: readonly Listed[];
  readonly strengths: readonly Listed[];
  readonly weaknesses: readonly Listed[];
}

export interface LoreDossier extends Dossier {
  readonly status: string | null;
}
