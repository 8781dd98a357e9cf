import { FALLBACK_SYSTEM } from '../../../rules/registry.ts';
import { FACTION_STATUSES } from '../../../rules/world.ts';
import type { EntryKind } from '../../../rules/ids.ts';
import { bareKey, type Listing } from '../../campaign/directory.ts';
import { figure, LIMITS } from '../../campaign/limits.ts';
import { refuse } from '../../campaign/problems.ts';
import { quoted } from '../../campaign/suggest.ts';
import { ImportDraft, type Destination, type ImportResult } from '../draft.ts';
import { Matches, type Match, type SourceEntry } from '../matches.ts';
import type { Keys } from '../merge.ts';
import type { ImportReport } from '../report.ts';
import { Ties } from '../ties.ts';
import { writeEntries } from '../write-entries.ts';
import { STATS } from './columns.ts';
import { itemsIn, plainName, readTable, type FactionRow, type FactionTable } from './table.ts';

const FOR_THE_GM = 'Nothing of these columns, where they are for you alone';
const KEY_OF_FIELD: Keys = {
  allies: 'attitudes',
  rivals: 'attitudes',
  hides: 'secret',
  shows: 'secret',
};

const sourceOf = (kind: EntryKind, name: string): string => `${kind}/${bareKey(name)}`;
const oneLine = (cell: string | undefined): string | undefined => cell && plainName(cell);

/** A list of names is not cut inside one that the table gives whole elsewhere. */
function namesIn(cell: string | undefined, whole: readonly string[]): string[] {
  const guard = '\uFDD0';
  const guarded = whole
    .filter((name) => name.includes(','))
    .reduce((text, name) => text.replaceAll(name, () => name.replaceAll(',', guard)), cell ?? '');
  return itemsIn(guarded, true).map((name) => plainName(name.replaceAll(guard, ',')));
}

function placesOf({ fields }: FactionRow, { factions }: FactionTable): string[] {
  const seats = factions.flatMap((row) => row.fields.seat ?? []);
  return namesIn(fields.holds, seats);
}

/** Leaders and places become entries, which are secret if only secret factions have them. */
function entriesIn(table: FactionTable): SourceEntry[] {
  const entries = new Map<string, SourceEntry>();
  for (const row of table.factions) {
    const { secret, fields } = row;
    const add = (kind: EntryKind, name = '', aliases: string[] = []): void => {
      const source = sourceOf(kind, name);
      if (name && entries.get(source)?.secret !== false)
        entries.set(source, { source, kind, name, aliases, secret, marked: secret });
    };
    add('factions', row.name, itemsIn(fields.aliases, true));
    add('people', oneLine(fields.leader));
    for (const place of [oneLine(fields.seat), ...placesOf(row, table)]) add('places', place);
  }
  return [...entries.values()];
}

function statBlocks({ stats }: FactionRow, { columns }: FactionTable): Keys {
  const blocks: Record<string, Record<string, unknown>> = {};
  for (const { stat } of columns) if (stat) blocks[stat.system] = {};
  const sorted = stats.toSorted(([a], [b]) => STATS.indexOf(a) - STATS.indexOf(b));
  for (const [{ system, path }, value] of sorted) {
    const [key = '', inner] = path;
    const block = blocks[system] ?? {};
    block[key] = inner ? { ...(block[key] as object), [inner]: value } : value;
  }
  return blocks;
}

