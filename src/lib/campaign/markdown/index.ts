import type { Problem } from '../problems.ts';
import type { Inline, Prose } from '../prose.ts';
import { addPassage, type Reading } from '../reading.ts';
import { quoted } from '../suggest.ts';
import type { WrittenText } from '../written.ts';
import { depthFault, lengthFault, markupFault } from './bounds.ts';
import { wikilink } from './links.ts';
import { mdxFaults } from './mdx.ts';
import { blocksOf } from './blocks.ts';
import { Note } from './note.ts';
import { markdown, parseMarkdown } from './parse.ts';
import { flattened } from './runs.ts';
import { Pieces } from './scan.ts';

/** A secrecy key that has slipped into a text, through its indentation or a stray `---`. */
const STRAY_KEY = /^[ \t]*(secret|unmet):[ \t]*(true|yes)[ \t]*$|\s(secret|unmet):(true|yes)$/im;
const MAX_COMMENT_DEPTH = 3;

function lift(
  written: WrittenText,
  { report, self, directory }: Reading,
  pieces: Pieces,
  as: 'markdown' | 'words',
): string {
  const lifted = pieces.lift(written.text, as);
  for (const opener of pieces.unclosed) {
    report(
      written.find(opener),
      `This ${opener} is never closed, so everything after it is hidden from players.`,
      'warning',
    );
  }
  const stray = STRAY_KEY.exec(lifted)?.[0].trim();
  if (stray && !(self && directory.get(self)?.hidden)) {
    report(
      written.find(stray),
      `${quoted(stray)} is part of a text here, so it hides nothing. Put it with the other keys, in the same column, with a space after its colon.`,
    );
  }
  return lifted;
}

function parse(
  written: WrittenText,
  reading: Reading,
  as: 'line' | 'prose',
  pieces: Pieces,
  depth = 0,
): Prose {
  if (depth > MAX_COMMENT_DEPTH) return [{ type: 'paragraph', children: [written.text] }];
  const refuse = (fault: string): Prose => {
    reading.report(written.at, fault);
    return [];
  };
  const tooLong = lengthFault(written.text);
  if (tooLong) return refuse(tooLong);
  const lifted = lift(written, reading, pieces, 'markdown');
  const tooBusy = markupFault(lifted);
  if (tooBusy) return refuse(tooBusy);

  // In one line, a leading "1." or "-" is no list.
  const inline = as === 'line' && !lifted.trim().includes('\n');
  const source = inline ? pieces.add({ type: 'nothing', raw: '' }) + ' ' + lifted.trim() : lifted;
  const isMdx = as === 'prose' && depth === 0 && /\.mdx$/i.test(written.at.file);
  const root = isMdx ? markdown.parse(source) : parseMarkdown(source);
  const tooDeep = depthFault(root);
  if (tooDeep) return refuse(tooDeep);
  if (isMdx) {
    for (const { code, message } of mdxFaults(lifted, root, pieces))
      reading.report(written.find(code), message);
  }
  // What a comment holds is the GM's own business, and never stops a build.
  const lenient: Reading = { ...reading, report: () => undefined };
  const readComment = (text: string): Prose =>
    parse({ ...written, text }, lenient, 'prose', new Pieces(), depth + 1);
  return new Note(written, reading, pieces, readComment, blocksOf).read(
    root.children,
    lifted.includes(']:'),
  );
}

function addText(written: WrittenText, reading: Reading, prose: Prose, { marks }: Pieces): void {
  const notices = marks.map((mark): Problem => {
    const message = `${quoted(mark)} marks a secret, so players do not get what it covers. To show that, take the mark away, or write "(public)" after a heading or label.`;
    return { ...written.find(mark), severity: 'notice', message, hides: true };
  });
  addPassage(reading, written, prose, notices);
}

export function readProse(
  written: WrittenText,
  reading: Reading,
  as: 'line' | 'prose' = 'prose',
): Prose {
  const pieces = new Pieces();
  const prose = parse(written, reading, as, pieces);
  addText(written, reading, prose, pieces);
  return prose;
}

/** Markdown that must fit in one run of text, such as a summary or a headline. */
export function readLine(written: WrittenText, reading: Reading): Inline[] {
  return flattened(readProse(written, reading, 'line'));
}

/** A name, a goal or the like, as plain words: comments go, and links become what players may read. */
export function readWords(written: WrittenText, reading: Reading): string {
  const tooLong = lengthFault(written.text);
  if (tooLong) reading.report(written.at, tooLong);
  const pieces = new Pieces();
  const children = pieces
    .split(tooLong ? '…' : lift(written, reading, pieces, 'words'))
    .map((part) => {
      if (typeof part === 'string') return part;
      return part.type === 'wikilink'
        ? wikilink(part.target, () => written.find(part.raw), reading)
        : '';
    });
  addText(written, reading, [{ type: 'paragraph', children }], pieces);
  const words = children.map((node) => {
    if (typeof node === 'string') return node;
    const entry = reading.directory.get(node.ref);
    return entry?.hidden && !node.labelled
      ? (entry.cover ?? (node.ref.startsWith('places') ? 'an unknown place' : 'someone unknown'))
      : node.text;
  });
  return words
    .join('')
    .replace(/[ \p{Cc}]+/gu, ' ')
    .trim();
}
