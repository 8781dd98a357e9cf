import {
  compareText,
  type KnownEvent,
  type KnownGoal,
  type KnownWorld,
  type Noun,
} from '../../view/index.ts';
import { branchesOf, type PhraseIndex } from '../phrases/phrase-index.ts';
import { goalIn, stageOf } from '../words/goal-facts.ts';
import { isClash, settingOf, sidesOf } from './tone.ts';

/** How much an event must weigh to be each of these. */
export const WEIGHT = { filler: 1.5, story: 2, news: 2.5, memorable: 4.5, turningPoint: 6 };

/** An event, as an editor sees it. */
export interface NewsEvent {
  readonly event: KnownEvent;
  /** Where its words are sought, the nearest first. */
  readonly branches: readonly string[];
  readonly tone: string;
  readonly winner: Noun | null;
  readonly loser: Noun | null;
  /** The running story that it belongs to: that of two factions, or of a goal that nobody opposes. */
  readonly thread: string;
  /** The goal that it moved, or else one that sets its two sides against each other. */
  readonly goal: KnownGoal | null;
  /** How much it changed. */
  readonly weight: number;
}

/** The paper may print it for all to read. */
export const isPublic = ({ notice, gossipOnly }: KnownEvent): boolean =>
  !gossipOnly && (notice === 'story' || notice === 'brief');

export const same = (a: Noun | null | undefined, b: Noun | null | undefined): boolean =>
  Boolean(a && a.key === b?.key);

/** How one side saw the other before an event. */
export const regards = (
  { before }: KnownEvent,
  one: Noun | null,
  other: Noun | null,
  as: string,
): boolean =>
  Boolean(other?.ref && before.faction(one?.ref ?? null)?.attitudes.get(other.ref) === as);

export const isAmongFriends = (event: KnownEvent): boolean =>
  regards(event, event.target, event.actor, 'friendly');

export function entriesIn({ event }: NewsEvent): (Noun | null)[] {
  const { actor, target, others, place, person, member, transfers, fallen, born, costs } = event;
  const touched = costs.flatMap((cost) => ('person' in cost ? cost.person : []));
  const moved = transfers.map((transfer) => transfer.place);
  return [
    actor,
    target,
    ...others,
    place,
    person,
    member,
    ...touched,
    ...moved,
    ...fallen,
    ...born,
  ];
}

export function sidesIn({ actor, target, progress }: KnownEvent): Noun[] {
  const sides = progress ? [progress.goal.faction, progress.goal.opponent] : [actor, target];
  return sides.filter((side) => side !== null);
}

function threadOf(event: KnownEvent): string {
  const keys = sidesIn(event).map(({ key }) => key);
  if (keys.length === 2) return keys.sort(compareText).join(' ');
  return event.progress?.goal.key ?? event.key;
}

export function goalBetween(
  { actor, target, before }: KnownEvent,
  closing: KnownWorld,
): KnownGoal | null {
  const goals = [
    [actor, target],
    [target, actor],
  ].flatMap(([side, other]) => {
    const goal = before.faction(side?.ref ?? null)?.pursuing;
    return goal && same(goal.opponent, other) && goalIn(closing, goal).status === 'open'
      ? goal
      : [];
  });
  return goals.sort((a, b) => b.filled / b.clock - a.filled / a.clock)[0] ?? null;
}

/** Attitudes that went from friendly to hostile. */
export function betrayalsIn({ turned, before }: KnownEvent): KnownEvent['turned'] {
  return turned.filter(
    ({ faction, toward, now }) =>
      now === 'hostile' &&
      toward.ref &&
      before.faction(faction.ref)?.attitudes.get(toward.ref) === 'friendly',
  );
}

