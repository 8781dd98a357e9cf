import type { Fault } from './proofread.ts';
import type { PhraseChanges, Variant } from './phrase-index.ts';

const RECALL =
  'Write a whole sentence under "reminder" instead, such as "{actor} attacked {target} {when}."';
const COUNTS = 'The news does not count clashes, so take it out.';

/** Phrases that a campaign written for the first phrasebooks may have, and what to write instead. */
const KEYS: readonly (readonly [key: RegExp, advice: string])[] = [
  [/\.recall$/, RECALL],
  [/\.(again|headline-again)$|^feud\./, COUNTS],
  [/^quiet\.(remains|faction|local)\./, 'Move it to "quiet.running", which has {faction}.'],
  [/^hook\.shared-headline$/, 'Each hook has its own headline, under "hook.headline".'],
  [/^(whose|by-whom|grammar\.(of|recall-objects|recall-doers))$/, 'Take it out.'],
];

const MARKS: readonly (readonly [mark: RegExp, advice: string])[] = [
  [/\{(cause|last)\}/, 'Write {$1.story} for a whole sentence, or "when {$1.clause}" within one.'],
  [/\{event[.}]|[(!,] ?event[.,)=]/, 'Say who did what with {actor}, {target} and {place}.'],
  [/[{(!,] ?(?:count|bouts|streak)(?=[.,)=}])/, COUNTS],
  [/\{@(?:whose|by-whom)\}/, 'Write {actor} instead.'],
];

function faultIn({ key, text }: Variant): string | null {
  const [, instead] = KEYS.find(([pattern]) => pattern.test(key)) ?? [];
  if (instead) return `The news has no part "${key}", so this line is not used. ${instead}`;
  for (const [pattern, advice] of MARKS) {
    const [found, name = ''] = pattern.exec(text) ?? [];
    const fact = found?.match(/[a-z-]+/)?.[0];
    if (fact)
      return `A line cannot use {${fact}} like this, so it is not used. ${advice.replaceAll('$1', name)}`;
  }
  return null;
}

/** A file without its retired lines, so that the rest of it still serves. */
export function withoutRetired(file: PhraseChanges): { file: PhraseChanges; faults: Fault[] } {
  const faults = new Map<string, Fault>();
  const live = (variant: Variant): boolean => {
    const message = faultIn(variant);
    const once = `${variant.key} ${message}`;
    if (message && !faults.has(once)) faults.set(once, { variant, message });
    return !message;
  };
  const kept = { ...file, added: file.added.filter(live), replacing: file.replacing.filter(live) };
  return { file: kept, faults: [...faults.values()] };
}
