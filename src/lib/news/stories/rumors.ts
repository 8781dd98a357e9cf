import type { KnownFaction, KnownGoal, KnownPlan, Noun, Truth } from '../../view/index.ts';
import { ISSUES_OF_REST } from '../events/memory.ts';
import { isPublic, same, sidesIn, WEIGHT, type NewsEvent } from '../events/news-event.ts';
import type { IssueContext } from '../issue-context.ts';
import { hashOf, markOf } from '../phrases/phrase-index.ts';
import { flag, passage, type Facts } from '../words/facts.ts';
import { tiedTo } from '../words/goal-facts.ts';
import { isInhuman, WEAK } from '../words/traits.ts';
import { namesIn, signatureOf, type Passage } from '../words/tokens.ts';
import type { Draft } from './draft.ts';
import { hookMark, isCovert, matterMark } from './hooks.ts';
import { dealtRumors, overheard, passOn, whisper } from './overheard.ts';

const TRUTHS: readonly Truth[] = ['true', 'distorted', 'false'];
/** A matter that has been gossiped about is left alone for this many issues, if there are others. */
const MATTER_REST = 2;

/** Something to gossip about, with one truth. */
interface Topic {
  /** Equal for two topics that would seem the same rumor. */
  readonly matter: string;
  readonly interest: number;
  readonly branches: () => readonly string[];
  readonly goal?: KnownGoal | null;
  readonly parts: readonly string[];
  readonly facts: () => Facts;
  /** The name that makes it wrong, without which a line would be true. */
  readonly wrong?: Noun;
  readonly correction?: () => Passage | null;
  readonly news?: NewsEvent;
}

const activeFactions = ({ turn }: IssueContext): KnownFaction[] =>
  turn.closing.factions().filter(({ status }) => status === 'active');

/** A faction that has no part in something. One with a grudge against `victim` is the likeliest. */
function bystander(
  issue: IssueContext,
  key: string,
  sides: readonly (Noun | null)[],
  victim: Noun | null,
  helped: Noun | null = null,
): KnownFaction | undefined {
  const free = activeFactions(issue).filter(
    ({ noun, nature, attitudes }) =>
      !isInhuman(nature) &&
      !(helped?.ref && attitudes.get(helped.ref) === 'hostile') &&
      !sides.some(
        (side) => same(side, noun) || (side?.ref && attitudes.get(side.ref) === 'friendly'),
      ),
  );
  const regard = (wanted: string): KnownFaction[] =>
    free.filter(
      ({ attitudes }) => ((victim?.ref && attitudes.get(victim.ref)) ?? 'neutral') === wanted,
    );
  const among = [regard('hostile'), regard('neutral')].find(({ length }) => length > 0) ?? [];
  return among[hashOf(`${key} ${issue.turn.turn}`) % among.length];
}

/** Whether a goal is well on its way, with no defeat that would make talk of its success absurd. */
function isRising({ events, memory, turn }: IssueContext, { actor, goal }: KnownPlan): boolean {
  const beaten = events.some(
    ({ loser, tone, event }) =>
      same(loser, actor) || (tone === 'setback' && same(event.actor, actor)),
  );
  const weak = (turn.closing.faction(actor.ref)?.strength ?? 0) <= WEAK;
  return (
    Boolean(goal && 2 * goal.filled >= goal.clock && !memory.failureOf(goal.key)) &&
    !beaten &&
    !weak
  );
}

/** None before the work has begun, nor for a campaign that has dropped its talk of plans. */
const scenesOf = (issue: IssueContext, goal: KnownGoal | null): readonly string[] =>
  goal?.filled && issue.phrases.variants('gossip.plan').length > 0
    ? issue
        .plot()
        .goals.scenes(goal)
        .map((scene) => `${scene}.gossip`)
    : [];

