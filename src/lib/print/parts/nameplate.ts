import { curl } from '../../art/quotes.ts';
import { mastheadOf, type Masthead } from '../../art/masthead.ts';
import { say, type Month } from '../../edition/index.ts';
import { beside, stack, whole, type Flow } from '../layout/flow.ts';
import { across, ARTIFACT, at, rect, unseen, type Box } from '../layout/marks.ts';
import { typeFor, type PrintJob } from '../job.ts';
import { setText, widthOf } from './text.ts';

export function mastheadFor({ edition, folder, area }: PrintJob): Promise<Masthead> {
  return mastheadOf(edition, folder, curl(edition.newsletter.title), area.width);
}

/** Three texts across the page: at the left, in the middle and at the right. */
function strip(job: PrintJob, [left, middle, right]: readonly [string, string, string]): Flow {
  const { design, palette, area } = job;
  const typeStyle = typeFor(job, 'dateline', design.barred ? { color: 'paper' } : {});
  const inset = design.barred ? 7 : 0;
  const width = area.width - 2 * inset;
  const measured = (text: string, most: number): number =>
    Math.min(widthOf(job, text, typeStyle) + 1, most);
  const centerWidth = measured(middle, width * 0.42);
  const leftWidth = measured(left, (width - centerWidth) / 2 - 12);
  const rightWidth = measured(right, width - leftWidth - centerWidth - 30);
  const x = Math.min((width - centerWidth) / 2, width - rightWidth - centerWidth - 15);
  const row = stack(
    beside([
      [inset, setText(job, left, typeStyle, leftWidth)],
      [inset + x, setText(job, middle, typeStyle, centerWidth, { align: 'center' })],
      [inset + width - rightWidth, setText(job, right, typeStyle, rightWidth, { align: 'right' })],
    ]),
  );
  const height = row.height + 7;
  const ground = design.barred
    ? rect(0, 0, area.width, height, { fill: palette.ink })
    : across(0, height, area.width, palette.ink, 0.7);
  return whole({ height, marks: [ground, at(0, 3.5, row.marks)] });
}

export function numberOf({ edition }: PrintJob, { number }: Month): string {
  return say(edition, 'No. {number}', { number });
}

/** The masthead and the dateline. */
export function nameplate(job: PrintJob, month: Month, vector: Masthead): Box {
  const { edition, design, palette, area } = job;
  const { width, height } = vector;
  const picture = { type: 'vector', vector, scale: 1 } as const;
  const { title, motto } = edition.newsletter;
  // The masthead is a picture, so its words lie unseen over it.
  const words = stack(setText(job, title, 'footer', width, { align: 'center', tag: 'H1' }));
  const marks = [at(0, 0, [picture], ARTIFACT), at(0, 0, unseen(words.marks))];
  const state = { ahead: say(edition, 'Not yet played'), running: say(edition, 'So far') };
  const note = month.state === 'ahead' || month.state === 'running' ? state[month.state] : motto;
  return stack([
    ...whole({ height: Math.max(height, words.height) + 2, marks }),
    ...(design.barred ? [] : whole(design.heavyRule(area.width, palette))),
    ...strip(job, [numberOf(job, month), month.dateline, note ?? edition.title]),
  ]);
}

/** At the top of a newsletter's further pages. */
export function runningHead(job: PrintJob, month: Month): Box {
  const { height, marks } = stack(
    strip(job, [numberOf(job, month), job.edition.newsletter.title, month.name]),
  );
  return { height: height + 12, marks: [at(0, 0, marks, ARTIFACT)] };
}
