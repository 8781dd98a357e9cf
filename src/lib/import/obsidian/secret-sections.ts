import {
  hasSecretTag,
  isBareLabel,
  isSecretTitle,
  isSecretTone,
  marksBlockAbove,
  opensSecret,
} from '../../campaign/markdown/secrecy.ts';
import { markingOf } from '../../campaign/vocabulary.ts';
import { indentOf, ITEM, type Block } from './blocks.ts';
import type { Body } from './body.ts';
import { hasSecretWord, isOnList } from '../words.ts';

export const TAG = /(?<=^|\s)#(\p{N}*[\p{L}\p{So}_][\p{L}\p{M}\p{N}\p{So}_/-]*)/gu;

export const SWITCH = /^\s*([\p{L}_-]+)::? *(true|yes|false|no)\s*$/iu;

export const isGmTitle = (title: string): boolean =>
  isSecretTitle(title) ||
  hasHidingTag(title) ||
  isOnList('prepHeading', markingOf(title) ? title : title.replace(/\(.*\)/, ''));

export const hasHidingTag = (words: string): boolean =>
  hasSecretTag(words) || (words.match(TAG)?.some(hasSecretWord) ?? false);

/** Tags alone on a line, or `secret:: true`, speak of the whole note. */
export const marksNote = (line: string): boolean =>
  (line.includes('#') && line.replace(TAG, '').trim() === '') || SWITCH.test(line);

/** A line such as "**Plot hooks:** …", which stands for a heading. */
export function opensGmText(words: string): boolean {
  return words.split('\n').some((line) => {
    const label = /^([^:.!?]{1,40})(:|(?<=\*\*|__)\s*$)/.exec(line)?.[1];
    return opensSecret(line) || (label !== undefined && isGmTitle(label));
  });
}

function isGmCallout(callout: string): boolean {
  const [, tone = '', title = ''] = /^\[\s*!([^\]]*)\]?[+-]?(.*)/s.exec(callout) ?? [];
  const isPrep = isOnList('prepHeading', tone) || isOnList('prep', tone);
  return isSecretTone(tone) || isPrep || isGmTitle(title);
}

/**
 * Marks what a heading, a callout or a label hides, prep included. This cannot be left to the
 * loader: fields and scaffolding are taken out next, and no secret may lose what hid it.
 */
export function markSecrets(blocks: readonly Block[], body: Body): Block[] {
  let rank = 2;
  let secretRank: number | null = null;
  return blocks.flatMap((block, index): Block[] => {
    if (block.type === 'heading' && (secretRank === null || block.depth <= secretRank)) {
      const words = body.words(block.text);
      rank = Math.max(2, block.depth);
      secretRank = isGmTitle(words) || opensGmText(words) ? block.depth : null;
    }
    const next = blocks[index + 1];
    const marked = next?.type === 'text' && marksBlockAbove(next.lines.join(' '));
    if (secretRank !== null || marked) return [{ ...block, hidden: true }];
    if (block.type === 'quote') {
      const hidden = isGmCallout(body.words(block.callout ?? ''));
      return [
        hidden ? { ...block, hidden } : { ...block, blocks: markSecrets(block.blocks, body) },
      ];
    }
    if (block.type !== 'text' && block.type !== 'code') return [block];
    const opens = (line: string, at: number): boolean => {
      const words = body.words(line);
      // An item that is only a label stands over the items beside it.
      const below = block.lines[at + 1] || (block.lines[at + 2] ?? '');
      if (ITEM.test(line))
        return (
          ITEM.test(below) &&
          indentOf(below) === indentOf(line) &&
          isBareLabel(words.replace(ITEM, ''))
        );
      if (marksNote(words) || /^\s+[^\s#]/.test(line)) return false;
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
