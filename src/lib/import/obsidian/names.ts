import { findWords, isOnList, wordsOf } from '../words.ts';
import type { Body } from './body.ts';
import { hasGap } from './plugins.ts';

const LONGEST_NAME = 80;

/** Such as `river-guild`, `02_River_Guild` or `ferry`: made for a web address, and not to be read. */
export const isSlug = (stem: string): boolean => /^[\p{Ll}\p{N}]+$|^[^\s]*[-_][^\s]*$/u.test(stem);

/** `conclave-of-churches` as "Conclave of Churches". A capital shows that the spelling is meant. */
export function nameFromSlug(stem: string): string {
  if (!isSlug(stem) || /^[\d_-]+$/.test(stem)) return stem;
  if (/\p{Lu}/u.test(stem)) return stem.replace(/_+/g, ' ').trim();
  const words = stem
    .replace(/^\d{1,3}[-_](?=\p{L})/u, '')
    .split(/[-_]+/)
    .filter(Boolean);
  const isSmall = (word: string): boolean =>
    /^(of|the|and|in|on|de|del|des|du|la|di|da|do|von|der|und|y|et)$/.test(word);
  return words
    .map((word, at) =>
      at > 0 && isSmall(word) ? word : word.replace(/^./u, (first) => first.toUpperCase()),
    )
    .join(' ');
}

/** What a note is called: its file's name, or where that is a slug, its opening heading. */
export function titleOf(stem: string, body: Body): string {
  if (!isSlug(stem)) return stem;
  const first = body.blocks.find(
    (block) =>
      block.type !== 'text' ||
      block.lines.some(
        (line) => /\p{L}/u.test(body.words(line)) && body.linksIn(line).length === 0,
      ),
  );
  if (first?.type !== 'heading' || first.hidden || hasGap(first.text)) return nameFromSlug(stem);
  const heading = body
    .words(first.text)
    .replace(/[*_`]|\s#+\s*$|\{#.*\}/g, '')
    .replace(/^[^\p{L}\p{N}"“'‘]+/u, '')
    .trim();
  const own = wordsOf(stem);
  const repeatsFile = wordsOf(heading).some((word) => word.length > 2 && own.includes(word));
  // "Baden-Baden" may be a name as it stands, so only a heading that repeats it outranks it.
  const isTitle = first.depth === 1 && !/\p{Lu}/u.test(stem) && !isOnList('section', heading);
  const fits = heading !== '' && heading.length <= LONGEST_NAME && !findWords('tableTalk', heading);
  return fits && (repeatsFile || isTitle)
    ? heading === stem
      ? nameFromSlug(stem)
      : heading
    : nameFromSlug(stem);
}
