import type { PhraseIndex } from '../phrases/phrase-index.ts';

export const lowerFirst = (text: string): string =>
  text.replace(/^\p{Lu}(?![\p{Lu}.])/u, (letter) => letter.toLowerCase());

type Shape = 'verb' | 'gerund' | 'thing' | 'name' | 'demand' | 'sentence';

function shapeOf(phrases: PhraseIndex, goal: string): Shape {
  const words = goal.toLowerCase().split(/\s+/);
  const [first = '', second = ''] = words;
  const among = (list: string, word: string): boolean =>
    phrases.list(`aims.${list}`).includes(word);
  const ends = (list: string): boolean =>
    phrases.list(`aims.${list}`).some((ending) => first.endsWith(ending));
  const cut = words.findIndex((word) => among('clause-words', word));
  const head = cut < 0 ? words : words.slice(0, cut);
  const opensThing = among('thing-openers', first);
  if (head.slice(1, -1).some((word) => among('modal-verbs', word))) return 'demand';
  if (head.slice(1, opensThing ? 5 : 2).some((word) => among('finite-verbs', word)))
    return 'sentence';
  if (among('verbs', first)) return 'verb';
  if (opensThing || among('thing-seconds', second)) return 'thing';
  if (/^\d|['’]s$/.test(first)) return 'name';
  if (ends('gerund-endings')) return 'gerund';
  return ends('thing-endings') && !ends('verb-endings') ? 'thing' : 'verb';
}

/** "taking" is "take", "running" "run", and "opening" "open". */
function withoutIng(gerund: string): string {
  const stem = gerund.slice(0, -'ing'.length);
  if (/([^lsfz])\1$/.test(stem) && stem.length > 3) return stem.slice(0, -1);
  const unstressed = /[aeiou].*[^aeiou](er|en|on|et|el|op)$|^(vis|prof|inher|lim)it$/.test(stem);
  const silentE = /[^aeiou][aeiou][^aeiouwxy]$|[cuvz]$|[^s]s$|(r|d|en|an)g$|[^lraeiou]l$|uir$/;
  return !unstressed && silentE.test(stem) ? `${stem}e` : stem;
}

/** "The mill must be burned" is "see the mill burned", and "We will hold it" "hold it". */
function asDemand(phrases: PhraseIndex, goal: string): string | null {
  const words = goal.split(/\s+/);
  const among = (list: string, word = ''): boolean =>
    phrases.list(list).includes(word.toLowerCase());
  const at = words.findIndex((word, index) => index > 0 && among('aims.modal-verbs', word));
  const [subject, rest] = [words.slice(0, at).join(' '), words.slice(at + 1)];
  if (among('aims.selves', subject)) return rest.join(' ');
  if (among('aims.negations', rest[0])) return null;
  const outcome = rest.slice(among('aims.passives', rest[0]) ? 1 : 0).join(' ');
  const object = among('aims.thing-openers', words[0]) ? lowerFirst(subject) : subject;
  return framed(phrases, 'demand', `${object} ${outcome}`);
}

const framed = (phrases: PhraseIndex, shape: Shape, words: string): string =>
  (phrases.word(`aims.as-${shape}`) || '…').replace('…', () => words);

/**
 * A goal in words that can follow "means to", however it was typed: "To take the mill.", "Wants the
 * mill", "Taking the mill", "Control of the mill" or "The mill must burn".
 */
export function asAim(phrases: PhraseIndex, typed: string): string {
  let goal = typed.trim().replace(/(?<!\.\p{L})[.!]+$/u, '');
  const opener = phrases
    .list('aims.openers')
    .filter((words) => goal.toLowerCase().startsWith(`${words} `))
    .sort((a, b) => b.length - a.length)[0];
  if (opener) goal = goal.slice(opener.length + 1);
  const wanted = opener && !` ${opener}`.endsWith(` ${phrases.word('grammar.to')}`);
  const shape = wanted ? 'name' : opener ? 'verb' : shapeOf(phrases, goal);
  if (shape === 'verb') return lowerFirst(goal);
  if (shape === 'gerund') return lowerFirst(goal).replace(/\S+/, withoutIng);
  if (shape === 'name') return framed(phrases, 'thing', goal);
  if (shape === 'thing') return framed(phrases, shape, lowerFirst(goal));
  return (shape === 'demand' && asDemand(phrases, goal)) || framed(phrases, 'sentence', goal);
}

/** The first list under a branch that has the first of some words, or else any of them. */
export function sortOf(phrases: PhraseIndex, branch: string, text: string): string | undefined {
  const words = text.toLowerCase().split(/\P{L}+/u);
  const having = (among: readonly string[]): string | undefined =>
    phrases.keysUnder(branch).find((key) => phrases.list(key).some((word) => among.includes(word)));
  return (having(words.slice(0, 1)) ?? having(words))?.slice(branch.length + 1);
}
