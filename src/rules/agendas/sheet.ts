import { upperFirst } from '../english.ts';
import { named, refTo, splitRef, type Id } from '../ids.ts';
import { isAdopted } from '../plot/goals.ts';
import { wordFor, type Label, type StatBlock, type StatRow } from '../sheet.ts';
import type { Context, Plan } from '../system.ts';
import { advantagesOf } from './fortunes.ts';
import { CAPABILITIES, MAX_RATING, TEMPERS } from './schemas.ts';
import type { Action, Agendas, Aim, Debt } from './types.ts';

const WORDS = {
  technology: ['none', 'crude', 'ordinary', 'well equipped', 'advanced', 'unrivaled'],
  culture: ['ignored', 'little heeded', 'respected', 'admired', 'imitated', 'revered'],
  economy: ['penniless', 'pinched', 'solvent', 'comfortable', 'rich', 'vastly rich'],
  manpower: ['deserted', 'a handful', 'enough hands', 'many hands', 'a host', 'a multitude'],
};

const nameLabel = (faction: Id): Label[number] => ({ ref: refTo('factions', faction) });

/** An aim in the GM's log's words, without its subject. */
function wordsFor({ kind, topic, target, subfaction, place, goal }: Aim): Label {
  if (goal) return ['Take the next step'];
  const whom = target ? [nameLabel(target)] : [];
  if (kind === 'attack') return [`${upperFirst(topic ?? kind)} `, ...whom];
  if (kind === 'revenge') return ['Take revenge on ', ...whom];
  if (kind === 'build') return [subfaction ? 'Found a subfaction' : `Build up ${topic}`];
  if (kind === 'pact') return [`Seek a pact of ${topic} with `, ...whom];
  if (kind === 'debt') return ['Repay ', ...whom];
  if (kind === 'opening' && place) return ['Move into ', { ref: refTo('places', place) }];
  const deed = kind === 'opening' ? 'Seize a chance' : topic ? `Seek ${topic}` : 'Pursue an aim';
  return target ? [`${deed} at the cost of `, ...whom] : [deed];
}

function actionLabel(action: Action): Label {
  const allies = (action.allies ?? []).flatMap((id, index) => [
    index === 0 ? ', with ' : ' and ',
    nameLabel(id),
  ]);
  return [...wordsFor(action), ...allies];
}

function agendaRows({ world, stats, calendar }: Context<Agendas>, faction: Id): StatRow[] {
  const { status } = world.faction(faction);
  if (status === 'fallen') return [];
  const { current, grudge } = stats(faction);
  const state = status === 'veiled' ? 'Veiled' : current ? 'Busy' : 'Idle';
  const lines: [string, Label][] = [['State', [state]]];
  if (current && status === 'active') {
    const item = current.description ?? current.subject;
    const about =
      item?.name && !isAdopted({ id: current.goal })
        ? [': ', { name: item.name, secret: item.secret }]
        : [];
    lines.push(['Action', [...actionLabel(current), ...about]]);
    lines.push(['Due', [calendar.format(current.due)]]);
  }
  if (grudge?.target && world.isActive(grudge.target)) {
    lines.push(['Owes revenge to', [nameLabel(grudge.target)]]);
  }
  return lines.map(([label, text]) => ({ type: 'text', label: [label], text, gmOnly: true }));
}

function listRow(label: string, items: readonly Label[], gmOnly = false): StatRow[] {
  return items.length > 0 ? [{ type: 'list', label: [label], items, gmOnly }] : [];
}

function debtRows({ world, stats, calendar }: Context<Agendas>, faction: Id): StatRow[] {
  const standing = stats(faction).debts.filter(
    ({ to }) => world.has('factions', to) && world.faction(to).status !== 'fallen',
  );
  // A debt's date says when the faction will act on it, so only the GM sees the terms.
  const terms = ({ to, due, for: what }: Debt): Label => [
    nameLabel(to),
    ...(what ? [', for ', what] : []),
    ...(due === undefined ? [] : [`, due ${calendar.format(due)}`]),
  ];
  const creditors = new Set(standing.filter(({ secret }) => !secret).map(({ to }) => to));
  const known = [...creditors].map((id) => [nameLabel(id)]);
  return [...listRow('In debt to', known), ...listRow('Debts', standing.map(terms), true)];
}

export function describe(context: Context<Agendas>, faction: Id): StatBlock[] {
  const stats = context.stats(faction);
  const levels = CAPABILITIES.map((capability): StatRow => ({
    type: 'level',
    label: [upperFirst(capability)],
    value: stats[capability],
    max: MAX_RATING,
    words: wordFor(stats[capability], WORDS[capability]),
  }));
  const advantages = advantagesOf(context, faction).map(({ name, secret }) => [{ name, secret }]);
  const facts = stats.facts.map(({ fact, helps, hinders }) => [
    fact,
    ...helps.map((kind) => `, +1 on ${kind}`),
    ...hinders.map((kind) => `, −1 on ${kind}`),
  ]);
  const figures = TEMPERS.map((temper) => ({
    label: upperFirst(temper),
    value: `${stats[temper]}`,
  }));
  return [
    {
      title: 'Means',
      rows: [...levels, ...listRow('Advantages', advantages), ...debtRows(context, faction)],
    },
    {
      title: 'Agenda',
      rows: [
        ...agendaRows(context, faction),
        ...listRow("Leader's facts", facts, true),
        { type: 'figures', label: ['Temper'], figures, gmOnly: true },
      ],
    },
  ];
}

export function plans({ world, stats }: Context<Agendas>, faction: Id): Plan[] {
  const { current } = stats(faction);
  if (!current || !world.isActive(faction)) return [];
  const parts = actionLabel(current).map((part) => {
    if (typeof part === 'string') return part;
    if (!('ref' in part)) return part.name;
    const { kind, id } = splitRef(part.ref);
    return named(kind, id);
  });
  const { description, subject, due } = current;
  const owner = refTo('factions', faction);
  const written = description && { ...description, owner, list: 'actions', index: 0 };
  return [{ what: parts.join(''), subject: written ?? subject ?? null, due }];
}
