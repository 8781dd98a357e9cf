import type { Newsroom } from '../newsroom.ts';
import { words, type Fact } from '../words/facts.ts';
import type { Pen } from '../words/pen.ts';
import { isBlank, joined, type Passage } from '../words/tokens.ts';
import type { Wear } from '../words/wear.ts';
import type { Report } from './report.ts';

/** The reports of one story, in the order in which they happened. */
export type Bundle = readonly Report[];

/** What an event answers or repeats, unless the story itself tells that. */
function memoryOf(pen: Pen, { filed }: Report, bundle: Bundle): Passage | null {
  const earlier = filed.cause ?? filed.last;
  const told = bundle.slice(
    0,
    bundle.findIndex((each) => each.filed === filed),
  );
  const inStory =
    bundle.some((each) => each.filed === earlier) ||
    told.some((each) => each.filed.cause === earlier);
  return !earlier || inStory || pen.said.has(earlier.event.key) ? null : pen.write('why');
}

const causeOf = (pen: Pen, report: Report, bundle: Bundle): Passage | null =>
  report.filed.cause ? memoryOf(pen, report, bundle) : null;

export function briefOf(bundle: Bundle, wear: Wear): Passage[] {
  const parts = bundle.flatMap((each) => [
    each.deed,
    each.upshot,
    causeOf(each.pen.with({ wear }), each, bundle),
  ]);
  return [joined(parts)];
}

function turnedBy(room: Newsroom, pen: Pen, { filed: { event } }: Report): Passage | null {
  const [turn] = event.turned;
  if (!turn || event.fallen.length > 0) return null;
  const cast = room.cast(event.key, event.after);
  const facts = {
    faction: cast.name(turn.faction),
    other: cast.name(turn.toward),
    attitude: { is: turn.now },
  };
  const turning = pen.with({ facts });
  const line = turning.aside('turned');
  for (const fact of turning.said) pen.said.add(fact);
  return line;
}

/** A story of one event. The lead has room for all that is known; the rest take what matters most. */
function single(room: Newsroom, report: Report, lead: boolean, wear: Wear): Passage[] {
  const { event } = report.filed;
  const past = (): Fact | undefined => room.pastFact({ ...report.job, wear }, event);
  const pen = report.pen.with({ wear, facts: { past } });
  const fell = event.fallen.length > 0;
  const why = memoryOf(pen, report, [report]);
  const again = lead || !why ? pen.aside('again') : null;
  const turned = lead || !(why || again) ? turnedBy(room, pen, report) : null;
  const stakes = !fell && (lead || !(why || again || turned)) ? pen.flourish('stakes') : null;
  const recalled = lead && !why ? pen.aside('past') : null;
  const voice = pen.flourish(fell ? 'epitaph' : 'voice');

  const opening = [report.deed, report.detail, report.upshot];
  const background = [why, again, turned, stakes, recalled].filter(
    (part) => part && !isBlank(part),
  );
  if (!lead) return [joined([...opening, ...background, voice])];
  if (background.length < 2) return [joined(opening), joined([...background, voice])];
  return [joined(opening), joined(background), joined([voice])];
}

/** In a feud the chief event leads, then what followed it, then what led up to it. */
function folded(
  room: Newsroom,
  bundle: Bundle,
  chief: Report,
  lead: boolean,
  wear: Wear,
): Passage[] {
  const latest = bundle.at(-1) as Report;
  const start =
    chief.filed.feud && bundle[0]?.job.day !== chief.job.day ? bundle.indexOf(chief) : 0;
  const [first, ...later] = bundle.slice(start) as [Report, ...Report[]];
  const why = memoryOf(first.pen.with({ wear }), first, bundle);
  const run = (reports: Bundle, side: 'earlier' | 'later'): Passage[] =>
    reports.map((each, index) => {
      const pen = each.pen.with({ wear, facts: { side: words(side) } });
      const turnabout = side === 'later' && each.filed.tone === 'win' && each.filed.streak === 1;
      const bridge = each.filed.feud && (index === 0 || turnabout) ? pen.write('bridge') : null;
      const detail = each === chief ? each.detail : null;
      return joined([bridge, each.deed, detail, each.upshot, causeOf(pen, each, bundle)]);
    });
  const [after, before] = [run(later, 'later'), run(bundle.slice(0, start), 'earlier')];

  // After a look back, a count of the latest kind of blow would seem to be of the wrong one.
  const closing = latest.pen.with({
    wear,
    facts: start > 0 ? { count: undefined, streak: undefined } : {},
  });
  const spare = lead && start === 0 && bundle.length < 3;
  const ending =
    latest.filed.event.fallen.length > 0
      ? closing.flourish('epitaph')
      : ((latest.filed.bouts > bundle.length ? closing.aside('again') : null) ??
        turnedBy(room, closing, latest) ??
        (spare ? closing.flourish('voice') : null));
  // No paragraph tells more than two events.
  const sections = [after, before]
    .flatMap((told) => [told.slice(0, 2), told.slice(2)])
    .filter((told) => told.length > 0);
  return [
    joined([first.deed, first === chief || lead ? first.detail : null, first.upshot, why]),
    ...sections.map((told) => joined(told === sections.at(-1) ? [...told, ending] : told)),
  ];
}

export function storyOf(
  room: Newsroom,
  bundle: Bundle,
  chief: Report,
  lead: boolean,
  wear: Wear,
): Passage[] {
  return bundle.length > 1
    ? folded(room, bundle, chief, lead, wear)
    : single(room, chief, lead, wear);
}
