import type { KnownCost, KnownPlan, Noun } from '../../view/index.ts';
import { same, type NewsEvent } from '../events/news-event.ts';
import type { IssueContext } from '../issue-context.ts';
import { markOf } from '../phrases/phrase-index.ts';
import { flag, passage, type Facts } from '../words/facts.ts';
import { tiedTo } from '../words/goal-facts.ts';
import { isInhuman } from '../words/traits.ts';
import { joined, namesIn } from '../words/tokens.ts';
import type { Draft } from './draft.ts';
import { angleOf } from './episode.ts';
import { JOB_REST, jobFor, memberMark, scenesFor } from './jobs.ts';
import { letterOf } from './letters.ts';

/** The party can do little about a plan that is fewer days off than this. */
const LEAD_TIME = 3;
const MOST_HOOKS = 2;
/** A second hook must be at least this pressing. */
const PRESSING = 10;
/** What it adds to a hook's urgency that its patron has ground near the party. */
const NEARBY = 6;

/** A pending plan, and the faction that wants the party's help over it. */
interface Hook {
  readonly plan: KnownPlan;
  readonly patron: Noun;
  /** The rules' own appeal to a member, if there was one. */
  readonly appeal: NewsEvent | undefined;
  readonly urgency: number;
}

export const hookMark = (plan: string): string => markOf(`hook ${plan}`);
const patronMark = ({ key }: Noun): string => markOf(`patron ${key}`);
export const matterMark = ({ goal, actor, target, person }: KnownPlan): string =>
  markOf(`matter ${goal?.key ?? person?.key ?? `${actor.key} ${target?.key}`}`);

/** Whether an event settles a plan that a hook has told of. */
export const isAwaited = ({ memory }: IssueContext, { event }: NewsEvent): boolean =>
  event.plan !== null && memory.hasSpent(hookMark(event.plan));

/** Work that its target must not hear of. */
export const isCovert = (issue: IssueContext, { topic, actor }: KnownPlan): boolean =>
  actor.masked || issue.phrases.list('hook.covert').includes(topic ?? '');

/** The appeal that was made for this plan: the actor's last, with no plan of its settled since. */
function appealFor({ events }: IssueContext, plan: KnownPlan): NewsEvent | undefined {
  const last = events.findLast(
    ({ event }) => same(event.actor, plan.actor) && (event.notice === 'hook' || event.plan),
  );
  const { notice, gossipOnly, topic } = last?.event ?? {};
  const fits = topic === plan.kind || (topic === 'goal' && plan.goal) || topic === 'step';
  return notice === 'hook' && !gossipOnly && fits ? last : undefined;
}

function urgencyOf(issue: IssueContext, plan: KnownPlan): number {
  const { kind, goal, due, otherwise } = plan;
  const { memory, view, turn } = issue;
  const weight = Number(issue.phrases.word(`hook.urgency.${kind}`)) || 0;
  if (weight === 0) return 0;
  const soon = due === null || due <= view.calendar.spanOf(turn.turn + 1).last;
  const lasting = otherwise.some(({ type }) => !['weakened', 'setback', 'allies'].includes(type));
  // A matter that has had a hook comes back slowly, unless it has come to a head.
  const rested =
    kind === 'climax' ? 1 : Math.min(1, 0.3 + memory.issuesSince(matterMark(plan)) / 10);
  const more = (goal ? goal.filled / goal.clock : 0) + (lasting ? 2 : 0) + (plan.target ? 2 : 0);
  return (
    (weight + more) *
    (soon ? 1 : 0.5) *
    (due !== null && due - turn.until < LEAD_TIME ? 0.6 : 1) *
    rested *
    // With no scene for its goal, there is no job to be particular about.
    (goal && !goal.nextStep && !issue.plot().goals.hasScene(goal) ? 0.5 : 1)
  );
}

