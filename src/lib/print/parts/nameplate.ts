import { mastheadOf, type Masthead } from '../../art/masthead.ts';
import { say, type Edition, type Month } from '../../edition/index.ts';
import { beside, stack, whole, type Flow } from '../layout/flow.ts';
import { across, ARTIFACT, at, rect, unseen, type Box } from '../layout/marks.ts';
import { voiceOf, type Press } from '../press.ts';

import { curl } from '../../art/quotes.ts';
import { setText, widthOf } from './text.ts';

const mastheads = new WeakMap<Edition, Promise<Masthead>>();

export function mastheadFor({ edition, folder, area }: Press): Promise<Masthead> {
  const newsletter = { ...edition.newsletter, title: curl(edition.newsletter.title) };
  const masthead =
    mastheads.get(edition) ?? mastheadOf({ ...edition, newsletter }, folder, { width: area.width });
  mastheads.set(edition, masthead);
  return masthead;
}

/** Three texts across the page: at the left, in the middle and at the right. */
function strip(press: Press, [left, middle, right]: readonly [string, string, string]): Flow {
  const { design, palette, area } = press;
  const voice = voiceOf(press, 'dateline', design.barred ? { color: 'paper' } : {});
  const inset = design.barred ? 7 : 0;
  const width = area.width - 2 * inset;
  const measured = (text: string, most: number): number =>
    Math.min(widthOf(press, text, voice) + 1, most);
  const centerWidth = measured(middle, width * 0.42);
  const leftWidth = measured(left, (width - centerWidth) / 2 - 12);
  const rightWidth = measured(right, width - leftWidth - centerWidth - 30);
  const x = Math.min((width - centerWidth) / 2, width - rightWidth - centerWidth - 15);
  const row = stack(
    beside([
      [inset, setText(press, left, voice, leftWidth)],
      [inset + x, setText(press, middle, voice, centerWidth, { align: 'center' })],
      [inset + width - rightWidth, setText(press, right, voice, rightWidth, { align: 'right' })],
    ]),
  );
  const height = row.height + 7;
  const ground = design.barred
    ? rect(0, 0, area.width, height, { fill: palette.ink })
    : across(0, height, area.width, palette.ink, 0.7);
  return whole({ height, marks: [ground, at(0, 3.5, row.marks)] });
}

export function numberOf({ edition }: Press, { number }: Month): string {
  return say(edition, 'No. {number}', { number });
}

/** The masthead and the dateline. */
export function nameplate(press: Press, month: Month, vector: Masthead): Box {
  const { edition, design, palette, area } = press;
  const { width, height } = vector;
  const picture = { type: 'vector', vector, scale: 1 } as const;
  const { title, motto } = edition.newsletter;
  // The masthead is a picture, so its words lie unseen over it.
  const words = stack(setText(press, title, 'footer', width, { align: 'center', tag: 'H1' }));
  const marks = [at(0, 0, [picture], ARTIFACT), at(0, 0, unseen(words.marks))];
  const state = { ahead: say(edition, 'Not yet played'), running: say(edition, 'So far') };
  const note = month.state === 'ahead' || month.state === 'running' ? state[month.state] : motto;
  return stack([
    ...whole({ height: Math.max(height, words.height) + 2, marks }),
    ...(design.barred ? [] : whole(design.heavyRule(area.width, palette))),
    ...strip(press, [numberOf(press, month), month.dateline, note ?? edition.title]),
  ]);
}

/** At the top of a newsletter's further pages. */
export function runningHead(press: Press, month: Month): Box {
  const { height, marks } = stack(
    strip(press, [numberOf(press, month), press.edition.newsletter.title, month.name]),
  );
  return { height: height + 12, marks: [at(0, 0, marks, ARTIFACT)] };
}
