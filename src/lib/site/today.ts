import { say, type Edition } from '../edition/index.ts';
import { escape } from './html.ts';

/** Stands for the date in each footer, so that a new turn does not outdate every kept page. */
export const TODAY = '<!--today-->';

export function withToday(edition: Edition, page: Buffer): Buffer {
  const at = page.lastIndexOf(TODAY);
  if (at < 0) return page;
  const { today } = edition;
  const words = today ? ` · ${escape(say(edition, 'As of {date}', { date: today.text }))}` : '';
  return Buffer.concat([
    page.subarray(0, at),
    Buffer.from(words),
    page.subarray(at + TODAY.length),
  ]);
}
