import { sortKey, upperFirst } from '../../rules/english.ts';
import type { Item } from '../../rules/fields.ts';
import { contextOf } from '../../rules/game.ts';
import { compareText, PARTY, refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Label, StatBlock, StatRow } from '../../rules/sheet.ts';
import type { RuleSystem } from '../../rules/system.ts';
import { turnLabel } from '../../rules/turn-names.ts';
import type { FactionState } from '../../rules/world.ts';
import { statItems } from '../campaign/items.ts';
import type { Inline } from '../campaign/prose.ts';
import { BelievedWorld } from './believed-world.ts';
import type { Fortunes, Text } from './dossier-types.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { Knowledge } from './knowledge.ts';

/** Stats keep the marks that they entered play with. This gives them today's: reveals and edits. */
function withCurrentMarks(knownAt: KnowledgeAt, id: Id): FactionState | undefined {
  const { secrets } = knownAt;
  const { campaign, game } = knownAt.chronicle;
  const [ref, state] = [refTo('factions', id), knownAt.state('factions', id)];
  if (!state) return undefined;
  const open = statItems(knownAt.entry(ref), campaign.systems).filter(({ secret }) => !secret);
  const isSecret = ({ name, secret }: Item): boolean =>
    secrets.item(ref, { name, secret: secret && !open.some((item) => item.name === name) });
  const stats = { ...state.stats };
  for (const system of game.systems) {
    const own = stats[system.id];
    if (!own || !system.secrets?.mark) continue;
    stats[system.id] = system.secrets.mark(own, {
      item: (item) => ({ ...item, secret: isSecret(item) }),
      bond: (bond) => ({ ...bond, secret: secrets.bond(system, id, bond) }),
    });
  }
  return { ...state, stats };
}

function describe(
  knownAt: KnowledgeAt,
  system: RuleSystem,
  id: Id,
  state = knownAt.state('factions', id),
): StatBlock[] {
  const { game, entryIndex } = knownAt.chronicle;
  // For the GM, a faction that has yet to enter play is shown as it will start.
  const start = state ? undefined : game.roster.factions[id]?.start;
  const written =
    start && (entryIndex.find('factions', id)?.stats[system.id] ?? system.schemas.stats.parse({}));
  const shown = start && written ? { ...start, stats: { [system.id]: written } } : state;
  if (!shown?.stats[system.id]) return [];
  const world = new BelievedWorld(knownAt, game, [id, shown]);
  return system.describe(contextOf(game, world, system.id), id);
}

/** Null where players would learn a secret from it. */
function wordLabel(knownAt: KnowledgeAt, owner: EntryRef, label: Label): Text | null {
  const hidden = label.some(
    (part) =>
      typeof part !== 'string' &&
      ('ref' in part ? !knownAt.isPublic(part.ref) : knownAt.secrets.item(owner, part)),
  );
  if (hidden && !knownAt.gm) return null;
  const children = label.map((part): Inline => {
    if (typeof part === 'string') return part;
    if (!('ref' in part)) return part.name;
    const text = knownAt.entry(part.ref)?.name ?? '';
    return knownAt.hasPage(part.ref) ? { type: 'mention', ref: part.ref, text } : text;
  });
  return hidden ? [{ type: 'secret', children }] : children;
}

function wordRow(
  row: StatRow,
  word: (label: Label) => Text | null,
  numbers: boolean,
): StatRow<Text> | null {
  const label = word(row.label);
  if (!label) return null;
  switch (row.type) {
    case 'text': {
      const text = word(row.text);
      return text && { ...row, label, text };
    }
    case 'list': {
      const items = row.items.map(word).filter((item) => item !== null);
      return items.length > 0 ? { ...row, label, items } : null;
    }
    case 'slots': {
      const slots = row.slots.map((slot) => ({ ...slot, text: slot.text && word(slot.text) }));
      const items = slots.flatMap(({ text }) => (text ? [text] : []));
      if (numbers) return { ...row, label, slots };
      return items.length > 0 ? { type: 'list', label, items } : null;
    }
    default:
      if (numbers) return { ...row, label };
      return 'words' in row && row.words ? { type: 'text', label, text: [row.words] } : null;
  }
}

