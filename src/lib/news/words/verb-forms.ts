import type { PhraseIndex } from '../phrases/phrase-index.ts';

/** "sealed the gate", "sealing the gate", "seals the gate". */
export type VerbForm = 'did' | 'doing' | 'does';

const PREFIX = /^(re|un|over|under|out|with|up|fore|mis|be)(?=\p{L}{2})/u;

function irregularPast(phrases: PhraseIndex, verb: string): string | undefined {
  const pastOf = (stem: string): string | undefined =>
    phrases
      .list('aims.irregular')
      .find((pair) => pair.startsWith(`${stem} `))
      ?.slice(stem.length + 1);
  const [prefix = ''] = PREFIX.exec(verb) ?? [];
  const inner = prefix && pastOf(verb.slice(prefix.length));
  return pastOf(verb) ?? (inner ? prefix + inner : undefined);
}

/** The verb as it stands before "-ed" and "-ing". */
function stemOf(phrases: PhraseIndex, verb: string): string {
  const short = /^(re|out|un)?([^aeiou]*|s?qu)[aeiou][^aeiouwxy]$/.test(verb);
  const doubles = short || phrases.list('aims.doubling').includes(verb);
  return doubles ? verb + verb.slice(-1) : verb;
}

function inflect(phrases: PhraseIndex, verb: string, form: VerbForm): string {
  const withI = verb.replace(/(?<=[^aeiou])y$/, 'ie');
  if (form === 'does') {
    if (verb === 'be' || verb === 'have') return verb === 'be' ? 'is' : 'has';
    return /(s|x|z|ch|sh|[^o]o)$/.test(verb) ? `${verb}es` : `${withI}s`;
  }
  if (form === 'doing')
    return `${stemOf(phrases, verb)
      .replace(/ie$/, 'y')
      .replace(/(?<=.[^eoy])e$/, '')}ing`;
  return irregularPast(phrases, verb) ?? `${stemOf(phrases, withI).replace(/e$/, '')}ed`;
}

/** Only words with one verb at their head can change form: "find and kill him" cannot. */
export function canInflect(phrases: PhraseIndex, aim: string): boolean {
  const [verb = '', ...rest] = aim.split(' ');
  const stops = phrases.list('aims.uninflected');
  const plain = /^\p{Ll}+$/u.test(verb) && !verb.endsWith('ly') && !/[,;:“]/.test(aim);
  return plain && ![verb, ...rest].some((word) => stops.includes(word));
}

export const inForm = (phrases: PhraseIndex, aim: string, form: VerbForm): string =>
  aim.replace(/\p{L}+/u, (verb) => inflect(phrases, verb, form));
