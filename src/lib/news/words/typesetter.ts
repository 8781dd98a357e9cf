import {
  headlineCase,
  upperFirst,
  wordName,
  type EntryRef,
  type Inline,
  type Line,
  type Slot,
} from '../../view/index.ts';
import type { Claim } from '../claims.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';
import { Cast } from './cast.ts';
import { lowerFirst } from './goal-words.ts';
import { itemInWords, withoutArticle } from './items.ts';
import { plainWords, recased } from './lines.ts';
import { withPronouns } from './pronouns.ts';
import {
  tidied,
  type DateToken,
  type NameToken,
  type Passage,
  type Style,
  type ThingToken,
  type Token,
} from './tokens.ts';
import { inForm } from './verb-forms.ts';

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

/** Sets the passages of one story: capitals, articles, and a short name after the first. */
export class Typesetter {
  readonly marks: string[] = [];
  readonly claims: Claim[] = [];

  private readonly phrases: PhraseIndex;
  private readonly cast: Cast;
  /** The owners and lists of the items in the story, so that no role is given twice. */
  private readonly things = new Set<string>();
  private style: Style = 'text';
  private opening = true;
  /** The last word was "the", "its" or a possessive, so the next needs no article. */
  private determined = false;
  private lastWord = '';
  /** The last name went without its article. */
  private clipped = false;
  private lastDate: DateToken | undefined;

  /** `spoken` words take the short names for granted. */
  constructor(phrases: PhraseIndex, spoken = false) {
    this.phrases = phrases;
    this.cast = new Cast(phrases, spoken);
  }

  set(passage: Passage | null | undefined, style: Style = 'text'): Line {
    this.style = style;
    this.opening = true;
    this.determined = false;
    const line = this.run(withPronouns(passage ?? [], this.phrases.word('grammar.and')));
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
    return this.style === 'headline' && this.phrases.word('grammar.headlines') === 'title case';
  }

  private run(passage: Passage): Inline<Slot>[] {
    const line: Inline<Slot>[] = [];
    const tokens = tidied(passage);
    for (const token of tokens)
      if (typeof token === 'object' && token.type === 'thing')
        this.things.add(token.thing.owner + token.thing.list);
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
      case 'claim':
        this.claims.push(token.claim);
        return [];
      case 'date':
        return this.date(token);
      case 'article':
        return [this.text(this.article(following))];
      case 'name':
        return [...this.title(token), this.name(token)];
      case 'agree': {
        const [one, many] = [this.cased(token.one), this.cased(token.many)];
        const { ref, key, plural } = token.noun;
        const called = this.cast.isCalledMany(key);
        this.passed(token.one);
        if (ref && called === undefined) return [{ type: 'agree', ref, one, many }];
        return [(called ?? plural) ? many : one];
      }
      case 'number':
        return this.run(
          (this.cast.isCalledMany(token.noun.key) ?? token.noun.plural) ? token.many : token.one,
        );
      case 'thing':
        return [this.thing(token)];
      case 'verbatim':
        return this.verbatim(token.line, token.phrase);
      case 'recall': {
        this.lastDate = undefined;
        const children = this.run(token.tokens);
        return this.style === 'text' ? [{ type: 'recall', ...token.clipping, children }] : children;
      }
    }
  }

  private thing({ thing, definite, form, words, part }: ThingToken): Inline<Slot> {
    if (part === '') return { ...thing, text: '', part: true };
    const whole =
      part ??
      words ??
      itemInWords(this.phrases, thing, {
        definite,
        determined: this.determined,
        style: this.style,
      });
    const clipped =
      part && this.style === 'headline' && this.opening
        ? withoutArticle(this.phrases, whole)
        : whole;
    const text = this.cased(form ? inForm(this.phrases, clipped, form) : clipped);
    this.passed('');
    if (this.style === 'text' && thing.list === 'goals') this.cast.hear(text);
    return { ...thing, text: text.replace(/(?<=\p{L})'/gu, '’'), ...(part && { part: true }) };
  }

  private title({ noun, title }: NameToken): Line {
    const first = this.style === 'text' && this.cast.isNew(noun);
    if (!title || !first || this.things.has(title.owner + title.list)) return [];
    return [{ ...title, text: `${title.name} `, part: true }];
  }

  private date(token: DateToken): Line {
    const { day, month } = this.lastDate ?? {};
    this.lastDate = token;
    if (day === token.day) return this.run(token.same);
    return this.run(month === token.month ? token.again : token.full);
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
    return !this.opening && this.phrases.list(list).includes(this.lastWord);
  }

  private text(raw: string): string {
    const text = this.cased(raw.replace(/ {2,}/g, ' ').replace(/,(?=[,.:])/g, '')).replace(
      /([.!?] +“?|\.” +“?|: “)(\p{Ll})/gu,
      (_, stop: string, letter: string) => stop + letter.toUpperCase(),
    );
    if (/[\p{L}\d]/u.test(text)) this.passed(/(\p{L}+) *$/u.exec(text)?.[1] ?? '');
    if (/([.!?]”? *“?|: “)$/.test(text)) this.opening = true;
    if (this.style === 'headline' && text.endsWith(': ')) this.opening = true;
    return text;
  }

  private article(following: Passage): string {
    const next = following
      .map((token) =>
        typeof token === 'string'
          ? token
          : token.type === 'thing'
            ? withoutArticle(this.phrases, token.thing.name)
            : '',
      )
      .join('')
      .trim()
      .toLowerCase();
    const begins = (key: string): boolean =>
      this.phrases.list(key).some((start) => next.startsWith(start));
    return this.phrases.word(
      begins('grammar.an-before') && !begins('grammar.a-before') ? 'grammar.an' : 'grammar.a',
    );
  }

  private name(token: NameToken): Inline<Slot> {
    const { noun, possessive, regardedBy } = token;
    const headline = this.style === 'headline';
    // "Guild and Abbey Fall Out", but "Guild Turns on the Abbey".
    const clipped =
      headline &&
      (this.opening || (this.clipped && this.lastWord === this.phrases.word('grammar.and')));
    const form = clipped ? 'headline' : this.opening ? 'start' : 'mid';
    const { short, called, many, repeated } = this.cast.mention(token, this.style);
    this.passed('');
    this.determined = possessive;
    this.clipped = clipped;
    if (!noun.ref) return this.cased(wordName(noun, { form, short, possessive }));
    return {
      type: 'name',
      ref: noun.ref,
      form,
      ...(short && { short: true }),
      ...(called && { called: this.titled ? headlineCase(called) : called }),
      ...(many && { many: true }),
      ...(noun.article && { article: true }),
      ...(possessive && { possessive: true }),
      ...(regardedBy && { regardedBy }),
      ...((repeated || this.style !== 'text') && { plain: true }),
    };
  }

  private verbatim(line: Line, phrase: boolean): Line {
    const opens = this.opening;
    this.passed('');
    this.opening = !phrase || /[.!?]$/.test(plainWords(line));
    for (const ref of refsIn(line)) this.cast.introduce(ref);
    if (!phrase) return line;
    if (this.titled)
      return recased(line, (text) => (opens ? upperFirst(headlineCase(text)) : headlineCase(text)));
    return recased(line, (text) =>
      opens
        ? upperFirst(text)
        : withoutArticle(this.phrases, text) === text
          ? text
          : lowerFirst(text),
    );
  }
}
