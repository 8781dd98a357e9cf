import {
  headlineCase,
  upperFirst,
  wordName,
  type EntryRef,
  type Inline,
  type Line,
  type Noun,
  type Slot,
  type KnownItem,
} from '../../view/index.ts';
import type { Shelf } from '../phrases/shelf.ts';
import { flatten, tidied, type Passage, type Token } from './tokens.ts';

/** Where an event was told. */
export interface Clipping {
  readonly turn: number;
  readonly story: string;
}

/** A `label` is a line with no links, such as a kicker. */
export type Style = 'text' | 'label' | 'headline';

/** Lists whose items follow "means to". */
export const VERB_LISTS: readonly string[] = ['goals', 'actions'];
/** Lists whose items are quoted as they stand. */
const MOTTO_LISTS: readonly string[] = ['aspects', 'roles'];

const lowerFirst = (text: string): string =>
  text.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());

/** A longer name gives way to its alias in a headline or a possessive. */
const LONG_NAME = 22;

function refsIn(line: Line): EntryRef[] {
  return line.flatMap((node) => {
    if (typeof node === 'string') return [];
    return 'children' in node
      ? refsIn(node.children)
      : node.type === 'name' || node.type === 'mention'
        ? [node.ref]
        : [];
  });
}

/** Changes the text with which a line begins. */
function recased([first, ...rest]: Line, change: (text: string) => string): Line {
  if (first === undefined) return [];
  if (typeof first === 'string') return [change(first), ...rest];
  return [
    'children' in first ? { ...first, children: recased(first.children, change) } : first,
    ...rest,
  ];
}

/** Sets the passages of one story: capitals, articles, and a short name after the first. */
export class Typesetter {
  readonly marks: string[] = [];

  private readonly shelf: Shelf;
  private readonly clippingOf: (event: string) => Clipping | undefined;
  private readonly introduced = new Set<string>();
  private style: Style = 'text';
  private opening = true;
  /** The last word was "the", "its" or a possessive, so the next needs no article. */
  private determined = false;
  private lastWord = '';
  /** The last name went without its article. */
  private clipped = false;
  private linking = false;

  constructor(shelf: Shelf, clippingOf: (event: string) => Clipping | undefined = () => undefined) {
    this.shelf = shelf;
    this.clippingOf = clippingOf;
  }

  set(passage: Passage | null, style: Style = 'text'): Line {
    this.style = style;
    this.opening = true;
    this.determined = false;
    const line = this.run(passage ?? []);
    const last = line.at(-1);
    if (typeof last === 'string') {
      const ending = last.trimEnd();
      line[line.length - 1] = this.titled ? ending.replace(/(?<=\s)\p{Ll}+$/u, upperFirst) : ending;
    }
    return line.filter((node) => node !== '');
  }

  /** For words that hold no campaign noun. */
  plain(passage: Passage | null): string {
    return this.set(passage, 'label')
      .filter((node) => typeof node === 'string')
      .join('');
  }

  private get titled(): boolean {
    return this.style === 'headline' && this.shelf.word('grammar.headlines') === 'title case';
  }

  private run(passage: Passage): Inline<Slot>[] {
    const line: Inline<Slot>[] = [];
    const tokens = tidied(passage);
    for (const [index, token] of tokens.entries()) {
      for (const node of this.place(token, tokens.slice(index + 1, index + 3))) {
        const last = line.at(-1);
        if (typeof node === 'string' && typeof last === 'string')
          line[line.length - 1] = last + node;
        else line.push(node);
      }
    }
    return line;
  }

  private place(token: Token, following: Passage): Line {
    if (typeof token === 'string') return [this.text(token)];
    switch (token.type) {
      case 'mark':
        this.marks.push(token.mark);
        return [];
      case 'date':
        return this.run(token.tokens);
      case 'article':
        return [this.text(this.article(following))];
      case 'name':
        return [this.name(token)];
      case 'agree': {
        const [one, many] = [this.cased(token.one), this.cased(token.many)];
        const { ref, plural } = token.noun;
        this.passed(token.one);
        return [ref ? { type: 'agree', ref, one, many } : plural ? many : one];
      }
      case 'thing': {
        const text = this.cased(this.item(token.thing, token.definite));
        this.passed('');
        return [{ ...token.thing, text }];
      }
      case 'verbatim':
        return this.verbatim(token.line, token.phrase);
      case 'recall': {
        const clipping = this.style === 'text' ? this.clippingOf(token.event) : undefined;
        this.linking = Boolean(clipping);
        const children = this.run(token.tokens);
        this.linking = false;
        return clipping ? [{ type: 'recall', ...clipping, children }] : children;
      }
    }
  }

