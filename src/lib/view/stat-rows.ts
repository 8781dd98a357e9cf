import { contextOf, surveyOf } from '../../rules/game.ts';
import { refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Label, StatBlock, StatRow } from '../../rules/sheet.ts';
import type { RuleSystem } from '../../rules/system.ts';
import type { FactionState, World } from '../../rules/world.ts';
import type { Inline } from '../campaign/prose.ts';
import type { Fortunes, Text } from './dossier-types.ts';
import type { Tracked } from './ledger.ts';
import { namesIn } from './secrets.ts';
import type { Sight } from './sight.ts';
import type { Watch } from './watch.ts';

const worlds = new WeakMap<Sight, World>();

/** The world as it is believed to be, for the rule systems to describe. */
function worldOf(sight: Sight): World {
  const { ledger, chronicle } = sight.vantage;
  const states = <Kind extends Tracked>(kind: Kind): World[Kind] =>
    Object.fromEntries(
      ledger.ids(kind, sight.at).map((id) => [id, sight.state(kind, id)]),
    ) as World[Kind];
  const world = worlds.get(sight) ?? {
    turn: sight.turn,
    factions: states('factions'),
    places: states('places'),
    people: states('people'),
    born: chronicle.world.born,
  };
  worlds.set(sight, world);
  return world;
}

/** Stats keep the marks that they entered play with. This gives them today's: reveals and edits. */
function remarked(sight: Sight, id: Id): FactionState | undefined {
  const state = sight.state('factions', id);
  const open = namesIn(sight.vantage.chronicle.cast.find('factions', id)?.stats, false);
  const remark = (_: string, value: unknown): unknown => {
    const { name, to, secret } = Object(value) as { name?: string; to?: Id; secret?: unknown };
    if (typeof secret !== 'boolean') return value;
    const hidden = to
      ? sight.secrets.debt(id, { to, secret })
      : name
        ? sight.secrets.item(refTo('factions', id), {
            name,
            secret: secret && !open.includes(name),
          })
        : secret;
    return { ...(value as object), secret: hidden };
  };
  return state && { ...state, stats: JSON.parse(JSON.stringify(state.stats, remark)) };
}

function describe(
  sight: Sight,
  system: RuleSystem,
  id: Id,
  state = sight.state('factions', id),
): StatBlock[] {
  const { game, cast } = sight.vantage.chronicle;
  let world = worldOf(sight);
  if (!state) {
    // For the GM, a faction that has yet to enter play is shown as it will start.
    const start = game.roster.factions[id]?.start;
    const stats = cast.find('factions', id)?.stats[system.id] ?? system.schemas.stats.parse({});
    if (!start) return [];
    world = {
      ...world,
      factions: { ...world.factions, [id]: { ...start, stats: { [system.id]: stats } } },
    };
  } else if (!state.stats[system.id]) return [];
  else if (state !== world.factions[id])
    world = { ...world, factions: { ...world.factions, [id]: state } };
  return system.describe(contextOf(game, surveyOf(game, world), system.id), id);
}

/** Null where players would learn a secret from it. */
function wordLabel(sight: Sight, owner: EntryRef, label: Label): Text | null {
  const hidden = label.some(
    (part) =>
      typeof part !== 'string' &&
      ('ref' in part ? !sight.isPublic(part.ref) : sight.secrets.item(owner, part)),
  );
  if (hidden && !sight.gm) return null;
  const children = label.map((part): Inline => {
    if (typeof part === 'string') return part;
    if (!('ref' in part)) return part.name;
    const text = sight.entry(part.ref)?.name ?? '';
    return sight.hasPage(part.ref) ? { type: 'mention', ref: part.ref, text } : text;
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
export function statsOf(sight: Sight, id: Id): StatBlock<Text>[] {
  const { campaign, game } = sight.vantage.chronicle;
  const shown = sight.gm ? 'numbers' : campaign.settings.stats;
  if (shown === 'none') return [];
  const word = (label: Label): Text | null => wordLabel(sight, refTo('factions', id), label);
  const state = remarked(sight, id);
  return game.systems
    .flatMap((system) => describe(sight, system, id, state))
    .map(({ title, rows }) => ({
      title,
      rows: rows
        .filter(({ gmOnly }) => sight.gm || !gmOnly)
        .flatMap((row) => wordRow(row, word, shown === 'numbers') ?? []),
    }))
    .filter(({ rows }) => rows.length > 0);
}

function charted(sight: Sight, system: RuleSystem, id: Id): Map<string, number> {
  const rows = describe(sight, system, id).flatMap((block) => block.rows);
  return new Map(
    rows.flatMap((row) =>
      row.type === 'level' && row.charted && !row.gmOnly
        ? [[row.label.join(''), row.value] as const]
        : [],
    ),
  );
}

/** Gives each faction's chart. */
export function fortunesIn(watch: Watch): (id: Id) => Fortunes | null {
  const { campaign, game } = watch.chronicle;
  const shown = watch.now.gm ? 'numbers' : campaign.settings.stats;
  const sights = [
    watch.sight(0, -Infinity, 0),
    ...watch.turns.map(({ played, until }) => watch.evening(played.turn, until)),
  ];
  const labels = ['Start', ...watch.turns.map(({ played }) => watch.when(played.span.first).month)];
  return (id) => {
    const ref = refTo('factions', id);
    if (shown === 'none' || watch.turns.length === 0 || !watch.now.inPlay(ref)) return null;
    const known = sights.map((sight) =>
      (sight.gm ? sight.inPlay(ref) : sight.isPublic(ref)) ? sight : null,
    );
    const system =
      shown === 'numbers' && game.systems.find((each) => charted(watch.now, each, id).size > 0);
    if (!system) {
      if (game.systems.every((each) => each.strength(each.schemas.stats.parse({})) === null))
        return null;
      const values = known.map((sight) => sight && Math.round(sight.strength(id) * 100) / 100);
      return { numbered: false, labels, lines: [{ label: 'Strength', values }] };
    }
    const readings = known.map((sight) => sight && charted(sight, system, id));
    const lines = [...charted(watch.now, system, id).keys()].map((label) => ({
      label,
      values: readings.map((reading) => reading?.get(label) ?? null),
    }));
    return { numbered: true, labels, lines };
  };
}
