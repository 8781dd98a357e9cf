import { indentOf, ITEM, type Block } from './blocks.ts';
import type { Body } from './body.ts';
import type { Properties } from './properties.ts';
import { hasHidingTag, marksNote, SWITCH, TAG } from './secret-sections.ts';
import { hasSecretWord, isOpenProperty, switchOf } from '../words.ts';

const FIELD_LINE =
  /^[*_]*(\p{L}[\p{L}\p{N} _-]{0,60}?)[*_]*::[*_]*(?:\s+(.*)|\s*$|(?=\uFDD0)(.*))/u;
const INLINE_FIELD =
  /\[(\p{L}[\p{L}\p{N} _-]{0,60})::([^[\]]*)\]|\((\p{L}[\p{L}\p{N} _-]{0,60})::([^()]*)\)/gu;

/** A line such as `private: true`, which was meant for the front matter. */
const strayKeyIn = (line: string): RegExpExecArray | null =>
  switchOf(SWITCH.exec(line)?.[1] ?? '') && SWITCH.exec(line);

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
      properties.add(label, [body.write(values.join(''), (target) => `[[${target}]]`)]);
      return [];
    }
    if (tags.length > 0 && !nested && !body.says(text.replace(TAG, '').replace(/^\W*tags:/i, ''))) {
      properties.add('tags', tags);
      return [];
    }
    if (label) {
      const plain = line.replace('::', ':');
      const marker = ITEM.exec(line)?.[0] ?? '';
      return [isOpenProperty(label) || hasSecretWord(label) ? plain : marker + body.hide(text)];
    }
    const shown = line.replace(INLINE_FIELD, (whole, ...found: (string | undefined)[]) => {
      const [key = '', value = ''] = found.slice(0, 4).filter((part) => part !== undefined);
      return isOpenProperty(key) ? value.trim() : body.hide(whole);
    });
    if (tags.length === 0 || hasHidingTag(shown)) return [shown];
    // Tags at the end of a line file it, and one inside a sentence is a word of it.
    const words = shown.trimEnd().split(/(?<=\S)(?=\s)/);
    const last = words.findLastIndex((word) => word.replace(TAG, '').trim() !== '');
    return [
      words
        .slice(0, last + 1)
        .join('')
        .replace(TAG, (_, tag: string) => tag.split('/').at(-1) ?? ''),
    ];
  };
  return blocks.map((block) => {
    if (block.hidden) return block;
    if (block.type === 'quote')
      return { ...block, blocks: moveFields(block.blocks, body, properties) };
    if (block.type !== 'text') return block;
    return {
      ...block,
      lines: block.lines.flatMap((line, at) => read(line, block.lines[at + 1] ?? '')),
    };
  });
}
