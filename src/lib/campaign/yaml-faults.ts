import type { YAMLError } from 'yaml';
import { LIMITS } from './limits.ts';

export const TOO_DEEP = `This is nested more than ${LIMITS.nesting} levels deep. Make it flatter.`;

const IN_QUOTES = 'Put the whole text in "double quotes".';
const INDENTATION =
  'This line does not line up with its neighbors. Keys that belong together start in the same column, and each item of a list starts with "- ".';

/** An open quotation mark shows only at the end of the file, far from where it was typed. */
export function offsetOf({ code, message, pos }: YAMLError, text: string): number {
  const offset = Math.min(pos[0], text.trimEnd().length);
  const mark = code === 'MISSING_CHAR' && /closing (["'])quote/.exec(message)?.[1];
  return mark ? Math.max(0, text.lastIndexOf(mark, offset)) : offset;
}

/** Names the cause of a fault in YAML, going by the line on which it shows. */
export function explainFault({ code, message }: YAMLError, line: string): string {
  const value = line.replace(/^\s*(- +)*([^:"'[{]+: +)?/, '');
  if (code === 'RESOURCE_EXHAUSTION') return TOO_DEEP;
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) {
    return 'This line is indented with a tab. Use spaces.';
  }
  if (/^(<{7}|={7}|>{7})/.test(line)) {
    return 'This is left over from a merge conflict. Keep one version, and delete these marks.';
  }
  if (line.startsWith('```')) return 'This ``` line was pasted along with the YAML. Delete it.';
  if (/^!?\[\[/.test(value)) return `A text that starts with a [[link]] needs quotes. ${IN_QUOTES}`;
  if (code === 'BAD_DQ_ESCAPE') {
    return "A backslash has a special meaning in double quotes. Use 'single quotes', or a forward slash.";
  }
  if (code === 'MISSING_CHAR' && /quote/.test(message)) {
    return 'A quotation mark is opened and never closed. Add the closing one.';
  }
  if (/^Flow (map|sequence).*end with/.test(message)) {
    return /^[^"']*\w.*\[\[/.test(value)
      ? `A text with a [[link]] needs quotes inside [ ] or { }. ${IN_QUOTES}`
      : `A ${message.includes('map') ? '{ has no closing }' : '[ has no closing ]'} on this line or above it. Add it.`;
  }
  if (/^["']/.test(value) && code === 'UNEXPECTED_TOKEN') {
    return 'The text goes on after its closing quotation mark. Put all of it in the other kind of quotes.';
  }
  if (/^[[{].*\[\[/.test(value)) {
    return `A text with a [[link]] needs quotes inside [ ] or { }. ${IN_QUOTES}`;
  }
  if (code === 'BLOCK_IN_FLOW' || (code === 'BLOCK_AS_IMPLICIT_KEY' && /:(\s|$)/.test(value))) {
    return `This text has a colon in it, which starts a new key. ${IN_QUOTES}`;
  }
  if (/^[*&!%@`|>[{]/.test(value) && !/^[|>][+-]?\s*$/.test(value) && code !== 'BAD_INDENT') {
    return /^[[{]/.test(value)
      ? 'Something is amiss between these brackets. Part the items with commas, and put any text that has a comma, colon or bracket in "double quotes".'
      : `A text that starts with ${value[0]} needs quotes. ${IN_QUOTES}`;
  }
  if (/^\s*[\w ]+:\S/.test(line)) return 'Put a space after the colon.';
  if (/^\s*-\S/.test(line)) return 'Put a space after the dash.';
  if (/^\s*[^\s:-][^:]*$/.test(line)) {
    return 'This line has no colon. Write "key: value", or indent it to go on with the text above.';
  }
  return code === 'BLOCK_AS_IMPLICIT_KEY'
    ? 'The next line is indented as if it belonged to this value. Start it in the same column as this key, or, if it is text with a colon, put the text in "double quotes".'
    : INDENTATION;
}
