import type { Story } from '../../view/index.ts';
import { isPublic, pairOf, type Filed } from '../archive.ts';
import { entriesIn, type Draft, type Month } from '../month.ts';
import { words } from '../words/facts.ts';
import type { Pen } from '../words/pen.ts';
import { joined, type Passage } from '../words/tokens.ts';
import type { Wear } from '../words/wear.ts';
import { latelyOf, report, type Report } from './report.ts';

/** Stories on a page, the lead among them. Lesser news goes among the briefs. */
const FULL_PAGE = 5;
/** With fewer stories than this, briefs are told at length. */
export const THIN_PAGE = 3;
const MAX_FOLDED = 4;

/** The events of one story, in the order in which they happened. */
interface Bundle {
  readonly reports: Report[];
}

const weightOf = ({ reports }: Bundle): number =>
  reports
    .map(({ filed }) => filed.weight)
    .sort((a, b) => b - a)
    .reduce((total, weight, index) => total + (index === 0 ? weight : weight / 3), 0);

/** Events that share a thread belong in one story. */
function threadOf({ event, feud, tone }: Filed): string {
  const { actor, target, person, notice, key } = event;
  if (feud) return `feud ${feud}`;
  if (actor && target && tone === 'accord') return `accord ${pairOf(actor, target)}`;
  if (!actor && target && !person) return `party ${target.key}`;
  return actor && notice === 'brief' ? `affairs ${actor.key}` : key;
}

function fold(reports: readonly Report[]): Bundle[] {
  const bundles: Bundle[] = [];
  const open = new Map<string, Bundle>();
  for (const each of reports) {
    const { event, cause, feud } = each.filed;
    // What follows at once from another event is part of its story: an heir, a first success.
    const sequel = !feud && cause?.event.day === event.day && !event.text ? cause.event.key : '';
    const fitting = [open.get(sequel), open.get(threadOf(each.filed))].find(
      (bundle) => bundle && bundle.reports.length < MAX_FOLDED && !event.rewritten,
    );
    const bundle = fitting ?? { reports: [] };
    if (!fitting) bundles.push(bundle);
    bundle.reports.push(each);
    if (!event.rewritten) open.set(threadOf(each.filed), bundle).set(event.key, bundle);
  }
  return bundles;
}

function rank(bundles: readonly Bundle[], leadTaken: boolean): Map<Bundle, Story['rank']> {
  const weighty = ({ filed: { event } }: Report): boolean =>
    event.fallen.length > 0 || event.born.length > 0 || event.rewritten || event.major;
  const ordered = bundles.toSorted((a, b) => weightOf(b) - weightOf(a));
  return new Map(
    ordered.map((bundle, index) => {
      if (index === 0 && !leadTaken) return [bundle, 'lead'];
      const notable = bundle.reports.some(({ filed }) => filed.event.notice === 'story');
      const full = bundle.reports.some(weighty) || index < (notable ? FULL_PAGE : THIN_PAGE);
      return [bundle, full ? 'story' : 'brief'];
    }),
  );
}

/** What an event answers or repeats, unless the story itself tells that. */
function memoryOf(pen: Pen, { filed }: Report, bundle: Bundle): Passage | null {
  const earlier = filed.cause ?? filed.last;
  const inStory = bundle.reports.some((each) => each.filed === earlier);
  return !earlier || inStory || pen.said.has(earlier.event.key) ? null : pen.write('why');
}

function briefOf(bundle: Bundle, wear: Wear): Passage[] {
  const parts = bundle.reports.flatMap((each) => [
    each.deed,
    each.upshot,
    each.filed.cause ? memoryOf(each.pen.with({ wear }), each, bundle) : null,
  ]);
  return [joined(parts)];
}

function storyOf(
  month: Month,
  bundle: Bundle,
  chief: Report,
  lead: boolean,
  wear: Wear,
): Passage[] {
  const { room } = month;
  const { event } = chief.filed;
  const job = { ...chief.job, wear };
  const pen = chief.pen.with({ wear, facts: { past: () => room.pastFact(job, event) } });
  const rest = bundle.reports.filter((each) => each !== chief);
  const cast = room.cast(event.key, event.after);

  const why = memoryOf(pen, chief, bundle);
  const latest = bundle.reports.at(-1) === chief;
  const again = latest && (lead || !why) ? pen.write('again') : null;
  const [turn] = event.turned;
  const turned =
    turn && latest && !event.fallen.length
      ? pen
          .with({
            facts: {
              faction: cast.name(turn.faction),
              other: cast.name(turn.toward),
              attitude: { is: turn.now },
            },
          })
          .write('turned')
      : null;
  const roomy = lead ? rest.length < 2 : rest.length === 0;
  const voice = event.fallen.length > 0 ? pen.write('epitaph') : roomy ? pen.write('voice') : null;
  const bare = !why && !again && !turned;
  const stakes =
    roomy && !event.fallen.length && (lead || (bare && !voice)) ? pen.write('stakes') : null;
  const past = roomy && lead ? pen.write('past') : null;

  const others = rest.flatMap((each, index) => {
    const side = bundle.reports.indexOf(each) < bundle.reports.indexOf(chief) ? 'earlier' : 'later';
    const follows = side === 'later' && bundle.reports[bundle.reports.indexOf(each) - 1] === chief;
    const own = each.pen.with({ wear, facts: { side: words(side) } });
    const bridge = (index === 0 || follows) && each.filed.feud ? own.write('bridge') : null;
    const cause =
      each.filed.cause && each.filed.cause !== chief.filed.cause
        ? memoryOf(own, each, bundle)
        : null;
    return [bridge, each.deed, each.upshot, cause];
  });
  const opening = [chief.deed, chief.detail, chief.upshot];
  if (rest.length > 0)
    return [joined([...opening, why]), joined([...others, again, turned, voice])];
  if (!lead) return [joined([...opening, why, again, turned, stakes, voice])];
  return [joined(opening), joined([why, again, turned, stakes, past]), joined([voice])];
}

/** The month's public events, folded into stories and ranked by how much they changed. */
export function crierStories(month: Month, leadTaken: boolean): Draft[] {
  const { room } = month;
  const [reporting, editing] = [room.freshStock(), room.freshStock()];
  // One adjustment can make several events, and its sentence is printed once.
  const quoted = new Set<string>();
  const reports = month.filed
    .filter(({ event }) => isPublic(event))
    .map((filed) => {
      const text = JSON.stringify([filed.event.day, filed.event.text]);
      const repeated = quoted.has(text);
      quoted.add(text);
      return report(room, filed, reporting, repeated ? null : filed.event.text);
    });
  const bundles = fold(reports);
  const ranks = rank(bundles, leadTaken);

  return bundles.map((bundle) => {
    const byWeight = bundle.reports.toSorted((a, b) => b.filed.weight - a.filed.weight);
    const chief = byWeight[0] as Report;
    const place = ranks.get(bundle) ?? 'brief';
    const lead = place === 'lead';
    const heading = chief.pen.with({ wear: editing });
    heading.said.clear();
    return {
      channel: 'crier',
      rank: place,
      day: chief.filed.event.day,
      weight: weightOf(bundle),
      kicker: heading.write('kicker'),
      headline: chief.headline,
      deck: lead ? heading.write('deck') : null,
      paragraphs:
        place === 'brief' ? briefOf(bundle, editing) : storyOf(month, bundle, chief, lead, editing),
      about: bundle.reports.flatMap(({ filed }) => entriesIn(filed)),
      lately: latelyOf(byWeight),
      events: byWeight.map(({ filed }) => filed),
    };
  });
}
