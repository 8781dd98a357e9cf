import type { KnownFaction } from '../../view/index.ts';
import { goalMark } from '../events/event-facts.ts';
import type { IssueContext } from '../issue-context.ts';
import { markOf } from '../phrases/phrase-index.ts';
import { flag } from '../words/facts.ts';
import { tiedTo } from '../words/goal-facts.ts';
import { joined, namesIn } from '../words/tokens.ts';
import type { Draft } from './draft.ts';
import { lapsedHooks, matterMark } from './hooks.ts';
import { notices } from './notices.ts';
import { leastStories, reportsOf } from './selection.ts';

/** A faction's position is not summed up again for this many issues. */
const OUTLOOK_REST = 6;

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
    const familiar = flag(
      pursuing && (memory.knowsGoal(pursuing.key) || memory.hasSpent(goalMark(pursuing))),
    );
    const facts = {
      ...(pursuing && plot.goals.cast(pursuing)),
      faction: plot.nouns.name(noun),
      familiar,
    };
    const writer = issue.reporter(['quiet.running'], facts, { roundFor: () => turn.turn });
    const deed = writer.write('deed');
    if (!deed) continue;
    const text = [...joined([deed, writer.aside('stakes')]), ...tiedTo(pursuing)];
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

/**
 * The crier's part of the issue. An item's place on the page never changes its words. `hooked` has
 * the marks of the issue's hooks.
 */
export function frontPage(issue: IssueContext, hooked: readonly string[]): Draft[] {
  const own = notices(issue);
  const isStory = ({ channel, rank }: Draft): boolean => channel === 'crier' && rank !== 'brief';
  const reports = reportsOf(issue, own.filter(isStory).length);
  const stories = [...reports, ...own].filter(isStory).length;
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
  const wanted = Math.min(1, leastStories(issue) - stories);
  for (const rest of rests)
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
