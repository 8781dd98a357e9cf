import { dirname, join } from 'node:path';
import { SYSTEMS } from '../../rules/registry.ts';
import { usualRules } from '../../rules/system.ts';
import { IMPORT_RECORD_FILE } from '../campaign/copies.ts';
import { CampaignFolder } from '../campaign/folder.ts';
import { loadCampaign } from '../campaign/load.ts';
import { CampaignError, refuse, type Problem } from '../campaign/problems.ts';
import type { Campaign } from '../campaign/types.ts';
import {
  filesAt,
  isWithin,
  MemoryFiles,
  realPath,
  type Files,
  type FilesOrPath,
} from '../files/index.ts';
import { lengthsOf, readLocked } from '../history/locked.ts';
import { castLines, castOf, type CastMember } from '../start/cast.ts';
import { writeSchemas } from '../start/schemas.ts';
import { hasCampaign, ignoreOutput, titleFrom } from '../start/start.ts';
import { template, yamlText } from '../start/templates.ts';
import { finishJournal, saveWithJournal } from './journal.ts';
import { hashOf, readRecord, recordText, type ImportRecord } from './record.ts';
import { ImportReport } from './report.ts';

export interface Destination {
  readonly into: FilesOrPath;
  /** For a new campaign. The default is its folder's name. */
  readonly title?: string;
}

export interface ImportResult {
  readonly lines: readonly string[];
  /** The campaign's factions, with what each lacks. */
  readonly cast: readonly CastMember[];
  readonly bringsFactions: boolean;
  /** What the loader says of the campaign as the import has left it. */
  readonly problems: readonly Problem[];
}

const keyOf = ({ file, message }: Problem): string => `${file}\n${message}`;

/** The campaign with an import's changes, which reach the disk together or not at all. */
export class ImportDraft {
  readonly report = new ImportReport();
  readonly files: MemoryFiles;
  readonly record: ImportRecord;
  readonly settingsFile: string;
  /** From the last `check`. Null if the campaign had errors. */
  campaign: Campaign | null = null;
  private problems: readonly Problem[] = [];
  private readonly oldProblems: ReadonlySet<string> | undefined;
  private readonly disk: Files;
  private readonly source: string;

  constructor(source: string, destination: Destination, rules = usualRules(SYSTEMS)) {
    [this.source, this.disk] = [source, filesAt(destination.into)];
    const [into, title] = [this.disk.root, destination.title];
    if (isWithin(realPath(into), realPath(source)))
      refuse(
        into,
        `This lies inside ${source}, which an import never changes. Name another folder.`,
      );
    if (this.disk.stat('.')?.kind === 'file')
      refuse(into, 'This is a file. Name a folder for the campaign.');
    finishJournal(this.disk);
    this.record = readRecord(this.disk);
    this.files = new MemoryFiles({}, this.disk);
    if (!hasCampaign(this.disk)) this.start(title ?? (titleFrom(into) || 'My Campaign'), rules);
    this.settingsFile = new CampaignFolder(this.files, () => undefined).settingsFile();
    this.oldProblems = new Set(this.check().map(keyOf));
  }

  /** Loads the draft, and returns the errors that the import would bring. */
  check(): Problem[] {
    try {
      const lockedTurns = lengthsOf(readLocked(this.files));
      const loaded = loadCampaign(this.files, { lockedTurns });
      ({ campaign: this.campaign, problems: this.problems } = loaded);
    } catch (error) {
      if (!(error instanceof CampaignError)) throw error;
      [this.campaign, this.problems] = [null, error.problems];
    }
    return this.problems.filter(
      (one) => one.severity === 'error' && !this.oldProblems?.has(keyOf(one)),
    );
  }

  /** The campaign as last checked. Throws if it had errors. */
  sound(): Campaign {
    return this.campaign ?? this.giveUp(this.problems, 'Put the campaign right, and import again.');
  }

  giveUp(problems: readonly Problem[], advice: string): never {
    const message = `Nothing was imported. ${advice}`;
    const errors = problems.filter(({ severity }) => severity === 'error');
    throw new CampaignError([...errors, { file: this.disk.root, severity: 'notice', message }]);
  }

  writeRecord(record: ImportRecord): void {
    this.files.write(IMPORT_RECORD_FILE, recordText(record));
  }

  save(): ImportResult {
    const { files, disk, source } = this;
    this.writeRecord(this.record);
    for (const folder of new Set([...files.changes.keys()].map(dirname))) {
      if (isWithin(realPath(join(disk.root, folder)), realPath(source)))
        refuse(source, `The import would write here. Move this out of ${disk.root} first.`);
    }
    const cast = this.campaign ? castOf(this.campaign) : [];
    const bringsFactions =
      cast.length > 0 &&
      [...files.changes.keys()].some((file) => file.startsWith('factions/') && !disk.has(file));
    saveWithJournal(disk, files.changes);
    return {
      lines: [...this.report.lines(), ...castLines(cast)],
      cast,
      bringsFactions,
      problems: this.problems,
    };
  }

  private start(title: string, rules: readonly string[]): void {
    const seed = `seed-${hashOf(title).slice(0, 8)}`;
    const values = { seed, genre: 'fantasy', rules: rules.join(', '), turns: '0' };
    const settings = template('starter/campaign.yaml', { title: yamlText(title), ...values });
    this.files.write('campaign.yaml', settings);
    writeSchemas(this.files);
    ignoreOutput(this.files);
    this.report.came('A new campaign, with no turns played');
  }
}
