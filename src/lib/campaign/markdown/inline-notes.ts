import type { Inline } from '../prose.ts';
import { joined, openText, trimmed } from './runs.ts';
import { isMarkedSecret, opensSecret } from './secrecy.ts';

function footnoteOf(content: readonly Inline[]): Inline {
  const footnote: Inline = { type: 'footnote', children: trimmed(joined(content)) };
  const words = openText(content);
  return opensSecret(words) || isMarkedSecret(words)
    ? { type: 'secret', children: [footnote] }
    : footnote;
}

/** Makes a footnote of each `^[…]`. It can hold brackets, but no other footnote. */
export function withInlineNotes(run: Inline[]): Inline[] {
  if (!run.some((node) => typeof node === 'string' && node.includes('^'))) return run;
  const done: Inline[] = [];
  let [start, depth] = [0, 0];
  const parts = run.flatMap((node, at): Inline[] => {
    if (typeof node !== 'string') return [node];
    // `[GM: …]` is a secret already, with its brackets.
    const next = run[at + 1];
    const text =
      typeof next === 'object' && next.type === 'secret' ? node.replace(/\^$/, '') : node;
    return text.split(/(\^?\[|\])/);
  });
  for (const part of parts) {
    if (depth === 0 && part === '^[') [start, depth] = [done.length, 1];
    else if (depth > 0 && (part === '[' || part === '^[')) depth++;
    const closes = depth > 0 && part === ']' && --depth === 0;
    done.push(closes ? footnoteOf(done.splice(start).slice(1)) : part);
  }
  return joined(done);
}
