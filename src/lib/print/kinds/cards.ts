import { say, type Article, type Month } from '../../edition/index.ts';
import { rumorsOf } from '../handouts.ts';
import { beside, spaced, whole, type Flow } from '../layout/flow.ts';
import { across } from '../layout/marks.ts';
import { PENCIL_LINE } from '../parts/blocks.ts';
import { quoted } from '../parts/rumor.ts';
import { cutoutPages, type Cutout } from '../parts/cutouts.ts';
import { setText } from '../parts/text.ts';
import { typeFor, type PageSet, type PrintJob } from '../job.ts';

const SHEET = { columns: 2, rows: 4, margin: 8, padding: 17, scales: [1.3, 1.15, 1, 0.88, 0.78] };

function head(job: PrintJob, month: Month, width: number): Flow {
  const muted = typeFor(job, 'kicker', { color: 'muted' });
  return beside([
    [0, setText(job, say(job.edition, 'Overheard'), 'kicker', width * 0.45)],
    [width * 0.5, setText(job, month.name, muted, width * 0.5, { align: 'right' })],
  ]);
}

/** A card ends up in a player's hand, so not even the GM's says whether it is true. */
function card(job: PrintJob, month: Month, rumor: Article): Cutout {
  const { design, palette } = job;
  const align = design.titles;
  return {
    head: (width) => head(job, month, width),
    body: (scaled, width) =>
      setText(scaled, quoted(job, rumor), 'body', width, { align, even: align === 'center' }),
    foot: (width) => [
      ...whole(design.ornament(width, palette)),
      ...spaced(2, setText(job, rumor.speaker, 'caption', width, { align, even: true })),
    ],
  };
}

/** For a rumor that the GM makes up at the table. */
function blank(job: PrintJob, month: Month): Cutout {
  const line = (width: number): Flow =>
    whole({ height: 21, marks: [across(0, 20, width, PENCIL_LINE, 0.5)] });
  return {
    head: (width) => head(job, month, width),
    body: (_, width) => [1, 2, 3, 4].flatMap(() => line(width)),
    foot: () => [],
  };
}

export function cards(job: PrintJob, month: Month): PageSet {
  const slips = rumorsOf(month).map((rumor) => card(job, month, rumor));
  return {
    title: say(job.edition, 'Rumor cards, {month}', { month: month.name }),
    anchor: `cards-${month.turn}`,
    url: null,
    pages: cutoutPages(job, slips, SHEET, blank(job, month)),
    bare: true,
  };
}
