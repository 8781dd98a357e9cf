import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { CampaignFolder } from '../campaign/folder.ts';
import { loadCampaign } from '../campaign/load.ts';
import { CampaignError, refuse, type Problem } from '../campaign/problems.ts';
import type { Campaign } from '../campaign/types.ts';
import { writeSchemas } from '../start/schemas.ts';
import { hasCampaign, ignoreOutput, titleFrom } from '../start/start.ts';
import { template, yamlText } from '../start/templates.ts';
import { Account } from './account.ts';
import { fingerprint, LEDGER_FILE, readLedger, type Ledger } from './ledger.ts';
import { isInside } from './source.ts';

export interface Destination {
  readonly into: string;
  /** For a new campaign. The default is its folder's name. */
  readonly title?: string;
}

const READ = /^(campaign\.ya?ml|factions|places|people|lore|turns|assets|phrases)$/i;
const USUAL_RULES = ['agendas', 'intrigue'];

const sameFault = ({ file, message }: Problem): string => `${file}\n${message}`;

function errorsIn(folder: string): Problem[] {
  try {
    loadCampaign(folder);
    return [];
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    return error.problems.filter(({ severity }) => severity === 'error');
  }
}

/** A copy of the campaign, on which an import is tried before anything of the GM's changes. */
export class Stage {
  readonly account = new Account();
  /** The GM's folder, which stays as it was until the import has succeeded. */
  readonly folder: string;
  readonly isNew: boolean;
  readonly ledger: Ledger;
  readonly settingsFile: string;
  private readonly copy: string;
  private readonly touched = new Set<string>();
  private readonly oldFaults: ReadonlySet<string>;

  constructor(folder: string, copy: string, settings: string) {
    [this.folder, this.copy] = [folder, copy];
    this.isNew = !hasCampaign(folder);
    this.ledger = readLedger(folder);
    for (const name of readdirSync(folder).filter((name) => READ.test(name)))
      cpSync(join(folder, name), join(copy, name), { recursive: true, dereference: true });
    if (this.isNew) this.put('campaign.yaml', settings);
    this.settingsFile = new CampaignFolder(copy, () => undefined).settingsFile();
    this.oldFaults = new Set(this.isNew ? [] : errorsIn(copy).map(sameFault));
  }

  /** The campaign before the import. Throws if it has errors. */
  load(): Campaign {
    try {
      return loadCampaign(this.isNew ? this.copy : this.folder).campaign;
    } catch (error) {
      if (!(error instanceof CampaignError)) throw error;
      return this.giveUp(error.problems, 'Put the campaign right, and import again.');
    }
  }

  has(file: string): boolean {
    return existsSync(join(this.copy, file));
  }

  read(file: string): string {
    return readFileSync(join(this.copy, file), 'utf8');
  }

  /** Null removes the file. */
  put(file: string, content: string | Uint8Array | null): void {
    const place = join(this.copy, file);
    this.touched.add(file);
    mkdirSync(dirname(place), { recursive: true });
    if (content === null) rmSync(place, { force: true });
    else writeFileSync(place, content);
  }

  /** The errors that the import would bring. */
  faults(): Problem[] {
    return errorsIn(this.copy).filter((fault) => !this.oldFaults.has(sameFault(fault)));
  }

  giveUp(problems: readonly Problem[], advice: string): never {
    const message = `Nothing was imported. ${advice}`;
    const errors = problems.filter(({ severity }) => severity === 'error');
    throw new CampaignError([...errors, { file: this.folder, severity: 'notice', message }]);
  }

  /** Every byte is on the disk by now, so only renames are left. */
  commit(source: string): void {
    this.put(LEDGER_FILE, `${JSON.stringify(this.ledger, null, 1)}\n`);
    for (const folder of new Set([...this.touched].map(dirname))) {
      if (isInside(join(this.folder, folder), source))
        refuse(source, `The import would write here. Move this out of ${this.folder} first.`);
    }
    for (const file of this.touched)
      mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    for (const file of this.touched) {
      if (this.has(file)) renameSync(join(this.copy, file), join(this.folder, file));
      else rmSync(join(this.folder, file), { force: true });
    }
    if (!this.isNew) return;
    writeSchemas(this.folder);
    ignoreOutput(this.folder);
  }
}

function newSettings({ into, title }: Destination, rules: readonly string[]): string {
  const name = title ?? (titleFrom(into) || 'My Campaign');
  return template('starter/campaign.yaml', {
    title: yamlText(name),
    seed: `seed-${fingerprint(name).slice(0, 8)}`,
    genre: 'fantasy',
    rules: rules.join(', '),
    turns: '0',
  });
}

/** Runs an import, which arrives whole or not at all, and returns its account. */
export function staged(
  source: string,
  destination: Destination,
  work: (stage: Stage) => void,
  rules: readonly string[] = USUAL_RULES,
): string[] {
  const { into } = destination;
  if (isInside(into, source))
    refuse(into, `This lies inside ${source}, which an import never changes. Name another folder.`);
  if (existsSync(into) && !statSync(into).isDirectory())
    refuse(into, 'This is a file. Name a folder for the campaign.');
  const made = mkdirSync(into, { recursive: true });
  const copy = mkdtempSync(join(into, '.import.hearsay-'));
  try {
    const stage = new Stage(into, copy, newSettings(destination, rules));
    if (stage.isNew) stage.account.tell('came', 'A new campaign, with no turns played');
    work(stage);
    stage.commit(source);
    return stage.account.lines();
  } catch (error) {
    if (made) rmSync(made, { recursive: true, force: true });
    throw error;
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
