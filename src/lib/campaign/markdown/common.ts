import MarkdownIt, { type Token } from 'markdown-it';
import type { Heading, Parents, Root, RootContent } from 'mdast';

/** Signs of a table, footnote, definition, link, task, struck word, bare address or entity. */
const EXTENDED = /[|~@\0]|:-|-:|\[[ x\t\n]\]|\][:(]|\[\^|www\.|https?:|&[#\w]+;/i;
/** The two parsers can disagree on an empty item, a run of marks, and an emoji beside a mark. */
const DISPUTED =
  /^[ \t>]*(?:(?:[-+*]|\d+[.)])(?:[ \t][ \t>]*|$))+$|[*_]{3}|[\udc00-\udfff][*_]|[*_][\ud800-\udbff]/m;
/** To remark, a line in a paragraph starts a block however far it is indented. */
const DISPUTED_LINE = /\n(?:[ \t#>=`-]|[+*_][ \t]|\d+[.)])|\t *\n/;
const UNPAIRED_MARK = /\*|\b_|_\b/;
/** Short of the depth at which markdown-it drops the rest. */
const DEEPEST = 16;

const parser = new MarkdownIt('commonmark', { html: false });

function nodeOf({ type, tag, content, markup, attrs }: Token): RootContent | null {
  switch (type) {
    case 'text':
      return UNPAIRED_MARK.test(content) ? null : { type: 'text', value: content };
    case 'softbreak':
      return { type: 'text', value: '\n' };
    case 'hardbreak':
      return { type: 'break' };
    case 'hr':
      return { type: 'thematicBreak' };
    case 'em_open':
      return { type: 'emphasis', children: [] };
    case 'strong_open':
      return { type: 'strong', children: [] };
    case 'paragraph_open':
      return { type: 'paragraph', children: [] };
    case 'heading_open':
      // Whether an underlined heading ends a secret is judged by its position.
      return markup.startsWith('#')
        ? { type: 'heading', depth: Number(tag[1]) as Heading['depth'], children: [] }
        : null;
    case 'blockquote_open':
      return { type: 'blockquote', children: [] };
    case 'bullet_list_open':
      return { type: 'list', ordered: false, start: null, children: [] };
    case 'ordered_list_open':
      return attrs ? null : { type: 'list', ordered: true, start: 1, children: [] };
    case 'list_item_open':
      return { type: 'listItem', checked: null, children: [] };
    default:
      return null;
  }
}

/**
 * The tree that remark would give, without positions, in a seventh of its time. Null for a text
 * with more than paragraphs, headings, lists, quotes, rules and emphasis.
 */
export function parseCommon(text: string): Root | null {
  if (EXTENDED.test(text) || DISPUTED.test(text)) return null;
  const root: Root = { type: 'root', children: [] };
  const open: Parents[] = [root];
  const add = (token: Token): boolean => {
    if (token.nesting < 0) return Boolean(open.pop());
    if (token.children) return !DISPUTED_LINE.test(token.content) && token.children.every(add);
    const node = nodeOf(token);
    if (!node || open.length > DEEPEST) return false;
    const siblings: RootContent[] = (open.at(-1) as Parents).children;
    const last = siblings.at(-1);
    if (node.type === 'text' && last?.type === 'text') last.value += node.value;
    else if (node.type !== 'text' || node.value) siblings.push(node);
    if ('children' in node) open.push(node);
    return true;
  };
  return parser.parse(text, {}).every(add) ? root : null;
}
