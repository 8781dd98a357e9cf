import type { Nodes, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { marksTheRest, meansSecret } from '../vocabulary.ts';
import { BLOCK_ID } from './block-ids.ts';
import { LINE_TAGS } from './html.ts';
import type { Pieces } from './scan.ts';
import {
  isBareLabel,
  isMarkedSecret,
  isSecretTitle,
  isSecretTone,
  marksBlockAbove,
  opensSecret,
} from './secrecy.ts';
import { openTable } from './tables.ts';

/** Neighboring blocks that are all public, or all secret. */
export interface Stretch {
  readonly secret: boolean;
  readonly nodes: RootContent[];
}

export const CALLOUT = /^\s*\[\s*!([^\]\n]*)\][+-]?/;

/** The words of a node that players would read. */
export function wordsIn(node: Nodes, pieces: Pieces): string {
  // A tab marks the end of bold words, which can be a label without a colon.
  const end = node.type === 'strong' ? '\t' : '';
  if ('children' in node)
    return node.children.map((child) => wordsIn(child, pieces)).join('') + end;
  if (!('value' in node)) return node.type === 'break' ? '\n' : '';
  return pieces
    .split(node.value)
    .map((part) => {
      // An id must not come between a mark and the end of its line.
      if (typeof part === 'string')
        return part.replace(BLOCK_ID, (id) => (meansSecret(id) ? id : ''));
      if (part.type === 'wikilink') return part.target;
      if (part.type === 'nothing') return part.raw;
      return part.type === 'tag' && LINE_TAGS.has(part.tag.name) ? '\n' : '';
    })
    .join('');
}

/** Cuts a paragraph before the first line that opens a secret. */
function cutParagraph(node: Paragraph, pieces: Pieces): [Paragraph, Paragraph] | null {
  const opens = (children: PhrasingContent[]): boolean =>
    wordsIn({ ...node, children }, pieces)
      .split('\n')
      .some(opensSecret);
  if (!opens(node.children)) return null;
  const lines: PhrasingContent[][] = [[]];
  for (const child of node.children) {
    const parts =
      child.type === 'text'
        ? child.value.split(/(?<=\n)/).map((value) => ({ ...child, value }))
        : [child];
    for (const part of parts) {
      lines.at(-1)?.push(part);
      if (part.type === 'break' || (part.type === 'text' && part.value.endsWith('\n')))
        lines.push([]);
    }
  }
  const cut = Math.max(0, lines.findIndex(opens));
  return [
    { ...node, children: lines.slice(0, cut).flat() },
    { ...node, children: lines.slice(cut).flat() },
  ];
}

function isSecretBlock(node: RootContent, pieces: Pieces): boolean {
  if (node.type === 'code') {
    const title = /^title:(.*)/m.exec(node.value)?.[1] ?? node.meta ?? '';
    return isSecretTone(node.lang ?? '') || isSecretTitle(title);
  }
  if (node.type === 'paragraph') return isMarkedSecret(wordsIn(node, pieces));
  const first = node.type === 'blockquote' ? node.children[0] : undefined;
  const [line = ''] = first ? wordsIn(first, pieces).trimStart().split('\n') : [];
  const callout = CALLOUT.exec(line);
  return (
    callout !== null &&
    (isSecretTone(callout[1] ?? '') || isSecretTitle(line.slice(callout[0].length)))
  );
}

/** A secret heading that is indented by mistake lands in a list, and must still end that list. */
function unindented(node: RootContent, pieces: Pieces): RootContent[] {
  if (node.type !== 'list') return [node];
  const isSlip = (child: RootContent, index: number): boolean =>
    index > 0 && child.type === 'heading' && isSecretTitle(wordsIn(child, pieces));
  const at = node.children.findIndex(({ children }) => children.some(isSlip));
  const item = node.children[at];
  if (!item) return [node];
  const cut = item.children.findIndex(isSlip);
  const later = node.children.slice(at + 1);
  return [
    {
      ...node,
      children: [...node.children.slice(0, at), { ...item, children: item.children.slice(0, cut) }],
    },
    ...item.children.slice(cut),
    ...(later.length > 0 ? [{ ...node, children: later }] : []),
  ];
}

/** An item that is only a label, with nothing under it, stands over the items beside it. */
function withLabelOut(node: RootContent, pieces: Pieces): RootContent[] {
  if (node.type !== 'list') return [node];
  const at = node.children.findIndex(
    ({ children: [first, second] }) =>
      first?.type === 'paragraph' && !second && isBareLabel(wordsIn(first, pieces)),
  );
  if (at < 0 || at === node.children.length - 1) return [node];
  return [
    ...(at > 0 ? [{ ...node, children: node.children.slice(0, at) }] : []),
    ...(node.children[at]?.children ?? []),
    { ...node, children: node.children.slice(at + 1) },
  ];
}

/**
 * Sorts the blocks of one container. A secret section runs to the next heading of its own rank or
 * above; one that only looks like a section runs to the end of the section that it stands in.
 */
export function stretchesOf(nodes: readonly RootContent[], pieces: Pieces): Stretch[] {
  const stretches: Stretch[] = [];
  const add = (node: RootContent, secret: boolean): void => {
    const last = stretches.at(-1);
    if (last?.secret === secret) last.nodes.push(node);
    else stretches.push({ secret, nodes: [node] });
  };
  let rank = 2;
  let secretRank: number | null = null;
  const blocks = nodes
    .flatMap((node) => unindented(node, pieces))
    .flatMap((node) => withLabelOut(node, pieces));
  for (const [at, node] of blocks.entries()) {
    const next = blocks[at + 1];
    const marked = next?.type === 'paragraph' && marksBlockAbove(wordsIn(next, pieces));
    if (node.type === 'heading' && (secretRank === null || node.depth <= secretRank)) {
      rank = Math.max(2, node.depth);
      const lines = wordsIn(node, pieces).split('\n');
      // A rule typed right under a secret paragraph turns that paragraph into a heading.
      const underlined: boolean =
        secretRank !== null && node.position?.start.line !== node.position?.end.line;
      if (!underlined)
        secretRank = lines.some((line) => isSecretTitle(line) || opensSecret(line))
          ? node.depth
          : null;
    }
    const cut =
      secretRank === null && node.type === 'paragraph' ? cutParagraph(node, pieces) : null;
    // A fence that is never closed swallows the headings after it.
    const swallowed = node.type === 'code' && wordsIn(node, pieces).split('\n').some(opensSecret);
    if (cut || swallowed) secretRank ??= rank;
    const [opening = ''] = secretRank === null ? [] : wordsIn(cut?.[1] ?? node, pieces).split('\n');
    if ((cut || node.type === 'heading') && marksTheRest(opening)) secretRank = 0;
    if (marked) add(node, true);
    else if (node.type === 'table' && secretRank === null) {
      // The GM gets the whole table, after the players' part of it.
      const open = openTable(node, (cell) => wordsIn(cell, pieces));
      if (open) add(open, false);
      if (open !== node) add(node, true);
    } else if (cut)
      cut.forEach((half, index) => add(half, index > 0 || isSecretBlock(half, pieces)));
    else add(node, secretRank !== null || isSecretBlock(node, pieces));
  }
  return stretches;
}
