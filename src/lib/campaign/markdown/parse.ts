import type { Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { parseCommon } from './common.ts';

/** Tags are lifted out beforehand, and to a GM an indented line is no code. */
const disabled = { disable: { null: ['codeIndented', 'htmlFlow', 'htmlText'] } };

export const markdown = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .data('micromarkExtensions', [disabled])
  .freeze();

/** Most texts are one line without markup, and the parser would take most of their time. */
const PLAIN_LINE = /^(?!\d|.*www\.|[ -])[\p{L}\p{N} ,.;'’"“”()?!\uFDD0\uFDD1-]+(?<! )$/iu;

/** Only a tree from `markdown` itself is sure to have positions. */
export function parseMarkdown(value: string): Root {
  if (!PLAIN_LINE.test(value)) return parseCommon(value) ?? markdown.parse(value);
  return { type: 'root', children: [{ type: 'paragraph', children: [{ type: 'text', value }] }] };
}
