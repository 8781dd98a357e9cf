import { LIMITS } from '../../campaign/limits.ts';
import { BLOCK_ID } from '../../campaign/markdown/block-ids.ts';
import { parseTag } from '../../campaign/markdown/html.ts';
import { decodedPath } from '../../campaign/markdown/links.ts';
import { labelOfTag } from '../../campaign/markdown/picture-label.ts';
import { Pieces, type Piece } from '../../campaign/markdown/scan.ts';
import { meansSecret } from '../../campaign/vocabulary.ts';
import { parseBlocks, type Block } from './blocks.ts';
import { GAP, hasGap, withoutPlugins } from './plugins.ts';

const MARKDOWN_LINK =
  /(!?)\[([^[\]\n]{0,500})\]\((?:<([^<>\n]+)>|((?:[^()\n"]|\([^()\n]*\)){1,500}?))(?: +"[^"\n]*")?\)/g;
export const WIKILINK = /(!?)\[\[([^[\]\n]+)\]\]/g;
const IMAGE_TAG = /<img\s[^<>]*?src=["']([^"'<>]+)["'][^<>]*>/gi;

/** Ends a text at the last line that fits in an entry. What hid its end still does. */
export function cutToFit(text: string): string {
  const lines = text.slice(0, LIMITS.textLength - 10).split('\n', LIMITS.textLines - 10);
  const kept = lines.join('\n');
  return kept === text || lines.length === 1 ? kept : lines.slice(0, -1).join('\n');
}

/** Every way to point into the vault becomes a wikilink. */
export function withWikilinks(text: string): string {
  return text
    .replace(IMAGE_TAG, (tag, source: string) => {
      const attributes = parseTag(tag)?.attributes;
      const label = attributes ? labelOfTag(attributes).replace(/[[\]\n]/g, ' ') : '';
      return `![${label}](<${source}>)`;
    })
    .replace(
      MARKDOWN_LINK,
      (whole, mark: string, label: string, spaced?: string, bare?: string) => {
        const address = (spaced ?? bare ?? '').trim();
        if (/^(https?:|mailto:|\/\/)/i.test(address)) return whole;
        if (/^[a-z]+:/i.test(address)) return mark ? '' : label;
        return `${mark}[[${decodedPath(address)}${label ? `|${label}` : ''}]]`;
      },
    );
}

export const targetsIn = (text: string): string[] =>
  [...text.matchAll(WIKILINK)].map(([, , target = '']) => target);

const isBlockId = ({ type, raw }: Piece): boolean => type === 'nothing' && /^\s?\^/.test(raw);

/** The text of a note, as blocks. */
export class Body {
  readonly pieces = new Pieces();
  readonly hadCode: boolean;
  /** Every link and embed, in comments too. */
  readonly links: readonly { readonly target: string; readonly embed: boolean }[];
  blocks: readonly Block[];

  constructor(text: string) {
    // Each search would crawl over a very long run of one mark, and no reader misses its end.
    const plain = withoutPlugins(text.replace(/((.)\2{99})\2+/g, '$1'));
    this.hadCode = hasGap(plain);
    const found = [...withWikilinks(plain).matchAll(WIKILINK)];
    this.links = found.map(([, mark, target = '']) => ({ target, embed: mark !== '' }));
    this.blocks = parseBlocks(this.lift(plain).split('\n'));
  }

  lift(text: string): string {
    const plain = withWikilinks(text)
      .replace(/(?<![=\w])==(?=[^\s=])([^=\n]+)==/g, '**$1**')
      .replace(/(?<=\[\[[^[\]\n]{1,500}\]\])\](?![(\]])(?<!\^\[.{0,1000})/g, '');
    // An id that marks a secret stays among the words, where marks are looked for.
    return this.pieces
      .lift(plain, 'markdown')
      .replace(BLOCK_ID, (raw) =>
        meansSecret(raw) ? raw : this.pieces.add({ type: 'nothing', raw }),
      );
  }

  /** What a reader sees of a line. */
  words(line: string): string {
    return this.pieces
      .split(line.replace(GAP, ''))
      .map((part) => {
        if (typeof part === 'string') return part;
        if (part.type === 'nothing') return isBlockId(part) ? '' : part.raw;
        if (part.type === 'tag') return /^(br|p|div|li)$/.test(part.tag.name) ? '\n' : '';
        return part.type === 'wikilink' ? (part.target.split(/[|/]/).at(-1) ?? '') : '';
      })
      .join('');
  }

  /** Whether a line has words, a picture, a comment or a block's id. */
  says(line: string): boolean {
    return this.pieces
      .split(line.replace(GAP, ''))
      .some((part) =>
        typeof part === 'string'
          ? /[\p{L}\p{N}\p{So}]/u.test(part)
          : part.type === 'wikilink' ||
            part.type === 'secret' ||
            isBlockId(part) ||
            (part.type === 'tag' && /^[A-Z]/.test(part.tag.name)),
      );
  }

  linksIn(line: string): string[] {
    return this.pieces
      .split(line)
      .flatMap((part) =>
        typeof part !== 'string' && part.type === 'wikilink' ? [part.target] : [],
      );
  }

  /** Makes a comment of some words. */
  hide(words: string): string {
    const text = this.pieces
      .split(words)
      .map((part) =>
        typeof part === 'string' ? part : part.type === 'secret' ? part.text : part.raw,
      )
      .join('');
    return this.pieces.add({ type: 'secret', raw: '', text });
  }

  /** Puts the lifted pieces back, with each link as `link` writes it. */
  write(text: string, link: (target: string, embed: boolean) => string): string {
    return this.pieces
      .split(text)
      .map((part) => {
        if (typeof part === 'string') return part;
        if (part.type === 'wikilink') return link(part.target, part.embed);
        if (part.type !== 'secret')
          return part.type === 'tag' && /^(span|font)$/.test(part.tag.name) ? '' : part.raw;
        const comment = part.text
          .replace(WIKILINK, (_, mark: string, target: string) => link(target, mark !== ''))
          .replace(GAP, '')
          .replace(/%+(?=%)|^%|(?<=%)$/g, (marks) => `${[...marks].join(' ')} `);
        return comment.trim() ? `%%${comment.startsWith('%') ? ' ' : ''}${comment}%%` : '';
      })
      .join('')
      .replace(GAP, '');
  }
}
