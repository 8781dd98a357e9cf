import type { Root, RootContent } from 'mdast';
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

/** A fence or a definition reaches past a heading. Without one, each section reads the same alone. */
const FAR_REACHING = /```|~~~|\]:/;
const SECTION_START = /(?<=\n\n)(?=#{1,6} )/;

function blocksIn(value: string): RootContent[] {
  if (PLAIN_LINE.test(value)) return [{ type: 'paragraph', children: [{ type: 'text', value }] }];
  const common = parseCommon(value);
  if (common) return common.children;
  // One table or link must not make a whole note slow.
  const sections = FAR_REACHING.test(value) ? [] : value.split(SECTION_START);
  return sections.length > 1 ? sections.flatMap(blocksIn) : markdown.parse(value).children;
}

/** For offsets into the text, ask `markdown` itself. */
export const parseMarkdown = (text: string): Root => ({ type: 'root', children: blocksIn(text) });
