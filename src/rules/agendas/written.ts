import type { Day } from '../calendar.ts';
import { refTo, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { attackOn, goalInHand, pactWith, pursue, seekerOf, stepOf } from './action-table.ts';
import { weakest } from './fortunes.ts';
import { kindOf, type WrittenAction } from './schemas.ts';
import type { Agendas, Aim } from './types.ts';

/** What the policy would make of an action, for whatever the GM has left open. */
function outline(turn: Turn<Agendas>, faction: Id, action: WrittenAction): Aim {
  const { description, target, how, place } = action;
  const kind = kindOf(action);
  const seeker = seekerOf(turn, faction, true);
  if (kind === 'goal' && description) {
    const owner = refTo('factions', faction);
    return { kind, subject: { ...description, owner, list: 'actions', index: 0 } };
  }
  if (how) return { kind, topic: how };
  if (kind === 'attack' && target) {
    const aim = attackOn(seeker, target);
    // A place that is named without "how: conquer" falls only if the policy could have taken it.
    const safe = place && !turn.world.spoils(faction, target).includes(place);
    return {
      kind,
      topic: safe && aim.topic === 'conquer' ? 'supplant' : (aim.topic ?? 'supplant'),
    };
  }
  if (kind === 'pact' && target) return pactWith(seeker, target);
  if (kind === 'build') return { kind, topic: weakest(turn.stats(faction)) };
  const goal = kind === 'goal' && !target && !place && goalInHand(turn, faction);
  if (goal) return stepOf(faction, goal);
  const { subject, topic } = (kind === 'goal' && pursue(seeker)?.aim) || {};
  return { kind, ...(subject && { subject }), ...(topic && { topic }) };
}

/** An action as the GM wrote it. Its target, if it has one, must be in play. */
export function writtenAim(turn: Turn<Agendas>, faction: Id, action: WrittenAction): Aim {
  const { description, target, place, subfaction, answers, firm, secret } = action;
  const told = Object.entries({ description, target, place, subfaction, answers, firm, secret });
  return {
    ...outline(turn, faction, action),
    ...Object.fromEntries(told.filter(([, value]) => value)),
    written: true,
  };
}

export function writtenDue({ today }: Turn<Agendas>, action: WrittenAction): Day | undefined {
  if (action.due !== undefined) return Math.max(today, action.due);
  return action.duration === undefined ? undefined : today + action.duration;
}
