import { mastheadOf } from '../../art/masthead.ts';
import { say } from '../../edition/index.ts';
import { cut, series, stack, whole, type Flow } from '../layout/flow.ts';
import { ARTIFACT, at, unseen, type Mark } from '../layout/marks.ts';
import { typeFor, type PrintJob } from '../job.ts';
import { evenlyChunked } from '../layout/rows.ts';
import { drawn, emblem } from './figures.ts';
import { curl } from '../../art/quotes.ts';
import { setText, widthOf } from './text.ts';

const MOST_EMBLEMS = 12;
const PADDING = 30;

function emblems(job: PrintJob, width: number): Flow {
  const shown = job.edition.factions
    .filter(({ secrecy }) => secrecy === 'public')
    .slice(0, MOST_EMBLEMS);

  const [side, gap] = [shown.length > 8 ? 58 : 68, 22];
  const rows = evenlyChunked(shown, 4).map((row) => {
    const left = (width - row.length * (side + gap) + gap) / 2;
    const boxes = row.map(({ ref }) => emblem(job, ref, side));
    const marks = boxes.map((box, index) => at(left + index * (side + gap), 0, box.marks));
    return whole({ height: Math.max(...boxes.map(({ height }) => height)), marks });
  });
  return series(rows, 16);
}

/** The first page of the book. `rest` says that the campaign's summary was too long for it. */
export async function cover(job: PrintJob): Promise<{ marks: Mark[]; rest: boolean }> {
  const { edition, folder, design, palette, area } = job;
  const width = area.width - 2 * PADDING;
  // A masthead leaves a short title small, so the cover asks for a wider one, with empty ends.
  const ems = widthOf(job, edition.title, { role: 'masthead', size: 1, leading: 1, bold: true });
  const wide = width * Math.max(1, Math.min(1.6, 1 / (ems * 0.12 + 0.26)));
  const lettering = await mastheadOf(edition, folder, curl(edition.title), wide, palette);
  const title = drawn(
    job,
    { ...lettering, labels: [], title: edition.title },
    { width: wide, height: 200 },
  );
  const words = stack(
    setText(job, edition.title, 'footer', width, { align: 'center', tag: 'Title' }),
  );
  const centered = { align: 'center', even: true } as const;
  const deck = typeFor(job, 'deck', { size: design.type.deck.size * 1.15 });
  const [summary, rest] = cut(setText(job, edition.summary, deck, width, centered), 130);
  const { today } = edition;
  const asOf = today ? say(edition, 'As of {date}', { date: today.text }) : '';
  const matter = stack(
    series(
      [
        setText(
          { ...job, scale: 1.4 },
          say(edition, 'The Campaign Book'),
          'kicker',
          width,
          centered,
        ),
        whole({
          height: title.height,
          marks: [at((width - title.width) / 2, 0, title.marks, ARTIFACT), ...unseen(words.marks)],
        }),
        rest.length > 0 ? [] : summary,
        whole(design.ornament(width, palette)),
        emblems(job, width),
        setText({ ...job, scale: 1.2 }, asOf, 'dateline', width, centered),
      ],
      24,
    ),
  );
  const size = { width: area.width, height: area.height + 14 };
  const marks = [
    ...design.frame(size, palette),
    at(PADDING, (size.height - matter.height) * 0.45, matter.marks),
  ];
  return { marks: [at(area.x, area.y, marks)], rest: rest.length > 0 };
}
