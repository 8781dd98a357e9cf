import type { Line } from '../../view/index.ts';

/** Changes the text with which a line begins. */
export function recased([first, ...rest]: Line, change: (text: string) => string): Line {
  if (first === undefined) return [];
  if (typeof first === 'string') return [change(first), ...rest];
  return [
    'children' in first ? { ...first, children: recased(first.children, change) } : first,
    ...rest,
  ];
}

export const plainWords = (line: Line): string =>
  line
    .map((node) => {
      if (typeof node === 'string') return node;
      return 'children' in node ? plainWords(node.children) : 'text' in node ? node.text : '';
    })
    .join('');
