import type { FootnoteDefinition, RootContent } from 'mdast';
import { figure, LIMITS } from '../limits.ts';
import type { Block, Inline, Prose } from '../prose.ts';
import type { Reading } from '../reading.ts';
import type { WrittenText } from '../written.ts';
import type { Where } from './links.ts';
import { flattened } from './runs.ts';
import type { Pieces } from './scan.ts';
import { stretchesOf, type Stretch } from './sections.ts';

interface Defined<Value> {
  readonly value: Value;
  readonly secret: boolean;
}

type ToBlocks = (nodes: readonly RootContent[], note: Note) => Block[];

/** One text on its way from Markdown's tree to ours. */
export class Note {
  readonly reading: Reading;
  readonly pieces: Pieces;
  /** The block that an embed or a component becomes, and the blocks of each comment. */
  readonly standIns = new Map<object, Block>();
  readonly comments = new Map<object, Prose>();
  private readonly written: WrittenText;
  private readonly readComment: (text: string) => Prose;
  private readonly blocksOf: ToBlocks;
  private readonly links = new Map<string, Defined<string>>();
  private readonly footnotes = new Map<string, Defined<FootnoteDefinition>>();
  private readonly footnoteTexts = new Map<string, Prose>();
  private hidden = false;
  private inFootnote = false;
  private footnoteLength = 0;

  constructor(
    written: WrittenText,
    reading: Reading,
    pieces: Pieces,
    readComment: (text: string) => Prose,
    blocksOf: ToBlocks,
  ) {
    this.written = written;
    this.reading = reading;
    this.pieces = pieces;
    this.readComment = readComment;
    this.blocksOf = blocksOf;
  }

  read(nodes: readonly RootContent[], hasDefinitions: boolean): Prose {
    if (hasDefinitions) this.define(nodes, false);
    return this.blocksOf(nodes, this);
  }

  /** Line breaks and block ids count only in a Markdown file's own text. */
  get isBody(): boolean {
    return this.written.isBody === true;
  }

  where(words: string): Where {
    return () => this.written.find(words);
  }

  /** Inside a secret, nothing needs hiding again. */
  stretches(nodes: readonly RootContent[]): Stretch[] {
    return this.hidden ? [{ secret: false, nodes: [...nodes] }] : stretchesOf(nodes, this.pieces);
  }

  inSecret(convert: () => Block[]): Block[] {
    this.hidden = true;
    const blocks = convert();
    this.hidden = false;
    return blocks;
  }

  secret(comment: string): Inline {
    const blocks = this.readComment(comment);
    const inline: Inline = { type: 'secret', children: flattened(blocks) };
    this.comments.set(inline, blocks);
    return inline;
  }

  /** The comments in a piece of code, which has no room for them. */
  secretsIn(code: string): Inline[] {
    return this.pieces
      .split(code)
      .flatMap((part) =>
        typeof part !== 'string' && part.type === 'secret' ? [this.secret(part.text)] : [],
      );
  }

  definition(label: string): string | null {
    const found = this.links.get(label);
    return found && (this.hidden || !found.secret) ? found.value : null;
  }

  /** A footnote has no footnotes of its own, so none can hold itself. */
  footnote(label: string): { blocks: Prose; secret: boolean } | null {
    const found = this.footnotes.get(label);
    if (!found || this.inFootnote) return null;
    const { start, end } = found.value.position ?? {};
    this.footnoteLength += (end?.offset ?? 0) - (start?.offset ?? 0);
    if (this.footnoteLength > LIMITS.textLength) {
      this.reading.report(
        this.written.at,
        `With its footnotes written out, this text is longer than ${figure(LIMITS.textLength)} characters. Refer to them less often.`,
      );
      return null;
    }
    const { hidden } = this;
    [this.inFootnote, this.hidden] = [true, found.secret];
    const blocks = this.footnoteTexts.get(label) ?? this.blocksOf(found.value.children, this);
    [this.inFootnote, this.hidden] = [false, hidden];
    this.footnoteTexts.set(label, blocks);
    return { blocks, secret: found.secret };
  }

  private define(nodes: readonly RootContent[], within: boolean): void {
    for (const stretch of stretchesOf(nodes, this.pieces)) {
      const secret = within || stretch.secret;
      const enter = <Value>(
        table: Map<string, Defined<Value>>,
        label: string,
        value: Value,
      ): void => {
        if (table.get(label)?.secret !== false) table.set(label, { value, secret });
      };
      for (const node of stretch.nodes) {
        if (node.type === 'definition') enter(this.links, node.identifier, node.url);
        if (node.type === 'footnoteDefinition') enter(this.footnotes, node.identifier, node);
        if (
          ['blockquote', 'list', 'listItem', 'footnoteDefinition'].includes(node.type) &&
          'children' in node
        ) {
          this.define(node.children, secret);
        }
      }
    }
  }
}