function planTopics(issue: IssueContext, plan: KnownPlan, truth: Truth): Topic[] {
  const { actor, target, goal, kind, key } = plan;
  const facts = (told: KnownPlan) => (): Facts => ({
    ...issue.plot(issue.turn.turn, [told.actor, told.target]).plan(told),
    rising: flag(isRising(issue, told)),
    own: flag(same(issue.turn.closing.place(told.place?.ref ?? null)?.holder, actor)),
  });
  const topic = {
    matter: actor.key,
    interest: 1 + Math.min(6, Number(issue.phrases.word(`hook.urgency.${kind}`)) || 0),
    branches: () => [...(truth === 'true' ? scenesOf(issue, goal) : []), 'gossip'],
    goal,
    parts: ['plan'],
    facts: facts(plan),
  };
  if (truth === 'true') return [topic];
  const correction = (): Passage | null => issue.writer(['hook'], facts(plan)(), key).write('plan');
  if (truth === 'false') return [];
  const other = bystander(
    issue,
    key,
    [actor, target, ...plan.allies],
    kind === 'pact' ? null : actor,
  );
  if (!other) return [];
  // A goal is the actor's own and known to all, so only the help that it has can be mistaken.
  if (goal || !target || kind === 'hold') {
    const helper = bystander(
      issue,
      key,
      [actor, target, goal?.target ?? null, ...plan.allies],
      target,
      actor,
    );
    const told = helper && facts({ ...plan, allies: [helper.noun] });
    const alone = (): Passage | null =>
      issue.writer(['gossip'], { ...told?.(), text: passage(correction()) }).write('unaided');
    return helper && told ? [{ ...topic, facts: told, wrong: helper.noun, correction: alone }] : [];
  }
  const told = facts({ ...plan, target: other.noun, place: other.seat });
  return [{ ...topic, facts: told, wrong: other.noun, correction }];
}

function eventTopics(issue: IssueContext, news: NewsEvent, truth: Truth): Topic[] {
  const { event } = news;
  const other = bystander(issue, event.key, sidesIn(event), news.loser, news.winner);
  const facts = (): Facts => ({
    ...issue.eventFacts(news),
    other: issue.plot().nouns.name(other?.noun),
    elsewhere: issue.plot().nouns.name(same(other?.seat, event.place) ? null : other?.seat),
  });
  const parts =
    truth === 'distorted' ? ['rumor-culprit', 'rumor-place', 'rumor-size'] : [`rumor-${truth}`];
  const correction = (): Passage | null =>
    truth === 'true'
      ? null
      : issue.writer(['gossip'], { text: passage(issue.clause(news)) }).write('no-more');
  return [
    {
      matter: news.thread,
      interest: news.weight / 2,
      branches: () => news.branches,
      parts,
      facts,
      correction,
      news,
    },
  ];
}

function factionTopic(issue: IssueContext, { noun, attitudes }: KnownFaction, truth: Truth): Topic {
  const facts = (): Facts => {
    const { nouns } = issue.plot();
    // What is made up about two factions must not happen to be so.
    const strangers = activeFactions(issue).filter(
      (other) =>
        !same(other.noun, noun) &&
        !isInhuman(other.nature) &&
        !attitudes.has(other.ref) &&
        !(noun.ref && other.attitudes.has(noun.ref)),
    );
    const other = strangers[hashOf(`${noun.key} ${issue.turn.turn}`) % strangers.length];
    const faction = nouns.name(noun);
    const beaten = flag(
      issue.events.some(({ loser, weight }) => same(loser, noun) && weight >= WEIGHT.news),
    );
    return { faction, other: nouns.name(other?.noun), place: faction?.fields?.seat, beaten };
  };
  return {
    matter: noun.key,
    interest: truth === 'false' ? 3 : 1,
    branches: () => ['gossip'],
    parts: [`idle-${truth}`],
    facts,
  };
}

/** Whether the rest of the issue has told of a plan, or of the goal that it serves. */
const isTold = (printed: readonly Draft[], plan: KnownPlan): boolean =>
  printed.some(({ channel, marks = [], events = [], about }) => {
    if (marks.includes(matterMark(plan))) return true;
    if (!plan.goal || channel !== 'crier') return false;
    return events.length > 0
      ? events.some(({ event }) => event.progress?.goal.key === plan.goal?.key)
      : about.some((entry) => entry?.ref === plan.actor.ref);
  });