function factionKeys(row: FactionRow, table: FactionTable, matches: Matches, ties: Ties): Keys {
  const { fields } = row;
  const match = matches.of(sourceOf('factions', row.name));
  const others = [...row.others];
  const find = (kind: EntryKind, label: string, ...names: (string | undefined)[]): Listing[] =>
    names.flatMap((name) => {
      const found = name ? matches.directory.find(name, [kind]) : [];
      if (found.length === 1 || !name) return found;
      others.push([label, name]);
      matches.draft.report.left('Ties to names that fit no one entry (noted for you alone)', name);
      return [];
    });
  const names = table.factions.map(({ name }) => name);
  const [leader] = find('people', 'Leader', oneLine(fields.leader));
  const [seat] = find('places', 'Seat', oneLine(fields.seat));
  const [parent] = find('factions', 'Part of', oneLine(fields.parent));
  const holds = find('places', 'Holds', ...placesOf(row, table));
  const allies = find('factions', 'Allies', ...namesIn(fields.allies, names));
  const rivals = find('factions', 'Rivals', ...namesIn(fields.rivals, names));
  const status = FACTION_STATUSES.find((choice) => choice === fields.status?.toLowerCase());
  if (fields.status && !status) others.push(['Status', fields.status]);
  const tie = (other: Listing | undefined): unknown => ties.to(match, other);
  const given = {
    aliases: match.freeAliases,
    kind: fields.kind,
    summary: fields.summary,
    status,
    cover: fields.cover,
    color: fields.color,
    leader: tie(leader),
    seat: tie(seat),
    holds: holds.filter((place) => ties.hold(match, place)).map(tie),
    parent: parent && ties.nest(match, parent) ? tie(parent) : undefined,
    attitudes: ties.attitudes(match, allies, rivals),
    goals: itemsIn(fields.goals, false),
    assets: itemsIn(fields.assets, true),
    wants: itemsIn(fields.wants, true),
    provides: itemsIn(fields.provides, true),
    tags: itemsIn(fields.tags, true),
    description: fields.description,
    gm: fields.gm,
  };
  // A table without some column says nothing about it, so what another table brought stays.
  const said = new Set(table.columns.map(({ field = '' }) => KEY_OF_FIELD[field] ?? field));
  const facts = others.map(([label]) => {
    const value = others.flatMap(([other, cell]) => (other === label ? [cell] : [])).join(', ');
    return [label, { value, secret: true }];
  });
  return {
    name: row.name,
    ...((row.secret || said.has('secret')) && { secret: row.secret || undefined }),
    ...Object.fromEntries(Object.entries(given).filter(([key]) => said.has(key))),
    ...statBlocks(row, table),
    ...(facts.length > 0 && { facts: Object.fromEntries(facts) }),
  };
}

/** The keys of a leader or a place. */
function otherKeys(match: Match, table: FactionTable, matches: Matches, ties: Ties): Keys {
  const { name, secret, source } = match.given;
  // An entry from elsewhere is not hidden because a secret faction sits in it.
  if (match.state !== 'new' && !match.recorded?.keys['name']) return {};
  const [led] = table.factions
    .filter(({ fields }) => sourceOf('people', oneLine(fields.leader) ?? '') === source)
    .map((row) => matches.of(sourceOf('factions', row.name)))
    .filter(({ state }) => state !== 'deleted')
    .sort((a, b) => Number(a.hidden) - Number(b.hidden));
  return { name, secret: secret || undefined, faction: ties.to(match, led) };
}

function reportOn(
  { columns, factions, skipped, misfits }: FactionTable,
  report: ImportReport,
): void {
  for (const { heading, field, stat } of columns) {
    if (stat) report.came(`Stats for the ${stat.system} rules`, heading);
    if (field === 'gm') report.seen(FOR_THE_GM, heading);
  }
  for (const [label] of factions.flatMap(({ others }) => others)) report.seen(FOR_THE_GM, label);
  for (const { line, cells } of skipped)
    report.left('Rows that are no faction', `line ${line} ${quoted(cells.join(' '))}`);
  for (const misfit of misfits)
    report.look('Not allowed by the rules, so only noted for you', misfit);
}

export function importTable(file: string, destination: Destination): ImportResult {
  const table = readTable(file);
  const most = figure(LIMITS.factions);
  if (table.factions.length > LIMITS.factions)
    refuse(file, `A campaign can have ${most} factions at most. Take some rows out.`);
  const systems = table.factions.flatMap(({ stats }) => stats.map(([{ system }]) => system));
  const rules = systems.length > 0 ? [...new Set([FALLBACK_SYSTEM, ...systems])] : undefined;
  const draft = new ImportDraft(file, destination, rules);
  const matches = new Matches(draft, 'csv', entriesIn(table));
  const ties = new Ties(matches);
  const rows = new Map(table.factions.map((row) => [sourceOf('factions', row.name), row]));
  writeEntries(matches, (match) => {
    const row = rows.get(match.given.source);
    return row ? factionKeys(row, table, matches, ties) : otherKeys(match, table, matches, ties);
  });
  reportOn(table, draft.report);
  for (const system of systems.filter((id) => !matches.campaign.settings.rules.includes(id)))
    draft.report.look(`To use these stats, add to "rules" in ${draft.settingsFile}`, system);
  return draft.save();
}
