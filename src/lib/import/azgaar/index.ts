import { readPastDate, yearFault } from '../../campaign/dates.ts';
import { editYaml, type Edit } from '../../campaign/editor/index.ts';
import { figure, LIMITS } from '../../campaign/limits.ts';
import { refuse } from '../../campaign/problems.ts';
import { ImportDraft, type Destination, type ImportResult } from '../draft.ts';
import { Matches, type SourceEntry } from '../matches.ts';
import { keysIn, mergeList, valueAt, type Keys } from '../merge.ts';
import { hashOf } from '../record.ts';
import { counted } from '../report.ts';
import { writeEntries } from '../write-entries.ts';
import { readMapExport, type MapExport, type State } from './export.ts';
import { sizeOf, surveyOf } from './ground.ts';
import { MapKeys, sourceOf } from './keys.ts';
import { warsOf } from './wars.ts';

const TERRAIN_FILE = 'assets/terrain.json';

function entriesIn(map: MapExport): SourceEntry[] {
  const open = { secret: false, marked: false };
  return [
    ...[...map.pack.states.values()].map(({ i, name, fullName }): SourceEntry => ({
      ...open,
      source: sourceOf(map, 'states', i),
      kind: 'factions',
      name: name || fullName || `State ${i}`,
      aliases: name && fullName && fullName !== name ? [fullName] : [],
    })),
    ...[...map.pack.burgs.values()].map(({ i, name }): SourceEntry => ({
      ...open,
      source: sourceOf(map, 'burgs', i),
      kind: 'places',
      name: name || `Burg ${i}`,
      aliases: [],
    })),
  ];
}

/** The map's year becomes that of a campaign which has not begun, and has none of its own. */
function yearEdits({ settings }: MapExport, written: Keys, draft: ImportDraft): Edit[] {
  const year = settings.options?.year;
  const isFree =
    !valueAt(valueAt(written, 'calendar'), 'start') && draft.sound().settings.turns === 0;
  if (!isFree || !Number.isInteger(year) || yearFault(year ?? 0, false)) return [];
  draft.report.came(`Play begins in the year ${year}`);
  return [{ op: 'set', path: ['calendar', 'start', 'year'], value: year }];
}

function terrainEdits(map: MapExport, written: Keys, { files, report }: ImportDraft): Edit[] {
  if (map.pack.cells.length === 0) {
    report.left('Coast and borders, which only a full export has');
    return [];
  }
  const text = `${JSON.stringify(surveyOf(map, sizeOf(map)))}\n`;
  if (!files.has(TERRAIN_FILE) || files.text(TERRAIN_FILE) !== text) {
    files.write(TERRAIN_FILE, text);
    report.came('Its coast, hills, forests and borders, as the map');
  }
  if (valueAt(written, 'map')) report.kept('Your own "map", which is shown in place of this one');
  return valueAt(written, 'terrain') ? [] : [{ op: 'set', path: ['terrain'], value: TERRAIN_FILE }];
}

function warEdits(map: MapExport, written: Keys, matches: Matches): Edit[] {
  const { record, report } = matches.draft;
  const { calendar } = matches.draft.sound();
  const begins = calendar.shape.start.year;
  const linkTo = ({ i }: State): string => {
    const match = matches.of(sourceOf(map, 'states', i));
    if (match.state === 'deleted') return match.name;
    const address = matches.address(match);
    return address === match.name ? `[[${address}]]` : `[[${address}|${match.name}]]`;
  };
  const wars = warsOf(map, map.settings.options?.year ?? begins, linkTo).flatMap(
    ({ name, year, text }) => {
      if (year <= begins && !('fault' in readPastDate(calendar, String(year))))
        return [{ name, date: String(year), text }];
      report.left("Wars in years that the campaign's calendar lacks or has not reached", name);
      return [];
    },
  );
  const fresh = wars.filter((war) => !record.wars?.includes(hashOf(war)));
  if (fresh.length > 0) report.came(`${counted(fresh.length, 'war')}, as history`);
  const { edits } = mergeList(valueAt(written, 'history'), record.wars ?? [], wars, ['history']);
  record.wars = wars.map(hashOf);
  return edits;
}

function editSettings(draft: ImportDraft, editsFor: (written: Keys) => Edit[]): void {
  const { files, settingsFile } = draft;
  const stored = files.text(settingsFile);
  const edits = editsFor(keysIn(settingsFile, stored) ?? {});
  if (edits.length > 0) files.write(settingsFile, editYaml(settingsFile, stored, edits));
  // Their lines are those of a text that the GM never sees.
  const errors = draft.check().map(({ file, severity, message }) => ({ file, severity, message }));
  if (errors.length > 0) draft.giveUp(errors, 'The map would have caused these problems.');
}

export function importMap(file: string, destination: Destination): ImportResult {
  const map = readMapExport(file);
  const { states, burgs } = map.pack;
  if (states.size + burgs.size === 0) refuse(file, 'This map has no state and no burg to import.');
  if (states.size > LIMITS.factions || states.size + burgs.size > LIMITS.entries) {
    const most = `${LIMITS.factions} factions and ${figure(LIMITS.entries)} entries`;
    refuse(file, `A campaign can have ${most} at most. Remove some states or burgs from the map.`);
  }
  const title = destination.title ?? (map.info.mapName || undefined);
  const draft = new ImportDraft(file, { ...destination, title });
  draft.sound();
  editSettings(draft, (written) => [
    ...yearEdits(map, written, draft),
    ...terrainEdits(map, written, draft),
  ]);
  const matches = new Matches(draft, 'azgaar', entriesIn(map));
  const keys = new MapKeys(map, matches);
  const writers = new Map<string, () => Keys>([
    ...[...states.values()].map(
      (one) => [sourceOf(map, 'states', one.i), () => keys.state(one)] as const,
    ),
    ...[...burgs.values()].map(
      (one) => [sourceOf(map, 'burgs', one.i), () => keys.burg(one)] as const,
    ),
  ]);
  writeEntries(matches, ({ given }) => writers.get(given.source)?.() ?? {});
  editSettings(draft, (written) => warEdits(map, written, matches));
  draft.report.left('Markers, regiments, religions, rivers, routes and coats of arms');
  draft.report.seen('Nothing of your notes on states and burgs, which are for you alone');
  draft.report.look(
    "A map has no goals, so each state means to take its foes' nearest towns, or else a free one",
  );
  return draft.save();
}
