import type { Story } from '../../view/index.ts';
import { isPublic, pairOf, sharesAName, type Filed } from '../archive.ts';
import { entriesIn, type Draft, type Month } from '../month.ts';
import { briefOf, roundupOf, storyOf, type Bundle } from './layout.ts';
import { latelyOf, report, type Report } from './report.ts';
import { summaryPen } from './roundup.ts';

/** Stories on a page, the lead among them. Lesser news goes among the briefs. */
const FULL_PAGE = 5;
/** With fewer stories than this, briefs are told at length. */
export const THIN_PAGE = 3;
const MAX_FOLDED = 4;

/** Of two that weigh the same, the later is the news. */
const byWeight = (bundle: Bundle): Report[] =>
  bundle.toReversed().sort((a, b) => b.filed.weight - a.filed.weight);

const weightOf = (bundle: Bundle): number =>
  byWeight(bundle).reduce(
    (total, { filed }, index) => total + filed.weight / (index === 0 ? 1 : 3),
    0,
  );

/** Events that share a thread belong in one story. */
function threadOf({ event, feud, tone }: Filed): string {
  const { actor, target, person, notice, key } = event;
  if (feud) return `feud ${feud}`;
  if (actor && target && tone === 'accord') return `accord ${pairOf(actor, target)}`;
  if (!actor && target && !person) return `party ${target.key}`;
  const small = notice === 'brief' || actor?.masked;
  return actor && small ? `affairs ${actor.key} ${tone} ${target?.key}` : key;
}

function fold(reports: readonly Report[]): Bundle[] {
  const bundles: Report[][] = [];
  const open = new Map<string, Report[]>();
  for (const each of reports) {
    const { event, cause, feud } = each.filed;
    // What follows at once from another event is part of its story: an heir, a first success.
    const atOnce = cause?.event.day === event.day && sharesAName(event, cause.event);
    const sequel = atOnce && !feud && !event.text ? cause.event.key : '';
    const fitting = [open.get(sequel), open.get(threadOf(each.filed))].find(
      (bundle) => bundle && bundle.length < MAX_FOLDED && !event.rewritten,
    );
    const bundle = fitting ?? [];
    if (!fitting) bundles.push(bundle);
    bundle.push(each);
    if (!event.rewritten) open.set(threadOf(each.filed), bundle).set(event.key, bundle);
  }
  return bundles;
}

function rank(bundles: readonly Bundle[], leadTaken: boolean): Map<Bundle, Story['rank']> {
  const weighty = ({ filed: { event } }: Report): boolean =>
    event.fallen.length > 0 || event.born.length > 0 || event.rewritten || event.major;
  const weights = new Map(bundles.map((bundle) => [bundle, weightOf(bundle)]));
  return new Map(
    [...weights]
      .sort(([, a], [, b]) => b - a)
      .map(([bundle], index) => {
        if (index === 0 && !leadTaken) return [bundle, 'lead'];
        const notable = bundle.some(({ filed }) => filed.event.notice === 'story');
        const full = bundle.some(weighty) || index < (notable ? FULL_PAGE : THIN_PAGE);
        return [bundle, full ? 'story' : 'brief'];
      }),
  );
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
    const ordered = byWeight(bundle);
    const chief = ordered[0] as Report;
    const place = ranks.get(bundle) ?? 'brief';
    const lead = place === 'lead';
    const summary = place === 'brief' ? null : summaryPen(room, bundle, editing);
    const heading = (summary ?? chief.pen).with({ wear: editing });
    heading.said.clear();
    return {
      channel: 'crier',
      rank: place,
      day: chief.filed.event.day,
      weight: weightOf(bundle),
      kicker: heading.label('kicker'),
      headline: summary?.headline() ?? chief.headline,
      deck: lead ? heading.write('deck') : null,
      paragraphs:
        place === 'brief'
          ? briefOf(bundle, editing)
          : summary
            ? roundupOf(room, bundle, summary, editing)
            : storyOf(room, bundle, chief, lead, editing),
      about: bundle.flatMap(({ filed }) => entriesIn(filed)),
      lately: latelyOf(room.shelf, ordered),
      events: ordered.map(({ filed }) => filed),
    };
  });
}
