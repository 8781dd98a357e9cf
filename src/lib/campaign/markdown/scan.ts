import { parseTag, TAG, type Tag } from './html.ts';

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
const CLOSERS: Readonly<Record<string, string>> = { '%%': '%%', '<!--': '-->', '{/*': '*/}' };
const OPENER = /%%|<!--|\{\/\*/;
const WIKILINK = /!?\[\[(?:(?!%%|<!--)[^[\]\n]|\[[^[\]\n%<]*\]){1,1000}\]\]/;
const FENCE = /^[ \t>]{0,80}(?<fence>`{3,}(?=[^`\n]*$)|~{3,})/;
const CODE_SPAN = /(?<![`\\])(?<ticks>`{1,3})[^`\n]{1,1000}\k<ticks>(?!`)/;
const ANYTHING = [OPENER, WIKILINK, FENCE, CODE_SPAN, TAG].map(({ source }) => source).join('|');

export class Pieces {
  private readonly all: Piece[] = [];
  /** Openers of comments that never close. */
  readonly unclosed: string[] = [];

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

  /** Replaces each piece of a text by its token. Plain words have no tags and no code. */
  lift(typed: string, as: 'markdown' | 'words' | 'code'): string {
    const text = typed.replace(/[\uFDD0\uFDD1]/g, '');
    const sought = {
      markdown: ANYTHING,
      words: `${OPENER.source}|${WIKILINK.source}`,
      code: OPENER.source,
    };
    const pattern = new RegExp(sought[as], 'gm');
    let lifted = '';
    let done = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { replacement, end } = this.take(text, match, as === 'code');
      lifted += text.slice(done, match.index) + replacement;
      pattern.lastIndex = done = end;
    }
    return lifted + text.slice(done);
  }

  private take(
    text: string,
    match: RegExpExecArray,
    inCode: boolean,
  ): { replacement: string; end: number } {
    const [raw] = match;
    const after = match.index + raw.length;
    const { fence, ticks } = match.groups ?? {};
    const hide = (until: number, end: number): { replacement: string; end: number } => ({
      replacement: this.add({ type: 'secret', raw: '', text: text.slice(after, until) }),
      end,
    });
    const closer = CLOSERS[raw];
    if (closer) {
      const until = text.indexOf(closer, after);
      if (until >= 0) return hide(until, until + closer.length);
      if (inCode && after === text.length) return { replacement: raw, end: after };
      if (!inCode) this.unclosed.push(raw);
      return hide(text.length, text.length);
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
    if (!tag) return { replacement: '<', end: match.index + 1 };
    if (!tag.content) return { replacement: this.add({ type: 'tag', raw, tag }), end: after };
    const { until, end } = closingOf(tag.name, text, after);
    if (until === end) this.unclosed.push(raw);
    return tag.content === 'secret'
      ? hide(until, end)
      : { replacement: this.add({ type: 'nothing', raw: '' }), end };
  }
}

/** Where the tag that closes an element starts and ends, or else the end of the text. */
function closingOf(name: string, text: string, from: number): { until: number; end: number } {
  const tags = new RegExp(`<(/?)${name}(?:\\s[^<>]*)?>`, 'gi');
  tags.lastIndex = from;
  let depth = 1;
  for (let match = tags.exec(text); match; match = tags.exec(text)) {
    depth += match[1] ? -1 : 1;
    if (depth === 0) return { until: match.index, end: tags.lastIndex };
  }
  return { until: text.length, end: text.length };
}
