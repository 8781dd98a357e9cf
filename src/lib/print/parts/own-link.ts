import QRCode from 'qrcode';
import { say, type EntryRef } from '../../edition/index.ts';
import type { PrintJob } from '../job.ts';
import { heightOf, spaced, stack, whole, type Flow } from '../layout/flow.ts';
import { at, path, rect, type Mark } from '../layout/marks.ts';
import { setText } from './text.ts';

/** In points. A phone's camera needs about this much after a cheap printer. */
const MODULE = 1.7;
/** The clear margin that the standard asks for, in modules. */
const QUIET = 4;

function code(url: string): { size: number; marks: Mark[] } {
  const { modules } = QRCode.create(url, { errorCorrectionLevel: 'M' });
  const steps: (string | number)[] = [];
  for (let row = 0; row < modules.size; row++) {
    for (let column = 0; column < modules.size; column++) {
      if (!modules.get(row, column)) continue;
      steps.push('M', column * MODULE, row * MODULE, 'h', MODULE, 'v', MODULE, 'h', -MODULE, 'Z');
    }
  }
  const [size, margin] = [modules.size * MODULE, QUIET * MODULE];
  const ground = rect(-margin, -margin, size + 2 * margin, size + 2 * margin, { fill: '#ffffff' });
  return { size, marks: [ground, path({ fill: '#000000' }, ...steps)] };
}

/** The QR code of a member's own page, with the link beside it. Empty if they have none. */
export function ownLink(job: PrintJob, member: EntryRef | null, width: number): Flow {
  const { edition } = job;
  const url = edition.ownLinks?.find((link) => link.member === member)?.url;
  if (!url) return [];
  const { size, marks } = code(url);
  const left = size + 14;
  const type = { ...job.design.type.body, size: 8.5 };
  const [address = '', key = ''] = url.split(/(?=#)/);
  const advice = say(
    edition,
    'Your letters, your rumors and your standing are on a page that only this code opens. Keep it to yourself.',
  );
  const link = (text: string): Flow =>
    setText(
      job,
      [{ type: 'link', url, children: [{ type: 'code', value: text }] }],
      type,
      width - left,
    );
  const words = [
    ...setText(job, advice, type, width - left),
    ...spaced(3, link(address)),
    ...link(key),
  ];
  const height = Math.max(size, heightOf(words));
  const figure = { type: 'Figure', alt: say(edition, 'The code for your own page') };
  return whole({
    height,
    marks: [at(0, 0, marks, figure), at(left, (height - heightOf(words)) / 2, stack(words).marks)],
  });
}
