import type { Nodes } from 'mdast';
import { figure, LIMITS } from '../limits.ts';

const TOO_DEEP = `This text is nested more than ${LIMITS.nesting} levels deep. Make it flatter.`;
const DEEP_LINE = new RegExp(
  `^(?:[ \\t]{0,4}(?:>|[-+*][ \\t]|\\d{1,9}[.)][ \\t])){${LIMITS.nesting + 1}}|^[ \\t]{${LIMITS.nesting * 4}}[-+*\\d]`,
  'm',
);

const DEEP_EMPHASIS = new RegExp(`[*_]{${LIMITS.nesting * 4}}[^\\s*_]`);

export function lengthFault(text: string): string | null {
  return text.length > LIMITS.textLength
    ? `This text is longer than ${figure(LIMITS.textLength)} characters. Shorten it, or split it up.`
    : null;
}

/** Refuses, before it is parsed, what would keep the parser busy for long. */
export function markupFault(text: string): string | null {
  if (DEEP_LINE.test(text) || DEEP_EMPHASIS.test(text)) return TOO_DEEP;
  if (text.length <= LIMITS.paragraphMarks) return null;
  const lines = text.split('\n');
  if (lines.length > LIMITS.textLines)
    return `This text has more than ${figure(LIMITS.textLines)} lines. Split it up.`;
  if (lines.some((line) => line.split('|').length > LIMITS.columns + 2))
    return `A table can have ${LIMITS.columns} columns at most. Split it up.`;
  const crowded = text
    .split(/\n[ \t>]*(?=\n|[-+*] |\d+\. )/)
    .some((paragraph) => (paragraph.match(/[*_[\]~`]/g)?.length ?? 0) > LIMITS.paragraphMarks);
  return crowded
    ? `A paragraph here has more than ${figure(LIMITS.paragraphMarks)} marks such as * and [. Break it up with empty lines.`
    : null;
}

export function depthFault(node: Nodes, depth = 0): string | null {
  // A list takes two levels of the tree for each of its own.
  if (depth > LIMITS.nesting * 2 + 4) return TOO_DEEP;
  return 'children' in node && node.children.some((child) => depthFault(child, depth + 1))
    ? TOO_DEEP
    : null;
}
