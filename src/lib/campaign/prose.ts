import type { EntryRef } from '../../rules/ids.ts';

/**
 * The one syntax tree behind every text. It has no node for raw HTML or code that runs, so
 * whatever draws it is safe by construction. `Extra` adds the nodes of a draft story.
 */
export type Inline<Extra = never> =
  | string
  | Extra
  | Mention
  | {
      readonly type: 'emphasis' | 'strong' | 'delete' | 'superscript' | 'subscript' | 'footnote';
      readonly children: readonly Inline<Extra>[];
    }
  /** Only in the campaign and the GM edition. */
  | { readonly type: 'secret'; readonly children: readonly Inline<Extra>[] }
  | { readonly type: 'code'; readonly value: string }
  | { readonly type: 'break' }
  /** Out of the site: http, https or mailto. */
  | { readonly type: 'link'; readonly url: string; readonly children: readonly Inline<Extra>[] }
  /** A link to an earlier story. */
  | {
      readonly type: 'recall';
      readonly turn: number;
      readonly story: string;
      readonly children: readonly Inline<Extra>[];
    }
  | ({ readonly type: 'image' } & Picture);

/** A link to an entry. After the view, its entry has a page and `text` is what to show. */
export interface Mention {
  readonly type: 'mention';
  readonly ref: EntryRef;
  /** In the campaign: the label, or else the name as it was typed. */
  readonly text: string;
  readonly labelled?: true;
  /** The id of a heading on the entry's page. */
  readonly heading?: string;
  /** Only in the campaign: the headings that this one stands under, and the id of a block. */
  readonly under?: readonly string[];
  readonly blockId?: string;
}

export interface Picture {
  /** A file inside the campaign folder, relative to it, with forward slashes. Never publish it. */
  readonly asset: string;
  /** In a text it is also the caption. */
  readonly alt: string;
  /** In a screen's pixels. */
  readonly width?: number;
}

export type Alignment = 'left' | 'center' | 'right' | null;

/** `blockId` is the `^name` by which a note's block can be embedded. */
export type Block<Extra = never> = { readonly blockId?: string } & (
  | { readonly type: 'paragraph'; readonly children: readonly Inline<Extra>[] }
  /** The view gives each heading its `id`, from what the audience may read. */
  | {
      readonly type: 'heading';
      readonly depth: number;
      readonly id?: string;
      readonly children: readonly Inline<Extra>[];
    }
  /** `start` is null for bullets. */
  | {
      readonly type: 'list';
      readonly start: number | null;
      readonly items: readonly Prose<Extra>[];
    }
  | { readonly type: 'quote'; readonly blocks: Prose<Extra> }
  | {
      readonly type: 'callout';
      /** In lower case: `note`, `warning`… */
      readonly tone: string;
      /** How it starts on the web, if a reader can fold it. */
      readonly fold?: 'open' | 'closed';
      readonly title: readonly Inline<Extra>[];
      readonly blocks: Prose<Extra>;
    }
  /** The first row is the head. */
  | {
      readonly type: 'table';
      readonly align: readonly Alignment[];
      readonly rows: readonly (readonly (readonly Inline<Extra>[])[])[];
    }
  | { readonly type: 'listing'; readonly value: string }
  | { readonly type: 'rule' }
  /** Only in the campaign and the GM edition. */
  | { readonly type: 'gm'; readonly blocks: Prose<Extra> }
  /** Another entry's text, or one section of it. The view fills `blocks`. */
  | { readonly type: 'embed'; readonly source: Mention; readonly blocks: Prose<Extra> }
  /** `<Faction name="…" />` */
  | { readonly type: 'faction-card'; readonly faction: Mention }
  /** `<Rumors />` and `<Map />` */
  | { readonly type: 'rumors' | 'map' }
);

export type Prose<Extra = never> = readonly Block<Extra>[];

const SMALL_FIGURES = { superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻', subscript: '₀₁₂₃₄₅₆₇₈₉₊₋' };
const FIGURES = '0123456789+-';
/** A picture no wider than this is a sign among the words. */
const ICON_WIDTH = 32;

export const captionOf = ({ alt, width = Infinity }: Picture): string =>
  width > ICON_WIDTH ? alt : '';

/** The words alone, without footnotes or images. */
export function plainText(inlines: readonly Inline[]): string {
  return inlines
    .map((node) => {
      if (typeof node === 'string') return node;
      if (node.type === 'mention') return node.text;
      if (node.type === 'code') return node.value;
      if (node.type === 'break') return '\n';
      // Or else 10³ would be 103.
      if (node.type === 'superscript' || node.type === 'subscript') {
        const small = SMALL_FIGURES[node.type];
        return plainText(node.children).replace(/[\d+-]/g, (sign) =>
          small.charAt(FIGURES.indexOf(sign)),
        );
      }
      return node.type === 'image' || node.type === 'footnote' ? '' : plainText(node.children);
    })
    .join('');
}

/** Every run of text in some blocks, in reading order. */
export function linesOf<Extra>(prose: Prose<Extra>): (readonly Inline<Extra>[])[] {
  return prose.flatMap((block): (readonly Inline<Extra>[])[] => {
    switch (block.type) {
      case 'paragraph':
      case 'heading':
        return [block.children];
      case 'list':
        return block.items.flatMap(linesOf);
      case 'callout':
        return [block.title, ...linesOf(block.blocks)];
      case 'quote':
      case 'gm':
        return linesOf(block.blocks);
      case 'embed':
        return [[block.source], ...linesOf(block.blocks)];
      case 'faction-card':
        return [[block.faction]];
      case 'table':
        return block.rows.flat();
      case 'listing':
        return [[block.value]];
      default:
        return [];
    }
  });
}

/** Every node of a run of text, nested ones included. */
export function nodesIn(inlines: readonly Inline[]): Inline[] {
  return inlines.flatMap((node) =>
    typeof node !== 'string' && 'children' in node ? [node, ...nodesIn(node.children)] : [node],
  );
}

/** Every object within plain data, such as a story with all its slots. */
export function objectsIn<Shape>(value: unknown, found: Partial<Shape>[] = []): Partial<Shape>[] {
  if (typeof value !== 'object' || value === null) return found;
  if (!Array.isArray(value)) found.push(value);
  for (const inner of Object.values(value)) objectsIn(inner, found);
  return found;
}

export const holdsSecrets = (prose: Prose): boolean =>
  objectsIn<{ type: string }>(prose).some(({ type }) => type === 'secret' || type === 'gm');

/** Paragraphs apart by a blank line. */
export function plainProse(prose: Prose): string {
  return linesOf(prose).map(plainText).filter(Boolean).join('\n\n');
}
