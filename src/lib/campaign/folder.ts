import { existsSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { compareText } from '../../rules/ids.ts';
import { LIMITS } from './limits.ts';
import { CampaignError, refuse, type Report } from './problems.ts';
import { SourceText } from './written.ts';

/** What editors and systems leave behind, and notes about the folder itself. */
const LITTER = /^(\.|~\$|#.*#$|__MACOSX$|node_modules$|readme\.md$)|~$/i;

export const isYaml = (file: string): boolean => /\.ya?ml$/i.test(file);
export const stemOf = (file: string): string => path.posix.parse(file).name.normalize('NFC');

/** The only way to the GM's files. Names are relative, with forward slashes, and stay inside. */
export class CampaignFolder {
  readonly root: string;
  /** The files and folders at the top. */
  readonly names: readonly string[];
  private readonly report: Report;

  constructor(folder: string, report: Report) {
    if (!existsSync(folder)) {
      refuse(folder, 'There is no such folder. Check the name, or start one with "hearsay init".');
    }
    if (!statSync(folder).isDirectory()) {
      refuse(folder, 'This is a file. Name the folder that holds campaign.yaml.');
    }
    this.root = realpathSync(folder);
    this.report = report;
    this.names = this.namesIn('.');
  }

  /** The file of settings. */
  settingsFile(): string {
    const [file, second] = this.names.filter((name) => /^campaign\.ya?ml$/i.test(name));
    if (second) refuse(second, `There is also a ${file}. Keep one of the two.`);
    return (
      file ??
      refuse(
        'campaign.yaml',
        'This folder has no campaign.yaml. Name the campaign\'s folder, or start one with "hearsay init".',
      )
    );
  }

  /** What lies at a path, with links followed. */
  look(file: string): Stats | 'missing' | 'outside' {
    const inside = (place: string): boolean => {
      const way = path.relative(this.root, place);
      return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
    };
    const place = path.resolve(this.root, file);
    if (!inside(place)) return 'outside';
    if (!existsSync(place)) return 'missing';
    return inside(realpathSync.native(place)) ? statSync(place) : 'outside';
  }

  /** Every file at any depth under a top folder, whose name may be in any case. */
  filesUnder(top: string): string[] {
    const seen = new Set<string>();
    const visit = (file: string, depth: number): string[] => {
      const found = this.look(file);
      if (found === 'outside') this.report({ file }, LEADS_OUTSIDE);
      if (typeof found === 'string') return [];
      if (!found.isDirectory()) return found.isFile() && depth > 0 ? [file] : [];
      if (depth > LIMITS.nesting)
        refuse(top, `Folders here go more than ${LIMITS.nesting} deep. Make them flatter.`);
      // A link can lead back to a folder above it.
      const real = realpathSync.native(path.join(this.root, file));
      if (seen.has(real) || real === this.root) return [];
      seen.add(real);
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
    if (found === 'missing' || !found.isFile()) refuse(file, 'This should be a file of text.');
    if (found.size > LIMITS.fileSize) {
      refuse(file, `This file is larger than ${LIMITS.fileSize / 1e6} MB. Split it into several.`);
    }
    const bytes = this.open(file, (place) => readFileSync(place));
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      return refuse(
        file,
        'This file is not saved as UTF-8. Save it again, and choose that encoding.',
      );
    }
  }

  private namesIn(folder: string): string[] {
    const names = this.open(folder, (place) => readdirSync(place));
    return names.filter((name) => !LITTER.test(name)).sort(compareText);
  }

  private open<Result>(file: string, use: (place: string) => Result): Result {
    try {
      return use(path.join(this.root, file));
    } catch {
      return refuse(file, 'This cannot be opened. Check that you are allowed to read it.');
    }
  }
}

const LEADS_OUTSIDE =
  'This is a link to something outside the campaign folder. Copy that here instead.';
