import { createRequire } from 'node:module';
import type { Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified, type Plugin } from 'unified';

/** Tags are lifted out beforehand, and to a GM an indented line is no code. */
const disabled = { disable: { null: ['codeIndented', 'htmlFlow', 'htmlText'] } };

const markdown = unified().use(remarkParse).data('micromarkExtensions', [disabled]).freeze();
const extended = markdown().use(remarkGfm, { singleTilde: false }).freeze();

/** Tables, footnotes, struck words, tasks and bare addresses: reading them doubles the time. */
const NEEDS_EXTENSIONS = /\||\[\^|~~|\[[ xX]\]|www\.|https?:\/\/|@|:-|-:/i;
/** Anything that could be more than paragraphs of words. */
const MARKUP = /[\\`*_[\]<&\0]|^[ \t]*([-+=#>~]|\d+[.)])| {2}$/m;

export function parseMarkdown(text: string): Root {
  if (NEEDS_EXTENSIONS.test(text)) return extended.parse(text);
  if (MARKUP.test(text)) return markdown.parse(text);
  const paragraphs = text
    .split('\n')
    .map((line) => line.replace(/^[ \t]+/, '').trimEnd())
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

/** Loads the MDX parser, which is slow to load, only for a note that may hold code. */
export function codeInMdx(text: string): string | null {
  const suspect = /^(import|export)\s.*|(?<!\\)\{.*/m.exec(text);
  if (!suspect) return null;
  const { default: remarkMdx } = createRequire(import.meta.url)('remark-mdx') as {
    default: Plugin;
  };
  const find = (node: { type: string; value?: string; children?: unknown[] }): string[] =>
    /^mdx.*(Esm|Expression)$/.test(node.type)
      ? [node.type === 'mdxjsEsm' ? (node.value ?? '') : `{${node.value}}`]
      : ((node.children ?? []) as (typeof node)[]).flatMap(find);
  try {
    // Components are lifted out already, so any other `<` is only a character.
    return find(extended().use(remarkMdx).parse(text.replaceAll('<', '‹')))[0] ?? null;
  } catch {
    return suspect[0];
  }
}
