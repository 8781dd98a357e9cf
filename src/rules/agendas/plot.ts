import type { GameEvent } from '../events.ts';
import type { Blow, Intention } from '../plot/contract.ts';
import type { RuleSystem } from '../system.ts';
import { rollStep } from './resolve.ts';
import type { Action, Agendas, AgendasStats } from './types.ts';

const HEAVY = ['conquered', 'subjugated', 'ravaged', 'avenged'];

function blowOf({ kind, outcome, actor, target }: GameEvent): Blow | null {
  if (!actor || !target) return null;
  if (kind === 'goal')
    return outcome === 'advanced' ? { by: actor, on: target, type: 'light' } : null;
  if (kind !== 'attack' && kind !== 'revenge') return null;
  if (outcome === 'blocked' || outcome === 'partial')
    return { by: actor, on: target, type: 'even' };
  if (outcome === 'fumbled') return { by: target, on: actor, type: 'light' };
  return { by: actor, on: target, type: HEAVY.includes(outcome) ? 'heavy' : 'light' };
}

function threatOf({ kind, topic, place }: Action): Intention['threat'] {
  if (place && (topic === 'conquer' || kind === 'opening')) return 'place';
  if (topic === 'subjugate' || topic === 'vassalage') return 'submits';
  if (topic === 'alliance' || topic === 'friendship') return 'allies';
  return kind === 'attack' || kind === 'revenge' ? 'weakened' : null;
}

function intention({ current }: AgendasStats): Intention | null {
  if (!current) return null;
  const { id, kind, due, allies = [], secret = false } = current;
  const { topic = null, target = null, place = null, goal = null } = current;
  const { subject = null, description = null } = current;
  const threat = threatOf(current);
  return {
    id,
    kind,
    topic,
    target,
    allies,
    place,
    goal,
    subject,
    description,
    due,
    secret,
    threat,
  };
}

export const plot: RuleSystem<Agendas>['plot'] = {
  paces: true,
  rollStep,
  blowIn: (_, event) => blowOf(event),
  intention,
};
