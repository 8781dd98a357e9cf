import { readdirSync, readFileSync } from 'node:fs';
import type { Problem } from '../campaign/problems.ts';
import type { Campaign, PhraseFile } from '../campaign/types.ts';
import { parseYamlFile } from '../campaign/yaml.ts';
import { compilePhrasebook, type Phrasebook } from '../news/index.ts';

const PACKAGE = new URL('../../../', import.meta.url);
const shelves = new Map<string, PhraseFile[]>();

/** The files of one folder under `phrasebooks/`, read once. */
export function builtInPhrases(shelf: string): PhraseFile[] {
  const folder = `phrasebooks/${shelf}/`;
  const files =
    shelves.get(shelf) ??
    readdirSync(new URL(folder, PACKAGE))
      .filter((name) => name.endsWith('.yaml'))
      .sort()
      .map((name) => folder + name)
      .map((file) => ({
        file,
        ...parseYamlFile(file, readFileSync(new URL(file, PACKAGE), 'utf8')),
      }));
  shelves.set(shelf, files);
  return files;
}

export function phrasebookOf({ settings, phrases }: Campaign): {
  book: Phrasebook;
  problems: Problem[];
} {
  return compilePhrasebook(['common', settings.genre].flatMap(builtInPhrases), phrases);
}
