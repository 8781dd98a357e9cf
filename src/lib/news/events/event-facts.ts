import type { Day, KnownEvent, KnownGoal, KnownPlan, Noun } from '../../view/index.ts';
import type { IssueContext } from '../issue-context.ts';
import { markOf } from '../phrases/phrase-index.ts';
import { claiming, flag, keyed, passage, thing, type Facts, type Maybe } from '../words/facts.ts';
import { mentions, stageOf } from '../words/goal-facts.ts';
import { WEAK } from '../words/traits.ts';
import type { PlotFacts } from '../words/plot-facts.ts';
import { VERB_LISTS } from '../words/items.ts';
import { goalBetween, regards, same, sidesIn, WEIGHT, type NewsEvent } from './news-event.ts';
import { isClash } from './tone.ts';

/** For how many days each of these is not said again: a faction's aim, what hangs on it, and its weakness. */
const REST = { goal: 70, stakes: 200, lastStakes: 40, frailty: 180 };
export const goalMark = ({ key }: KnownGoal): string => markOf(`goal ${key}`);

const isBlow = ({ kind }: KnownPlan): boolean => kind === 'revenge' || kind === 'attack';

/** A faction to which both sides of an event are hostile. */
function commonFoe({ actor, target, after }: KnownEvent): Noun | undefined {
  const [ours, theirs] = [actor, target].map((side) => after.faction(side?.ref ?? null)?.attitudes);
  return [...(ours ?? [])]
    .filter(([ref, attitude]) => attitude === 'hostile' && theirs?.get(ref) === 'hostile')
    .map(([ref]) => after.faction(ref))
    .find((foe) => foe?.status === 'active')?.noun;
}

/** A condition that holds until a line has used it, and again after so many days. */
function resting(issue: IssueContext, name: string, days: number): Maybe {
  const mark = markOf(name);
  return issue.isRecent(mark, days) ? undefined : { mark };
}

/** Whether an event is the first try at its goal. */
function isFirstTry({ memory, events }: IssueContext, { event }: NewsEvent): boolean {
  const key = event.progress?.goal.key ?? '';
  const first = events.find((each) => each.event.kind === 'step' && each.goal?.key === key);
  return (
    event.progress?.from === 0 &&
    memory.firstTryAt(key) === undefined &&
    first?.event.key === event.key
  );
}

/** Who took part, where, and what changed hands. */
function sideFacts(issue: IssueContext, plot: PlotFacts, news: NewsEvent): Facts {
  const { event, tone, winner, loser } = news;
  const { key, progress, place, actor, target } = event;
  const { nouns } = plot;
  const { closing } = issue.turn;
  const passed =
    event.transfers.find((each) => same(each.place, progress?.goal.target)) ??
    event.transfers.find((each) => same(each.place, place));
  // Where the loser has no ground, the rules put a blow at the winner's.
  const atHome =
    tone === 'win' && !passed && same(event.before.place(place?.ref ?? null)?.holder, winner);
  // "The Elves of the Whisperwood at the Whisperwood"
  const inName = isClash(tone) && sidesIn(event).some(({ name }) => mentions(name, place));
  const side = (noun: Noun | null): Maybe =>
    winner && loser
      ? claiming(nouns.name(noun), { type: 'won', event: key, winner, loser })
      : undefined;
  const here = (fact: Maybe): Maybe =>
    place ? claiming(fact, { type: 'where', event: key, place }) : undefined;
  return {
    chief: () => nouns.head(actor),
    ...(progress && plot.goals.cast(progress.goal)),
    rival: () => nouns.head(target),
    actor: () => nouns.name(plot.goals.doer(actor, progress?.goal)),
    target: () => nouns.name(target),
    winner: () => side(winner),
    loser: () => side(loser),
    others: () => nouns.names(event.others),
    together: () => nouns.names([...(actor ? [actor] : []), ...event.others]),
    // The rules blame any bystander, and readers believe it only of an enemy.
    spoiler: () => nouns.name(event.others.find((each) => regards(event, each, actor, 'hostile'))),
    place: () => here(atHome || inName ? undefined : nouns.name(place)),
    site: () =>
      here(event.fallen.length > 0 ? nouns.name(place) : plot.site(place, progress?.goal)),
    ground: () => here(same(place, progress?.goal.place) ? nouns.name(place) : undefined),
    prize: () =>
      passed &&
      claiming(nouns.name(passed.place), {
        type: 'passed',
        event: key,
        places: [passed.place],
        from: passed.from,
        to: passed.to,
      }),
    taker: () => nouns.name(passed?.to),
    former: () => nouns.name(passed?.from),
    kept: flag(same(closing.place(passed?.place.ref ?? null)?.holder, passed?.to)),
    person: () => nouns.name(event.person),
    member: () => nouns.name(event.member),
    // That a story has named a faction does not mean that it has told of its fall.
    fallen: () => keyed(nouns.names(event.fallen), `fall ${key}`),
    common: () => nouns.name(commonFoe(event), actor ?? undefined),
    jailer: () => nouns.name(event.before.person(progress?.goal.target?.ref ?? null)?.captor),
    born: () => nouns.name(event.born[0]),
    ousted: () => nouns.name(event.before.faction(event.fallen[0]?.ref ?? null)?.leader),
    heir: () =>
      nouns.name(
        issue.events.find(({ event: { cause, kind } }) => cause === key && kind === 'leader')?.event
          .person,
      ),
  };
}

