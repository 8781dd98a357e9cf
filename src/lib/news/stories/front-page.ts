import type { KnownFaction } from '../../view/index.ts';
import { WEIGHT, type NewsEvent } from '../events/news-event.ts';
import { planStories, type StoryPlan } from '../events/story-plans.ts';
import { goalMark, type IssueContext } from '../issue-context.ts';
import { markOf } from '../phrases/phrase-index.ts';
import { flag } from '../words/facts.ts';
import { joined, namesIn } from '../words/tokens.ts';
import type { Draft } from './draft.ts';
import { isAwaited, lapsedHooks, matterMark } from './hooks.ts';
import { notices } from './notices.ts';
import { likenessMark, report } from './report.ts';

/** News that could be left out is printed while the page has fewer items than this. */
const FULL_PAGE = 4;
/** With fewer, even small news is printed, and at the length of a story. */
const THIN_PAGE = 2;
/** In days. */
const BLOW_REST = 100;
const MOST_STORIES = 5;
/** A faction's position is not summed up again for this many issues. */
const OUTLOOK_REST = 6;

/** A turn of two months or more gets a page of twice the size. */
function roomIn({ view: { calendar }, turn: { span } }: IssueContext): number {
  return calendar.monthsBefore(span.last + 1) - calendar.monthsBefore(span.first) >= 2 ? 2 : 1;
}

const outlookMark = ({ ref }: KnownFaction): string => markOf(`outlook ${ref}`);

/** Where a faction stands that is not otherwise in the issue, the nearest to its goal first. */
function outlook(
  issue: IssueContext,
  covered: (faction: KnownFaction) => boolean,
  rest: number,
): Draft[] {
  const { turn, memory } = issue;
  const share = ({ pursuing }: KnownFaction): number =>
    pursuing ? (pursuing.filled + 1) / pursuing.clock + Number(Boolean(pursuing.opponent)) : 0;
  const factions = turn.closing
    .factions()
    .filter((each) => each.status === 'active' && !memory.hasSpent(outlookMark(each), rest))
    .filter((each) => !covered(each))
    .sort((a, b) => share(b) - share(a));
  for (const faction of factions) {
    const plot = issue.plot();
    const { noun, pursuing } = faction;
    const familiar = flag(pursuing && memory.hasSpent(goalMark(pursuing)));
    const facts = { faction: plot.nouns.name(noun), goal: plot.goal(pursuing), familiar };
    const writer = issue.writer(['quiet.running', 'story'], facts, faction.ref);
    const deed = writer.write('deed');
    if (!deed) continue;
    const text = joined([deed, writer.aside('stakes'), writer.aside('means')]);
    const headline = writer.apart().write('headline');
    const about = namesIn(text);
    return [
      {
        channel: 'crier',
        day: turn.until,
        headline,
        paragraphs: [text],
        about,
        matter: `outlook ${noun.key}`,
        marks: [outlookMark(faction), ...(pursuing ? [goalMark(pursuing)] : [])],
      },
    ];
  }
  return [];
}

/** A blow like one that was told lately, of which nothing came. */
function isSameAgain(issue: IssueContext, { chief, rest, top, weight }: StoryPlan): boolean {
  const { progress, order, rewritten } = top.event;
  const alone = chief.length + rest.length === 1 && !progress && !order && !rewritten;
  const told = issue.isRecent(likenessMark(top), BLOW_REST);
  return alone && told && weight < WEIGHT.turningPoint && !isAwaited(issue, top);
}

/** A pact that readers know of already. */
function isRenewal({ memory }: IssueContext, { tone, thread, event }: NewsEvent): boolean {
  const last = memory.highlightOf(thread)?.event;
  const again = last?.kind === event.kind && last?.outcome === event.outcome && !event.feud;
  return tone === 'accord' && again && !event.order && !event.rewritten;
}

/**
 * The crier's part of the issue. An item's place on the page never changes its words. `hooked` has
 * the marks of the issue's hooks.
 */
export function frontPage(issue: IssueContext, hooked: readonly string[]): Draft[] {
  const own = notices(issue);
  const room = roomIn(issue);
  const plans = planStories(
    issue.events.filter((news) => !isRenewal(issue, news)),
    (news) => isAwaited(issue, news),
  ).filter((plan) => !isSameAgain(issue, plan));
  let count = plans.filter(({ needed }) => needed).length;
  count += own.filter(({ channel, rank }) => channel === 'crier' && rank !== 'brief').length;
  const reports = plans
    .filter(({ needed, weight }) => {
      const fits = !needed && count < room * (weight >= WEIGHT.news ? FULL_PAGE : THIN_PAGE);
      if (fits) count++;
      return needed || fits;
    })
    .map((plan, index): Draft => {
      const { text, rewritten } = plan.chief[0].event;
      // Work on a goal must weigh more than a deed that is done.
      const least = plan.top.event.progress ? WEIGHT.turningPoint + 0.5 : WEIGHT.memorable;
      const great = plan.weight > least && index < room * MOST_STORIES;
      const enough = index < room * THIN_PAGE;
      const story = text || rewritten || great || enough;
      return { ...report(issue, plan), rank: story ? 'story' : 'brief' };
    });
  const stories = [...reports, ...own].filter(
    ({ channel, rank }) => channel === 'crier' && rank !== 'brief',
  ).length;
  const told = reports.flatMap(({ events = [] }) => events);
  const acted = ({ ref }: KnownFaction): boolean =>
    told.some(({ event }) => event.actor?.ref === ref);
  const covered = ({ pursuing }: KnownFaction): boolean =>
    (stories > 0 && !pursuing?.opponent && !pursuing?.filled) ||
    (stories > 0 &&
      issue.plans.some(
        (plan) => plan.goal?.key === pursuing?.key && hooked.includes(matterMark(plan)),
      ));
  // Short turns have thin pages often, and sooner repeat a summing-up than go out blank.
  const { isHurried } = issue.view.calendar;
  const blank = stories === 0 && isHurried;
  const rests = [OUTLOOK_REST, 3, 2, ...(blank ? [1, 0] : [])];
  const outlooks: Draft[] = [];
  const isOut = (faction: KnownFaction): boolean =>
    acted(faction) || outlooks.some(({ marks }) => marks?.includes(outlookMark(faction)));
  // A weekly paper has room for one summing-up.
  const wanted = Math.min(THIN_PAGE - stories, isHurried ? 1 : THIN_PAGE);
  for (const rest of rests.flatMap((each) => [each, each]))
    if (outlooks.length < wanted)
      outlooks.push(...outlook(issue, (each) => isOut(each) || covered(each), rest));
  if (outlooks.length < wanted && !isHurried) outlooks.push(...outlook(issue, isOut, 1));
  const page = [...reports, ...own, ...outlooks, ...lapsedHooks(issue)];
  const [top] = page
    .filter(({ channel }) => channel === 'crier')
    .sort(
      (a, b) =>
        Number(a.rank === 'brief') - Number(b.rank === 'brief') ||
        (b.weight ?? 0) - (a.weight ?? 0),
    );
  if (page.some(({ rank }) => rank === 'lead')) return page;
  return page.map((draft) => (draft === top ? { ...draft, rank: 'lead' } : draft));
}
