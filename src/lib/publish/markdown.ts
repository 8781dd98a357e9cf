import { linesOf, plainText, type Block, type Inline, type Prose } from '../campaign/prose.ts';

/** A name stays a name, whatever marks it holds. */
export function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>#~|]|&(?=#?\w+;)/g, '\\$&');
}

const MARKS = { emphasis: '*', strong: '**', delete: '~~' };

function inline(node: Inline): string {
  if (typeof node === 'string') return escaped(node);
  switch (node.type) {
    case 'emphasis':
    case 'strong':
    case 'delete':
      return MARKS[node.type] + markdownLine(node.children) + MARKS[node.type];
    case 'secret':
      return `(GM only: ${markdownLine(node.children)})`;
    case 'footnote':
      return ` (${markdownLine(node.children)})`;
    case 'link':
      return `[${markdownLine(node.children)}](<${node.url.replace(/[<>\s]/g, encodeURIComponent)}>)`;
    case 'recall':
      return markdownLine(node.children);
    case 'break':
      return '  \n';
    default:
      return escaped(plainText([node]));
  }
}

export function markdownLine(line: readonly Inline[]): string {
  return line.map(inline).join('');
}

export const quotedBlock = (text: string): string =>
  text.replace(/^/gm, '> ').replace(/ +$(?<=> )/gm, '');

function block(node: Block): string {
  switch (node.type) {
    case 'paragraph':
      // What would open a list at the start of a line.
      return markdownLine(node.children).replace(/^(\d*)([-+.)])(?= )/, '$1\\$2');
    case 'heading':
      return `**${markdownLine(node.children)}**`;
    case 'list':
      return node.items
        .map((item, index) => {
          const marker = node.start === null ? '- ' : `${node.start + index}. `;
          return marker + markdownProse(item).replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`);
        })
        .join('\n');
    case 'quote':
      return quotedBlock(markdownProse(node.blocks));
    case 'gm':
      return quotedBlock(`GM only: ${markdownProse(node.blocks)}`);
    case 'table':
      return node.rows.map((row) => `- ${row.map(markdownLine).join(', ')}`).join('\n');
    default:
      return linesOf([node]).map(markdownLine).filter(Boolean).join('\n\n');
  }
}

/** In the part of Markdown that chat programs show. */
export function markdownProse(prose: Prose): string {
  return prose.map(block).filter(Boolean).join('\n\n');
}
