import type { Day } from '../../rules/calendar.ts';
import type { EntryRef } from '../../rules/ids.ts';
import { objectsIn, type Inline, type Prose } from '../campaign/prose.ts';
import type { Truth } from '../campaign/types.ts';

/**
 * A campaign noun in a draft story. It is worded only when the story is shown, so that a locked
 * story follows a rename, and hides what has since been made secret.
 */
export type Slot =
  | {
      readonly type: 'name';
      readonly ref: EntryRef;
      /** "The Guild" to open a sentence, "the Guild" within one, "Guild" in a headline. */
      readonly form: NameForm;
      /** Its short form, if it has one. */
      readonly short?: true;
      /** What it is called here while it is public, in place of its name: "the dwarves". */
      readonly called?: string;
      /** The short form is plural, though the name is not. */
      readonly many?: true;
      /** With "the", if its name lacks one. */
      readonly article?: true;
      readonly possessive?: true;
      /** Not a link. */
      readonly plain?: true;
      /** The faction whose attitude to it the sentence tells. */
      readonly regardedBy?: EntryRef;
    }
  /** A word that agrees with a name, which a plural cover may replace. */
  | { readonly type: 'agree'; readonly ref: EntryRef; readonly one: string; readonly many: string }
  /** A goal, asset, role or the like. `text` is `name` as the sentence needs it. */
  | {
      readonly type: 'item';
      readonly owner: EntryRef;
      readonly list: string;
      readonly index: number;
      readonly name: string;
      readonly text: string;
      /** It has no stand-in. If it is hidden, a title is left out, and so is a goal's sentence. */
      readonly part?: true;
    }
  /** The GM's own words, which the GM can still correct at their `source`. */
  | { readonly type: 'quoted'; readonly source: string; readonly children: Line };

export type NameForm = 'start' | 'mid' | 'headline';
export type Line<Extra = Slot> = readonly Inline<Extra>[];
export type Channel = 'crier' | 'briefing' | 'gossip' | 'hook';

export interface Story<Extra = Slot> {
  /** Unique in the campaign and fit for a URL fragment. Made from counts, never from names. */
  readonly id: string;
  readonly channel: Channel;
  /** A month has at most one lead. Only the crier has a lead or briefs. */
  readonly rank: 'lead' | 'story' | 'brief';
  readonly day: Day;
  /** The small line above the headline: "Cried at St. Orm". */
  readonly kicker: Line<Extra>;
  /** Every story has one, though a page may leave a rumor's or a brief's out. */
  readonly headline: Line<Extra>;
  /** The line under a lead's headline. */
  readonly deck: Line<Extra>;
  /** A rumor's has no quotation marks. */
  readonly body: Prose<Extra>;
  /** Who says it: "A carter, Eelmarket". */
  readonly speaker: Line<Extra>;
  /** The party member whom it addresses. */
  readonly to: EntryRef | null;
  /** A letter for that member alone: never on the site or in the newsletter. */
  readonly private: boolean;
  /** The entries on whose pages it belongs. */
  readonly about: readonly EntryRef[];
  /** One line for each faction's sheet: "Lost Tollen Bridge to the Reed Kings." */
  readonly lately: readonly { readonly faction: EntryRef; readonly text: Line<Extra> }[];
  /** Keys of the events that it tells, the chief one first. */
  readonly events: readonly string[];
  readonly truth: Truth;
  /** For the GM alone: what is true, where a rumor is not. */
  readonly correction?: Line<Extra>;
  /** Where the GM wrote the whole of it: `news/0`. Its body can be corrected there. */
  readonly source: string | null;
  /** A mark of what it is about, which rewording leaves alone. Unique in its issue. */
  readonly matter?: string | undefined;
}

/** One month's news in draft, as the news desk writes it and a locked turn stores it. */
export interface Issue {
  readonly turn: number;
  /** "Frost, in the year 412" */
  readonly dateline: string;
  /** In the order of the page. */
  readonly stories: readonly Story[];
  /** Strongest first. */
  readonly standings: readonly { readonly faction: EntryRef; readonly words: string }[];
  /** Next month's public dates. */
  readonly ahead: readonly { readonly day: Day; readonly text: Line }[];
  /** Marks of the phrases used, so that later months can avoid them. */
  readonly spent: readonly string[];
}

type Referring = Record<'ref' | 'owner' | 'regardedBy' | 'faction' | 'to', EntryRef> &
  Pick<Story, 'about'>;

/** Every entry that a draft names, addresses or is filed under. */
export function refsIn(draft: Issue | Story | null): Set<EntryRef> {
  const refs = objectsIn<Referring>(draft).flatMap(
    ({ ref, owner, regardedBy, faction, to, about = [] }) => [
      ref,
      owner,
      regardedBy,
      faction,
      to,
      ...about,
    ],
  );
  return new Set(refs.filter((ref) => typeof ref === 'string'));
}

/** The keys of the events that an issue's stories tell. */
export const eventsTold = ({ stories }: Issue): Set<string> =>
  new Set(stories.flatMap(({ events }) => events));