/** What led to an event, and what hangs on it. */
function storyFacts(issue: IssueContext, plot: PlotFacts, news: NewsEvent): Facts {
  const { event, winner, loser, goal } = news;
  const { progress, person } = event;
  const { memory, dates, turn } = issue;
  const since = (day: Day | undefined): Maybe =>
    day === undefined ? undefined : dates.since(day, turn.until);
  return {
    provoked: () =>
      flag(
        memory.printedEvent(event.cause) ??
          issue.events.find((each) => each.event.key === event.cause && each.weight >= WEIGHT.news),
      ),
    casualty: () =>
      flag(
        issue.events.some(
          ({ event: { cause, kind, outcome } }) =>
            cause === event.key && kind === 'casualty' && outcome !== 'turned',
        ),
      ),
    // A line that asks for one of these tells of violence, or of peace, so that the next need not.
    fight: { key: 'fight' },
    settled: { key: 'settled' },
    unfinished: () => {
      const last = event.before.faction(event.fallen[0]?.ref ?? null)?.pursuing;
      return last && memory.knowsGoal(last.key) ? plot.goal(last) : undefined;
    },
    betrayed: flag(regards(event, loser, winner, 'friendly')),
    tried: () => {
      const failure = memory.failureOf(progress?.goal.key ?? '');
      return failure && keyed(passage(issue.backTo(failure)), 'tried');
    },
    begun: () => since(memory.firstTryAt(goal?.key ?? '')),
    heard: flag(memory.knowsThread(news.thread)),
    fighting: () => since(memory.firstBlowOf(news.thread)?.event.day),
    rivals: () => flag(goalBetween(event, turn.closing)),
    enemies: flag(
      regards(event, event.actor, event.target, 'hostile') ||
        regards(event, event.target, event.actor, 'hostile'),
    ),
    plight: () => {
      const threats = turn.closing.factions().flatMap(({ pursuing }) => pursuing ?? []);
      const worst = threats.find(
        (each) =>
          same(each.opponent, loser) && !same(each.faction, winner) && stageOf(each) === 'last',
      );
      const rested = worst && resting(issue, `plight ${worst.key}`, REST.stakes);
      return rested && { ...plot.goal(worst), ...rested };
    },
    captured: () => since(memory.captureOf(person?.key ?? '')),
    ended: flag(progress?.goal.ended),
    familiar: () =>
      flag(goal && (memory.knowsGoal(goal.key) || issue.isRecent(goalMark(goal), REST.goal))),
    unsaid: () => {
      const last = goal && goal.filled >= goal.clock - 1;
      return resting(issue, `stakes ${goal?.key}`, last ? REST.lastStakes : REST.stakes);
    },
    frail: () => {
      // Strength is relative, so by the turn's end it depends on every other story.
      const { strength = 1 } = turn.opening.faction(loser?.ref ?? null) ?? {};
      const { status } = turn.closing.faction(loser?.ref ?? null) ?? {};
      const weak = strength <= WEAK && status !== 'fallen';
      return weak ? resting(issue, `frail ${loser?.key}`, REST.frailty) : undefined;
    },
    first: () => flag(isFirstTry(issue, news)),
    reply: () => {
      const { due } =
        issue.plans.find(
          (plan) => isBlow(plan) && same(plan.actor, loser) && same(plan.target, winner),
        ) ?? {};
      return due ? dates.date(due, turn.until) : undefined;
    },
    feud: () => plot.feud(event.feud),
  };
}

/** Those who took part, with the leaders that they had on the day. */
export function doersIn(issue: IssueContext, news: NewsEvent): Facts {
  const { event } = news;
  const plot = issue.plot(roundOf(issue, news), sidesIn(event), issue.turn.closing, event.before);
  return sideFacts(issue, plot, news);
}

/** Picks among an entry's assets and features. A goal's steps take them in turn. */
const roundOf = ({ turn }: IssueContext, { event }: NewsEvent): number =>
  event.progress?.from ?? turn.turn;

/** Who stands where in an event. Each fact that could be got wrong carries its claim. */
export function eventFacts(
  issue: IssueContext,
  news: NewsEvent,
  round = roundOf(issue, news),
): Facts {
  const { event, tone, goal } = news;
  const { key, day, subject, progress, actor } = event;
  const plot = issue.plot(round, [...sidesIn(event), progress?.goal.target ?? null]);
  const isAim = subject && VERB_LISTS.includes(subject.list);
  return {
    ...issue.commonFacts(day),
    when: claiming(issue.dates.on(day, issue.isThisWeek(day)), { type: 'when', event: key, day }),
    ...sideFacts(issue, plot, news),
    ...storyFacts(issue, plot, news),
    subject: isAim ? undefined : plot.nouns.asset(subject),
    aim: () => (progress ? plot.goal(goal) : isAim ? thing(subject) : undefined),
    goal: () => plot.goal(goal),
    own: flag(same(goal?.faction, actor)),
    step: () => plot.goals.step(progress?.step, actor),
    topic: event.topic ? { is: event.topic } : undefined,
    tone: { is: tone },
    clash: flag(isClash(tone)),
    major: flag(event.major),
  };
}
