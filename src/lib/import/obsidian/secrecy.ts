import { isSecretTitle, isSecretTone, opensSecret } from '../../campaign/markdown/secrecy.ts';
import { ITEM, type Block } from './blocks.ts';
import type { Body } from './body.ts';

export const TAG = /(?<=^|\s)#([\p{L}_][\p{L}\p{N}_/-]*)/gu;

const HIDING =
  /\b(secrets?|private|hidden|spoilers?|unpublished|drafts?|classified|[gd]ms?|(game|dungeon) ?masters?|(no|not for) players|(do not|dont|no) ?(publish|share)|behind the screen)\b/;
const PREP =
  /\b(prep|preparation|planning|sessions?|encounters?|adventures?|scenarios?|plots?|quests?|hooks|ideas|brainstorm(ing)?|to ?do|inbox|scratch(pad)?|daily( notes)?|(campaign|story) (notes|arcs?|outline|plan)|fronts|clocks|bestiary|monsters|stat ?blocks?|random tables)\b/;
const PREP_TITLE =
  /^(?:(?:key|possible|potential|future|planned|random|open) )*(?:(?:plot|quest|adventure|story) ?(?:hooks?|threads?|seeds?|ideas?|twists?)|hooks?|twists?|clues|prep|session (?:prep|notes|plan)|campaign (?:notes|connections|events)|stat ?blocks?|statistics|stats|tactics|encounters?|treasure|loot|traps|to ?do|spoilers?|private(?: notes)?|hidden(?: \w+)?|secret (?:goals?|agendas?|plans?|motives?|identity|history)|the truth|true (?:identity|nature|goals?|motives?)|role ?play(?:ing)?(?: \w+)?|keyed locations|for the [gd]m|behind the screen)$/;

/** "03b_SecretFactions" as "b secret factions". */
export function wordsOf(text: string): string {
  const spaced = text
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=[GD]M)(?=\p{Lu}\p{Ll})/gu, ' ')
    .replace(/['’.]/g, '');
  return (spaced.toLowerCase().match(/\p{L}+/gu) ?? []).join(' ');
}

/** Of a folder, a tag, a type or a property. */
export const soundsHidden = (name: string): boolean =>
  HIDING.test(wordsOf(name)) || /^[gd]m(only|notes?)$/.test(wordsOf(name));

export const soundsLikePrep = (name: string): boolean => PREP.test(wordsOf(name));

export const isGmTitle = (title: string): boolean =>
  isSecretTitle(title) || PREP_TITLE.test(wordsOf(title.replace(/\(.*\)/, '')));

export const hasHidingTag = (words: string): boolean =>
  [...words.matchAll(TAG)].some(([, tag = '']) => soundsHidden(tag));

/** Tags alone on a line, or `secret:: true`, speak of the whole note. */
export const marksNote = (line: string): boolean =>
  /^(#[\p{L}_][\p{L}\p{N}_/-]*\s*)+$|^[\w-]+::? *(true|yes|false|no)\s*$/iu.test(line);

/** A line such as "**Plot hooks:** …", which stands for a heading. */
export function opensGmText(words: string): boolean {
  return words.split('\n').some((line) => {
    const label = /^([^:.!?]{1,40})(:|(?<=\*\*|__)\s*$)/.exec(line)?.[1];
    return opensSecret(line) || (label !== undefined && isGmTitle(label));
  });
}

export function isGmCallout(callout: string): boolean {
  const [, tone = '', title = ''] = /^\[\s*!([^\]]*)\]?[+-]?(.*)/s.exec(callout) ?? [];
  return (
    isSecretTone(tone) ||
    /^(todo|statblock|hook|plot)/i.test(tone) ||
    isGmTitle(title) ||
    hasHidingTag(title)
  );
}

/**
 * Marks what a heading, a callout or a label hides, as the loader would and then some. This comes
 * before anything is taken out, so that no secret loses what hid it.
 */
export function markSecrets(blocks: readonly Block[], body: Body): Block[] {
  let rank = 2;
  let secretRank: number | null = null;
  return blocks.flatMap((block): Block[] => {
    if (block.type === 'heading' && (secretRank === null || block.depth <= secretRank)) {
      const words = body.words(block.text);
      rank = Math.max(2, block.depth);
      secretRank =
        isGmTitle(words) || opensGmText(words) || hasHidingTag(words) ? block.depth : null;
    }
    if (secretRank !== null) return [{ ...block, hidden: true }];
    if (block.type === 'quote') {
      const hidden = isGmCallout(body.words(block.callout ?? ''));
      return [
        hidden ? { ...block, hidden } : { ...block, blocks: markSecrets(block.blocks, body) },
      ];
    }
    if (block.type !== 'run' && block.type !== 'code') return [block];
    const opens = (line: string): boolean => {
      const words = body.words(line);
      if (marksNote(words) || ITEM.test(line) || /^\s+[^\s#]/.test(line)) return false;
      // "Tactics: ambush" hides its own line only.
      return (
        words.split('\n').some(opensSecret) || (opensGmText(words) && !/:[^]*\p{L}/u.test(words))
      );
    };
    const cut = block.lines.findIndex(opens);
    if (cut < 0) return [block];
    secretRank = rank;
    const at = block.type === 'code' ? 0 : cut;
    const hidden = { ...block, lines: block.lines.slice(at), hidden: true };
    return at === 0 ? [hidden] : [{ ...block, lines: block.lines.slice(0, at) }, hidden];
  });
}
