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
  const entryIndex = room.cast(event.key, event.after);
  const facts = {
    faction: entryIndex.name(turn.faction),
    other: entryIndex.seenBy(turn.faction, turn.toward),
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

/** Where an event lies from the one told before it. `since` comes back from a look at the past. */
type Side = 'earlier' | 'later' | 'since';

const turnsTheTables = (report: Report | undefined): boolean =>
  report?.filed.tone === 'win' && report.filed.last?.winner?.key === report.filed.loser?.key;

/** Events in the order in which they happened, two to a paragraph. */
function inTurn(run: Bundle, bundle: Bundle, opening: Side | null, wear: Wear): Passage[] {
  const told = run.map((each, index) => {
    const side = index === 0 ? opening : turnsTheTables(each) ? 'later' : null;
    const pen = each.pen.with({ wear, facts: { side: words(side) } });
    const bridge = each.filed.feud && side ? pen.write('bridge') : null;
    // A long story has room for only one look outside the month.
    const why = index === 0 || bundle.length < 3 ? causeOf(pen, each, bundle) : null;
    return joined([bridge, each.deed, each.upshot, why]);
  });
  return [told.slice(0, 2), told.slice(2)].filter(({ length }) => length > 0).map(joined);
}

function closed(paragraphs: readonly Passage[], ending: Passage | null): Passage[] {
  return [...paragraphs.slice(0, -1), joined([paragraphs.at(-1) ?? null, ending])];
}

/** Where the two sides stand after the last of a story's events. */
function endingOf(room: Newsroom, bundle: Bundle, wear: Wear): Passage | null {
  const latest = bundle.at(-1) as Report;
  // After several events, a count of the latest kind of blow would seem to be of them all.
  const pen = latest.pen.with({ wear, facts: { count: undefined, streak: undefined } });
  if (bundle.some(({ filed }) => filed.event.fallen.length > 0)) return null;
  const again = latest.filed.bouts > bundle.length ? pen.aside('again') : null;
  return again ?? turnedBy(room, pen, latest);
}

/** The chief event leads, then what led up to it, then what has followed. */
function folded(room: Newsroom, bundle: Bundle, chief: Report, wear: Wear): Passage[] {
  const start = bundle.indexOf(chief);
  const pen = chief.pen.with({ wear });
  const [before, after] = [bundle.slice(0, start), bundle.slice(start + 1)];
  const why = before.length > 0 ? causeOf(pen, chief, bundle) : memoryOf(pen, chief, bundle);
  const paragraphs = [
    joined([chief.deed, chief.detail, chief.upshot, why]),
    ...inTurn(before, bundle, 'earlier', wear),
    ...inTurn(after, bundle, before.length > 0 ? 'since' : 'later', wear),
  ];
  if (chief.filed.event.fallen.length > 0)
    return [...paragraphs, joined([pen.flourish('epitaph')])];
  return closed(paragraphs, endingOf(room, bundle, wear));
}

/** A sentence that sums up a feud, and then its blows in the order in which they fell. */
export function roundupOf(room: Newsroom, bundle: Bundle, summary: Pen, wear: Wear): Passage[] {
  const opening = joined([
    summary.write('deed'),
    ...inTurn(bundle.slice(0, 1), bundle, null, wear),
  ]);
  const rest = inTurn(bundle.slice(1), bundle, turnsTheTables(bundle[1]) ? 'later' : null, wear);
  return closed([opening, ...rest], endingOf(room, bundle, wear));
}

export function storyOf(
  room: Newsroom,
  bundle: Bundle,
  chief: Report,
  lead: boolean,
  wear: Wear,
): Passage[] {
  return bundle.length > 1 ? folded(room, bundle, chief, wear) : single(room, chief, lead, wear);
}
