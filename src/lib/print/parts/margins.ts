import { graphemesOf } from '../../art/measure.ts';
import { say } from '../../edition/index.ts';
import { across, ARTIFACT, at, path, rect, type Mark } from '../layout/marks.ts';
import { label } from '../layout/paragraph.ts';
import { BAND_HEIGHT, type PageSet, type PrintJob } from '../job.ts';
import { spansOf, widthOf } from './text.ts';

/** White on black between warning stripes, so that it shows from across a table and in gray. */
function band(job: PrintJob): Mark[] {
  const { area, design, palette, edition } = job;
  const y = design.margin - 6;
  const typeStyle = {
    role: 'label',
    size: 10,
    leading: 1,
    bold: true,
    capitals: true,
    tracking: 0.08,
    color: 'paper',
  } as const;
  const words = shortened(job, say(edition, 'GM only'), area.width / 2);
  const stripes = Math.floor((area.width - widthOf(job, words, typeStyle) - 50) / 2 / 13);
  const stripe = (x: number): Mark =>
    path({ fill: palette.paper }, 'M', x, y + 3, 'h 5 l -6', BAND_HEIGHT - 6, 'h -5 Z');
  return [
    rect(area.x, y, area.width, BAND_HEIGHT, { fill: palette.ink }),
    ...Array.from({ length: stripes }, (_, index) => [
      stripe(area.x + 11 + index * 13),
      stripe(area.x + area.width - 10 - index * 13),
    ]).flat(),
    ...label(
      spansOf(job, words, typeStyle),
      area.x + area.width / 2,
      y + BAND_HEIGHT / 2 + 3.4,
      'center',
    ),
  ];
}

/** A footer has one line, and only repeats what is printed in full elsewhere. */
function shortened(job: PrintJob, text: string, width: number): string {
  const natural = widthOf(job, text, job.design.type.footer);
  if (natural <= width) return text;
  const letters = graphemesOf(text);
  return shortened(
    job,
    `${letters.slice(0, Math.min(letters.length - 2, (letters.length * width) / natural)).join('')}…`,
    width,
  );
}

function footer(job: PrintJob, { url }: PageSet, number: string): Mark[] {
  const { area, design, palette, edition } = job;
  const y = area.y + area.height + 7;
  const half = area.width / 2 - (number ? 28 : 6);
  const words = (text: string, x: number, align: 'left' | 'center' | 'right'): Mark[] =>
    label(spansOf(job, text, design.type.footer), area.x + x, y + 11, align);
  // An address that is cut short leads nowhere, so a long one gives way to the site's own.
  const address = [url, url && edition.site]
    .map((each) => (each ? decodeURI(each).replace(/^https?:\/\/|\/$/g, '') : ''))
    .find((each) => widthOf(job, each, design.type.footer) <= half);
  return [
    across(area.x, y, area.width, palette.ink, 0.6),
    ...words(shortened(job, edition.title, half), 0, 'left'),
    ...words(number, area.width / 2, 'center'),
    ...words(address ?? '', area.width, 'right'),
  ];
}

/** A page with what goes around it. A null `number` leaves the footer out. */
export function withMargins(
  job: PrintJob,
  part: PageSet,
  marks: readonly Mark[],
  number: string | null,
): Mark[] {
  const around = [
    ...(part.bare ? [] : job.design.border(job.page, job.palette)),
    ...(number === null ? [] : footer(job, part, number)),
  ];
  const warning = job.edition.audience === 'gm' ? band(job) : [];
  return [at(0, 0, warning, ARTIFACT), ...marks, at(0, 0, around, ARTIFACT)];
}
