import type { Day, EntryRef, KnownItem, Line, Noun } from '../../view/index.ts';
import type { Claim } from '../claims.ts';
import type { VerbForm } from './verb-forms.ts';

/** Where an event was told. */
export interface Clipping {
  readonly turn: number;
  readonly story: string;
}

export interface NameToken {
  readonly type: 'name';
  readonly noun: Noun;
  readonly possessive: boolean;
  /** What may stand for it at the start of a sentence, or wherever it is clear if it is `eager`. */
  readonly pronoun?: Token | undefined;
  readonly eager?: boolean;
  /** What it is called once it has been named: "the town", "the dwarves". */
  readonly calling?: string | null;
  /** Its calling takes a plural verb, however it sounds: "the police". */
  readonly many?: boolean;
  /** Goes before the name, the first time. */
  readonly title?: KnownItem | null;
  /** Another known name has the same short form. */
  readonly namesake?: boolean;
  readonly regardedBy?: EntryRef;
}

/** The day of an event: in full, after a date in the same month, and after the same date. */
export interface DateToken {
  readonly type: 'date';
  readonly day: Day;
  /** The first day of its month. */
  readonly month: Day;
  readonly full: Passage;
  readonly again: Passage;
  readonly same: Passage;
}

/** A goal, asset or the like. */
export interface ThingToken {
  readonly type: 'thing';
  readonly thing: KnownItem;
  readonly definite: boolean;
  readonly form?: VerbForm;
  /** Other words for the whole of it. */
  readonly words?: string;
  /** The only words of it that are printed. */
  readonly part?: string;
}

/** Words that are chosen, and not yet set in their sentence. */
export type Token =
  | string
  | NameToken
  | DateToken
  | { readonly type: 'agree'; readonly noun: Noun; readonly one: string; readonly many: string }
  | ThingToken
  /** As `agree`, with more than plain words. */
  | { readonly type: 'number'; readonly noun: Noun; readonly one: Passage; readonly many: Passage }
  | { readonly type: 'article' }
  /** The GM's words. A `phrase` stands inside a sentence of ours. */
  | { readonly type: 'verbatim'; readonly line: Line; readonly phrase: boolean }
  /** A link to an earlier story. */
  | { readonly type: 'recall'; readonly clipping: Clipping; readonly tokens: Passage }
  /** These two print nothing. A mark goes into `Issue.spent` if the passage is printed. */
  | { readonly type: 'mark'; readonly mark: string }
  | { readonly type: 'claim'; readonly claim: Claim };

export type Passage = readonly Token[];

export const isSilent = (token: Token): boolean =>
  typeof token === 'object' && (token.type === 'mark' || token.type === 'claim');

export const isName = (token: Token | undefined): token is NameToken =>
  typeof token === 'object' && token.type === 'name';

export const namesIn = (passage: Passage | null): Noun[] =>
  (passage ?? []).filter(isName).map(({ noun }) => noun);

export function hasWords(passage: Passage | null | undefined): passage is Passage {
  return Boolean(
    passage?.some((token) => (typeof token === 'string' ? token.trim() : !isSilent(token))),
  );
}

export const marksIn = (passage: Passage | null): string[] =>
  (passage ?? []).flatMap((token) =>
    typeof token === 'object' && token.type === 'mark' ? token.mark : [],
  );

export const marked = (passage: Passage | null, mark: string): Passage | null =>
  hasWords(passage) ? [{ type: 'mark', mark }, ...passage] : null;

/** Passages as the sentences of one paragraph. */
export function joined(passages: readonly (Passage | null | undefined)[]): Passage {
  return passages
    .filter(hasWords)
    .flatMap((passage, index) => (index > 0 ? [' ', ...passage] : passage));
}

/** Equal for two passages that read the same but for their dates, and untouched by a rename. */
export function signatureOf(passage: Passage): string {
  return passage
    .map((token) => {
      if (typeof token === 'string') return token;
      return token.type === 'name' ? token.noun.key : '';
    })
    .join('');
}

/** Moves what is silent to the front and joins the text between tokens, so that no word is split. */
export function tidied(passage: Passage): Token[] {
  const tokens: Token[] = [];
  for (const token of passage.filter((each) => each !== '' && !isSilent(each))) {
    const last = tokens.at(-1);
    if (typeof token === 'string' && typeof last === 'string') tokens.splice(-1, 1, last + token);
    else tokens.push(token);
  }
  return [...passage.filter(isSilent), ...tokens];
}

/** A `label` is a line with no links, such as a kicker. */
export type Style = 'text' | 'label' | 'headline';
