import type { Day, EntryRef, Line, Noun, KnownItem } from '../../view/index.ts';

/** Words that are chosen, and not yet set in their sentence. */
export type Token =
  | string
  | {
      readonly type: 'name';
      readonly noun: Noun;
      readonly possessive: boolean;
      readonly regardedBy?: EntryRef;
    }
  | { readonly type: 'agree'; readonly noun: Noun; readonly one: string; readonly many: string }
  | { readonly type: 'thing'; readonly thing: KnownItem; readonly definite: boolean }
  | { readonly type: 'article' }
  /** The GM's words. A `phrase` stands inside a sentence of ours. */
  | { readonly type: 'verbatim'; readonly line: Line; readonly phrase: boolean }
  | {
      readonly type: 'recall';
      /** Resolved when the story is set, since a month's stories are numbered last. */
      readonly event: string;
      readonly tokens: Passage;
    }
  /** The day of an event: as a story first gives it, after another date, and after the same one. */
  | {
      readonly type: 'date';
      readonly day: Day;
      readonly tokens: Passage;
      readonly again: Passage;
      readonly same: Passage;
    }
  /** Prints nothing. It goes into `Issue.spent` if the passage is printed. */
  | { readonly type: 'mark'; readonly mark: string };

export type Passage = readonly Token[];

export function flatten(passage: Passage): Token[] {
  return passage.flatMap((token) =>
    typeof token !== 'string' && 'tokens' in token ? flatten(token.tokens) : [token],
  );
}

export function isBlank(passage: Passage): boolean {
  return passage.every((token) =>
    typeof token === 'string' ? !token.trim() : token.type === 'mark',
  );
}

/** Passages as the sentences of one paragraph. */
export function joined(passages: readonly (Passage | null)[]): Passage {
  return passages
    .filter((passage): passage is Passage => passage !== null && !isBlank(passage))
    .flatMap((passage, index) => (index > 0 ? [' ', ...passage] : passage));
}

/** Equal for two passages that read the same, and untouched by a rename. */
export function signatureOf(passage: Passage): string {
  return flatten(passage)
    .map((token) => {
      if (typeof token === 'string') return token.toLowerCase();
      if (token.type === 'name') return token.noun.key;
      if (token.type === 'agree') return token.one.toLowerCase();
      if (token.type === 'thing') return token.thing.name;
      return token.type === 'verbatim' ? JSON.stringify(token.line) : '';
    })
    .join('');
}

/** Moves the marks to the front and joins the text between tokens, so that no word is split. */
export function tidied(passage: Passage): Token[] {
  const marks: Token[] = [];
  const tokens: Token[] = [];
  for (const token of passage) {
    const last = tokens.at(-1);
    if (typeof token === 'object' && token.type === 'mark') marks.push(token);
    else if (typeof token === 'string' && typeof last === 'string')
      tokens[tokens.length - 1] = last + token;
    else if (token !== '') tokens.push(token);
  }
  return [...marks, ...tokens];
}
