import type { Survey } from '../campaign/terrain.ts';
import type { EntryRef } from '../../rules/ids.ts';
import type { Period } from '../../rules/pace.ts';
import type { StatBlock } from '../../rules/sheet.ts';
import type { RuleSystem } from '../../rules/system.ts';
import type { Picture, Prose } from '../campaign/prose.ts';
import type { Genre, Paper, StatsShown } from '../campaign/types.ts';
import type { Forecast } from '../chronicle/forecast-types.ts';
import type { Article } from '../view/articles.ts';
import type {
  FactionDossier,
  LoreDossier,
  PersonDossier,
  PlaceDossier,
  Text,
  When,
} from '../view/dossier-types.ts';
import type { OpenFeud } from '../view/open-feuds.ts';
import type { Report } from '../view/report.ts';
import type { Standing } from '../view/standings.ts';
import type { TimelineItem } from '../view/timeline.ts';

export type { Article, Report, Standing, TimelineItem };

interface Linked {
  /** Ids of the articles about it, on every channel, newest first. No private letters. */
  readonly news: readonly string[];
  /** The entries whose text links to it. */
  readonly backlinks: readonly EntryRef[];
}

export interface FactionPage extends FactionDossier, Linked {
  /** "Strong, but shaken". Empty before the first turn. */
  readonly standing: string;
  /** Newest first. */
  readonly lately: readonly {
    readonly when: When;
    readonly article: string;
    readonly text: Text;
  }[];
}
export interface PlacePage extends PlaceDossier, Linked {}
export interface PersonPage extends PersonDossier, Linked {}
export interface LorePage extends LoreDossier, Linked {}
export type EntryPage = FactionPage | PlacePage | PersonPage | LorePage;

/** One turn's news. */
export interface Month {
  readonly turn: number;
  /** The number on the masthead. */
  readonly number: number;
  readonly period: Period;
  /** "Frost 412", or "8–14 Frost 412" */
  readonly name: string;
  /** "Frost, in the year 412" */
  readonly dateline: string;
  /**
   * `running`: `today` is inside it, so it has news so far and no newsletter. `ahead`: the month
   * after the present, only in the GM edition.
   */
  readonly state: 'locked' | 'open' | 'running' | 'ahead';
  /** In the order of the page, the lead first. */
  readonly articles: readonly Article[];
  /** The letters, rumors and reveals for one member alone that the audience gets. */
  readonly letters: readonly Article[];
  readonly recaps: readonly { readonly when: When; readonly title: Text; readonly text: Prose }[];
  /** Strongest first. */
  readonly standings: readonly Standing[];
  readonly ahead: readonly { readonly when: When; readonly text: Text }[];
  /** Only in the GM edition. */
  readonly report: Report | null;
}

export interface Storyline {
  /** Fit for a URL. */
  readonly id: string;
  readonly title: Text;
  /** Its story so far, in a few sentences. */
  readonly summary: Text;
  /** Ids of its articles, oldest first. */
  readonly articles: readonly string[];
}

/** What one party member's own page shows. Its links lead to pages that the table has. */
export interface OwnPage {
  readonly name: string;
  /** Letters, rumors and reveals, newest first. */
  readonly letters: readonly Article[];
  /** Their favor and reputation with each faction. */
  readonly standing: readonly StatBlock<Text>[];
}

/** Everything that one audience gets, as plain data that survives JSON. */
export interface Edition {
  /** A character's edition, and the table's, are `players` ones with fewer letters. */
  readonly audience: 'players' | 'gm';
  readonly title: string;
  readonly summary: Text;
  readonly genre: Genre;
  readonly paper: Paper;
  readonly language: string;
  /** The public URL, ending in a slash. */
  readonly site: string | null;
  /** The path that every link starts with, with a slash at each end. */
  readonly base: string;
  readonly indexed: boolean;
  readonly stats: StatsShown;
  readonly newsletter: { readonly title: string; readonly motto: string | null };
  /** What its turns are called: "days" if they are not all of one kind. */
  readonly period: Period;
  /** Interface words that the campaign replaces. Read them through `say`. */
  readonly words: Readonly<Record<string, string>>;
  readonly css: string | null;
  /** Font files, relative to the campaign folder. */
  readonly fonts: readonly string[];
  readonly map: Picture | null;
  /** The world's own coast and borders, for the drawn map. */
  readonly terrain: Survey | null;
  /** The last day that is played; null before the first turn. */
  readonly today: When | null;
  /** With `pages`, each member has a page of their own. */
  readonly party: { readonly name: string; readonly pages: boolean };
  /** The links to those pages, with their keys. Only the players' letters are printed with them. */
  readonly ownLinks?: readonly { readonly member: EntryRef; readonly url: string }[];
  /** What players can do under each rule system that is on. */
  readonly guide: readonly NonNullable<RuleSystem['guide']>[];
  /** Each in order of name, a leading "The" aside. */
  readonly factions: readonly FactionPage[];
  readonly places: readonly PlacePage[];
  readonly people: readonly PersonPage[];
  readonly lore: readonly LorePage[];
  /** The factions on stage today, strongest first. */
  readonly standings: readonly Standing[];
  /** The open ones, oldest first. */
  readonly feuds: readonly OpenFeud[];
  /** Oldest first. */
  readonly months: readonly Month[];
  /** The rumors from the settings that no month has carried yet. */
  readonly rumors: readonly Article[];
  /** The turning points of play and the goals that are nearest, in a few sentences. */
  readonly storySoFar: Text;
  /** Latest first. */
  readonly storylines: readonly Storyline[];
  /** Oldest first. */
  readonly timeline: readonly TimelineItem[];
  /** Only in the GM edition. */
  readonly forecast: Forecast | null;
}