function lastingWeight(event: KnownEvent): number {
  const { fallen, transfers, born, costs, after } = event;
  const cornered = transfers.some(
    ({ from }) => (after.faction(from?.ref ?? null)?.holds.length ?? Infinity) <= 1,
  );
  return Math.max(
    fallen.length > 0 ? 10 : 0,
    transfers.some(({ from }) => from) ? (cornered ? 8 : 7) : transfers.length > 0 ? 5 : 0,
    costs.some((cost) => 'person' in cost) ? 6 : 0,
    betrayalsIn(event).length > 0 ? 6 : 0,
    born.length > 0 ? 3 : 0,
  );
}

/** Each step that the GM named is news, and a first step is more so than the next. */
function progressWeight({ progress }: KnownEvent): number {
  if (!progress) return 0;
  const { goal, from, step } = progress;
  const moved = goal.filled > from;
  return (moved && step ? 2 : moved && from === 0 ? 0.8 : 0) - (goal.opponent ? 0 : 0.2);
}

/** A blow is worth more for a goal behind it or a friend before it, and much less where readers could see no reason. */
function motiveWeight(event: KnownEvent, goal: KnownGoal | null): number {
  const { actor, target, cause, order, feud, day } = event;
  if (isAmongFriends(event)) return 1;
  if (goal) return 0.5;
  if (order || cause || (feud && feud.since < day)) return 0;
  return regards(event, actor, target, 'hostile') || regards(event, target, actor, 'hostile')
    ? -0.6
    : -2;
}

function weigh(event: KnownEvent, base: number, motive: number, closing: KnownWorld): number {
  const { text, rewritten, major, actor, target, progress } = event;
  if (text || rewritten) return major ? 12 : 5 + Math.max(base, lastingWeight(event)) / 1.5;
  // Nobody sees the inner affairs of a hidden faction.
  const unseen = actor?.masked && (!target || same(actor, target)) && event.costs.length === 0;
  // By the time that the paper is out, the last step may have been taken or the chance lost.
  const overtaken =
    progress &&
    stageOf(progress.goal) === 'last' &&
    base > WEIGHT.memorable &&
    progress.goal.filled >= progress.from &&
    stageOf(goalIn(closing, progress.goal)) !== 'last';
  // The doings of a faction that has since fallen are of no more interest, but its prisoners are.
  const past =
    event.fallen.length === 0 &&
    event.kind !== 'return' &&
    [actor, target].some((side) => closing.faction(side?.ref ?? null)?.status === 'fallen');
  const own =
    unseen || overtaken || (past && base < WEIGHT.turningPoint)
      ? 0
      : base && Math.max(0, base + progressWeight(event) + motive);
  const lasting = lastingWeight(event);
  const unnamed = progress && !progress.goal.name ? 0.8 : 1;
  return Math.max(own * unnamed, lasting) + Math.min(own, lasting) / 4 + (major ? 5 : 0);
}

/** `closing` is the world when the issue comes out. */
export function newsEvent(phrases: PhraseIndex, event: KnownEvent, closing: KnownWorld): NewsEvent {
  const { system, kind, outcome, actor, target, progress } = event;
  const branch = `${system}.${kind}.${outcome}`;
  const tone = settingOf(phrases, branch, 'tone');
  const { winner = null, loser = null } = sidesOf(tone, actor, target);
  const hidden = target?.masked ? (actor?.masked ? 'both' : 'target') : actor?.masked && 'actor';
  const goal =
    progress?.goal ?? (isClash(tone) || kind === 'feud' ? goalBetween(event, closing) : null);
  const base = Number(settingOf(phrases, branch, 'weight')) || 0;
  const isBlow = !progress && isClash(tone) && base < WEIGHT.turningPoint;
  const weight = weigh(event, base, isBlow ? motiveWeight(event, goal) : 0, closing);
  const ceiling = Number(settingOf(phrases, branch, 'ceiling')) || Infinity;
  return {
    event,
    branches: [
      ...(hidden ? branchesOf(`hidden.${hidden}.${branch}`) : []),
      ...branchesOf(branch),
      'story',
    ],
    tone,
    winner,
    loser,
    thread: threadOf(event),
    goal,
    weight: event.rewritten ? weight : Math.min(weight, ceiling),
  };
}
