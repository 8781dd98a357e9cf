import { pageOf, say, type EntryRef, type FactionPage } from '../../edition/index.ts';
import type { Voice } from '../designs/design.ts';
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
import { lineOf, voiceOf, type Press } from '../press.ts';
import { badged, emblem } from './figures.ts';
import { SECRET_SHADE, secretIf, setText, widthOf, type Words } from './text.ts';

/** A frame is one piece, and must fit in what a page has left under its heading. */
const TALLEST_FRAME = 300;
export const PENCIL_LINE = '#b4b4b4';

export function hairline(press: Press, width: number, room: number): Flow {
  const marks = [across(0, room, width, press.palette.rule, 0.6)];
  return [{ height: room * 2, before: 0, keep: true, parting: true, marks }];
}

export function ornament(press: Press, width: number, room: number): Flow {
  const { height, marks } = press.design.ornament(width, press.palette);
  return [
    {
      height: height + room * 2,
      before: 0,
      keep: true,
      parting: true,
      marks: [at(0, room, marks)],
    },
  ];
}

/** A title over some matter, or nothing if there is none. */
export function section(press: Press, title: Words, width: number, matter: Flow, tag = 'H2'): Flow {
  if (matter.length === 0) return [];
  const { design, palette } = press;
  const inset = design.sectionInset;
  const words = stack(
    setText(press, title, 'section', width - inset, { tag, align: design.headings }),
  );
  const lines = design.section({ width, height: words.height }, palette);
  const heading = whole({
    height: lines.height,
    marks: [at(inset, 0, words.marks), ...lines.marks],
  });
  return tagged('Sect', [...kept(heading), ...spaced(lineOf(press) * 0.35, matter)]);
}

/** In the design's frame. What is too long for one gets a line down each side. */
export function framed(press: Press, width: number, set: (width: number) => Flow, least = 0): Flow {
  const padding = 13 * press.scale;
  const matter = shifted(padding, set(width - 2 * padding));
  if (heightOf(matter) > TALLEST_FRAME) {
    const ink = { fill: press.palette.ink };
    return backed(matter, (height) => [0, width - 1].map((x) => rect(x, 0, 1, height, ink)));
  }
  const inner = stack(matter);
  const height = Math.max(inner.height + 2 * padding - 3, Math.min(least, TALLEST_FRAME));
  const frame = press.design.frame({ width, height }, press.palette);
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
export function gmOnly(press: Press, width: number, set: (width: number) => Flow): Flow {
  const inset = insetWithin(width, 14) / 2;
  const padding = whole({ height: 4, marks: [] });
  const title = setText(press, say(press.edition, 'GM only'), 'kicker', width - 2 * inset);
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
    rect(0, -0.3, 1.6, height + 0.3, { fill: press.palette.accent }),
  ]);
}

export function bulleted(
  press: Press,
  width: number,
  voice: Voice,
  items: readonly ((width: number) => Flow)[],
  start: number | null = null,
): Flow {
  const line = lineOf(press, voice);
  const number = (index: number): string => `${(start ?? 0) + index}.`;
  const widest = start === null ? line * 0.4 : widthOf(press, number(items.length - 1), voice);
  const inset = insetWithin(width, widest + line * 0.35);
  const flows = items.map((set, index) => {
    const matter = set(width - inset);
    const body = shifted(inset, matter.length ? matter : whole({ height: line, marks: [] }), {
      type: 'LBody',
    });
    const marks =
      start === null
        ? [press.design.pip(line * 0.17, line * 0.54, line * 0.12, { fill: press.palette.accent })]
        : stack(setText(press, number(index), voice, widest + line * 0.2, { tag: 'Lbl' })).marks;
    return tagged('LI', inset ? opening(marks, body) : body);
  });
  return tagged('L', series(flows, line * 0.15));
}

/** Labels in bold down the left, and what they label beside them. Empty rows are left out. */
export function labelled(
  press: Press,
  width: number,
  voice: Voice,
  all: readonly (readonly [label: Words, value: Words])[],
): Flow {
  const rows = all.filter(([, value]) => value.length > 0);
  const bold = { ...voice, bold: true };
  const line = lineOf(press, voice);
  const widest = Math.min(
    width * 0.4,
    Math.max(0, ...rows.map(([label]) => widthOf(press, label, bold))),
  );
  const inset = widest + line * 0.55;
  const flows = rows.map(([label, value]) =>
    tagged(
      'LI',
      beside([
        [0, setText(press, label, bold, widest, { tag: 'Lbl' })],
        [inset, setText(press, value, voice, width - inset, { tag: 'LBody' })],
      ]),
    ),
  );
  return tagged('L', series(flows, line * 0.18));
}

/** A faction's emblem and name, with a few words under the name. */
export function factionRow(press: Press, ref: EntryRef, words: Words, width: number): Flow {
  const faction = pageOf<FactionPage>(press.edition, ref);
  const side = 19 * press.scale;
  const inset = side + 7;
  const name = secretIf(faction.secrecy !== 'public', { type: 'mention', ref, text: faction.name });
  const text = [
    ...setText(press, name, voiceOf(press, 'aside', { bold: true }), width - inset),
    ...setText(press, words, 'caption', width - inset),
  ];
  return badged(emblem(press, faction, side), inset, text, heightOf(text));
}

/** A title, made smaller if that saves it a line or it would take many. */
export function title(press: Press, words: Words, width: number, align: Align, tag = 'H1'): Flow {
  const voice = press.design.voices.title;
  const fitting = (width - 1) / widthOf(press, words, voice);
  const shrink =
    fitting >= 0.74 ? Math.min(1, fitting) : Math.max(0.55, Math.min(0.86, fitting * 1.8));
  return kept(
    setText(press, words, { ...voice, size: voice.size * shrink }, width, {
      align,
      even: true,
      tag,
    }),
  );
}

/** The top of a handout for the GM, or of a chapter. */
export function pageHead(press: Press, kicker: Words, words: Words, tag = 'H1'): Flow {
  const { design, palette, area } = press;
  return kept([
    ...setText(press, kicker, 'kicker', area.width, { align: design.titles }),
    ...title(press, words, area.width, design.titles, tag),
    ...whole(design.heavyRule(area.width, palette), 7),
  ]);
}

/** Lines to write on, down to the foot of the page. Nothing if too few would fit. */
export function notes(press: Press, width: number, room: number): Box | null {
  const head = (matter: Flow): Box =>
    stack(section(press, say(press.edition, 'Notes'), width, matter));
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
