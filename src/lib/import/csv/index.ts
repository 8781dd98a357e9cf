import { FACTION_STATUSES } from '../../../rules/world.ts';
import type { EntryKind } from '../../../rules/ids.ts';
import { bareKey, type Listing } from '../../campaign/directory.ts';
import { figure, LIMITS } from '../../campaign/limits.ts';
import { refuse } from '../../campaign/problems.ts';
import { quoted } from '../../campaign/suggest.ts';
import { land, type Arrival } from '../arrivals.ts';
import type { Keys } from '../editable.ts';
import { Roster, type Berth, type Claim } from '../roster.ts';
import { staged, type Destination, type Stage } from '../stage.ts';
import { Ties } from '../ties.ts';
import { STATS } from './columns.ts';
import { itemsIn, plainName, readTable, type FactionRow, type Table } from './table.ts';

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

function placesOf({ fields }: FactionRow, { factions }: Table): string[] {
  return namesIn(
    fields.holds,
    factions.flatMap((row) => row.fields.seat ?? []),
  );
}

/** Leaders and places become entries, which are secret if only secret factions have them. */
function claimsOf(turnState: Table): Map<string, Claim> {
  const claims = new Map<string, Claim>();
  const claim = (
    kind: EntryKind,
    name: string | undefined,
    secret: boolean,
    aliases: string[] = [],
  ): void => {
    const source = sourceOf(kind, name ?? '');
    const other = claims.get(source);
    if (name && (!other || other.secret))
      claims.set(source, { source, kind, name, aliases, secret });
  };
  for (const row of turnState.factions) {
    const { name, secret, fields } = row;
    claim('factions', name, secret, itemsIn(fields.aliases, true));
    claim('people', oneLine(fields.leader), secret);
    for (const place of [oneLine(fields.seat), ...placesOf(row, turnState)])
      claim('places', place, secret);
  }
  return claims;
}

function statBlocks({ stats }: FactionRow, { columns }: Table): Keys {
  const blocks: Record<string, Record<string, unknown>> = {};
  for (const { stat } of columns) if (stat) blocks[stat.system] = {};
  for (const [{ system, path }, value] of stats.toSorted(
    ([a], [b]) => STATS.indexOf(a) - STATS.indexOf(b),
  )) {
    const [key = '', inner] = path;
    const block = blocks[system] ?? {};
    block[key] = inner ? { ...(block[key] as object), [inner]: value } : value;
  }
  return blocks;
}

function factionKeys(
  row: FactionRow,
  berth: Berth,
  turnState: Table,
  roster: Roster,
  ties: Ties,
): Keys {
  const { fields } = row;
  const others = [...row.others];
  const find = (
    kind: EntryKind,
    names: readonly (string | undefined)[],
    label: string,
  ): Listing[] =>
    names.flatMap((name) => {
      const found = name ? roster.directory.find(name, [kind]) : [];
      if (found.length === 1 || !name) return found;
      others.push([label, name]);
      roster.stage.account.tell(
        'left',
        'Ties to names that fit no one entry (noted for you alone)',
        name,
      );
      return [];
    });
  const factions = (cell: string | undefined, label: string): Listing[] =>
    find(
      'factions',
      namesIn(
        cell,
        turnState.factions.map(({ name }) => name),
      ),
      label,
    );
  const [leader] = find('people', [oneLine(fields.leader)], 'Leader');
  const [seat] = find('places', [oneLine(fields.seat)], 'Seat');
  const [parent] = find('factions', [oneLine(fields.parent)], 'Part of');
  const status = FACTION_STATUSES.find((choice) => choice === fields.status?.toLowerCase());
  if (fields.status && !status) others.push(['Status', fields.status]);
  const tie = (other: Listing | undefined): unknown =>
    other && ties.to(other, other.hidden && !berth.hidden);
  const given = {
    aliases: berth.claim.aliases.filter((alias) =>
      berth.aliases.some(({ name }) => name === alias),
    ),
    kind: fields.kind,
    summary: fields.summary,
    status,
    cover: fields.cover,
    color: fields.color,
    leader: tie(leader),
    seat: tie(seat),
    holds: find('places', placesOf(row, turnState), 'Holds')
      .filter((place) => ties.hold(berth, place))
      .map(tie),
    parent: parent && ties.nest(berth, parent) && tie(parent),
    attitudes: ties.attitudes(
      berth,
      factions(fields.allies, 'Allies'),
      factions(fields.rivals, 'Rivals'),
    ),
    goals: itemsIn(fields.goals, false),
    assets: itemsIn(fields.assets, true),
    wants: itemsIn(fields.wants, true),
    provides: itemsIn(fields.provides, true),
    tags: itemsIn(fields.tags, true),
    description: fields.description,
    gm: fields.gm,
  };
  // A table without some column says nothing about it, so what another table brought stays.
  const said = new Set(
    turnState.columns.map(
      ({ field = '' }) =>
        ({ allies: 'attitudes', rivals: 'attitudes', public: 'secret' })[field as string] ?? field,
    ),
  );
  const facts = others.map(([label]) => {
    const value = others.flatMap(([other, cell]) => (other === label ? [cell] : [])).join(', ');
    return [label, { value, secret: true }];
  });
  return {
    name: row.name,
    ...((row.secret || said.has('secret')) && { secret: row.secret }),
    ...Object.fromEntries(Object.entries(given).filter(([key]) => said.has(key))),
    ...statBlocks(row, turnState),
    ...(facts.length > 0 && { facts: Object.fromEntries(facts) }),
  };
}

