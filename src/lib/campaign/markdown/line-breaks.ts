import type { Inline } from '../prose.ts';
import { joined } from './runs.ts';

/** Editors wrap somewhere between these widths. */
const [NARROWEST, WIDEST] = [55, 130];
/** Stands for a name, whose length may be a secret and so must decide nothing. */
const NAME = 'N'.repeat(16);
const LABEL = /^[^:.,]{1,30}:/;

/** The text of a run as players get it, with `\r` for each break that it has already. */
function outlineOf(run: readonly Inline[]): string {
  const parts = run.map((node) => {
    if (typeof node === 'string') return node;
    if (node.type === 'secret' || node.type === 'footnote') return '';
    if ('children' in node) return outlineOf(node.children);
    return node.type === 'break' ? '\r' : NAME;
  });
  return parts.join('');
}

/** A full line that stops in the middle of a sentence was ended by an editor, not by its writer. */
function isWrapped(line: string, next: string): boolean {
  if (line.length < NARROWEST || line.length > WIDEST || LABEL.test(next)) return false;
  return /[^.!?:"”]$/.test(line) && (/^\p{Ll}/u.test(next) || /(,| \p{Ll}{1,4})$/u.test(line));
}

/** A paragraph keeps its lines, as verse and lists of facts need, unless it was merely wrapped. */
export function withLineBreaks(run: readonly Inline[]): readonly Inline[] {
  const lines = outlineOf(run)
    .split('\n')
    .map((line) => line.replace(/^ +| +$/g, ''));
  if (lines.length === 1) return run;
  const wrapped = lines.some((line, at) => at > 0 && isWrapped(lines[at - 1] ?? '', line));
  let above = '';
  const breaks = lines.map((line) => {
    // A line that only holds a comment leaves no gap.
    const parts = /[^\r]$/.test(above) && /^[^\r]/.test(line);
    above = line || above;
    return parts && (!wrapped || LABEL.test(line));
  });
  let line = 0;
  const broken = (nodes: readonly Inline[]): Inline[] =>
    joined(
      nodes.flatMap((node): Inline[] => {
        if (typeof node === 'string')
          return node
            .split(/(\n)/)
            .map((part) => (part === '\n' && breaks[++line] ? { type: 'break' } : part));
        const holdsLines = 'children' in node && node.type !== 'secret' && node.type !== 'footnote';
        return [holdsLines ? { ...node, children: broken(node.children) } : node];
      }),
    );
  return broken(run);
}
