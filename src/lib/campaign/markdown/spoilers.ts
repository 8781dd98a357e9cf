import { meansSecret, startsSecretly } from '../vocabulary.ts';
import { isSecretLabel, isSecretTitle, isSecretTone } from './secrecy.ts';

/** The secret words of a text run from `start` to `until`, and their markup goes on to `end`. */
export interface Extent {
  readonly start: number;
  readonly until: number;
  readonly end: number;
}

/** Where the markup that closes a secret stands, counting pairs inside it. Else the text's end. */
export function extentOf(text: string, start: number, closer: string, opener = '(?!)'): Extent {
  const marks = new RegExp(`(${closer})|${opener}`, 'gimu');
  marks.lastIndex = start;
  let depth = 1;
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    depth += match[1] === undefined ? 1 : -1;
    if (depth === 0) return { start, until: match.index, end: marks.lastIndex };
  }
  return { start, until: text.length, end: text.length };
}

const PARAGRAPH_END = '(?=\\n[ \\t>]*(?:\\n|[-+*|] |\\d+\\. )|\\n#|$(?!\\n))';
const CLOSING_BRACKET: Readonly<Record<string, string>> = {
  '(': ')',
  '[': '\\]',
  '{': '}',
  '（': '）',
  '［': '］',
  '【': '】',
  '〔': '〕',
};

/** Gets the text, the offset after its opener, and the opener's words. Null if it hides nothing. */
type Measure = (text: string, after: number, opener: string) => Extent | null;

/** How other tools and plain habit mark a secret inside a text. */
export const SPOILERS: readonly (readonly [opener: RegExp, measure: Measure])[] = [
  // Discord's bars. In a table's row, two bars can also be an empty cell.
  [
    /\|\|(?!\|)/,
    (text, after) => {
      const before = text.slice(Math.max(0, after - 2000), after);
      const inRow = /(^|\n)[ >]*\|[^|\n][^\n]*$/.test(before);
      const tight = /\S/.test(text[after] ?? '');
      if (inRow && !(tight && /\s\|\|$/.test(before))) return null;
      return tight || text.includes('||', after) ? extentOf(text, after, '\\|\\|') : null;
    },
  ],
  // Reddit, and Stack Exchange's form that has no end.
  [
    /(?<![\p{L}\p{N}])>!(?!\[)|>!(?=.{1,500}!<)/u,
    (text, after) => extentOf(text, after, text.includes('!<', after) ? '!<' : PARAGRAPH_END),
  ],
  // Fences: "::: hidden", ":::note[GM only]".
  [
    /^[ \t>]{0,80}:{3,}.{1,200}/,
    (text, after, opener) => {
      const [, tone = '', title = ''] = /:{3,}[\s{.]*(\p{L}*)(.*)/u.exec(opener) ?? [];
      if (!isSecretTone(tone) && !isSecretTitle(title)) return null;
      const start = after - title.length;
      return extentOf(text, start, ':{3,}[ \\t]*$', '^[ \\t>]*:{3,}(?=[ \\t]*[^\\s:])');
    },
  ],
  // MkDocs: "!!! secret", with its text indented below.
  [
    /^(?:!!!|\?\?\?)\+? .{1,200}/,
    (text, after, opener) =>
      isSecretTone(opener.replace(/".*/, '')) || isSecretTitle(opener.replace(/^[^"]*/, ''))
        ? extentOf(text, after - opener.length + 4, '(?=\\n[ \\t]*\\n\\S)')
        : null,
  ],
  // Homebrewery: "{{note,gm words}}".
  [
    /\{\{[^\s{}]{1,60}/,
    (text, after, opener) => {
      if (!isSecretTone(opener)) return null;
      const paired = text.startsWith('}}', after) && text.includes('{{/', after);
      return paired
        ? extentOf(text, after + 2, '\\{\\{/\\w*\\}\\}')
        : extentOf(text, after, '\\}\\}', '\\{\\{');
    },
  ],
  // BBCode, as in forums and World Anvil: "[spoiler=Title]", "[container:gm]".
  [
    /\[\p{L}[^[\]\n]{0,60}\](?!\()/u,
    (text, after, opener) => {
      const name = /[\p{L}-]+/u.exec(opener)?.[0] ?? '';
      if (!meansSecret(opener.replace('=', ':'))) return null;
      const [closer, inner] = [`\\[/${name}[^\\]]*\\]`, `\\[${name}(?:[=:|][^\\]]*)?\\]`];
      if (new RegExp(closer, 'iu').test(text.slice(after)))
        return extentOf(text, after, closer, inner);
      const leads = !opener.includes(':') && /^ *\p{L}/u.test(text.slice(after, after + 9));
      return leads ? extentOf(text, after, PARAGRAPH_END) : null;
    },
  ],
  // An aside: "(GM: he lies)", "[secret:: he lies]".
  [
    /[([{（［【〔](?:[^()[\]{}（）［］【】〔〕:：\n]{1,40}?)(?:::?|：|\s[-–]\s|—)/,
    (text, after, opener) => {
      const bracket = opener.charAt(0);
      if (!isSecretLabel(opener)) return null;
      return extentOf(text, after, `[${CLOSING_BRACKET[bracket]}]`, `[${bracket}]`);
    },
  ],
  [
    /\((?=[^()\n]{6})/,
    (text, after) =>
      startsSecretly(/^[^)]*/.exec(text.slice(after, after + 30))?.[0] ?? '')
        ? extentOf(text, after, '\\)', '\\(')
        : null,
  ],
  // A directive: ":spoiler[words]".
  [
    /:\p{L}{2,20}\[/u,
    (text, after, opener) => (meansSecret(opener) ? extentOf(text, after, '\\]', '\\[') : null),
  ],
  // A label after a sentence: "A baker. GM note: he lies." One that starts an item or a quote
  // covers more, so it is left for later.
  [
    /(?<=\p{L}[.!?;,"”)]{1,2} +|\S [-–—] |\S [*_=]{1,2})(?<!^[ \t>*+\d.)_=-]{1,40})[^.!?:;,()[\]{}<|%`\n]{1,40}[:：][*_]*/u,
    (text, after, opener) => (isSecretLabel(opener) ? extentOf(text, after, PARAGRAPH_END) : null),
  ],
];
