import path from 'node:path';
import { compareText } from '../../rules/ids.ts';
import { decode, filesAt, type FileInfo, type Files, type FilesOrPath } from '../files/index.ts';
import { LIMITS } from './limits.ts';
import { CampaignError, refuse, type Report } from './problems.ts';
import { SourceText } from './written.ts';

/** What editors and systems leave behind, and notes about the folder itself. */
const LITTER =
  /^(\.|~\$|#.*#$|__MACOSX$|thumbs\.db$|desktop\.ini$|icon\r$|node_modules$|readme\.md$)|(~|\.(bak|orig|tmp))$/i;
/** What iCloud leaves in place of a file that it has taken off the disk. */
const PLACEHOLDER = /^\.(.+\.(?:ya?ml|mdx?))\.icloud$/i;

export const isYaml = (file: string): boolean => /\.ya?ml$/i.test(file);
export const stemOf = (file: string): string => path.posix.parse(file).name.normalize('NFC');

/** The GM's files as the loader reads them: without litter, and never outside the folder. */
export class CampaignFolder {
  readonly files: Files;
  /** The files and folders at the top. */
  readonly names: readonly string[];
  private readonly report: Report;
  private readonly passedOver = new Set<string>();
  /** A reading looks at each file several times. */
  private readonly found = new Map<string, FileInfo>();

  constructor(location: FilesOrPath, report: Report) {
    this.files = filesAt(location);
    const { root } = this.files;
    const kind = this.files.stat('.')?.kind;
    if (!kind)
      refuse(root, 'There is no such folder. Check the name, or start one with "hearsay init".');
    if (kind !== 'folder')
      refuse(root, 'This is a file. Name the folder that holds campaign.yaml.');
    this.report = report;
    this.names = this.namesIn('.');
  }

  /** The file of settings. */
  settingsFile(): string {
    const [file, second] = this.names.filter((name) => /^campaign\.ya?ml$/i.test(name));
    if (second) refuse(second, `There is also a ${file}. Keep one of the two.`);
    if (file) return file;
    const near = this.names.find((name) => /^campaign\b.*\.ya?ml/i.test(name));
    const advice = near
      ? `If ${near} is meant, rename it. Your computer may hide the ending of its name.`
      : 'Name the campaign\'s folder, or start one with "hearsay init".';
    return refuse('campaign.yaml', `This folder has no campaign.yaml. ${advice}`);
  }

  /** Leaves a file out of `filesUnder`, once it has been reported. */
  passOver(file: string): void {
    this.passedOver.add(file);
  }

  /** What lies at a path, with links followed. */
  look(file: string): FileInfo | 'missing' | 'outside' {
    const known = this.found.get(file);
    if (known) return known;
    if (/^(\/|\.\.(\/|$))/.test(path.posix.normalize(file))) return 'outside';
    const found = this.files.stat(file);
    if (!found) return 'missing';
    if (found.real === null) return 'outside';
    this.found.set(file, found);
    return found;
  }

  /** Every file at any depth under a top folder, whose name may be in any case. */
  filesUnder(top: string): string[] {
    const seen = new Set<string | null>(['.']);
    const visit = (file: string, depth: number): string[] => {
      const found = this.look(file);
      if (found === 'outside') this.report({ file }, LEADS_OUTSIDE);
      if (found === 'missing') this.report({ file }, LEADS_NOWHERE, 'warning');
      if (typeof found === 'string' || this.passedOver.has(file)) return [];
      if (found.kind !== 'folder') return found.kind === 'file' && depth > 0 ? [file] : [];
      if (depth > LIMITS.nesting)
        refuse(top, `Folders here go more than ${LIMITS.nesting} deep. Make them flatter.`);
      // A link can lead back to a folder above it.
      if (seen.has(found.real)) return [];
      seen.add(found.real);
      return this.namesIn(file).flatMap((name) => visit(`${file}/${name}`, depth + 1));
    };
    return this.names
      .filter((name) => name.toLowerCase() === top)
      .flatMap((name) => visit(name, 0));
  }

  /** Reads a file and makes something of it. Null, and reported, if either goes wrong. */
  read<Result>(file: string, parse: (source: SourceText) => Result): Result | null {
    try {
      return parse(new SourceText(file, this.text(file).replace(/\r\n?/g, '\n')));
    } catch (error) {
      if (!(error instanceof CampaignError)) throw error;
      for (const { message, severity, ...at } of error.problems) this.report(at, message, severity);
      return null;
    }
  }

  private text(file: string): string {
    const found = this.look(file);
    if (found === 'outside') refuse(file, LEADS_OUTSIDE);
    if (found === 'missing' || found.kind !== 'file')
      refuse(file, 'This should be a file of text.');
    if (found.size > LIMITS.fileSize) {
      refuse(file, `This file is larger than ${LIMITS.fileSize / 1e6} MB. Split it into several.`);
    }
    const bytes = this.open(file, () => this.files.read(file));
    try {
      return decode(bytes, { fatal: true });
    } catch {
      return refuse(
        file,
        'This file is not saved as UTF-8. Save it again, and choose that encoding.',
      );
    }
  }

  private namesIn(folder: string): string[] {
    const names = this.open(folder, () => this.files.list(folder));
    for (const name of names.flatMap((each) => PLACEHOLDER.exec(each)?.[1] ?? []))
      this.report({ file: path.posix.join(folder, name) }, ONLY_IN_ICLOUD);
    return names.filter((name) => !LITTER.test(name)).sort(compareText);
  }

  private open<Result>(file: string, use: () => Result): Result {
    try {
      return use();
    } catch {
      return refuse(file, 'This cannot be opened. Check that you are allowed to read it.');
    }
  }
}

const ONLY_IN_ICLOUD = 'This file is only in iCloud. Download it, and try again.';
const LEADS_NOWHERE = 'This is a link to something that is not there, so it is not read.';
const LEADS_OUTSIDE =
  'This is a link to something outside the campaign folder. Copy that here instead.';
