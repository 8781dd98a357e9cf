import type { Change, GameEvent, Roll, Subject } from '../../rules/events.ts';
import { PARTY, refTo, type EntryKind, type Id } from '../../rules/ids.ts';
import { noteOn, SYSTEMS } from '../../rules/registry.ts';
import { plainText } from '../campaign/prose.ts';
import type { Cast } from './cast.ts';
import type { Chronicle } from './types.ts';

/** An event in plain words, secrets and all, for the GM. */
export interface LogEntry {
  readonly summary: string;
  readonly rolls: readonly string[];
  readonly reasons: readonly string[];
  readonly changes: readonly string[];
}

const nameOf = (cast: Cast, kind: EntryKind, id: Id): string =>
  id === PARTY ? 'the party' : (cast.get(refTo(kind, id))?.name ?? id);

/** A born faction's goal is worded only in its entry. */
export function subjectName(cast: Cast, { owner, name, index }: Subject): string {
  const entry = cast.get(owner);
  return name || (entry && 'goals' in entry && entry.goals[index]?.name) || 'its aim';
}

const IRREGULAR: Readonly<Record<string, string>> = { is: 'are', has: 'have', does: 'do' };

/** The catalogues word each sentence for one faction, and the Reed Kings are many. */
function inPlural(means: string): string {
  const verb = (word: string): string =>
    IRREGULAR[word] ?? word.replace(/ies$/, 'y').replace(/(?<=ss|sh|ch)es$|(?<!s)s$/, '');
  return means
    .replace(/(?<=^\{\w+\} (?:\w+ly )?|, and (?:only )?)\w+s\b/g, verb)
    .replace(/\bits\b/g, 'their');
}

function summarize({ cast, campaign }: Chronicle, event: GameEvent): string {
  const name = (kind: EntryKind, id: Id | null): string | null => id && nameOf(cast, kind, id);
  const subject = event.subject && `“${subjectName(cast, event.subject)}”`;
  const slots: Record<string, string | null> = {
    actor: name('factions', event.actor),
    target: name('factions', event.target),
    others: event.others.map((id) => name('factions', id)).join(' and '),
    place: name('places', event.place),
    person: name('people', event.person),
    member: name('people', event.member),
    subject,
    topic: event.topic,
  };
  const { means, notice } = noteOn(event);
  const doer = /^\{(actor|target)\}/.exec(means)?.[1] as 'actor' | 'target' | undefined;
  const plural = doer && cast.find('factions', event[doer] ?? '')?.plural;
  const said = (plural ? inPlural(means) : means).replace(
    /\{(\w+)\}/g,
    (_, slot: string, at: number) =>
      (slots[slot] || 'nobody').replace(/^The /, at === 0 ? '$&' : 'the '),
  );
  const own = campaign.turnFiles.get(event.turn)?.texts[event.order?.join('/') ?? ''];
  const unsaid = (slot: string): boolean => Boolean(slots[slot]) && !means.includes(`{${slot}}`);
  return [
    said,
    unsaid('subject') && `Concerning ${subject}.`,
    unsaid('place') && notice !== 'none' && `At ${slots['place']}.`,
    own?.length && `“${plainText(own)}”`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeRoll(cast: Cast, { for: roller, sides, faces, modifier, atTable }: Roll): string {
  const who = cast.find('factions', roller) ?? cast.find('people', roller);
  const plus = modifier ? `, ${modifier > 0 ? '+' : '−'}${Math.abs(modifier)}` : '';
  const dice = `${faces.length > 1 ? faces.length : ''}d${sides}`;
  return `${who?.name ?? roller}: ${dice} shows ${faces.join(' ')}${plus}${atTable ? ' (rolled at the table)' : ''}`;
}

const HOLDS_AN_ID: Readonly<Record<string, EntryKind>> = {
  holder: 'factions',
  faction: 'factions',
  parent: 'factions',
  leader: 'people',
  seat: 'places',
  place: 'places',
};

function valueText(cast: Cast, stat: string, value: unknown): string {
  const kind = HOLDS_AN_ID[stat];
  if (value === null || value === undefined) return 'none';
  if (kind) return nameOf(cast, kind, String(value));
  return Array.isArray(value) ? value.join(', ') || 'none' : String(value);
}

const isWordList = (value: unknown): boolean =>
  Array.isArray(value) && value.every((each) => typeof each !== 'object');

/** Of a system's state, only its numbers and lists of words. The rest is its own bookkeeping. */
function readable({ stat, from, to }: Change): [stat: string, from: unknown, to: unknown][] {
  const [head, name = ''] = stat.split('.');
  const system = SYSTEMS.find(({ id }) => id === head);
  if (!system) return ['met', 'vacuum'].includes(stat) && !to ? [] : [[stat, from, to]];
  if (isWordList(to) || name in system.adjustable) return [[stat, from, to]];
  return Object.keys(system.adjustable)
    .filter((key) => key.startsWith(`${name}.`))
    .map((key) => {
      const inner = (group: unknown): unknown => Object(group)[key.slice(name.length + 1)];
      return [`${head}.${key}`, inner(from), inner(to)];
    });
}

function describeChange(cast: Cast, change: Change): string[] {
  return readable(change).flatMap(([stat, from, to]) => {
    const [head, toward = ''] = stat.split('.');
    const label = head === 'attitudes' ? `toward ${nameOf(cast, 'factions', toward)}` : stat;
    const [before, after] = [from, to].map((value) => valueText(cast, stat, value));
    return before === after
      ? []
      : `${nameOf(cast, change.of, change.id)}, ${label}: ${before} → ${after}`;
  });
}

export function logEntry(chronicle: Chronicle, event: GameEvent): LogEntry {
  const { cast } = chronicle;
  return {
    summary: summarize(chronicle, event),
    rolls: event.rolls.map((roll) => describeRoll(cast, roll)),
    reasons: event.reasons.map((reason) => cast.spell(reason)),
    changes: [...new Set(event.changes.flatMap((change) => describeChange(cast, change)))],
  };
}