function hookFor(issue: IssueContext, plan: KnownPlan): Hook[] {
  const { closing } = issue.turn;
  const { actor, target, kind } = plan;
  const canAsk = (noun: Noun | null): boolean => {
    const faction = closing.faction(noun?.ref ?? null);
    return faction?.status === 'active' && !isInhuman(faction.nature) && faction.nature !== 'cult';
  };
  const made = appealFor(issue, plan);
  const ordered = Boolean(made?.event.order) || made?.event.rewritten;
  const appeal = ordered || canAsk(actor) ? made : undefined;
  // Whoever stands to lose has most need of help, unless the other side has asked first.
  const hostile = kind !== 'pact' && plan.goal?.kind !== 'win';
  const threatened = hostile && !isCovert(issue, plan) && canAsk(target) ? target : null;
  const sides = [threatened, kind !== 'hold' && canAsk(actor) ? actor : null].filter(
    (each) => each !== null,
  );
  // A climax that neither side can ask about is the concern of the actor's enemies.
  const enemies = closing
    .factions()
    .filter(
      ({ noun, attitudes }) => canAsk(noun) && actor.ref && attitudes.get(actor.ref) === 'hostile',
    )
    .map(({ noun }) => noun);
  const patrons =
    sides.length === 0 && kind === 'climax' && !isCovert(issue, plan) ? enemies : sides;
  const rested = patrons.find((each) => !issue.memory.hasSpent(patronMark(each), 2));
  const isNear = ({ key }: Noun): boolean => issue.turn.party?.nearby.has(key) ?? false;
  const patron = appeal ? actor : (patrons.find(isNear) ?? rested ?? patrons[0]);
  const urgency = ordered ? Infinity : urgencyOf(issue, plan) + (appeal ? 1 : 0);
  // A general ambition, such as wealth, gives the party nothing to do.
  const vague = kind === 'goal' && !plan.subject && !ordered;
  if (!patron || vague || urgency <= 1) return [];
  return [{ plan, patron, appeal, urgency: urgency + (isNear(patron) ? NEARBY : 0) }];
}

/** Where no rule makes plans ahead, a faction's first goal stands in for one. */
function standingPlans({ turn, view }: IssueContext): KnownPlan[] {
  const due = view.calendar.spanOf(turn.turn + 1).last;
  const none = { allies: [], topic: null, target: null, person: null, goal: null, otherwise: [] };
  return turn.closing.factions().flatMap(({ noun, seat, goals, clocks }) => {
    const subject = clocks.length === 0 ? goals[turn.turn % goals.length] : undefined;
    const key = `${noun.key} ${subject?.name} ${Math.floor(turn.turn / 12)}`;
    return subject ? { ...none, key, actor: noun, kind: 'errand', place: seat, subject, due } : [];
  });
}

/** Those who could be asked, the one whose turn it is first. */
function membersFor({ turn }: IssueContext, { patron, appeal }: Hook, index: number): Noun[] {
  if (appeal?.event.member) return [appeal.event.member];
  const free = turn.closing.members().filter(({ status }) => status === 'active');
  const own = free.filter(({ faction }) => same(faction, patron));
  const among = (own.length > 0 ? own : free).map(({ noun }) => noun);
  const first = (turn.turn + index) % among.length;
  return [...among.slice(first), ...among.slice(0, first)];
}

/** The weightiest cost that a listener would see as following from the plan. */
const stakeOf = ({ otherwise, person }: KnownPlan): KnownCost | undefined =>
  otherwise.find((cost) =>
    'person' in cost
      ? cost.type === 'deposed' || same(cost.person, person)
      : cost.type !== 'weakened' && cost.type !== 'asset',
  );

/** Who will do what, where and by when; what is wanted of the party; and what happens otherwise. */
function writeHook(issue: IssueContext, hook: Hook, index: number): Draft {
  const { plan, patron, appeal } = hook;
  const { closing } = issue.turn;
  const helping = same(patron, plan.actor);
  const members = membersFor(issue, hook, index);
  const round = issue.turn.turn + index;
  const capture = issue.memory.captureOf(plan.person?.key ?? '');
  const plot = issue.plot(round, [plan.actor, plan.target]);
  const facts: Facts = {
    ...plot.plan(plan),
    faction: plot.nouns.name(patron),
    other: plot.nouns.name(helping ? plan.target : plan.actor),
    member: plot.nouns.name(members[0]),
    defending: flag(!helping && same(closing.place(plan.place?.ref ?? null)?.holder, patron)),
    captured: capture === undefined ? undefined : issue.dates.since(capture, issue.turn.until),
    side: { is: helping ? 'for' : 'against' },
  };
  const plain = issue.reporter(['hook'], facts, { roundFor: () => round });
  const angle = angleOf(issue, plain, 'hook', plan.key);
  // A campaign that has dropped its hooks gets none from a scene.
  const staged = !angle && !plan.subject?.list.includes('steps') && plain.apart().write('plan');
  const scenes = staged && plan.goal ? scenesFor(issue, plain, plan.goal, members) : [];
  const opening = plain.with({}, [...(angle ? [angle] : scenes), 'hook']);
  const coming = opening.write('plan');
  const { member, job } = angle
    ? { member: members[0] ?? null, job: opening.write('deed') }
    : jobFor(issue, opening, members, scenes[0]);
  const writer = opening.with({ member: plot.nouns.name(member) });
  // That a conquest would cost its place goes without saying, unless little would be left.
  const obvious =
    plan.topic === 'conquer' && (closing.faction(plan.target?.ref ?? null)?.holds.length ?? 0) > 2;
  const threat = obvious ? undefined : passage(plot.threat(stakeOf(plan)));
  const text = joined([
    coming,
    job,
    issue.freshest(writer.with({ threat }, scenes.slice(0, 1)), 'otherwise', JOB_REST) ??
      issue.freshest(writer.with({ threat }), 'otherwise'),
    issue.freshest(writer, 'terms'),
  ]);
  const covert = isCovert(issue, plan) && member !== null;
  const promised = covert || plan.kind === 'errand' ? `quiet ${plan.key}` : plan.key;
  return {
    channel: covert ? 'briefing' : 'hook',
    private: covert,
    day: issue.turn.until,
    kicker: writer
      .apart()
      .with({}, [covert ? 'letter' : 'hook'])
      .write('kicker'),
    headline: writer.apart().write('headline'),
    paragraphs: [coming && [...text, ...tiedTo(plan.goal)]],
    to: member,
    about: covert ? [] : [...namesIn(text), patron],
    events: appeal ? [appeal] : [],
    matter: `hook ${plan.key}`,
    marks: [
      hookMark(promised),
      matterMark(plan),
      patronMark(patron),
      ...(member ? [memberMark(member)] : []),
    ],
  };
}

