import type { Channel, Day, EntryRef, Noun, Prose, Slot, Story, Truth } from '../../view/index.ts';
import type { NewsEvent } from '../events/news-event.ts';
import type { Passage } from '../words/tokens.ts';

/** A story whose words are chosen, before it is numbered and set. */
export interface Draft {
  readonly channel: Channel;
  readonly rank?: Story['rank'];
  readonly day: Day;
  /** Sets its place on the page. */
  readonly weight?: number;
  readonly kicker?: Passage | null;
  readonly headline: Passage | null;
  readonly deck?: Passage | null;
  readonly paragraphs: readonly (Passage | null)[];
  /** The GM's own text, after the paragraphs. */
  readonly prose?: Prose<Slot>;
  readonly speaker?: Passage | null;
  readonly to?: Noun | null;
  readonly private?: boolean;
  readonly about: readonly (Pick<Noun, 'ref'> | null | undefined)[];
  readonly lately?: readonly { readonly faction: EntryRef; readonly text: Passage }[];
  readonly events?: readonly NewsEvent[];
  readonly truth?: Truth;
  /** What is true, where a rumor is not. */
  readonly correction?: Passage | null;
  readonly source?: string;
  /** What it is about, however it is worded. The default is its first event. */
  readonly matter?: string;
  readonly marks?: readonly string[];
}
