import { numberWords } from '../../rules/change-words.ts';
import { midSentence, upperFirst } from '../../rules/english.ts';
import type { Change } from '../../rules/events.ts';
import { lookUp, refTo, type EntryKind } from '../../rules/ids.ts';
import { plotChangeWords } from '../../rules/plot/words.ts';
import type { RuleSystem } from '../../rules/system.ts';
import type { EntryIndex } from './entry-index.ts';
import { nameOf, spell } from './log-words.ts';
import type { Chronicle } from './types.ts';

const TIES: Readonly<Record<string, readonly [kind: EntryKind, words: string, none: string]>> = {
  holder: ['factions', 'held by', 'nobody'],
  leader: ['people', 'led by', 'nobody'],
  seat: ['places', 'seated at', 'no place'],
  parent: ['factions', 'a branch of', 'no faction'],
  captor: ['factions', 'held by', 'nobody'],
  faction: ['factions', 'with', 'no faction'],
  place: ['places', 'at', 'no known place'],
};

function worldChange(entryIndex: EntryIndex, { stat, from, to }: Change): string[] {
  if (stat === 'until' || (stat === 'captor' && !to)) return [];
  if (stat === 'met') return to ? ['now knows the party'] : [];
  if (stat === 'vacuum') return to ? ['open to whoever moves in'] : [];
  const [head = '', toward = ''] = stat.split('.');
  const [kind, words = '', none = `without a ${head}`] = lookUp(TIES, head) ?? [];
  const say = (value: unknown): string => {
    if (value === null || value === undefined) return head === 'attitudes' ? 'neutral' : none;
    if (kind) return midSentence(nameOf(entryIndex, kind, String(value)));
    return value === 'veiled' ? 'off stage' : String(value);
  };
  if (say(from) === say(to)) return [];
  const whom = toward && `to ${midSentence(nameOf(entryIndex, 'factions', toward))}`;
  return [
    ['now', words, say(to), whom, from ? `(was ${say(from)})` : ''].filter(Boolean).join(' '),
  ];
}

function statChange(system: RuleSystem, { stat, from, to }: Change): string[] {
  const key = stat.slice(system.id.length + 1);
  const plain = Object.hasOwn(system.adjustable, key) ? numberWords(upperFirst(key)) : undefined;
  return (lookUp(system.changeWords ?? {}, key) ?? plain)?.(from, to) ?? [];
}

/** One line for each entry that an event changed. */
export function describeChanges(
  { entryIndex, campaign }: Chronicle,
  changes: readonly Change[],
): string[] {
  const net = new Map<string, Change>();
  for (const change of changes) {
    const key = `${change.of} ${change.id} ${change.stat}`;
    net.set(key, { ...(net.get(key) ?? change), to: change.to });
  }
  const lines = new Map<string, { name: string; parts: string[] }>();
  for (const change of net.values()) {
    const system = campaign.systems.find(({ id }) => change.stat.startsWith(`${id}.`));
    const own = system ? statChange(system, change) : plotChangeWords(change, campaign.calendar);
    const parts = own?.map((part) => spell(entryIndex, part)) ?? worldChange(entryIndex, change);
    const ref = refTo(change.of, change.id);
    const line = lines.get(ref) ?? { name: nameOf(entryIndex, change.of, change.id), parts: [] };
    if (parts.length > 0) lines.set(ref, { ...line, parts: [...line.parts, ...parts] });
  }
  return [...lines.values()].map(({ name, parts }) => `${name}: ${parts.join('; ')}`);
}
