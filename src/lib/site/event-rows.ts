import { say, type Edition, type LoggedEvent } from '../edition/index.ts';
import { escape } from './html.ts';

/** An event's dice, reasons and changes, as rows of a `<dl>`, for the GM's report and the desk. */
export function eventRowsHtml(edition: Edition, { rolls, reasons, changes }: LoggedEvent): string {
  const row = (label: string, lines: readonly string[]): string => {
    const paragraphs = lines.map((line) => `<p>${escape(line)}</p>`).join('');
    return paragraphs && `<div><dt>${escape(label)}</dt><dd>${paragraphs}</dd></div>`;
  };
  return [
    row(say(edition, 'Rolls'), rolls),
    row(say(edition, 'Reasons'), reasons),
    row(say(edition, 'Changes'), changes),
  ].join('');
}
