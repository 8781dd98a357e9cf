import type { Dice } from '../dice.ts';
import { named, type Id } from '../ids.ts';
import { merged } from '../merged.ts';
import type { Context, Turn } from '../system.ts';
import { conflictsOf, feudWith } from './conflicts.ts';
import { healsItself, openWounds } from './healing.ts';
import { holdOver } from './overcome.ts';
import { chosen, leadOf } from './tactics.ts';
import type { Fate, Intent } from './types.ts';

/** What a faction does with a turn of peace when the GM gives no order. */

const TEMPER = { calm: 0.4, restless: 1, savage: 2 };
/** Chances in a month, for a faction that has the occasion. */
const CHANCE = {
  heal: 0.5,
  shakeOff: 0.15,
  pounce: 0.6,
  open: 0.08,
  scheme: 0.18,
  meddle: 0.08,
  compel: 0.025,
  prepare: 0.08,
};
/** Turns before the same two factions fight again. */
const TRUCE = 3;
/** One conflict at a time for about this many factions. */
const FACTIONS_TO_A_CONFLICT = 5;

interface Mind {
  readonly turn: Turn<Fate>;
  readonly faction: Id;
  readonly others: readonly Id[];
  readonly dice: Dice;
  /** Rolls a month's chance, as the turn's length scales it. */
  readonly happens: (chance: number) => boolean;
  /** Rolls a chance of making trouble, as the `temper` option scales it. */
  readonly dares: (chance: number) => boolean;
}

const nameOf = (faction: Id): string => named('factions', faction);

/** The party's factions and their allies do not turn on each other, and a peace holds. */
function mayHarm(context: Context<Fate>, faction: Id, other: Id): boolean {
  if (context.world.atPeace(faction, other)) return false;
  return [faction, other].some((id) => context.stats(id).allegiance === 'hostile');
}

function enemiesOf({ turn, faction, others }: Mind): Id[] {
  return others.filter(
    (id) => turn.world.attitude(faction, id) === 'hostile' && mayHarm(turn, faction, id),
  );
}

/** The latest harm that `foe` has done it: this turn's, a hold over it, or their last conflict. */
function grievance({ turn, faction }: Mind, foe: Id): string | null {
  const harm = turn.events.findLast(
    ({ actor, harmed, vetoed, secret }) =>
      actor === foe && harmed.includes(faction) && !vetoed && !secret,
  );
  return (
    harm?.id ?? holdOver(turn, foe, faction)?.cause ?? feudWith(turn, faction, foe)?.last ?? null
  );
}

function mend({ turn, faction, others, happens }: Mind): Intent | null {
  const friends = others.filter((id) => turn.world.attitude(faction, id) === 'friendly');
  const patients = [...(healsItself(turn, faction) ? [faction] : []), ...friends];
  const patient = patients.find((id) => openWounds(turn, id).length > 0);
  if (!patient || !happens(CHANCE.heal)) return null;
  const why = patient === faction ? 'Its stunt lets it heal itself.' : 'A friend is hurt.';
  return { ...chosen(faction, 'heal', why), for: patient };
}

function shakeOff({ turn, faction, others, happens }: Mind): Intent | null {
  const against = others.find((id) => holdOver(turn, id, faction)?.invokes);
  if (!against || !happens(CHANCE.shakeOff)) return null;
  return { ...chosen(faction, 'overcome', `${nameOf(against)} has a hold over it.`), against };
}

function pickFight(mind: Mind): Intent | null {
  const { turn, faction, others, dice, dares } = mind;
  const fighting = others.filter((id) => conflictsOf(turn, id).length > 0);
  const crowded = fighting.length / 2 >= (others.length + 1) / FACTIONS_TO_A_CONFLICT;
  if (crowded || turn.stats(faction).resting > turn.number) return null;
  const targets = enemiesOf(mind).filter(
    (id) =>
      !fighting.includes(id) &&
      turn.number - (feudWith(turn, faction, id)?.ended ?? -TRUCE) >= TRUCE &&
      leadOf(turn, faction, id) >= 0,
  );
  if (targets.length === 0) return null;
  const against = dice.pickWeighted(targets, (id) => 1 + leadOf(turn, faction, id));
  const ahead = leadOf(turn, faction, against) >= 2;
  if (!dares(ahead ? CHANCE.pounce : CHANCE.open)) return null;
  const why = `It is hostile to ${nameOf(against)}, and ${ahead ? 'has the upper hand' : 'a match for it'}.`;
  return merged(chosen(faction, 'attack', why), { against, cause: grievance(mind, against) });
}

function plot(mind: Mind): Intent | null {
  const { turn, faction, dice, dares } = mind;
  const targets = enemiesOf(mind).filter((id) => !holdOver(turn, faction, id));
  if (targets.length === 0 || !dares(CHANCE.scheme)) return null;
  const against = dice.pick(targets);
  const why = `It is hostile to ${nameOf(against)}, and wants an edge before it attacks.`;
  return merged(chosen(faction, 'scheme', why), { against, cause: grievance(mind, against) });
}

/** A faction with no enemy makes one: of those who have what it wants, or of the strong. */
function meddle(mind: Mind): Intent | null {
  const { turn, faction, others, dice, dares } = mind;
  const { world } = turn;
  if (enemiesOf(mind).length > 0 || !dares(CHANCE.meddle)) return null;
  const neutral = others.filter(
    (id) => world.attitude(faction, id) === 'neutral' && mayHarm(turn, faction, id),
  );
  if (neutral.length === 0) return null;
  const wanted = (id: Id): boolean =>
    world.matches().some(({ wanter, provider }) => wanter === faction && provider === id);
  const weight = (id: Id): number => (0.1 + world.strength(id) ** 3) * (wanted(id) ? 3 : 1);
  const against = dice.pickWeighted(neutral, weight);
  const why = `${nameOf(against)} ${wanted(against) ? 'has what it wants' : 'stands in its way'}.`;
  return { ...chosen(faction, 'scheme', why), against };
}

export function chooseAction(turn: Turn<Fate>, faction: Id): Intent | null {
  const { allegiance, marked, advantages } = turn.stats(faction);
  if (allegiance === 'controlled') return null;
  const dice = turn.dice(faction, 'policy');
  const happens = (chance: number): boolean =>
    dice.chance(turn.calendar.pacedChance(turn.number, chance));
  const mind: Mind = {
    turn,
    faction,
    others: turn.world.active().filter((id) => id !== faction),
    dice,
    happens,
    dares: (chance) => happens(chance * TEMPER[turn.options.temper]),
  };
  const weak = marked.length > 1 || openWounds(turn, faction).length > 0;
  const intent =
    mend(mind) ??
    (weak ? null : pickFight(mind)) ??
    shakeOff(mind) ??
    (weak ? null : (plot(mind) ?? meddle(mind)));
  if (intent) return intent;
  if (happens(CHANCE.compel)) {
    return chosen(faction, 'compel', 'With nothing pressing, its nature gets the better of it.');
  }
  if (advantages.length > 0 || !happens(CHANCE.prepare * (weak ? 2 : 1))) return null;
  const quiet = `It has a quiet ${turn.calendar.paceOf(turn.number) === 'month' ? 'month' : 'spell'} to use.`;
  const why = weak ? 'It is hurt, and rebuilds before it attacks.' : quiet;
  return chosen(faction, 'prepare', why);
}
