import { BLOCK_ID } from '../../campaign/markdown/block-ids.ts';
import { indentOf, ITEM, type Block } from './blocks.ts';
import type { Body } from './body.ts';
import type { Properties } from './properties.ts';
import { hasHidingTag, isGmTitle, marksNote, SWITCH, TAG } from './secret-sections.ts';
import { isOpenProperty, switchOf } from '../words.ts';

const FIELD_LINE =
  /^[*_]*(\p{L}[\p{L}\p{N} _-]{0,60}?)[*_]*::[*_]*(?:\s+(.*)|\s*$|(?=\uFDD0)(.*))/u;
const INLINE_FIELD =
  /\[(\p{L}[\p{L}\p{N} _-]{0,60})::([^[\]]*)\]|\((\p{L}[\p{L}\p{N} _-]{0,60})::([^()]*)\)/gu;

/** A line such as `private: true`, which was meant for the front matter. */
const strayKeyIn = (line: string, found = SWITCH.exec(line)): RegExpExecArray | null =>
  found && switchOf(found[1] ?? '') && found;

/**
 * Moves Dataview's `key:: value` and lines of #tags from a note's public text into its properties.
 * A field inside a sentence stays there if players may read its key, and is hidden otherwise.
 */
export function moveFields(blocks: readonly Block[], body: Body, properties: Properties): Block[] {
  const read = (line: string, next: string): string[] => {
    const text = line.replace(ITEM, '');
    // Marks are often put in a comment, to keep them out of sight.
    for (const piece of body.pieces.split(text)) {
      const lines =
        typeof piece !== 'string' && piece.type === 'secret' ? piece.text.split('\n') : [];
      for (const mark of lines.map((one) => one.trim()).filter(marksNote))
        if (hasHidingTag(mark) || strayKeyIn(mark)) read(mark, '');
    }
    const [, label, ...values] = FIELD_LINE.exec(text) ?? strayKeyIn(text) ?? [];
    const tags = [...text.matchAll(TAG)].map(([, tag = '']) => tag);
    // What stands under a list item may be hidden by it.
    const nested = indentOf(line) > 0 || indentOf(next) > 0;
    if (label && !nested) {
      properties.add(label, [
        body.write(values.join(''), (target) => `[[${target}]]`).replace(BLOCK_ID, ''),
      ]);
      return [];
    }
    if (tags.length > 0 && !nested && !body.says(text.replace(TAG, '').replace(/^\W*tags:/i, ''))) {
      properties.add('tags', tags);
      return [];
    }
    if (label) {
      const plain = line.replace('::', ':');
      const marker = ITEM.exec(line)?.[0] ?? '';
      return [isOpenProperty(label) || isGmTitle(label) ? plain : marker + body.hide(text)];
    }
    const shown = line.replace(INLINE_FIELD, (whole, ...found: (string | undefined)[]) => {
      const [key = '', value = ''] = found.slice(0, 4).filter((part) => part !== undefined);
      if (switchOf(key)) properties.add(key, [value]);
      return isOpenProperty(key) ? value.trim() : body.hide(whole);
    });
    if (tags.length === 0 || hasHidingTag(shown)) return [shown];
    // Tags at the end of a line file it, and one inside a sentence is a word of it.
    const words = shown.trimEnd().split(/(?<=\S)(?=\s)/);
    const last = words.findLastIndex((word) => word.replace(TAG, '').trim() !== '');
    const sentence = words.slice(0, last + 1).join('');
    return [sentence.replace(TAG, (_, tag: string) => tag.split('/').at(-1) ?? '')];
  };
  return blocks.map((block) => {
    if (block.hidden) return block;
    if (block.type === 'quote')
      return { ...block, blocks: moveFields(block.blocks, body, properties) };
    if (block.type !== 'text') return block;
    const { lines } = block;
    return { ...block, lines: lines.flatMap((line, at) => read(line, lines[at + 1] ?? '')) };
  });
}
