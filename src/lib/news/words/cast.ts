import { soundsPlural, type Noun } from '../../view/index.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';
import { mentions } from './goal-facts.ts';
import { withoutArticle } from './items.ts';
import type { NameToken, Style } from './tokens.ts';

/** A longer name gives way to its short form in a headline. */
const LONG_NAME = 16;

/** How a name is said at one place in a story. */
interface Mention {
  readonly short: boolean;
  /** Words that take its place, such as "the dwarves". */
  readonly called: string | null;
  /** What is printed is plural, whatever the name is. */
  readonly many: boolean;
  readonly repeated: boolean;
}

const isOf = ({ ref }: Noun, kind: string): boolean => Boolean(ref?.startsWith(`${kind}/`));

/** Whom one story has named so far, and so what each can be called next. */
export class Cast {
  private readonly phrases: PhraseIndex;
  private readonly spoken: boolean;
  private readonly introduced = new Set<string>();
  /** Who has each short form. Empty where two would share it. */
  private readonly shortForms = new Map<string | null, string>();
  private readonly calledMany = new Map<string, boolean>();
  private readonly places: Noun[] = [];
  /** The goals and factions' names that have been printed, which may name a place. */
  private said = '';

  /** `spoken` words take the short names for granted. */
  constructor(phrases: PhraseIndex, spoken: boolean) {
    this.phrases = phrases;
    this.spoken = spoken;
  }

  introduce(key: string): void {
    this.introduced.add(key);
  }

  hear(words: string): void {
    this.said += ` ${words}`;
  }

  isNew({ key }: Noun): boolean {
    return !this.spoken && !this.introduced.has(key);
  }

  /** Whether what it was last called is plural. Unknown where that was its name. */
  isCalledMany(key: string): boolean | undefined {
    return this.calledMany.get(key);
  }

  mention(token: NameToken, style: Style): Mention {
    const { noun, possessive } = token;
    const form = this.formOf(token, style);
    const { short, called } = form;
    const many = this.isMany(token, form);
    if (called || many) this.calledMany.set(noun.key, many);
    else this.calledMany.delete(noun.key);
    const isFaction = isOf(noun, 'factions');
    if (style === 'text') {
      this.introduce(noun.key);
      if (isOf(noun, 'places')) this.places.push(noun);
      if (isFaction && !short && !called) this.hear(noun.name);
    }
    const lastWord = ((short && noun.short) || noun.name).split(' ').at(-1) ?? '';
    return { ...form, many: many || (possessive && isFaction && soundsPlural(lastWord)) };
  }

  private formOf({ noun, namesake, calling }: NameToken, style: Style): Omit<Mention, 'many'> {
    const [text, headline] = [style === 'text', style === 'headline'];
    const [isPerson, isFaction] = [isOf(noun, 'people'), isOf(noun, 'factions')];
    // "Took Frostgate from the Wardens", and not "from the Wardens of Frostgate".
    const echoes = this.places.some(
      (place) => place.key !== noun.key && mentions(noun.name, place),
    );
    const repeated = text && (this.introduced.has(noun.key) || echoes);
    const long = !isPerson && noun.name.length > LONG_NAME;
    // People who gossip say "the Duke".
    const known = this.spoken && (long || (isPerson && this.hasArticle(noun.short ?? '')));
    const tight = (headline && long) || (text && known);
    const shared = (this.shortForms.get(noun.short) ?? noun.key) !== noun.key;
    this.shortForms.set(noun.short, shared ? '' : noun.key);
    const implied = text && !isFaction && !isPerson && mentions(this.said, noun);
    const familiar = repeated || implied || (isFaction && (headline || this.spoken));
    const called = (familiar && calling) || null;
    const short = !called && !namesake && !shared && noun.short !== null && (repeated || tight);
    return { short, called, repeated };
  }

  /** Verbs follow the words that are printed: "the Order of Sextons is", but "the Sextons are". */
  private isMany({ noun, many }: NameToken, { short, called }: Omit<Mention, 'many'>): boolean {
    if (called) return Boolean(many) || soundsPlural(called);
    if (isOf(noun, 'factions')) return short && this.isPluralAlias(noun);
    return !isOf(noun, 'people') && this.hasArticle(noun.name) && soundsPlural(noun.name);
  }

  private isPluralAlias({ name, short, plural }: Noun): boolean {
    const word = withoutArticle(this.phrases, short ?? '');
    // "The Marchettis" does not sound plural by its ending alone.
    const family = word.endsWith('s') && name.split(' ').includes(word.slice(0, -1));
    return !plural && word !== short && (family || soundsPlural(word));
  }

  private hasArticle(name: string): boolean {
    return withoutArticle(this.phrases, name) !== name;
  }
}
