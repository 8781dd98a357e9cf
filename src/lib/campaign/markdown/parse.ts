import type { Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

/** Tags are lifted out beforehand, and to a GM an indented line is no code. */
const disabled = { disable: { null: ['codeIndented', 'htmlFlow', 'htmlText'] } };

const markdown = unified().use(remarkParse).data('micromarkExtensions', [disabled]).freeze();
export const extended = markdown().use(remarkGfm, { singleTilde: false }).freeze();

/** Tables, footnotes, struck words, tasks and bare addresses: reading them doubles the time. */
const NEEDS_EXTENSIONS = /\||\[\^|~~|\[[ xX]\]|www\.|https?:\/\/|@|:-|-:/i;
/** Anything that could be more than paragraphs of words. */
const MARKUP = /[\\`*_[\]<&\0]|^[ \t]*([-+=#>~]|\d+[.)])|[ \t]{2}$/m;

export function parseMarkdown(text: string): Root {
  if (NEEDS_EXTENSIONS.test(text)) return extended.parse(text);
  if (MARKUP.test(text)) return markdown.parse(text);
  const paragraphs = text
    .split('\n')
    .map((line) => line.replace(/^[ \t]+/, '').replace(/(?<![ \t])[ \t]+$/, ''))
    .join('\n')
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.replace(/^\n|\n$/g, ''))
    .filter(Boolean);
  return {
    type: 'root',
    children: paragraphs.map((value) => ({
      type: 'paragraph',
      children: [{ type: 'text', value }],
    })),
  };
}
