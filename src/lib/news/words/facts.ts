import type { KnownItem, Line, Noun } from '../../view/index.ts';
import type { Claim } from '../claims.ts';
import type { PhraseIndex } from '../phrases/phrase-index.ts';
import type { Path } from '../phrases/template.ts';
import type { Passage } from './tokens.ts';

/** Something that a phrase can test or say. What is not known has no fact. */
export interface Fact {
  readonly say?: ((possessive: boolean) => Passage) | undefined;
  readonly agree?: ((one: string, many: string) => Passage) | undefined;
  /** What a condition compares. */
  readonly is?: string;
  readonly noun?: Noun;
  /** Equal for two facts that say the same thing, so that a story knows what it has `told`. */
  readonly key?: string | undefined;
  /** A story that has said it prefers lines that do not. */
  readonly once?: boolean;
  readonly claim?: Claim | undefined;
  /** Goes into `Issue.spent` when a line uses the fact, so that later issues can leave it out. */
  readonly mark?: string;
  readonly fields?: Facts;
}

export type Maybe = Fact | undefined;
/** A function is called only if a phrase asks for its fact. */
export type Facts = Readonly<Record<string, Maybe | (() => Maybe)>>;

export function factAt(facts: Facts, path: Path): Maybe {
  let fact: Maybe = { fields: facts };
  for (const step of path) {
    const fields: Record<string, Facts[string]> | undefined = fact?.fields;
    const entry: Facts[string] = fields?.[step];
    // The answer takes the place of the question, since many lines ask the same.
    fact = fields && typeof entry === 'function' ? (fields[step] = entry()) : (entry as Maybe);
  }
  return fact;
}

export const flag = (holds: unknown): Maybe => (holds ? {} : undefined);

export const words = (text: string | null | undefined): Maybe =>
  text ? { is: text, say: () => [text] } : undefined;

export const passage = (tokens: Passage | null): Maybe =>
  tokens ? { say: () => tokens } : undefined;

export const verbatim = (line: Line | null, phrase = false): Maybe =>
  line?.length ? passage([{ type: 'verbatim', line, phrase }]) : undefined;

export const claiming = (fact: Maybe, claim: Claim): Maybe => fact && { ...fact, claim };

export const keyed = (fact: Maybe, key: string): Maybe => fact && { ...fact, key };

export function thing(item: KnownItem | null | undefined, fields: Facts = {}): Maybe {
  if (!item) return undefined;
  const worded = (definite: boolean): Fact => ({
    key: `${item.owner} ${item.name}`,
    once: true,
    say: () => [{ type: 'thing', thing: item, definite }],
  });
  return { ...worded(false), fields: { the: worded(true), list: words(item.list), ...fields } };
}

export function number(phrases: PhraseIndex, value: number): Fact {
  const digits = String(value);
  return {
    is: digits,
    say: () => [phrases.list('grammar.numbers')[value - 1] ?? digits],
    fields: { digits: words(digits), th: () => words(phrases.list('grammar.ordinals')[value - 1]) },
  };
}

/** "A, B and C" */
export function listed(phrases: PhraseIndex, all: readonly Maybe[]): Maybe {
  const facts = all.filter((fact) => fact !== undefined);
  if (facts.length < 2) return facts[0];
  const [they = '', them, their] = phrases.list('grammar.pronouns.they');
  const last = facts.length - 1;
  const joint = (index: number): string =>
    index === last ? ` ${phrases.word('grammar.and')} ` : ', ';
  const agree = (_: string, many: string): Passage => [many];
  return {
    key: facts.map(({ key }) => key).join(),
    once: facts.every(({ once }) => once),
    say: (possessive) =>
      facts.flatMap((fact, index) => [
        index > 0 ? joint(index) : '',
        ...(fact.say?.(possessive && index === last) ?? []),
      ]),
    agree,
    fields: {
      plural: {},
      several: {},
      known: flag(facts.every(({ noun }) => !noun?.masked)),
      they: { say: () => [they], agree },
      them: words(them),
      their: words(their),
    },
  };
}
