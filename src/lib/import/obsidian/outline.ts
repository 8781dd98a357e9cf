import type { Block, Inline, Prose } from '../../campaign/prose.ts';
import { tieNamedBy } from '../words.ts';

/** One line of a text, with its links as `[[ref|words]]`. */
export interface Line {
  readonly type: 'heading' | 'text' | 'item';
  /** Of a heading, or of an item within lists. */
  readonly depth: number;
  /** What stands before a colon, in bold at its start, or in the first of a row's two cells. */
  readonly label: string;
  /** The rest. */
  readonly value: string;
  readonly whole: string;
}

const BOLD = '\u0001';
/** A callout's title opens a section below every heading. */
const TITLE_DEPTH = 7;
const BOLD_LABEL = new RegExp(
  `^[^\\p{L}${BOLD}]*${BOLD}([^${BOLD}[]{1,60})${BOLD}[\\s:—–-]*(.*)`,
  'u',
);
const PLAIN_LABEL = /^([^:[\]]{1,40}):\s*(.*)/;
/** A new line, unless it only goes on with a sentence, or a second bold label on one line. */
const LINE_START = new RegExp(
  `\\n(?=[^\\p{Ll}]|[^:\\n]{1,40}:)|[ |·•;]+(?=${BOLD}[^${BOLD}\\n]{1,40}(?::${BOLD}|${BOLD}:))`,
  'u',
);

const plain = (text: string): string => text.replaceAll(BOLD, '').replace(/\s+/g, ' ').trim();

function lineOf(type: Line['type'], depth: number, text: string): Line {
  const flat = text.replaceAll('\n', ' ');
  const [, label = '', value = flat] = BOLD_LABEL.exec(flat) ?? PLAIN_LABEL.exec(plain(flat)) ?? [];
  return {
    type,
    depth,
    label: plain(label).replace(/\s*:$/, ''),
    value: plain(value),
    whole: plain(text),
  };
}

/** A text as its lines: all of it, or only what players may read. */
export function outlineOf(prose: Prose, reader: 'gm' | 'players'): Line[] {
  const words = (inlines: readonly Inline[]): string =>
    inlines
      .map((node): string => {
        if (typeof node === 'string') return node;
        if (node.type === 'mention') return `[[${node.ref}|${node.text}]]`;
        if (node.type === 'break') return '\n';
        if (node.type === 'strong') return BOLD + words(node.children).replaceAll(BOLD, '') + BOLD;
        if (node.type === 'secret') return reader === 'gm' ? ` ${words(node.children)}` : '';
        return node.type === 'emphasis' || node.type === 'link' ? words(node.children) : '';
      })
      .join('');

  /** An infobox has its labels down its side, or along the top of its only row. */
  function rowsOf(cells: readonly (readonly string[])[]): Line[] {
    const [head = [], ...rows] = cells.map((row) =>
      row.map((cell) => plain(cell.replaceAll('\n', '; '))),
    );
    const pair = (label = '', value = ''): Line => ({
      type: 'item',
      depth: 1,
      label: label.replace(/\s*:$/, ''),
      value,
      whole: `${label} — ${value}`,
    });
    if (head.filter(tieNamedBy).length > 1)
      return rows.length === 1 ? head.map((label, at) => pair(label, rows[0]?.[at])) : [];
    const isPair = head.length === 2 && tieNamedBy(head[0] ?? '') && /\[\[/.test(head[1] ?? '');
    return [...(isPair ? [head] : []), ...rows].map(([label, ...rest]) =>
      pair(label, rest.join(' — ')),
    );
  }

  function linesIn(block: Block, depth: number): Line[] {
    const within = (blocks: Prose, level = depth): Line[] =>
      blocks.flatMap((inner) => linesIn(inner, level));
    switch (block.type) {
      case 'heading':
        return [lineOf('heading', block.depth, words(block.children))];
      case 'paragraph':
        return words(block.children)
          .split(LINE_START)
          .map((text) => lineOf(depth > 0 ? 'item' : 'text', depth, text))
          .filter(({ whole }) => whole);
      case 'list':
        return block.items.flatMap((item) => within(item, depth + 1));
      case 'table':
        return rowsOf(block.rows.map((row) => row.map(words)));
      case 'callout': {
        const title = lineOf('heading', TITLE_DEPTH, words(block.title));
        return [title, ...within(block.blocks), lineOf('heading', TITLE_DEPTH, '')];
      }
      case 'gm':
        return reader === 'gm' ? within(block.blocks) : [];
      case 'quote':
        return within(block.blocks);
      default:
        return [];
    }
  }
  return prose.flatMap((block) => linesIn(block, 0));
}