  private cased(text: string): string {
    const titled = this.titled ? headlineCase(text) : text;
    return this.opening ? titled.replace(/\p{L}|\d/u, upperFirst) : titled;
  }

  private passed(lastWord: string): void {
    this.opening = false;
    this.lastWord = lastWord.toLowerCase();
    this.determined = this.follows('grammar.determiners');
  }

  private follows(list: string): boolean {
    return !this.opening && this.shelf.list(list).includes(this.lastWord);
  }

  private text(raw: string): string {
    const text = this.cased(raw.replace(/ {2,}/g, ' ')).replace(
      /([.!?] +“?|\.” +“?|: “)(\p{Ll})/gu,
      (_, stop: string, letter: string) => stop + letter.toUpperCase(),
    );
    if (/[\p{L}\d]/u.test(text)) this.passed(/(\p{L}+) *$/u.exec(text)?.[1] ?? '');
    if (/([.!?]”? *“?|: “)$/.test(text)) this.opening = true;
    if (this.style === 'headline' && text.endsWith(': ')) this.opening = true;
    return text;
  }

  private article(following: Passage): string {
    const next = flatten(following)
      .map((token) =>
        typeof token === 'string'
          ? token
          : token.type === 'thing'
            ? this.bare(token.thing.name)
            : '',
      )
      .join('')
      .trim()
      .toLowerCase();
    const begins = (key: string): boolean =>
      this.shelf.list(key).some((start) => next.startsWith(start));
    return this.shelf.word(
      begins('grammar.an-before') && !begins('grammar.a-before') ? 'grammar.an' : 'grammar.a',
    );
  }

  private name({ noun, possessive, regardedBy }: Extract<Token, { type: 'name' }>): Inline<Slot> {
    const headline = this.style === 'headline';
    // "Guild and Abbey Fall Out", but "Guild Turns on the Abbey".
    const clipped =
      headline &&
      (this.opening || (this.clipped && this.lastWord === this.shelf.word('grammar.and')));
    const form = clipped ? 'headline' : this.opening ? 'start' : 'mid';
    const repeated = this.style === 'text' && this.introduced.has(noun.key);
    // Nobody can say "the Corporation of the Quick and the Late's".
    const tight = this.style !== 'text' || possessive;
    const short = this.canShorten(noun) && (repeated || (tight && noun.name.length > LONG_NAME));
    if (this.style === 'text' && !short) this.introduced.add(noun.key);
    this.passed('');
    this.determined = possessive;
    this.clipped = clipped;
    if (!noun.ref) return this.cased(wordName(noun, { form, short, possessive }));
    return {
      type: 'name',
      ref: noun.ref,
      form,
      ...(short && { short: true }),
      ...(possessive && { possessive: true }),
      ...(regardedBy && { regardedBy }),
      ...((repeated || this.linking || this.style !== 'text') && { plain: true }),
    };
  }

  /** Verbs agree with the full name, so "the Sextons" cannot stand for "the Order of Sextons". */
  private canShorten({ short, plural }: Noun): boolean {
    const ends = (key: string): boolean =>
      this.shelf.list(key).some((ending) => short?.endsWith(ending));
    return (
      short !== null &&
      (plural || !ends('grammar.plural-endings') || ends('grammar.singular-endings'))
    );
  }

  private bare(name: string): string {
    const [first = '', ...rest] = name.split(' ');
    const article = this.shelf.list('grammar.articles').includes(first.toLowerCase());
    return article && rest.length > 0 ? rest.join(' ') : name;
  }

  private item({ name: typed, list }: KnownItem, definite: boolean): string {
    if (MOTTO_LISTS.includes(list)) return typed;
    const name = typed.replace(/(?<=\p{Ll})\.$/u, '');
    if (VERB_LISTS.includes(list)) {
      const infinitive = `${this.shelf.word('grammar.to')} `;
      const verb = lowerFirst(name);
      return verb.startsWith(infinitive) ? verb.slice(infinitive.length) : verb;
    }
    const bare = this.bare(name);
    if (this.determined || (definite && this.style === 'headline')) return bare;
    const proper = bare === name && /^\p{Lu}/u.test(name);
    if (definite && !proper) return `${this.shelf.word('grammar.the')} ${bare}`;
    return bare === name ? name : lowerFirst(name);
  }

  private verbatim(line: Line, phrase: boolean): Line {
    const opens = this.opening;
    this.passed('');
    this.opening = !phrase;
    for (const ref of refsIn(line)) this.introduced.add(ref);
    if (!phrase) return line;
    if (this.titled)
      return recased(line, (text) => (opens ? upperFirst(headlineCase(text)) : headlineCase(text)));
    return recased(line, (text) =>
      opens ? upperFirst(text) : this.bare(text) === text ? text : lowerFirst(text),
    );
  }
}
