import { isSecretTone } from '../../campaign/markdown/secrecy.ts';
import { looseKey } from '../../campaign/slug.ts';

/** Where plugin code stood, with the property that it showed. The marks are noncharacters. */
export const GAP = /\uFDD2([\p{L}\p{N}.]*)\uFDD3/gu;
const gap = (property = ''): string =>
  `\uFDD2${looseKey(property).replace(/[^\p{L}\p{N}.]/gu, '')}\uFDD3`;
export const OWN_NAME = 'file.name';

export const hasGap = (text: string): boolean => text.includes('\uFDD2');

const TEMPLATER = /<%(?:(?!<%)[^])*?%>|<%.*|\{\{(?:title|date|time|VALUE|NAME)\b[^{}\n]*\}\}/g;
const FENCE = /^([ \t>]*)(?:[-*+] )?(`{3,}|~{3,})[ \t]*([^\s`]*)[^`]*$/;
/** Any other language is a plugin's. */
const PLAIN = /^(|text|txt|plain(text)?|md|markdown|verse|poem)$/i;
/** Dataview's `= …` and `$= …`, Meta Bind's `INPUT[…]`, and the likes of `dice: …`. */
const INLINE =
  /(`+) ?(\$?=(?!=)|(?:INPUT|VIEW|BUTTON)\[|(?:dice(?:[-+]|-mod)?|encounter|button-|rpgm|fa[sbr]|statblock)[:\w-]*(?<=:|button-\w+))([^`\n]*)\1|\b(?:INPUT|VIEW|BUTTON)\[.*\]/g;

export const withoutTemplater = (text: string): string => text.replace(TEMPLATER, '');

const quoteDepth = (line: string): number => /^[ \t>]*/.exec(line)?.[0].split('>').length ?? 1;

function inlineGap(_: string, __?: string, opener = '', code = ''): string {
  const dice = opener.startsWith('dice') && /^[\dd+\-* ]+(?=\||$)/i.exec(code);
  if (dice) return dice[0].trim();
  const shown =
    opener === '=' ? /^\s*this\.([\w. -]+)$/ : /^\{([\w -]+)\}\](?:\[(?:text|link)\])?$/;
  return gap(shown.exec(code.trim())?.[1]?.replace(/^file\.link$/, OWN_NAME));
}

/** The Admonition plugin's fences are callouts. */
function callout(tone: string, lines: readonly string[], depth: number): string[] {
  const title = lines.find((line) => /^title:/.test(line))?.slice('title:'.length) ?? '';
  const text = lines.filter((line) => !/^(title|collapse|icon|color):/.test(line));
  return [`[!${tone}]${title}`, ...(depth > 5 ? [] : withoutFences(text, depth + 1))].map(
    (line) => `> ${line}`,
  );
}

function withoutFences(lines: readonly string[], depth: number): string[] {
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const opening = lines[at] ?? '';
    const [, prefix = '', fence, language = ''] = FENCE.exec(opening) ?? [];
    if (!fence) {
      kept.push(opening.replace(INLINE, inlineGap));
      continue;
    }
    const inside: string[] = [];
    const margin = new RegExp(`^(?:[ \\t]*> ?){${quoteDepth(opening) - 1}}`);
    // A fence that is never closed ends with its quote.
    while (at + 1 < lines.length && quoteDepth(lines[at + 1] ?? '') >= quoteDepth(opening)) {
      const line = (lines[++at] ?? '').replace(margin, '');
      if (line.trim().startsWith(fence) && /^[`~]+$/.test(line.trim())) break;
      inside.push(line);
    }
    const tone = /^ad-(.+)/.exec(language)?.[1] ?? (isSecretTone(language) ? 'gm' : null);
    const plain = PLAIN.test(language) && !inside.some((line) => line.search(INLINE) >= 0);
    const block = tone ? callout(tone, inside, depth) : plain ? [fence, ...inside, fence] : [gap()];
    for (const line of ['', ...block, '']) kept.push(prefix + line);
  }
  return kept;
}

/** Leaves a gap wherever code stood, so that what was only there to frame it can go too. */
export function withoutPlugins(body: string): string {
  const text = body
    .replace(/[\uFDD2\uFDD3]/g, '')
    .replace(/%% Begin (Waypoint|Landmark) %%[^]*?%% End \1 %%/g, gap())
    .replace(TEMPLATER, (code) =>
      gap(/^<%[-_ ]*tp\.file\.title\b|^\{\{title/.test(code) ? OWN_NAME : ''),
    );
  return withoutFences(text.split('\n'), 0).join('\n');
}