/** A faction's stats, cut down to what the audience may see. */
export function statsOf(knownAt: KnowledgeAt, id: Id): StatBlock<Text>[] {
  const { game } = knownAt.chronicle;
  const shown = knownAt.statsShown;
  if (shown === 'none') return [];
  const word = (label: Label): Text | null => wordLabel(knownAt, refTo('factions', id), label);
  const state = withCurrentMarks(knownAt, id);
  return game.systems
    .flatMap((system) => describe(knownAt, system, id, state))
    .map(({ title, rows }) => ({
      title,
      rows: rows
        .filter(({ gmOnly }) => knownAt.gm || !gmOnly)
        .flatMap((row) => wordRow(row, word, shown === 'numbers') ?? []),
    }))
    .filter(({ rows }) => rows.length > 0);
}

/** The rows about one party member, by the title of their block, each labelled with its faction. */
export function standingOf(knowledge: Knowledge, member: EntryRef): StatBlock<Text>[] {
  const { now, chronicle } = knowledge;
  if (now.statsShown === 'none') return [];
  const truth = knowledge.for('gm').now;
  const own = splitRef(member).id;
  const rowsAt = (
    knownAt: KnowledgeAt,
    system: RuleSystem,
    id: Id,
    covert: boolean,
  ): [string, StatRow][] =>
    describe(knownAt, system, id).flatMap(({ title, rows }) =>
      rows
        .filter(({ personal }) => personal?.member === own || personal?.member === PARTY)
        .filter(({ gmOnly = false }) => gmOnly === covert)
        .map((row): [string, StatRow] => [title, row]),
    );
  const factions = truth.worldHistory
    .ids('factions', truth.at)
    .map((id) => ({ id, noun: now.noun(refTo('factions', id)) }))
    .filter(({ id }) => (now.state('factions', id)?.status ?? 'fallen') !== 'fallen')
    .sort((a, b) => compareText(sortKey(a.noun.name), sortKey(b.noun.name)));
  const blocks = new Map<string, StatRow<Text>[]>();
  for (const system of chronicle.game.systems) {
    for (const { id, noun } of factions) {
      // The table has not seen a member's covert service, and the member has.
      const rows = [
        ...(noun.masked ? [] : rowsAt(now, system, id, false)),
        ...rowsAt(truth, system, id, true),
      ];
      for (const [title, row] of rows) {
        const label = [[upperFirst(noun.name), row.personal?.rank].filter(Boolean).join(', ')];
        const worded = wordRow(
          { ...row, gmOnly: false },
          () => label,
          now.statsShown === 'numbers',
        );
        if (worded) blocks.set(title, [...(blocks.get(title) ?? []), worded]);
      }
    }
  }
  return [...blocks].map(([title, rows]) => ({ title, rows }));
}

function charted(knownAt: KnowledgeAt, system: RuleSystem, id: Id): Map<string, number> {
  const rows = describe(knownAt, system, id).flatMap((block) => block.rows);
  return new Map(
    rows.flatMap((row) =>
      row.type === 'level' && row.charted && !row.gmOnly
        ? [[row.label.join(''), row.value] as const]
        : [],
    ),
  );
}

/** Gives each faction's chart. */
export function fortunesIn(knowledge: Knowledge): (id: Id) => Fortunes | null {
  const { game } = knowledge.chronicle;
  const shown = knowledge.now.statsShown;
  const instants = [
    knowledge.knownAt(0, -Infinity, 0),
    ...knowledge.turns.map(({ played, until }) => knowledge.evening(played.turn, until)),
  ];
  const labels = [
    'Start',
    ...knowledge.turns.map(({ played }) => turnLabel(game.calendar, played.turn)),
  ];
  return (id) => {
    const ref = refTo('factions', id);
    if (shown === 'none' || knowledge.turns.length === 0 || !knowledge.now.inPlay(ref)) return null;
    const known = instants.map((knownAt) =>
      (knownAt.gm ? knownAt.inPlay(ref) : knownAt.isPublic(ref)) ? knownAt : null,
    );
    const system =
      shown === 'numbers' && game.systems.find((each) => charted(knowledge.now, each, id).size > 0);
    if (!system) {
      if (game.systems.every((each) => each.strength(each.schemas.stats.parse({})) === null))
        return null;
      const values = known.map(
        (knownAt) => knownAt && Math.round(knownAt.strength(id) * 100) / 100,
      );
      return { numbered: false, labels, lines: [{ label: 'Strength', values }] };
    }
    const readings = known.map((knownAt) => knownAt && charted(knownAt, system, id));
    const lines = [...charted(knowledge.now, system, id).keys()].map((label) => ({
      label,
      values: readings.map((reading) => reading?.get(label) ?? null),
    }));
    return { numbered: true, labels, lines };
  };
}
