import type { Blockquote, List, RootContent, TableCell } from 'mdast';
import type { Block, Inline, Prose } from '../prose.ts';
import { inlinesOf } from './inlines.ts';
import type { Note } from './note.ts';
import { isBlank, joined, linesIn, trimmed } from './runs.ts';
import { isMarkedSecret, isSecretTitle, opensSecret } from './secrecy.ts';
import { CALLOUT, wordsIn } from './sections.ts';

/** A paragraph, parted where an embed or a component stands in it. */
function paragraphs(inlines: readonly Inline[], note: Note): Block[] {
  const blocks: Block[] = [];
  let run: Inline[] = [];
  const flush = (): void => {
    const children = trimmed(run);
    const secrets = children.flatMap((node) =>
      typeof node === 'string' ? [] : (note.comments.get(node) ?? []),
    );
    const allSecret = children.every(
      (node) => isBlank(node) || (typeof node !== 'string' && note.comments.has(node)),
    );
    if (!allSecret) blocks.push({ type: 'paragraph', children });
    else if (secrets.length > 0) blocks.push({ type: 'gm', blocks: secrets });
    run = [];
  };
  for (const node of inlines) {
    const block = typeof node === 'string' ? undefined : note.standIns.get(node);
    if (!block) run.push(node);
    else {
      flush();
      blocks.push(block);
    }
  }
  flush();
  return blocks;
}

function quote({ children }: Blockquote, note: Note): Block {
  const blocks = blocksOf(children, note);
  const [first, ...rest] = blocks;
  const [opening, ...others] = first?.type === 'paragraph' ? first.children : [];
  const callout = typeof opening === 'string' && CALLOUT.exec(opening);
  if (!callout) {
    return blocks.length > 0 && blocks.every(({ type }) => type === 'gm')
      ? { type: 'gm', blocks }
      : { type: 'quote', blocks };
  }
  const [title = [], ...lines] = linesIn([opening.slice(callout[0].length), ...others]);
  return {
    type: 'callout',
    tone: /[a-z][a-z\d-]*/.exec(callout[1]?.toLowerCase() ?? '')?.[0] ?? 'note',
    title: trimmed(joined(title)),
    blocks: [...paragraphs(joined(lines.flat()), note), ...rest],
  };
}

function list(node: List, note: Note): Block {
  const items = node.children.map(({ children, checked }): Prose => {
    const [first, ...rest] = blocksOf(children, note);
    // What stands under a marked item is about it.
    if (
      first?.type === 'gm' &&
      children[0]?.type === 'paragraph' &&
      isMarkedSecret(wordsIn(children[0], note.pieces))
    )
      return [{ type: 'gm', blocks: [...first.blocks, ...rest] }];
    if (first?.type !== 'paragraph' || typeof checked !== 'boolean')
      return first ? [first, ...rest] : [];
    return [
      { ...first, children: joined([checked ? '[x] ' : '[ ] ', ...first.children]) },
      ...rest,
    ];
  });
  return { type: 'list', start: node.ordered ? (node.start ?? 1) : null, items };
}

function cellOf(cell: TableCell, note: Note): Inline[] {
  const children = inlinesOf(cell.children, note);
  const secret = wordsIn(cell, note.pieces)
    .split('\n')
    .some((line) => /[:!]/.test(line) && opensSecret(line));
  return secret ? [{ type: 'secret', children }] : children;
}

function fromNode(node: RootContent, note: Note): Block[] {
  switch (node.type) {
    case 'paragraph':
      return paragraphs(inlinesOf(node.children, note), note);
    case 'heading':
      return [
        { type: 'heading', depth: node.depth, children: trimmed(inlinesOf(node.children, note)) },
      ];
    case 'blockquote':
      return [quote(node, note)];
    case 'list':
      return [list(node, note)];
    case 'table': {
      const rows = node.children.map((row) => row.children.map((cell) => cellOf(cell, note)));
      return [{ type: 'table', align: node.align ?? [], rows }];
    }
    case 'code':
      return [
        { type: 'listing', value: note.pieces.restore(node.value) },
        ...paragraphs(note.secretsIn(node.value), note),
      ];
    case 'thematicBreak':
      return [{ type: 'rule' }];
    default:
      return [];
  }
}

export function blocksOf(nodes: readonly RootContent[], note: Note): Block[] {
  return note.stretches(nodes).flatMap(({ secret, nodes }): Block[] => {
    const convert = (): Block[] => nodes.flatMap((node) => fromNode(node, note));
    if (!secret) return convert();
    // Each secret heading is listed, though neighboring sections make one stretch.
    for (const node of nodes.filter(({ type }, index) => index === 0 || type === 'heading')) {
      const [line = ''] = wordsIn(
        node.type === 'table' ? (node.children[0] ?? node) : node,
        note.pieces,
      )
        .trim()
        .split(/[\n\t]/);
      if (node === nodes[0] || isSecretTitle(line)) note.pieces.marks.push(line.slice(0, 40));
    }
    return [{ type: 'gm', blocks: note.inSecret(convert) }];
  });
}
