import type { Change } from '../../rules/events.ts';
import { lookUp, refTo, type EntryKind } from '../../rules/ids.ts';
import { SYSTEMS } from '../../rules/registry.ts';
import type { EntryIndex } from './entry-index.ts';
import { capitalized, midSentence, nameOf } from './log-words.ts';

const TIES: Readonly<Record<string, readonly [kind: EntryKind, words: string, none: string]>> = {
  holder: ['factions', 'held by', 'nobody'],
  leader: ['people', 'led by', 'nobody'],
  seat: ['places', 'seated at', 'no place'],
  parent: ['factions', 'a branch of', 'no faction'],
  faction: ['factions', 'with', 'no faction'],
  place: ['places', 'at', 'no known place'],
};

/** For the stats whose keys do not say what they are. */
const LABELS: Readonly<Record<string, string>> = {
  'agendas.lost': 'Advantages lost',
  'moves.hp': 'HP',
  'fate.stress': 'Stress boxes',
  'fate.points': 'Fate points',
  'fate.banked': 'Skill raises banked',
  'reputation.party': 'The party’s reputation',
  'reputation.cap': 'Cap on reputation',
};

/** What is said of an item that joins a list, and of one that leaves it. */
const LISTS: Readonly<Record<string, readonly [added: string, removed: string]>> = {
  'moves.traits': ['new trait:', 'lost trait:'],
  'moves.scouted': ['weak spot found in', 'weak spot used against'],
  'fate.aspects': ['new aspect:', 'lost aspect:'],
  'fate.stunts': ['new stunt:', 'lost stunt:'],
  'fate.marked': ['marked stress box', 'cleared stress box'],
  'fate.suffered': ['new consequence:', 'healed consequence:'],
};

function worldChange(entryIndex: EntryIndex, { stat, from, to }: Change): string[] {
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

function valueText(entryIndex: EntryIndex, value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (typeof value === 'number') return String(value).replace('-', '−');
  if (typeof value === 'string')
    return midSentence(entryIndex.find('factions', value)?.name ?? value.replaceAll('-', ' '));
  const { name, severity, trouble } = value as Record<string, unknown>;
  return severity ? `${severity} (${trouble})` : `“${name}”`;
}

function listChange(
  entryIndex: EntryIndex,
  words: readonly string[],
  { from, to }: Change,
): string[] {
  const [before = [], after = []] = [from, to].map((list) =>
    ((list ?? []) as unknown[]).map((item) => valueText(entryIndex, item)),
  );
  const moved = [
    after.filter((item) => !before.includes(item)),
    before.filter((item) => !after.includes(item)),
  ];
  return moved.flatMap((items, way) => items.map((item) => `${words[way]} ${item}`));
}

/** Of a system's state, what a sheet would show. The rest is its own bookkeeping. */
function statChange(entryIndex: EntryIndex, adjustable: object, change: Change): string[] {
  const { stat, from, to } = change;
  const words = LISTS[stat];
  if (words) return listChange(entryIndex, words, change);
  const key = stat.slice(stat.indexOf('.') + 1);
  const line = (label: string, ...values: unknown[]): string[] => {
    const [before, after] = values.map((value) => valueText(entryIndex, value));
    if (before === after) return [];
    return [values[0] === null ? `${label} ${after}` : `${label} ${before} → ${after}`];
  };
  const parts = (label: (part: string) => string): string[] =>
    Object.keys(to ?? {}).flatMap((part) =>
      line(label(part), ...[from, to].map((group) => Object(group)[part] ?? null)),
    );
  if (stat === 'fate.skills') return parts((skill) => `${capitalized(skill)} skill`);
  if (stat === 'reputation.members')
    return parts((member) => `${nameOf(entryIndex, 'people', member)}’s reputation`);
  const shown = key in adjustable || stat in LABELS;
  return shown ? line(LABELS[stat] ?? capitalized(key), from, to) : [];
}

/** One line for each entry that an event changed. */
export function describeChanges(entryIndex: EntryIndex, changes: readonly Change[]): string[] {
  const net = new Map<string, Change>();
  for (const change of changes) {
    const key = `${change.of} ${change.id} ${change.stat}`;
    net.set(key, { ...(net.get(key) ?? change), to: change.to });
  }
  const lines = new Map<string, { name: string; parts: string[] }>();
  for (const change of net.values()) {
    const system = SYSTEMS.find(({ id }) => change.stat.startsWith(`${id}.`));
    const parts = system
      ? statChange(entryIndex, system.adjustable, change)
      : worldChange(entryIndex, change);
    const ref = refTo(change.of, change.id);
    const line = lines.get(ref) ?? { name: nameOf(entryIndex, change.of, change.id), parts: [] };
    if (parts.length > 0) lines.set(ref, { ...line, parts: [...line.parts, ...parts] });
  }
  return [...lines.values()].map(({ name, parts }) => `${name}: ${parts.join('; ')}`);
}