function topicsFor(issue: IssueContext, truth: Truth, printed: readonly Draft[]): Topic[] {
  const { turn, events } = issue;
  const hooked = printed.flatMap(({ marks = [] }) => marks);
  // Neither a story of this issue, nor a friendship that exists, is worth whispering.
  const isOld = ({ goal, kind, actor, target }: KnownPlan): boolean =>
    (kind === 'climax' && events.some(({ event }) => event.progress?.goal.key === goal?.key)) ||
    (kind === 'pact' &&
      Boolean(
        target?.ref && turn.closing.faction(actor.ref)?.attitudes.get(target.ref) === 'friendly',
      ));
  const plans = issue.plans.filter(
    (plan) => !hooked.includes(hookMark(plan.key)) && !isCovert(issue, plan) && !isOld(plan),
  );
  const standing = ({ event }: NewsEvent): boolean =>
    sidesIn(event).every(({ ref }) => turn.closing.faction(ref)?.status !== 'fallen');
  const great = events.filter(
    (news) =>
      isPublic(news.event) &&
      news.weight >= WEIGHT.memorable &&
      !issue.reworded.has(news.event.key) &&
      !news.event.text &&
      standing(news),
  );
  return [
    // A distorted rumor adds something to what has been told, and a true one would only repeat it.
    ...plans
      .filter((plan) => truth !== 'true' || !isTold(printed, plan))
      .flatMap((plan) => planTopics(issue, plan, truth)),
    ...great.flatMap((news) => eventTopics(issue, news, truth)),
    ...activeFactions(issue).map((faction) => factionTopic(issue, faction, truth)),
  ];
}

/** `sparing` passes over every line that has been heard lately, and otherwise only the very words. */
function rumorOf(
  issue: IssueContext,
  topic: Topic,
  truth: Truth,
  { index, sparing }: { index: number; sparing: boolean },
): Draft | null {
  const { memory, spent, turn } = issue;
  const isFresh = (mark: string): boolean =>
    !spent.has(mark) && !memory.hasSpent(mark, ISSUES_OF_REST);
  const writer = issue.writer(topic.branches(), topic.facts(), topic.matter);
  for (const line of writer.offers(...topic.parts)) {
    if (sparing ? !isFresh(line.mark) : spent.has(line.mark)) continue;
    const text = [...writer.apart().take(line), ...tiedTo(topic.goal)];
    const words = markOf(signatureOf(text));
    const mistaken = !topic.wrong || namesIn(text).some((noun) => same(noun, topic.wrong));
    if (!mistaken || !isFresh(words)) continue;
    const marks = [words, markOf(`rumor ${topic.matter}`)];
    for (const mark of [...marks, line.mark]) spent.add(mark);
    return {
      ...overheard(issue, { key: words, index, day: turn.until, text, truth }),
      correction: topic.correction?.() ?? null,
      events: topic.news ? [topic.news] : [],
      matter: `rumor ${truth} ${topic.matter}`,
      marks,
    };
  }
  return null;
}

/** More rumors than this in an issue, and the lines cannot all be new. */
const USUAL_COUNT = 4;

function madeUp(issue: IssueContext, index: number, printed: readonly Draft[]): Draft[] {
  const { view, turn, memory, spent } = issue;
  const dice = view.dice(['news', 'rumor', turn.turn, index]);
  const wanted = dice.pickWeighted(TRUTHS, (each) => view.gossip[each]);
  const truths = [wanted, ...TRUTHS.filter((each) => each !== wanted && view.gossip[each] > 0)];
  const appeal = ({ matter, interest }: Topic): number => {
    const stale = memory.hasSpent(markOf(`rumor ${matter}`), MATTER_REST);
    return interest * (stale ? 0.2 : 1) * (1 + (hashOf(`${matter} ${turn.turn}`) % 100) / 50);
  };
  for (const sparing of view.gossip.count > USUAL_COUNT ? [true, false] : [true]) {
    for (const truth of truths) {
      const topics = topicsFor(issue, truth, printed)
        .filter(({ matter }) => !sparing || !spent.has(markOf(`rumor ${matter}`)))
        .sort((a, b) => appeal(b) - appeal(a));
      for (const topic of topics) {
        const draft = rumorOf(issue, topic, truth, { index, sparing });
        if (draft) return [draft];
      }
    }
  }
  return [];
}

/** `printed` has this issue's stories and hooks, which a rumor must not repeat. */
export function rumors(issue: IssueContext, printed: readonly Draft[]): Draft[] {
  const { view, turn, events } = issue;
  const dealt = dealtRumors(issue);
  const count = Math.max(0, view.gossip.count - dealt.filter(({ day }) => day === null).length);
  return [
    ...[...dealt, ...turn.rumors].map((rumor) => passOn(issue, rumor)),
    ...events
      .filter(({ event }) => event.gossipOnly && event.notice !== 'letter')
      .map((news) => whisper(issue, news)),
    ...Array.from({ length: count }, (_, index) => madeUp(issue, index, printed)).flat(),
  ];
}
