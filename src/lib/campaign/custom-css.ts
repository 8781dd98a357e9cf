import type { Report } from './problems.ts';
import type { SourceText } from './written.ts';

const STRING_OR_COMMENT =
  /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^)"']*\))|\/\*.*?(?:\*\/|$)/gs;

/** The styles as they are published: without their comments, which are the GM's own. */
export function readCustomCss(source: SourceText, report: Report): string {
  const blanked = source.text.replace(
    STRING_OR_COMMENT,
    (found, kept?: string) => kept ?? ' '.repeat(found.length),
  );
  for (const { index } of blanked.matchAll(/@import.*|url\((?!\s*['"]?(data:|#))/gi)) {
    report(
      source.at(index),
      'This line asks for another file. A file of yours is not published with custom.css, and one on another site tells that site who reads your wiki. Remove it, or use a data: address.',
      'warning',
    );
  }
  return source.text.replace(STRING_OR_COMMENT, '$1');
}
