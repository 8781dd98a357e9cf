import { THIN_PAGE } from '../events/memory.ts';
import { isAmongFriends, WEIGHT, type NewsEvent } from '../events/news-event.ts';
import { planStories, type StoryPlan } from '../events/story-plans.ts';
import { isClash } from '../events/tone.ts';
import type { IssueContext } from '../issue-context.ts';
import type { Draft } from './draft.ts';
import { isAwaited } from './hooks.ts';
import { likenessMark, report } from './report.ts';

/** News that could be left out is printed while the page has fewer stories than this. */
const FULL_PAGE = 3;
/** On a full page, one more item of this weight is printed in brief. */
const BRIEF = 3.7;
/** For how many days a blow, and a goal's coming to nothing, are not told again. */
const REST = { blow: 100, stall: 150 };

/** A turn of two months or more gets a page of twice the size. */
function roomIn({ view: { calendar }, turn: { span } }: IssueContext): number {
  return calendar.monthsBefore(span.last + 1) - calendar.monthsBefore(span.first) >= 2 ? 2 : 1;
}

/** A page may have one story if earlier ones were fuller. A week has little but filler. */
export const leastStories = ({ view, memory }: IssueContext): number =>
  view.calendar.isHurried || memory.credit < 1 ? THIN_PAGE : 1;

/** A blow like one that was told lately, of which nothing came. */
function isSameAgain(issue: IssueContext, { episodes, top, weight }: StoryPlan): boolean {
  const { progress, order, rewritten } = top.event;
  const alone = episodes.flat().length === 1 && !progress && !order && !rewritten;
  const told = issue.isRecent(likenessMark(top), REST.blow);
  return alone && told && weight < WEIGHT.turningPoint && !isAwaited(issue, top);
}

/** A pact that readers know of already. */
function isRenewal({ memory }: IssueContext, { tone, thread, event }: NewsEvent): boolean {
  const last = memory.highlightOf(thread)?.event;
  const again = last?.kind === event.kind && last?.outcome === event.outcome && !event.feud;
  return tone === 'accord' && again && !event.order && !event.rewritten;
}

const opensFeud = ({ event: { kind, outcome, feud } }: NewsEvent): boolean =>
  kind === 'feud' && outcome === 'opened' && Boolean(feud?.stake) && feud?.stake?.type !== 'goal';

/** Whether a story has changed nothing for good, and would give readers little to follow. */
function isSlight(issue: IssueContext, { episodes, chief: [root], top }: StoryPlan): boolean {
  const { memory } = issue;
  const events = episodes.flat().map(({ event }) => event);
  const lasting = events.some(
    ({ costs, fallen, transfers, order, text, rewritten }) =>
      costs.length + fallen.length + transfers.length > 0 || order || text || rewritten,
  );
  if (lasting) return false;
  // The end of a quarrel that they never heard of.
  if (events.some(({ feud }) => feud?.ending)) return !memory.knowsThread(top.thread);
  // One whose stake can be named is worth following.
  if (episodes.flat().some(opensFeud)) return false;
  if (top.weight >= WEIGHT.turningPoint || root.event.born.length > 0) return false;
  if (top.weight <= WEIGHT.story && !root.event.progress) return true;
  const { progress, outcome, cause } = root.event;
  // A blow for no reason that they know.
  if (!progress) {
    const explained = root.goal ?? memory.printedEvent(cause) ?? isAmongFriends(root.event);
    return isClash(root.tone) && !explained;
  }
  const stalledAgain = outcome === 'blocked' && issue.isRecent(likenessMark(root), REST.stall);
  return stalledAgain || !(progress.step ?? issue.plot().goals.hasScene(progress.goal));
}

/** The turn's events as stories and briefs. `written` is how many stories the GM has added. */
export function reportsOf(issue: IssueContext, written: number): Draft[] {
  const room = roomIn(issue);
  const plans = planStories(
    issue.events.filter((news) => !isRenewal(issue, news)),
    (news) => isAwaited(issue, news),
  ).filter((plan) => !isSameAgain(issue, plan));
  const slight = new Set(plans.filter((plan) => isSlight(issue, plan)));
  const solid = plans.filter((plan) => !slight.has(plan));

  const page: Draft[] = [];
  let unplaced = solid.filter(({ needed }) => needed).length;
  const count = (): number => written + page.length + unplaced;
  for (const plan of solid) {
    const { weight, needed } = plan;
    const space = weight >= WEIGHT.news ? FULL_PAGE + Number(weight >= BRIEF) : THIN_PAGE;
    if (!needed && count() >= room * space) continue;
    const draft = report(issue, plan);
    if (!needed && draft.stale) {
      slight.add(plan);
      continue;
    }
    const { text, rewritten } = plan.chief[0].event;
    const place = page.length / room;
    const least = place < THIN_PAGE ? 0 : place < FULL_PAGE ? WEIGHT.news : WEIGHT.turningPoint;
    page.push({ ...draft, rank: text || rewritten || weight >= least ? 'story' : 'brief' });
    if (needed) unplaced--;
  }
  const bare = Math.max(room, leastStories(issue));
  for (const plan of slight) {
    if (count() < bare || plan.needed)
      page.push({ ...report(issue, plan), rank: count() < THIN_PAGE * room ? 'story' : 'brief' });
  }
  return page;
}
