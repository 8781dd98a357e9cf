import { markingOf, meansSecret } from '../vocabulary.ts';
import { parseTag, TAG, type Tag } from './html.ts';
import { extentOf, SPOILERS, type Extent } from './spoilers.ts';
import { withHiddenCells } from './tables.ts';

/**
 * Comments, wikilinks and tags are lifted out before Markdown is parsed, and each leaves a
 * numbered token. So nothing in a comment can change how the words around it are read, and a `|`
 * or `*` in a link's name is no markup.
 */
export type Piece = { readonly raw: string } & (
  | { readonly type: 'secret'; readonly text: string }
  | { readonly type: 'wikilink'; readonly target: string; readonly embed: boolean }
  | { readonly type: 'tag'; readonly tag: Tag }
  | { readonly type: 'nothing' }
);

/** Noncharacters, which no text is meant to hold and Markdown's `&#…;` cannot produce. */
const TOKEN = /\uFDD0(\d+)\uFDD1/;
const CLOSERS: Readonly<Record<string, string>> = {
  '%%': '%%',
  '<!--': '-->',
  '{/*': '*/}',
  '{>>': '<<}',
};
const OPENER = /%%|<!--|\{\/\*|\{>>/;
const CLOSING_COMMENT = '(?:<!--|%%) *(?:(?:/|end\\b)[\\p{L} -]*|[\\p{L} -]{1,30} end *)(?:-->|%%)';
const WIKILINK = /!?\[\[(?:(?!%%|<!--)[^[\]\n]|\[[^[\]\n%<]*\]){1,1000}\]\]/;
const FENCE = /^[ \t>]{0,80}(?<fence>`{3,}(?=[^`\n]*$)|~{3,})/;
const CODE_SPAN = /(?<![`\\])(?<ticks>`{1,3})[^`\n]{1,1000}\k<ticks>(?!`)/;
/** Could be "(public)", which takes back the mark before it. */
const REMARK = / \((?<remark>[^()\s]{1,20})\)/;
const SPOILER = SPOILERS.map(([{ source }]) => `(?=${source})`).join('|');
const OPENERS = SPOILERS.map(
  ([{ source }, measure]) => [new RegExp(source, 'muy'), measure] as const,
);

const anyOf = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|');
const SOUGHT = {
  markdown: `${anyOf(OPENER, WIKILINK, FENCE, CODE_SPAN, TAG, REMARK)}|${SPOILER}`,
  words: `${anyOf(OPENER, WIKILINK, TAG)}|${SPOILER}`,
  code: OPENER.source,
};

interface Taken {
  readonly replacement: string;
  readonly end: number;
}

export class Pieces {
  private readonly all: Piece[] = [];
  /** Openers of comments that never close. */
  readonly unclosed: string[] = [];
  /** How each secret starts that was found by its wording or by another tool's markup. */
  readonly marks: string[] = [];

  add(piece: Piece): string {
    return `\uFDD0${this.all.push(piece) - 1}\uFDD1`;
  }

  /** A text as its words and the pieces between them. */
  split(text: string): (string | Piece)[] {
    return text
      .split(TOKEN)
      .map((part, index) => (index % 2 ? (this.all[Number(part)] ?? '') : part))
      .filter((part) => part !== '');
  }

  /** A text as it was typed, without its secrets. */
  restore(text: string): string {
    return this.split(text)
      .map((part) => (typeof part === 'string' ? part : part.type === 'secret' ? '' : part.raw))
      .join('');
  }

  /** Replaces each piece of a text by its token. Plain words have no code, and only secret tags. */
  lift(typed: string, as: 'markdown' | 'words' | 'code'): string {
    const text = (as === 'markdown' ? withHiddenCells(typed) : typed).replace(
      /[\uFDD0\uFDD1]/g,
      '',
    );
    const pattern = new RegExp(SOUGHT[as], 'gmu');
    let lifted = '';
    let done = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { replacement, end } = match[0]
        ? this.take(text, match, as)
        : this.spoiler(text, match.index);
      lifted += text.slice(done, match.index) + replacement;
      pattern.lastIndex = done = end;
    }
    return lifted + text.slice(done);
  }

  private hide(text: string, { start, until, end }: Extent): Taken {
    return {
      replacement: this.add({ type: 'secret', raw: '', text: text.slice(start, until) }),
      end,
    };
  }

  private spoiler(text: string, at: number): Taken {
    for (const [pattern, measure] of OPENERS) {
      pattern.lastIndex = at;
      const [opener] = pattern.exec(text) ?? [];
      const extent = opener && measure(text, at + opener.length, opener);
      if (!extent) continue;
      this.marks.push(text.slice(at, Math.min(extent.end, at + 40)));
      return this.hide(text, extent);
    }
    const [letter = ''] = text.slice(at, at + 2);
    return { replacement: letter, end: at + letter.length };
  }

  private take(text: string, match: RegExpExecArray, as: keyof typeof SOUGHT): Taken {
    const [raw] = match;
    const after = match.index + raw.length;
    const { fence, ticks, remark } = match.groups ?? {};
    const closer = CLOSERS[raw];
    if (closer) {
      const until = text.indexOf(closer, after);
      // "<!-- GM only -->" and "<!-- /GM only -->" enclose a secret.
      const marks = until >= 0 && until < after + 30 && meansSecret(text.slice(after, until));
      const pair = marks && extentOf(text, until + closer.length, CLOSING_COMMENT);
      if (pair && pair.until < pair.end) return this.hide(text, pair);
      if (until >= 0) return this.hide(text, { start: after, until, end: until + closer.length });
      if (as === 'code' && after === text.length) return { replacement: raw, end: after };
      if (as !== 'code') this.unclosed.push(raw);
      return this.hide(text, { start: after, until: text.length, end: text.length });
    }
    if (remark) {
      const label =
        /[^\n|]*$/.exec(text.slice(Math.max(0, match.index - 80), match.index))?.[0] ?? '';
      return markingOf(label + raw) === 'public' && markingOf(label)
        ? { replacement: this.add({ type: 'nothing', raw }), end: after }
        : { replacement: ' ', end: match.index + 1 };
    }
    // A comment in code is hidden too, but ends with the code, so that it upsets no later pair.
    if (ticks) {
      return {
        replacement: ticks + this.lift(raw.slice(ticks.length, -ticks.length), 'code') + ticks,
        end: after,
      };
    }
    if (fence) {
      const length = text.slice(after).search(new RegExp(`\\n[ \\t>]*${fence}`));
      if (length < 0) return { replacement: raw, end: after };
      const end = text.indexOf(fence, after + length) + fence.length;
      return {
        replacement:
          raw +
          this.lift(text.slice(after, after + length), 'code') +
          text.slice(after + length, end),
        end,
      };
    }
    if (!raw.startsWith('<')) {
      const embed = raw.startsWith('!');
      const target = raw.slice(embed ? 3 : 2, -2);
      return { replacement: this.add({ type: 'wikilink', raw, target, embed }), end: after };
    }
    const tag = OPENER.test(raw) ? null : parseTag(raw);
    if (!tag || (as === 'words' && tag.content !== 'secret'))
      return { replacement: '<', end: match.index + 1 };
    if (!tag.content) return { replacement: this.add({ type: 'tag', raw, tag }), end: after };
    const rest = `${tag.name}(?:\\s[^<>]*)?>`;
    const extent = extentOf(text, after, `</${rest}`, `<${rest}`);
    if (extent.until === extent.end) this.unclosed.push(raw);
    if (tag.content === 'dropped')
      return { replacement: this.add({ type: 'nothing', raw: '' }), end: extent.end };
    this.marks.push(raw);
    return this.hide(text, extent);
  }
}
