import type { Change, GameEvent, Roll, Subject } from '../../rules/events.ts';
import { PARTY, refTo, type EntryKind, type Id } from '../../rules/ids.ts';
import { noteOn } from '../../rules/registry.ts';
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
  const said = means.replace(/\{(\w+)\}/g, (_, slot: string, at: number) =>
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

/** Lists of plain words are spelled out. Anything deeper is a system's own bookkeeping. */
function valueText(cast: Cast, stat: string, value: unknown): string | null {
  const kind = HOLDS_AN_ID[stat];
  if (value === null) return 'none';
  if (kind) return nameOf(cast, kind, String(value));
  if (typeof value !== 'object') return String(value);
  const plain = Array.isArray(value) && value.every((each) => typeof each !== 'object');
  return plain ? value.join(', ') || 'none' : null;
}

const isTable = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function describeChange(cast: Cast, change: Change): string[] {
  const { of, id, stat, from, to } = change;
  if (isTable(from) && isTable(to) && Object.values(to).every((each) => !isTable(each))) {
    return Object.keys({ ...from, ...to })
      .filter((key) => JSON.stringify(from[key]) !== JSON.stringify(to[key]))
      .flatMap((key) =>
        describeChange(cast, {
          ...change,
          stat: `${stat}.${key}`,
          from: from[key] ?? null,
          to: to[key] ?? null,
        }),
      );
  }
  const [head, toward = ''] = stat.split('.');
  const label = head === 'attitudes' ? `toward ${nameOf(cast, 'factions', toward)}` : stat;
  const [before, after] = [from, to].map((value) => valueText(cast, stat, value));
  if (before === after && before !== null) return [];
  const moved = before === null || after === null ? 'changed' : `${before} → ${after}`;
  return [`${nameOf(cast, of, id)}, ${label}: ${moved}`];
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

/** The factions that an event brought down. */
export function fallsIn({ changes }: GameEvent): Id[] {
  return changes
    .filter(
      ({ of, stat, from, to }) => of === 'factions' && stat === 'status' && from && to === 'fallen',
    )
    .map(({ id }) => id);
}
