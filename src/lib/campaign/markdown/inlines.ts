import type { PhrasingContent } from 'mdast';
import { isAsset } from '../assets.ts';
import { nodesIn, type Block, type Inline } from '../prose.ts';
import { quoted } from '../suggest.ts';
import { COMPONENTS, LINE_TAGS, type Tag } from './html.ts';
import { withInlineNotes } from './inline-notes.ts';
import { decodedPath, linkedEntry, outwardUrl, picture, wikilink, type Where } from './links.ts';
import type { Note } from './note.ts';
import { labelOfTag } from './picture-label.ts';
import { flattened, joined, openText } from './runs.ts';
import type { Piece } from './scan.ts';

const STYLES: Readonly<
  Record<string, 'strong' | 'emphasis' | 'delete' | 'superscript' | 'subscript'>
> = {
  b: 'strong',
  strong: 'strong',
  mark: 'strong',
  i: 'emphasis',
  em: 'emphasis',
  cite: 'emphasis',
  s: 'delete',
  del: 'delete',
  strike: 'delete',
  sup: 'superscript',
  sub: 'subscript',
};

const MAX_OPEN_TAGS = 8;

/** An inline that becomes this block where it stands directly in a paragraph. */
function standIn(inline: Exclude<Inline, string>, block: Block, note: Note): Inline[] {
  note.standIns.set(inline, block);
  return [inline];
}

function component({ name, attributes }: Tag, where: Where, note: Note): Inline[] {
  if (name !== 'Faction') {
    return standIn({ type: 'break' }, { type: name === 'Map' ? 'map' : 'rumors' }, note);
  }
  const text = attributes.get('name');
  if (!text || text.startsWith('{')) {
    note.reading.report(
      where(),
      'Write this as <Faction name="The Salt Guild" />, with the name in quotes.',
    );
    return [];
  }
  const entry = linkedEntry(text, where, note.reading, ['factions']);
  if (!entry) return [text];
  const faction = { type: 'mention', ref: entry.ref, text } as const;
  return standIn(faction, { type: 'faction-card', faction }, note);
}

function fromPiece(piece: Piece, note: Note): Inline[] {
  const where = note.where(piece.raw);
  switch (piece.type) {
    case 'nothing':
      return [];
    case 'secret':
      return [note.secret(piece.text)];
    case 'wikilink': {
      const [address = '', ...labels] = piece.target.split(/\\?\|/).map((part) => part.trim());
      if (piece.embed && isAsset('image', address))
        return picture(address, labels.join('|'), where, note.reading);
      const source = wikilink(piece.target, where, note.reading);
      if (!piece.embed || typeof source === 'string') return [source];
      return standIn(source, { type: 'embed', source, blocks: [] }, note);
    }
    case 'tag': {
      const { name, attributes, closing } = piece.tag;
      if (COMPONENTS.has(name)) return closing ? [] : component(piece.tag, where, note);
      const source = name === 'img' && attributes.get('src');
      if (source) return picture(decodedPath(source), labelOfTag(attributes), where, note.reading);
      return LINE_TAGS.has(name) ? [{ type: 'break' }] : /^t[dh]$/.test(name) ? [' '] : [];
    }
  }
}

function link(typed: string, children: Inline[], note: Note): Inline[] {
  const address = note.pieces.restore(typed);
  const url = outwardUrl(address);
  if (url) {
    const nested = nodesIn(children).some(
      (node) => typeof node !== 'string' && (node.type === 'mention' || node.type === 'link'),
    );
    return nested ? children : [{ type: 'link', url, children }];
  }
  const [, target] = /^(?:[^:#]*\/)?([^:/]*\.mdx?(?:#.*)?|#.+)$/i.exec(decodedPath(address)) ?? [];
  if (target)
    return [wikilink(`${target}|${openText(children)}`, note.where(address), note.reading)];
  const message = `The link to ${quoted(address)} leads nowhere, so it is plain text. Start it with https://, or write [[Name]] for an entry.`;
  if (address) note.reading.report(note.where(address)(), message, 'warning');
  return children;
}

/** An address in a secret section must not get out through a public link that refers to it. */
function referred(node: Extract<PhrasingContent, { referenceType: string }>, note: Note): Inline[] {
  const url = note.definition(node.identifier);
  const children =
    node.type === 'linkReference'
      ? inlinesOf(node.children, note)
      : [note.pieces.restore(node.alt ?? '')];
  if (url === null) return children;
  return node.type === 'linkReference'
    ? link(url, children, note)
    : fromNode({ type: 'image', url, alt: node.alt }, note);
}

function fromNode(node: PhrasingContent, note: Note): Inline[] {
  switch (node.type) {
    case 'emphasis':
    case 'strong':
    case 'delete':
      return [{ type: node.type, children: inlinesOf(node.children, note) }];
    case 'inlineCode':
      return [
        { type: 'code', value: note.pieces.restore(node.value) },
        ...note.secretsIn(node.value),
      ];
    case 'break':
      return [{ type: 'break' }];
    case 'link':
      return link(node.url, inlinesOf(node.children, note), note);
    case 'image': {
      const file = note.pieces.restore(node.url);
      const alt = note.pieces.restore(node.alt ?? '').replace(/\[\[.*?\]\]/g, '');
      return picture(outwardUrl(file) ?? decodedPath(file), alt, note.where(file), note.reading);
    }
    case 'linkReference':
    case 'imageReference':
      return referred(node, note);
    case 'footnoteReference': {
      const found = note.footnote(node.identifier);
      if (!found) return [];
      const footnote: Inline = { type: 'footnote', children: flattened(found.blocks) };
      return [found.secret ? { type: 'secret', children: [footnote] } : footnote];
    }
    default:
      return [];
  }
}

export function inlinesOf(nodes: readonly PhrasingContent[], note: Note): Inline[] {
  const run: Inline[] = [];
  const open: { tag: Tag; from: number }[] = [];
  const parts = nodes.flatMap((node): (string | Piece | PhrasingContent)[] =>
    node.type === 'text' ? note.pieces.split(node.value) : [node],
  );
  for (const part of parts) {
    if (typeof part === 'string') run.push(part);
    else if (!('raw' in part)) run.push(...fromNode(part, note));
    else if (part.type !== 'tag' || !(part.tag.name in STYLES || part.tag.name === 'a')) {
      const inlines = fromPiece(part, note);
      const last = run.at(-1);
      // `</p><p>` is one new line, not two.
      const repeated =
        part.type === 'tag' &&
        LINE_TAGS.has(part.tag.name) &&
        part.tag.name !== 'br' &&
        typeof last === 'object' &&
        last.type === 'break';
      if (!repeated) run.push(...inlines);
    } else if (!part.tag.closing) {
      if (open.length < MAX_OPEN_TAGS) open.push({ tag: part.tag, from: run.length });
    } else if (open.at(-1)?.tag.name === part.tag.name) {
      const { tag, from } = open.pop() as (typeof open)[number];
      const children = joined(run.splice(from));
      const type = STYLES[tag.name];
      run.push(
        ...(type ? [{ type, children }] : link(tag.attributes.get('href') ?? '', children, note)),
      );
    }
  }
  return withInlineNotes(joined(run));
}