export function hooks(issue: IssueContext): Draft[] {
  const { turn, memory } = issue;
  const isNew = ({ key }: KnownPlan): boolean =>
    !memory.hasSpent(hookMark(key)) && !memory.hasSpent(hookMark(`quiet ${key}`));
  const written = turn.stories.filter(({ channel }) => channel === 'hook').length;
  const ranked = (issue.plans.length > 0 ? issue.plans : standingPlans(issue))
    .filter(isNew)
    .flatMap((plan) => hookFor(issue, plan))
    .sort((a, b) => b.urgency - a.urgency);
  const open = ranked.filter(({ plan }) => !isCovert(issue, plan));
  // Covert work goes by letter, and takes no room in the paper.
  const chosen = ranked.filter((hook, index) => {
    if (hook.urgency === Infinity || !open.includes(hook)) return index === 0 || hook.appeal;
    const place = open.indexOf(hook) + written;
    return place === 0 || (place < MOST_HOOKS && hook.urgency >= PRESSING);
  });
  // An appeal with no known plan behind it is too vague to print, unless it is the GM's or a mystery.
  const bare = issue.events.filter(
    (news) =>
      news.event.notice === 'hook' &&
      !news.event.gossipOnly &&
      !chosen.some(({ appeal }) => appeal === news) &&
      (news.event.order || news.event.rewritten || (news.event.actor?.masked && news.event.target)),
  );
  return [
    ...chosen.map((hook, index) => writeHook(issue, hook, index)),
    ...bare.map((news): Draft => {
      const letter = letterOf(issue, [news]);
      const open = { channel: 'hook', private: false, kicker: null, speaker: null } as const;
      return news.event.actor?.masked ? letter : { ...letter, ...open, about: [news.event.actor] };
    }),
  ];
}

/** What came of the hooks whose plans were dropped or put off. */
export function lapsedHooks(issue: IssueContext): Draft[] {
  const { turn, memory, events } = issue;
  return turn.opening
    .plans()
    .filter(({ key, kind }) => kind !== 'hold' && memory.hasSpent(hookMark(key)))
    .flatMap((plan): Draft[] => {
      const now = issue.plans.find(({ key }) => key === plan.key);
      const explained = events.some(
        ({ event }) =>
          event.plan === plan.key ||
          (plan.goal && event.progress?.goal.key === plan.goal.key && event.notice === 'story') ||
          event.fallen.some((noun) => same(noun, plan.actor) || same(noun, plan.target)),
      );
      const late = (plan.due ?? Infinity) <= turn.until;
      if (explained || (now && !late)) return [];
      const instead = issue.plans.find(
        ({ actor, kind }) => kind === 'revenge' && same(actor, plan.actor),
      );
      const writer = issue.writer(
        ['hook.lapsed'],
        {
          ...issue.plot().plan(now ?? { ...plan, due: null }),
          other: issue.plot().nouns.name(instead?.target),
        },
        plan.key,
      );
      const text = writer.write('deed');
      const headline = writer.apart().write('headline');
      return [
        {
          channel: 'crier',
          rank: 'brief',
          day: turn.until,
          headline,
          paragraphs: [text && [...text, ...tiedTo(plan.goal)]],
          about: namesIn(text),
          matter: `lapsed ${plan.key}`,
        },
      ];
    });
}
