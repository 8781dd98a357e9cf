import { CampaignError } from './problems.ts';
import type { SourceText, Written, WrittenText } from './written.ts';
import { readYaml } from './yaml.ts';

export const isMarkdown = (file: string): boolean => /\.(mdx?|markdown)$/i.test(file);

/** Where a note's front matter opens and closes, and where its body starts. */
export function frontMatterIn(
  source: SourceText,
): { start: number; end: number; body: number } | null {
  const opening = /^\s*---[ \t]*\r?\n/.exec(source.text);
  if (!opening) return null;
  const start = opening[0].length;
  const closing = /^(---+|\.\.\.)[ \t]*$/m.exec(source.text.slice(start));
  if (closing) {
    return { start, end: start + closing.index, body: start + closing.index + closing[0].length };
  }
  const message =
    'The keys at the top of this note never end. Put a line of --- after the last one.';
  throw new CampaignError([{ ...source.at(0), severity: 'error', message }]);
}

export function readNote(source: SourceText): { head: Written; body: WrittenText } {
  const { end = 0, body = 0 } = frontMatterIn(source) ?? {};
  return {
    head: readYaml(source, end),
    body: { ...source.written(body, source.text.length, source.text.slice(body)), isBody: true },
  };
}
