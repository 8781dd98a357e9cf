import { named, type Id } from '../ids.ts';
import { merged } from '../merged.ts';
import type { Context, Turn } from '../system.ts';
import { conflictWith, isFeudOld } from './conflicts.ts';
import { chanceOfMargin } from './odds.ts';
import { freeInvokes } from './points.ts';
import { ratingOf, totalOf } from './skills.ts';
import type { Conflict } from './stats.ts';
import { capacityOf } from './stress.ts';
import type { Fate, Intent } from './types.ts';

/** What a faction does inside a conflict when the GM gives no order. */

/** How many exchanges a conflict gets, by the age of the feud. */
const EXCHANGES = { young: 3, old: 4 };
/** The lead in shifts that decides a conflict whose time is up. */
const DECISIVE = 2;
/** The chance of being taken out by the next attack at which a faction gives in. */
const TOO_RISKY = 0.3;
const STUBBORN = 0.8;
const COMPELLED = 0.06;

/** How far ahead an attacker is before the dice, with the free invokes that both sides hold. */
export function leadOf(context: Context<Fate>, attacker: Id, target: Id): number {
  const edge = (faction: Id, foe: Id): number =>
    2 * Math.min(2, freeInvokes(context, faction, foe));
  const attack = totalOf(ratingOf(context.stats(attacker), 'provoke', 'attack'));
  const defence = totalOf(ratingOf(context.stats(target), 'will', 'defend'));
  return attack + edge(attacker, target) - defence - edge(target, attacker);
}

export const chosen = (faction: Id, action: Intent['action'], why: string): Intent => ({
  faction,
  action,
  why,
  order: null,
});

/** Asked just before an attack on `faction` is rolled. Nobody gives in to the first blow. */
export function chooseConcession(turn: Turn<Fate>, faction: Id, conflict: Conflict): Intent | null {
  const { foe, since } = conflict;
  const stats = turn.stats(faction);
  if (since === turn.number && stats.allegiance !== 'controlled') return null;
  const risk = chanceOfMargin(leadOf(turn, foe, faction), capacityOf(stats) + 1);
  if (risk < TOO_RISKY) return null;
  const proud = stats.allegiance !== 'controlled' && isFeudOld(turn, faction, foe);
  if (proud && turn.dice(faction, 'policy').chance(STUBBORN)) return null;
  const odds = `${Math.round(risk * 100)}%`;
  return chosen(faction, 'concede', `The next attack had a ${odds} chance to take it out.`);
}

export function chooseTactic(turn: Turn<Fate>, faction: Id, { foe, since }: Conflict): Intent {
  if (turn.stats(faction).allegiance === 'controlled') {
    return chosen(faction, 'prepare', 'A controlled faction attacks only on an order.');
  }
  if (since < turn.number && turn.dice(faction, 'policy').chance(COMPELLED)) {
    return chosen(faction, 'compel', 'The strain of the conflict brings out its nature.');
  }
  const name = named('factions', foe);
  const intent =
    leadOf(turn, faction, foe) < 0
      ? chosen(faction, 'scheme', `An attack on ${name} would likely fail, so it seeks an edge.`)
      : chosen(faction, 'attack', `It is a match for the Will of ${name}.`);
  return merged(intent, { against: foe });
}

/** The turn in which a conflict is wound up, if nobody has won by then. */
export function lastTurnOf(context: Context<Fate>, faction: Id, { foe, since }: Conflict): number {
  return since + (isFeudOld(context, faction, foe) ? EXCHANGES.old : EXCHANGES.young);
}

/** Asked before each exchange: a peace, or a concession by whichever side is losing. */
export function chooseExit(turn: Turn<Fate>, faction: Id, conflict: Conflict): Intent | null {
  const { foe, since, shifts } = conflict;
  const { world } = turn;
  if (since === turn.number) return null;
  const peace = (why: string): Intent => ({ ...chosen(faction, 'peace', why), against: foe });
  if (![world.attitude(faction, foe), world.attitude(foe, faction)].includes('hostile')) {
    return peace('Neither side is hostile to the other.');
  }
  if (turn.number < lastTurnOf(turn, faction, conflict)) return null;
  const behind = shifts - (conflictWith(turn, foe, faction)?.shifts ?? 0);
  const [loser, against] = behind > 0 ? [faction, foe] : [foe, faction];
  if (Math.abs(behind) < DECISIVE || turn.stats(loser).allegiance === 'controlled') {
    return peace('It has dragged on, and neither side has won.');
  }
  const why = `It has dragged on, and this side has taken ${Math.abs(behind)} more shifts.`;
  return { ...chosen(loser, 'concede', why), against };
}
