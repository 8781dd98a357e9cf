import { linesOf, type Inline, type Prose } from '../prose.ts';

/** Joins neighboring strings, and drops empty ones. */
export function joined(inlines: readonly Inline[]): Inline[] {
  const run: Inline[] = [];
  for (const node of inlines) {
    const last = run.at(-1);
    if (typeof node === 'string' && typeof last === 'string') run[run.length - 1] = last + node;
    else if (node !== '') run.push(node);
  }
  return run;
}

export const isBlank = (node: Inline | undefined): boolean =>
  typeof node === 'string' ? node.trim() === '' : node?.type === 'break';

/** Without space or breaks at either end. */
export function trimmed(inlines: readonly Inline[]): Inline[] {
  const first = inlines.findIndex((node) => !isBlank(node));
  const run =
    first < 0 ? [] : inlines.slice(first, inlines.findLastIndex((node) => !isBlank(node)) + 1);
  return run.map((node, index) => {
    if (typeof node !== 'string') return node;
    const text = index === 0 ? node.trimStart() : node;
    return index === run.length - 1 ? text.trimEnd() : text;
  });
}

/** Cuts a run into its lines. Each but the first starts with the break that came before it. */
export function linesIn(inlines: readonly Inline[]): Inline[][] {
  const lines: Inline[][] = [[]];
  for (const node of inlines) {
    for (const part of typeof node === 'string' ? node.split(/(?=\n)/) : [node]) {
      const starts = typeof part === 'string' ? part.startsWith('\n') : part.type === 'break';
      if (starts) lines.push([part]);
      else lines.at(-1)?.push(part);
    }
  }
  return lines;
}

/** The words that players read of a run. */
export function openText(inlines: readonly Inline[]): string {
  return inlines
    .map((node) => {
      if (typeof node === 'string') return node;
      if (node.type === 'secret' || node.type === 'footnote') return '';
      if ('children' in node) return openText(node.children);
      return node.type === 'mention' ? node.text : node.type === 'code' ? node.value : ' ';
    })
    .join('');
}

/** Some blocks as one run of text, in which what was secret stays secret. */
export function flattened(prose: Prose): Inline[] {
  const runs = prose.flatMap((block): (readonly Inline[])[] => {
    switch (block.type) {
      case 'gm':
        return [[{ type: 'secret', children: flattened(block.blocks) }]];
      case 'list':
        return block.items.map(flattened);
      case 'quote':
        return [flattened(block.blocks)];
      case 'callout':
        return [block.title, flattened(block.blocks)];
      default:
        return linesOf([block]);
    }
  });
  return trimmed(joined(runs.flatMap((run) => [' ', ...run])));
}
