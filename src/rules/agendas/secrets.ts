import type { GameEvent } from '../events.ts';
import type { Item } from '../fields.ts';
import type { Id } from '../ids.ts';
import type { Marker, SecretOrigin, SecretParts } from '../secret-parts.ts';
import { actionChanges } from './actions.ts';
import { isOwnEvent } from './events.ts';
import type { Action, Agendas, AgendasStats } from './types.ts';

function mark(stats: AgendasStats, { item, bond }: Marker): AgendasStats {
  const { action, current } = stats;
  const optional = <Part extends Item>(part: Part | undefined): Part | undefined =>
    part && item(part);
  return {
    ...stats,
    action: action && { ...action, description: optional(action.description) },
    current: current && {
      ...current,
      description: optional(current.description),
      subject: optional(current.subject),
    },
    advantages: stats.advantages.map(item),
    debts: stats.debts.map((debt) => bond({ ...debt, for: optional(debt.for) })),
    facts: stats.facts.map((fact) => ({ ...fact, fact: item(fact.fact) })),
  };
}

/** An action's call for help and its end are as secret as the event that planned it. */
function trace(): (event: GameEvent) => SecretOrigin | null {
  /** By faction, the events that planned its present action and the last that the GM wrote. */
  const present = new Map<Id, string | undefined>();
  const written = new Map<Id, string>();
  const from = (event: string | undefined): SecretOrigin | null => (event ? { event } : null);
  return (event) => {
    const actor = event.actor ?? '';
    const [planned, putOff] = [present.get(actor), written.get(actor)];
    const changes = actionChanges(event);
    for (const { id, to } of changes) present.set(id, (to as Action | null)?.id);
    if (!isOwnEvent(event) && changes.length === 0) return null;
    const actions = changes.filter(({ id }) => id === actor).map(({ to }) => to as Action | null);
    const begun = actions[0]?.id === event.id && actions[0].written ? actions[0] : null;
    if (begun) written.set(actor, event.id);
    const first = event.changes.some(({ id, stat }) => id === actor && stat === 'agendas.started');
    if (begun && first && !event.order) return { stat: 'action' };
    if (event.kind === 'recruit' || actions.includes(null)) return from(planned);
    return begun?.daysLeft ? from(putOff) : null;
  };
}

export const secrets: SecretParts<AgendasStats, Agendas['orders']> = {
  mark,
  subjects: ({ actions }) => actions.flatMap(({ description }) => description ?? []),
  bonds: { revealedAs: ['debt to', 'debts to'], label: 'Creditor', ordered: ({ debts }) => debts },
  trace,
};
