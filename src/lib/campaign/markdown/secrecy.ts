import { markingOf, meansSecret, withoutEveryday } from '../vocabulary.ts';

/** An inline tag, such as `#secret` or `#5e/gm-only`. */
const HASHTAG = /(?<=^|\s|%%)#[^\s#,.;%]+/gu;
const BRACKETED = '[([（［【〔][^()[\\]（）［］【】〔〕]+[)\\]）］】〕]';
/** A remark in brackets at either end of a line or of its label, or a sign such as a padlock. */
const REMARK = new RegExp(`^\\W*?${BRACKETED}|${BRACKETED}(?=\\W*$|:)|\\p{So}`, 'gmu');
/** Obsidian's name for a block, at the end of its line: `^secret`. */
const BLOCK_ID = /(?<=^|\s)\^[\p{L}\d_-]+$/gmu;
/** Roll20's whisper. */
const WHISPER = /^\s*\/w(?:hisper)? +(\S+)/;

/** A heading, a callout's title, a column or a fact's label. When in doubt, it is secret. */
export function isSecretTitle(title: string): boolean {
  const marking = markingOf(withoutEveryday(title));
  return marking === 'secret' || marking === 'likely' || (!marking && hasSecretTag(title));
}

/** The type of a callout or a fence, or an element's classes: `secret`, `ad-gm`, `dm-only wide`. */
export function isSecretTone(tone: string): boolean {
  return [tone, ...tone.split(/[\s,._-]+/)].some(meansSecret);
}

export function hasSecretTag(text: string): boolean {
  return text.match(HASHTAG)?.some(meansSecret) ?? false;
}

/** Words that are marked in passing: "He lies. (GM only)". */
export function isMarkedSecret(text: string): boolean {
  const remarks = text.replace(/\([^()]+\):/g, withoutEveryday).match(REMARK) ?? [];
  return hasSecretTag(text) || [...remarks, ...(text.match(BLOCK_ID) ?? [])].some(meansSecret);
}

/** A line with nothing but a block's name, which marks the block above it. */
export const marksBlockAbove = (line: string): boolean =>
  /^\s*\^\S+\s*$/.test(line) && meansSecret(line);

/** A label with nothing after it, which stands over what follows: "GM notes:". */
export const isBareLabel = (line: string): boolean =>
  /^[^:]{1,60}:[\s*_]*$|^[^:]{1,40}\p{L} \p{L}[^:]{1,40}$/u.test(line) &&
  isSecretLabel(line) &&
  !/[([#]/.test(line);

export const isSecretLabel = (label: string): boolean => meansSecret(withoutEveryday(label));

/** Words that start with a secret label: "Secret: he lies", "GM only – he lies". */
export function hasSecretLabel(typed: string): boolean {
  // The dots of "G.M." end no label, and nor does the comma of "Achtung, Spoiler!".
  const text = typed.normalize('NFKC').replace(/(?<=(?<!\p{L})\p{Lu})\./gu, '');
  if (
    meansSecret(
      /^[^:.!?,]{1,20},[^:.!?,]{1,20}[:!]/.exec(text)?.[0].replace(/[^\p{L}\s]/gu, '') ?? '',
    )
  )
    return true;
  const [, label = '', end = ''] =
    /^([^:.!?,]{1,60}?)(:|[.!]?\t(?!\s*:)|\. \p{Lu}|! |\s[-–]\s|—|,| that )/u.exec(text) ?? [];
  const words = label.trim().split(' ').length;
  // "Hidden, he waited" is a sentence, and "Unknown to the players, he waited" a secret.
  if (end === ',' || end === ' that ') return words > 2 && meansSecret(label);
  // One bold word can also be the stressed start of a sentence.
  if (end === '\t' && words === 1 && /^[^\t]*\t\s*\p{Ll}/u.test(text)) return false;
  return isSecretLabel(label) || (end === ':' && words < 3 && markingOf(label) === 'likely');
}

/** An item's name without the label or the remark that marks it. */
export function unmarked(name: string): string {
  const bare = name.replace(/^[^:]+:/, (label) => (meansSecret(label) ? '' : label));
  return bare.replace(REMARK, (remark) => (meansSecret(remark) ? '' : remark)).trim() || name;
}

/** A line that does a secret heading's or callout's job without being one: `**GM Notes:** …`. */
export function opensSecret(line: string): boolean {
  const start = line.slice(0, 200);
  if (marksBlockAbove(start)) return false;
  if (meansSecret(WHISPER.exec(start)?.[1] ?? '')) return true;
  const tone = /^[\s>]*\[\s*!([^\]]*)\]/.exec(start)?.[1];
  if (tone !== undefined) return isSecretTone(tone);
  if (/^[\s>]*#{2}|^[\s>]*# /.test(start)) return isSecretTitle(start);
  // The last words of a wrapped sentence can stand alone on their line.
  const alone = /^(?!\s*\p{Ll})[^:,]{1,60}$/u.test(start) && !/\p{Ll}\.\s*$/u.test(start);
  return hasSecretLabel(start) || (alone && !/\p{L}\s*[([#]/u.test(start) && isSecretLabel(start));
}
