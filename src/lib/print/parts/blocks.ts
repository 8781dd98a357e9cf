import { badgeOf } from '../../art/extracts.ts';
import { say, type EntryRef } from '../../edition/index.ts';
import type { TypeStyle } from '../designs/design.ts';
import {
  backed,
  beside,
  heightOf,
  kept,
  opening,
  series,
  shifted,
  spaced,
  stack,
  tagged,
  whole,
  type Flow,
} from '../layout/flow.ts';
import { across, at, rect, type Box } from '../layout/marks.ts';
import type { Align } from '../layout/paragraph.ts';
import { lineHeight, typeFor, type PrintJob } from '../job.ts';
import { badged, emblem } from './figures.ts';
import { SECRET_SHADE, secretIf, setText, widthOf, type StyledText } from './text.ts';

/** A frame is one piece, and must fit in what a page has left under its heading. */
const TALLEST_FRAME = 300;
export const PENCIL_LINE = '#b4b4b4';

function divider({ height, marks }: Box, room: number): Flow {
  const padded = { height: height + room * 2, marks: [at(0, room, marks)] };
  return [{ ...padded, before: 0, keep: true, parting: true }];
}

export function hairline(job: PrintJob, width: number, room: number): Flow {
  return divider({ height: 0, marks: [across(0, 0, width, job.palette.rule, 0.6)] }, room);
}

export function ornament(job: PrintJob, width: number, room: number): Flow {
  return divider(job.design.ornament(width, job.palette), room);
}

/** A title over some matter, or nothing if there is none. */
export function section(
  job: PrintJob,
  title: StyledText,
  width: number,
  matter: Flow,
  tag = 'H2',
): Flow {
  if (matter.length === 0) return [];
  const { design, palette } = job;
  const inset = design.sectionInset;
  const words = stack(
    setText(job, title, 'section', width - inset, { tag, align: design.headings }),
  );
  const lines = design.section({ width, height: words.height }, palette);
  const heading = whole({
    height: lines.height,
    marks: [at(inset, 0, words.marks), ...lines.marks],
  });
  return tagged('Sect', [...kept(heading), ...spaced(lineHeight(job) * 0.35, matter)]);
}

/** In the design's frame. What is too long for one gets a line down each side. */
export function framed(
  job: PrintJob,
  width: number,
  set: (width: number) => Flow,
  least = 0,
): Flow {
  const padding = 13 * job.scale;
  const matter = shifted(padding, set(width - 2 * padding));
  if (heightOf(matter) > TALLEST_FRAME) {
    const ink = { fill: job.palette.ink };
    return backed(matter, (height) => [0, width - 1].map((x) => rect(x, 0, 1, height, ink)));
  }
  const inner = stack(matter);
  const height = Math.max(inner.height + 2 * padding - 3, Math.min(least, TALLEST_FRAME));
  const frame = job.design.frame({ width, height }, job.palette);
  return whole({ height, marks: [...frame, at(0, padding - 1.5, inner.marks)] });
}

/** With a bar down its left side. */
export function barred(width: number, color: string, set: (width: number) => Flow): Flow {
  const inset = insetWithin(width, 9);
  return backed(shifted(inset, set(width - inset)), (height) => [
    rect(0, 0, 1.6, height, { fill: color }),
  ]);
}

/** Lists and quotations can nest without end, and a column cannot narrow without end. */
function insetWithin(width: number, inset: number): number {
  return width - inset < 60 ? 0 : inset;
}

/** Shaded, and headed "GM only". */
export function gmOnly(job: PrintJob, width: number, set: (width: number) => Flow): Flow {
  const inset = insetWithin(width, 14) / 2;
  const padding = whole({ height: 4, marks: [] });
  const title = setText(job, say(job.edition, 'GM only'), 'kicker', width - 2 * inset);
  const matter = set(width - 2 * inset).map((slice, index) =>
    index ? slice : { ...slice, before: 1 },
  );
  const inner = [
    ...kept([...padding, ...title]),
    ...matter.slice(0, -1),
    ...kept(matter.slice(-1)),
    ...padding,
  ];
  // The parts overlap a little, or a seam shows between them.
  return backed(shifted(inset, inner), (height) => [
    rect(0, -0.3, width, height + 0.3, { fill: SECRET_SHADE }),
    rect(0, -0.3, 1.6, height + 0.3, { fill: job.palette.accent }),
  ]);
}

