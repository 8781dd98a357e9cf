import type { List, RootContent, TableCell } from 'mdast';
import type { Block, Inline, Prose } from '../prose.ts';
import { named, takeBlockId, withIdsJoined } from './block-ids.ts';
import { inlinesOf } from './inlines.ts';
import { withLineBreaks } from './line-breaks.ts';
import type { Note } from './note.ts';
import { isBlank, joined, linesIn, trimmed } from './runs.ts';
import { isMarkedSecret, isSecretTitle, opensSecret } from './secrecy.ts';
import { CALLOUT, wordsIn } from './sections.ts';

const FOLDS: Readonly<Record<string, 'open' | 'closed'>> = { '+': 'open', '-': 'closed' };

const apartFromId = (run: Inline[], note: Note): ReturnType<typeof takeBlockId> =>
  note.isBody ? takeBlockId(run) : { run: trimmed(run), id: undefined };

/** A paragraph, parted where an embed or a component stands in it. */
function paragraphs(inlines: readonly Inline[], note: Note): Block[] {
  const blocks: Block[] = [];
  let run: Inline[] = [];
  const flush = (): void => {
    const { run: children, id } = apartFromId(run, note);
    const secrets = children.flatMap((node) =>
      typeof node === 'string' ? [] : (note.comments.get(node) ?? []),
    );
    const allSecret = children.every(
      (node) => isBlank(node) || (typeof node !== 'string' && note.comments.has(node)),
    );
    if (!allSecret) {
      const lines = note.isBody ? withLineBreaks(children) : children;
      blocks.push(named({ type: 'paragraph', children: lines }, id));
    } else if (secrets.length > 0) blocks.push(named({ type: 'gm', blocks: secrets }, id));
    else if (id) blocks.push({ type: 'paragraph', children: [], blockId: id });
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

function quote(blocks: Prose, note: Note): Block {
  const [first, ...rest] = blocks;
  const [opening, ...others] = first?.type === 'paragraph' ? first.children : [];
  const callout = typeof opening === 'string' && CALLOUT.exec(opening);
  if (!callout) {
    return blocks.length > 0 && blocks.every(({ type }) => type === 'gm')
      ? { type: 'gm', blocks }
      : { type: 'quote', blocks };
  }
  const [title = [], ...lines] = linesIn([opening.slice(callout[0].length), ...others]);
  const fold = FOLDS[callout[0].slice(-1)];
  const text = paragraphs(joined(lines.flat()), note).map((block) => named(block, first?.blockId));
  return {
    type: 'callout',
    ...(fold && { fold }),
    tone: /[a-z][a-z\d-]*/.exec(callout[1]?.toLowerCase() ?? '')?.[0] ?? 'note',
    title: trimmed(joined(title)),
    blocks: [...text, ...rest],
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
    case 'heading': {
      const { run: children, id } = apartFromId(inlinesOf(node.children, note), note);
      return [named({ type: 'heading', depth: node.depth, children }, id)];
    }
    case 'blockquote': {
      const blocks = blocksOf(node.children, note);
      return [named(quote(blocks, note), blocks.at(-1)?.blockId)];
    }
    case 'list':
      return [list(node, note)];
    case 'table': {
      const rows = node.children.map((row) => row.children.map((cell) => cellOf(cell, note)));
      // An id right under a table is read as its last row.
      const { run, id } = apartFromId(rows.at(-1)?.flat() ?? [], note);
      const blockId = run.length === 0 ? id : undefined;
      if (blockId) rows.pop();
      return [named({ type: 'table', align: node.align ?? [], rows }, blockId)];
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
  const blocks = note.stretches(nodes).flatMap(({ secret, nodes }): Block[] => {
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
    return [{ type: 'gm', blocks: withIdsJoined(note.inSecret(convert)) }];
  });
  return withIdsJoined(blocks);
}
