import type { Calendar } from '../calendar.ts';
import type { Change, Subject } from '../events.ts';
import { named } from '../ids.ts';
import { goalInWords, isLastStep } from './goals.ts';
import type { Feud, GoalState, Stake } from './types.ts';

/** For the GM. Entries are `named`, and `goal` gives the words of a goal at stake. */
export function stakeInWords(stake: Stake | null, goal?: GoalState): string {
  if (!stake) return 'the upper hand';
  if ('place' in stake) return named('places', stake.place);
  if ('captive' in stake) return named('people', stake.captive);
  if ('words' in stake) return stake.words.name;
  const whose = `the goal of ${named('factions', stake.faction)}`;
  return goal ? `${whose} to ${goalInWords(goal)}` : whose;
}

function goalWords(from: GoalState | null, to: GoalState | null, calendar: Calendar): string[] {
  if (!to) return from ? [`“${goalInWords(from)}” is no longer a goal`] : [];
  const name = `“${goalInWords(to)}”`;
  if (!from || (from.status !== 'open' && to.status === 'open')) {
    return [`${name}, ${to.standing ? 'a standing goal' : `${to.clock} steps`}`];
  }
  if (from.status !== to.status) return [`${name} ${to.status}`];
  const dated = to.next !== null && to.next !== from.next && isLastStep(to);
  return [
    from.filled !== to.filled && `${name} ${from.filled} → ${to.filled} of ${to.clock}`,
    dated && `last step on ${calendar.format(to.next)}`,
    from.delay !== to.delay && to.due !== null && `now due ${calendar.format(to.due + to.delay)}`,
  ].filter((part) => part !== false);
}

function feudWords(from: Feud | null, to: Feud | null): string[] {
  if (!to) return from ? [`no longer at peace with ${named('factions', from.sides[1])}`] : [];
  const name = `feud with ${named('factions', to.sides[1])}`;
  if (to.ending) return [`${name} ends in ${to.ending}`];
  const lead = to.lead === 0 ? 'level' : `${Math.abs(to.lead)} ${to.lead > 0 ? 'ahead' : 'behind'}`;
  return [
    from?.lead === to.lead || !from
      ? `${name}, over ${stakeInWords(to.stake)}`
      : `${lead} in its ${name}`,
  ];
}

/** The log's lines for a change to a goal, a feud or the assets. Null for any other change. */
export function plotChangeWords({ stat, from, to }: Change, calendar: Calendar): string[] | null {
  if (stat === 'lostAssets')
    return (to as Subject[]).slice(-1).map(({ name }) => `loses “${name}”`);
  if (stat.startsWith('feuds.')) return feudWords(from as Feud | null, to as Feud | null);
  if (!stat.startsWith('goals.')) return null;
  return goalWords(from as GoalState | null, to as GoalState | null, calendar);
}
