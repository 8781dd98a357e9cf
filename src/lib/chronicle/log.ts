import type { Role } from '../../rules/catalogue.ts';
import { applyChange } from '../../rules/changes.ts';
import { inPlural, listed, midSentence, signed } from '../../rules/english.ts';
import type { GameEvent, Roll, Subject } from '../../rules/events.ts';
import { contextOf, worldQuery } from '../../rules/game.ts';
import type { EntryKind, Id } from '../../rules/ids.ts';
import type { Plan } from '../../rules/system.ts';
import { noteOn } from '../../rules/world-events.ts';
import { plainText } from '../campaign/prose.ts';
import type { EntryIndex } from './entry-index.ts';
import { describeChanges } from './log-changes.ts';
import { nameOf, spell } from './log-words.ts';
import { orderBehind } from './order-behind.ts';
import type { Chronicle } from './types.ts';

/** An event in plain words, secrets and all, for the GM. */
export interface LogEntry {
  readonly summary: string;
  readonly rolls: readonly string[];
  readonly reasons: readonly string[];
  readonly changes: readonly string[];
}

/** A born faction's goal is worded only in its entry. */
export function subjectName(entryIndex: EntryIndex, { owner, name, index }: Subject): string {
  const entry = entryIndex.get(owner);
  return (
    spell(entryIndex, name) || (entry && 'goals' in entry && entry.goals[index]?.name) || 'its aim'
  );
}

export function planInWords(entryIndex: EntryIndex, { what, subject }: Plan): string {
  return spell(entryIndex, what) + (subject ? `, “${subjectName(entryIndex, subject)}”` : '');
}

/** What an event set going: the actor's plans with its changes, less those without them. */
function plansMade({ campaign, entryIndex, turns }: Chronicle, event: GameEvent): string[] {
  const { actor, changes } = event;
  const played = turns[event.turn - 1];
  const system = campaign.systems.find(({ id }) => id === event.system);
  if (!noteOn(campaign.systems, event).plans || !actor || !played || !system) return [];
  const { game, world } = played;
  const [before = [], after = []] = (['from', 'to'] as const).map((side) => {
    const draft = { ...world, factions: { ...world.factions } };
    for (const change of changes) applyChange(draft, { ...change, to: change[side] });
    // It may have fallen by the month's end.
    applyChange(draft, { of: 'factions', id: actor, stat: 'status', from: null, to: 'active' });
    return system
      .plans?.(contextOf(game, worldQuery(game, draft), system.id), actor)
      .map(
        (plan) =>
          planInWords(entryIndex, plan) +
          (plan.due === null ? '' : ` (due ${game.calendar.format(plan.due)})`),
      );
  });
  return after.filter((plan) => !before.includes(plan));
}

function summarize(chronicle: Chronicle, event: GameEvent): string {
  const { entryIndex, campaign } = chronicle;
  const name = (kind: EntryKind, id: Id | null): string | null =>
    id && nameOf(entryIndex, kind, id);
  const subject = event.subject && `“${subjectName(entryIndex, event.subject)}”`;
  const slots: Record<string, string | null> = {
    actor: name('factions', event.actor),
    target: name('factions', event.target),
    others: event.others.map((id) => name('factions', id)).join(' and '),
    place: name('places', event.place),
    person: name('people', event.person),
    member: name('people', event.member),
    subject,
    topic: event.topic && event.topic.replaceAll('-', ' '),
  };
  const { means, notice } = noteOn(campaign.systems, event);
  const doer = /^\{(actor|target)\}/.exec(means)?.[1] as 'actor' | 'target' | undefined;
  const plural = doer && entryIndex.find('factions', event[doer] ?? '')?.plural;
  const said = (plural ? inPlural(means) : means).replace(
    /\{(\w+)\}/g,
    (_, slot: string, at: number) => (at === 0 ? String : midSentence)(slots[slot] || 'nobody'),
  );
  const plans = plansMade(chronicle, event);
  if (plans.length > 0) return `${said.replace(/\.$/, '')}: ${plans.join('; ')}.`;
  const own = orderBehind(chronicle, event).text;
  const unsaid = (role: Role): boolean => Boolean(slots[role]) && !means.includes(`{${role}}`);
  return [
    said,
    unsaid('subject') && `Concerning ${subject}.`,
    unsaid('place') && notice !== 'none' && `At ${midSentence(slots['place'] ?? '')}.`,
    own?.length && `“${plainText(own)}”`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeRoll({ entryIndex, campaign }: Chronicle, system: string, roll: Roll): string {
  const { for: roller, sides, faces, modifier, atTable } = roll;
  const who = entryIndex.find('factions', roller) ?? entryIndex.find('people', roller);
  const own = campaign.systems.find(({ id }) => id === (roll.system ?? system))?.dice?.[sides];
  const dice = own ? `${own.name} show` : `${faces.length > 1 ? faces.length : ''}d${sides} shows`;
  const read = faces.map((face) => own?.faces[face - 1] ?? String(face));
  const shown = `${dice} ${listed(read, 'and')}`;
  const plus = modifier ? `, with a modifier of ${signed(modifier)}` : '';
  return `${who?.name ?? `For the ${roller}`}: ${shown}${plus}${atTable ? ' (rolled at the table)' : ''}`;
}

export function logEntry(chronicle: Chronicle, event: GameEvent): LogEntry {
  const { entryIndex } = chronicle;
  return {
    summary: summarize(chronicle, event),
    rolls: event.rolls.map((roll) => describeRoll(chronicle, event.system, roll)),
    reasons: event.reasons.map((reason) => spell(entryIndex, reason)),
    changes: describeChanges(chronicle, event.changes),
  };
}
