import { Calendar } from '../../rules/calendar.ts';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import type { SetTurn } from '../../rules/pace.ts';
import { SYSTEMS } from '../../rules/registry.ts';
import type { RuleSystem } from '../../rules/system.ts';
import type { FilesOrPath } from '../files/index.ts';
import { unanswered } from './allowed.ts';
import { Assets } from './assets.ts';
import { readCustomCss } from './custom-css.ts';
import { checkCopiedEntries } from './copies.ts';
import { Directory, type FormerName } from './directory.ts';
import { gatherDrafts, listDrafts } from './drafts.ts';
import { checkEmbeds } from './embeds.ts';
import { readEntries } from './entries.ts';
import { exposures } from './exposure.ts';
import { CampaignFolder, isYaml } from './folder.ts';
import { LoadCache } from './load-cache.ts';
import { pacedCalendar } from './pace.ts';
import {
  CampaignError,
  reportInto,
  sortProblems,
  stopOnErrors,
  type Problem,
  type Report,
} from './problems.ts';
import { checkOnly } from './own-stories.ts';
import { addPassage, type Reading } from './reading.ts';
import { readCalendar, readSettings } from './settings.ts';
import { checkStrays } from './strays.ts';
import { checkTies } from './ties.ts';
import { readTurnFiles } from './turn-files.ts';
import type { Campaign } from './types.ts';
import { isEmpty, mapOf, textAt, type WrittenMap } from './written.ts';
import { parseYamlFile, readYaml } from './yaml.ts';

export interface LoadOptions {
  /** The rule systems that the campaign may name. The default is the built-in ones. */
  readonly systems?: readonly RuleSystem[] | undefined;
  /** Names that secret entries used to have, so that a stale link cannot expose one. */
  readonly formerSecrets?: readonly FormerName[];
  /** How long each locked turn lasted, which no edit changes. */
  readonly lockedTurns?: readonly SetTurn[];
  /** Spares the work on files that are as they were when it was last used. */
  readonly cache?: LoadCache | undefined;
}

function readSettingsFile(folder: CampaignFolder, report: Report): WrittenMap | null {
  return folder.read(folder.settingsFile(), (source) => {
    const written = readYaml(source);
    if (written.type === 'map') return written;
    if (isEmpty(written)) return mapOf(written.at);
    report(
      written.at,
      'This should be keys with values, starting with "title: …". Check for a space after each colon.',
    );
    return null;
  });
}

/** Texts that go out without being parsed can still hold a secret name. */
function addAsWritten(file: string, data: unknown, reading: Reading): void {
  if (typeof data === 'string')
    addPassage(reading, textAt({ file }, data), [{ type: 'paragraph', children: [data] }]);
  else for (const part of Object.values(data ?? {})) addAsWritten(file, part, reading);
}

/** Reads and checks a campaign folder. Throws a `CampaignError` with every problem if it has an error. */
export function loadCampaign(
  location: FilesOrPath,
  {
    systems = SYSTEMS,
    formerSecrets = [],
    lockedTurns = [],
    cache = new LoadCache(),
  }: LoadOptions = {},
): { campaign: Campaign; problems: Problem[] } {
  cache.begin();
  const problems: Problem[] = [];
  const report = reportInto(problems);
  const folder = new CampaignFolder(location, report);
  const strays: Problem[] = [];
  checkStrays(folder, strays);
  problems.push(...unanswered(strays, folder));
  const written = readSettingsFile(folder, report);
  const { drafts, broken } = gatherDrafts(
    folder,
    written ?? mapOf({ file: folder.settingsFile() }),
    report,
    cache,
  );

  const blank: Reading = {
    report,
    systems,
    directory: new Directory(),
    assets: new Assets(folder),
    calendar: null,
    self: null,
    turn: null,
    passages: [],
  };
  const listed = listDrafts(drafts, blank);
  checkCopiedEntries(listed, folder.files, report);
  const directory = new Directory(listed, formerSecrets, written ? broken : new Set(ENTRY_KINDS));
  const { calendar: plain, holidays } = written
    ? readCalendar(written, { ...blank, directory })
    : { calendar: null, holidays: [] };
  const calendar = plain && written && pacedCalendar(plain, written, folder, lockedTurns, report);
  const reading = { ...blank, directory, calendar };

  const general = written && readSettings(written, reading);
  const kinds = readEntries(listed, reading, cache);
  const entries = new Map(
    ENTRY_KINDS.flatMap((kind) => kinds[kind].map((entry) => [entry.ref, entry] as const)),
  );
  const turnFiles = readTurnFiles(
    folder,
    { entries, rules: general?.settings.rules ?? null },
    reading,
  );
  const phrases = folder
    .filesUnder('phrases')
    .filter(isYaml)
    .flatMap(
      (file) => folder.read(file, ({ text }) => ({ file, ...parseYamlFile(file, text) })) ?? [],
    );
  const styles = folder.names.find((name) => name.toLowerCase() === 'custom.css');
  const css = styles ? folder.read(styles, (source) => readCustomCss(source, report)) : null;
  if (!general) throw new CampaignError(problems);

  const campaign: Campaign = {
    files: folder.files,
    systems,
    ...general,
    calendar: calendar ?? new Calendar(),
    holidays,
    ...kinds,
    turnFiles,
    phrases,
    css,
  };
  checkTies(campaign, report);
  checkEmbeds(entries, report);
  checkOnly(
    general.rumors,
    entries,
    (path) => general.settings.locate(['rumors', ...path]),
    report,
  );
  for (const { file, data } of phrases) addAsWritten(file, data, reading);
  addAsWritten(styles ?? '', css?.split('\n'), reading);
  addAsWritten(folder.settingsFile(), general.settings.words, reading);
  const open = unanswered(exposures(campaign, entries, reading.passages, directory), folder);
  const all = [...problems, ...open];
  stopOnErrors(all);
  return { campaign, problems: sortProblems(all) };
}