function bring(turnState: Table, systems: readonly string[], stage: Stage): void {
  const claims = claimsOf(turnState);
  const roster = new Roster(stage, 'csv', [...claims.values()]);
  const ties = new Ties(roster);
  const berthOf = (name: string): Berth =>
    roster.berth(claims.get(sourceOf('factions', name)) as Claim);
  const factions = turnState.factions.map((row): Arrival => {
    const berth = berthOf(row.name);
    return { berth, keys: factionKeys(row, berth, turnState, roster, ties) };
  });
  const rest = [...roster.berths.values()]
    .filter(({ kind }) => kind !== 'factions')
    .map((berth): Arrival => {
      const { name, secret, source } = berth.claim;
      const [led] = turnState.factions
        .filter(({ fields }) => sourceOf('people', oneLine(fields.leader) ?? '') === source)
        .map((row) => berthOf(row.name))
        .filter(({ standing }) => standing !== 'deleted')
        .sort((a, b) => Number(a.hidden) - Number(b.hidden));
      const faction = led && ties.to(led, led.hidden && !berth.hidden);
      // An entry from elsewhere is not hidden because a secret faction sits in it.
      const own = berth.standing === 'new' || berth.receipt?.keys['name'] !== undefined;
      return { berth, keys: own ? { name, secret, faction } : {} };
    });
  land([...factions, ...rest], roster);

  const { account } = stage;
  for (const { heading, field, stat, index } of turnState.columns) {
    const used = turnState.factions.some(({ others }) =>
      others.some(([label]) => label === (heading || `Column ${index + 1}`)),
    );
    if (stat) account.tell('came', `Stats for the ${stat.system} rules`, heading);
    else if (field === 'gm' || (!field && used))
      account.tell(
        'seen',
        'Nothing of these columns, which are for you alone',
        heading || `column ${index + 1}`,
      );
  }
  for (const { line, cells } of turnState.skipped)
    account.tell('left', 'Rows that are no faction', `line ${line} ${quoted(cells.join(' '))}`);
  for (const misfit of turnState.misfits)
    account.tell('look', 'Not allowed by the rules, so only noted for you', misfit);
  for (const system of systems.filter((id) => !roster.campaign.settings.rules.includes(id)))
    account.tell('look', `To use these stats, add to "rules" in ${stage.settingsFile}`, system);
}

export function importTable(file: string, destination: Destination): string[] {
  const turnState = readTable(file);
  if (turnState.factions.length > LIMITS.factions)
    refuse(
      file,
      `A campaign can have ${figure(LIMITS.factions)} factions at most. Take some rows out.`,
    );
  const systems = [
    ...new Set(turnState.factions.flatMap(({ stats }) => stats.map(([{ system }]) => system))),
  ];
  const rules = systems.length > 0 ? [...new Set(['agendas', ...systems])] : undefined;
  return staged(file, destination, (stage) => bring(turnState, systems, stage), rules);
}