export function bulleted(
  job: PrintJob,
  width: number,
  typeStyle: TypeStyle,
  items: readonly ((width: number) => Flow)[],
  start: number | null = null,
): Flow {
  const line = lineHeight(job, typeStyle);
  const number = (index: number): string => `${(start ?? 0) + index}.`;
  const widest = start === null ? line * 0.4 : widthOf(job, number(items.length - 1), typeStyle);
  const inset = insetWithin(width, widest + line * 0.35);
  const flows = items.map((set, index) => {
    const matter = set(width - inset);
    const body = shifted(inset, matter.length ? matter : whole({ height: line, marks: [] }), {
      type: 'LBody',
    });
    const marks =
      start === null
        ? [job.design.pip(line * 0.17, line * 0.54, line * 0.12, { fill: job.palette.accent })]
        : stack(setText(job, number(index), typeStyle, widest + line * 0.2, { tag: 'Lbl' })).marks;
    return tagged('LI', inset ? opening(marks, body) : body);
  });
  return tagged('L', series(flows, line * 0.15));
}

/** Labels in bold down the left, and what they label beside them. Empty rows are left out. */
export function labelled(
  job: PrintJob,
  width: number,
  typeStyle: TypeStyle,
  all: readonly (readonly [label: StyledText, value: StyledText])[],
): Flow {
  const rows = all.filter(([, value]) => value.length > 0);
  const bold = { ...typeStyle, bold: true };
  const line = lineHeight(job, typeStyle);
  const widest = Math.min(
    width * 0.4,
    Math.max(0, ...rows.map(([label]) => widthOf(job, label, bold))),
  );
  const inset = widest + line * 0.55;
  const flows = rows.map(([label, value]) =>
    tagged(
      'LI',
      beside([
        [0, setText(job, label, bold, widest, { tag: 'Lbl' })],
        [inset, setText(job, value, typeStyle, width - inset, { tag: 'LBody' })],
      ]),
    ),
  );
  return tagged('L', series(flows, line * 0.18));
}

/** A faction's emblem and name, with a few words under the name. */
export function factionRow(job: PrintJob, ref: EntryRef, words: StyledText, width: number): Flow {
  const faction = badgeOf(job.edition, ref);
  const side = 19 * job.scale;
  const inset = side + 7;
  const name = secretIf(faction.secrecy !== 'public', { type: 'mention', ref, text: faction.name });
  const text = [
    ...setText(job, name, typeFor(job, 'aside', { bold: true }), width - inset),
    ...setText(job, words, 'caption', width - inset),
  ];
  return badged(emblem(job, ref, side), inset, text, heightOf(text));
}

/** A title, made smaller if that saves it a line or it would take many. */
export function title(
  job: PrintJob,
  words: StyledText,
  width: number,
  align: Align,
  tag = 'H1',
): Flow {
  const typeStyle = job.design.type.title;
  const fitting = (width - 1) / widthOf(job, words, typeStyle);
  const shrink =
    fitting >= 0.74 ? Math.min(1, fitting) : Math.max(0.55, Math.min(0.86, fitting * 1.8));
  return kept(
    setText(job, words, { ...typeStyle, size: typeStyle.size * shrink }, width, {
      align,
      even: true,
      tag,
    }),
  );
}

/** The top of a handout for the GM, or of a chapter. */
export function pageHead(job: PrintJob, kicker: StyledText, words: StyledText, tag = 'H1'): Flow {
  const { design, palette, area } = job;
  return kept([
    ...setText(job, kicker, 'kicker', area.width, { align: design.titles }),
    ...title(job, words, area.width, design.titles, tag),
    ...whole(design.heavyRule(area.width, palette), 7),
  ]);
}

/** Lines to write on, down to the foot of the page. Nothing if too few would fit. */
export function notes(job: PrintJob, width: number, room: number): Box | null {
  const head = (matter: Flow): Box => stack(section(job, say(job.edition, 'Notes'), width, matter));
  const left = room - head(whole({ height: 0, marks: [] })).height;
  const count = Math.floor(left / 20);
  if (count < 2) return null;
  // The footer's own rule is the last line.
  const step = (left + 6) / count;
  const marks = Array.from({ length: count - 1 }, (_, index) =>
    across(0, (index + 1) * step - 2, width, PENCIL_LINE, 0.5),
  );
  return head(whole({ height: left, marks }));
}
