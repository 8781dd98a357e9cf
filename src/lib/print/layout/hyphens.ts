import { cached } from '../../edition/index.ts';
import { createRequire } from 'node:module';

/** Where a word may be divided, as offsets into it. */
export type Divider = (word: string) => readonly number[];

interface Patterns {
  hyphenateSync(text: string): string;
}

export const SOFT_HYPHEN = '\u00ad';
/** The fewest letters on either side of a hyphen. */
const SHORTEST_PART = 3;
const LONGEST_WORD = 64;

const require = createRequire(import.meta.url);
const dividers = new Map<string, Divider>();

/** Those of `pt-BR`, or else of `pt`. A language may have none. */
function patternsOf(language: string): Patterns | null {
  const tag = language.toLowerCase();
  for (const name of [tag, tag.replace(/-.*/, '')]) {
    try {
      return require(`hyphen/${name}/index.js`) as Patterns;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    }
  }
  return null;
}

/** The patterns are large, and are loaded when the first word needs them. */
export function dividerFor(language: string): Divider {
  return cached(dividers, language, () => {
    let patterns: Patterns | null | undefined;
    return (word) => {
      // The library's own lower case would depend on the machine's locale.
      const lower = word.toLowerCase();
      const fits = word.length >= 2 * SHORTEST_PART && word.length <= LONGEST_WORD;
      if (!fits || lower.length !== word.length) return [];
      if (patterns === undefined) patterns = patternsOf(language);
      let offset = 0;
      return (patterns?.hyphenateSync(lower).split(SOFT_HYPHEN) ?? [])
        .map(({ length }) => (offset += length))
        .filter((at) => at >= SHORTEST_PART && at <= word.length - SHORTEST_PART);
    };
  });
}

/** In most languages a capital starts a name, and patterns know nothing of invented ones. */
export const capitalizesNouns = (language: string): boolean => /^(de|lb)\b/i.test(language);
