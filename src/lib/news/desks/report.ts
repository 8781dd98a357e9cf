import type { KnownEvent, Noun } from '../../view/index.ts';
import { angleMark, type Filed } from '../archive.ts';
import type { Draft } from '../month.ts';
import type { Job, Newsroom } from '../newsroom.ts';
import type { Shelf } from '../phrases/shelf.ts';
import { copyedit } from '../words/copyedit.ts';
import { verbatim } from '../words/facts.ts';
import type { Pen } from '../words/pen.ts';
import { joined, type Passage } from '../words/tokens.ts';
import type { Wear } from '../words/wear.ts';

/** The bare telling of one event, which reads the same wherever the editor puts it. */
export interface Report {
  readonly filed: Filed;
  readonly job: Job;
  readonly pen: Pen;
  readonly headline: Passage | null;
  readonly deed: Passage;
  readonly detail: Passage | null;
  /** Falls, births and places that changed hands, which are never left out. */
  readonly upshot: Passage;
}

/** For an event that no line suits. */
const FALLBACK = 'fallback';

function untoldTransfers(event: KnownEvent, pen: Pen): KnownEvent['transfers'][] {
  const told = pen.said.has('prize') || event.roles.includes('place');
  const byHeir = new Map<string | undefined, KnownEvent['transfers']>();
  for (const transfer of event.transfers) {
    const { place, to } = transfer;
    if (told && place.key === event.place?.key) continue;
    byHeir.set(to?.key, [...(byHeir.get(to?.key) ?? []), transfer]);
  }
  return [...byHeir.values()];
}

function upshotOf(room: Newsroom, event: KnownEvent, pen: Pen): Passage {
  const entryIndex = room.cast(event.key, event.after);
  const fall = event.fallen.length > 0 && !pen.said.has('fallen') ? pen.write('fall') : null;
  const birth = event.born.length > 0 ? pen.write('birth') : null;
  const transfers = untoldTransfers(event, pen).map((moves, index) => {
    const facts = {
      lands: entryIndex.names(moves.map(({ place }) => place)),
      faction: entryIndex.name(moves[0]?.to),
      former: entryIndex.name(moves[0]?.from),
    };
    return pen.with({ facts }).write('transfer', index);
  });
  return joined([fall, birth, ...transfers]);
}

/** `text` is the GM's own sentence, which takes the place of our incident. */
export function report(room: Newsroom, filed: Filed, wear: Wear, text = filed.event.text): Report {
  const { event } = filed;
  const job = { key: event.key, day: event.day, wear };
  const facts = { ...room.eventFacts(job, filed), event: () => room.recollection(job, filed) };

  const pen = room.pen(job, filed.wording, facts);
  const spare = room.pen(job, FALLBACK, facts);

  const angle = text ? [] : pen.chooseAngle();
  const ours = text ? pen.write('sequel') : (pen.write('deed') ?? spare.write('deed'));
  const marks = pen.angle ? [angleMark(event, pen.angle)] : [];
  room.archive.spend(marks);
  const detail = text ? null : pen.flourish('detail');
  const fell = event.fallen.length > 0 ? pen.headline('fall-headline') : null;
  return {
    filed,
    job,
    pen,
    headline: fell ?? pen.headline() ?? spare.headline(),
    deed: [
      ...angle,
      ...marks.map((mark) => ({ type: 'mark' as const, mark })),
      ...joined([verbatim(text)?.say?.(false) ?? null, ours]),
    ],
    detail,
    upshot: upshotOf(room, event, pen),
  };
}

/** One line for the sheet of each faction in a story, from the weightiest event that names it. */
export function latelyOf(shelf: Shelf, reports: readonly Report[]): NonNullable<Draft['lately']> {
  const lines = reports.flatMap(({ filed: { event, branch }, pen }) => {
    const line = (noun: Noun | null, part: string): NonNullable<Draft['lately']> => {
      const written = noun?.ref && pen.with({ branch }).label(part);
      if (!noun?.ref || !written) return [];
      const [text = []] = copyedit(shelf, [written], { subject: noun });
      return [{ faction: noun.ref, text }];
    };
    return [...line(event.actor, 'did'), ...line(event.target, 'underwent')];
  });
  return lines.filter(
    ({ faction }, index) => lines.findIndex((line) => line.faction === faction) === index,
  );
}
