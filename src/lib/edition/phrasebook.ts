import { readdirSync } from 'node:fs';
import { toldOutcomes } from '../../rules/world-events.ts';
import { PACKAGE, packagedData, packagedText } from '../campaign/packaged.ts';
import type { Problem } from '../campaign/problems.ts';
import type { Campaign, PhraseFile } from '../campaign/types.ts';
import { parseYamlFile } from '../campaign/yaml.ts';
import { compilePhrasebook, type Phrasebook } from '../news/index.ts';

const parsedFolders = new Map<string, PhraseFile[]>();

const builtInFile = (file: string): PhraseFile => ({
  file,
  data: packagedData(file),
  locate: (path) => parseYamlFile(file, packagedText(file)).locate(path),
});

/** The files of one folder under `phrasebooks/`, read once. */
export function builtInPhrases(name: string): PhraseFile[] {
  const folder = `phrasebooks/${name}/`;
  const files =
    parsedFolders.get(name) ??
    readdirSync(new URL(folder, PACKAGE))
      .filter((file) => file.endsWith('.yaml'))
      .sort()
      .map((file) => builtInFile(folder + file));
  parsedFolders.set(name, files);
  return files;
}

export function phrasebookOf({ settings, phrases, systems }: Campaign): {
  book: Phrasebook;
  problems: Problem[];
} {
  const tone = settings.tone === 'plain' ? [] : [settings.tone];
  const compile = (...folders: string[]): ReturnType<typeof compilePhrasebook> =>
    compilePhrasebook(
      ['common', ...folders, settings.genre, ...tone].flatMap(builtInPhrases),
      phrases,
      toldOutcomes(systems),
    );
  const whole = compile('scenes');
  // A translation needs only the plain lines, and English scenes would take their place.
  return whole.book.isTranslated ? compile() : whole;
}

/** For a campaign in a language that its phrases are not in. */
export function languageNote({ settings }: Campaign, book: Phrasebook): Problem[] {
  const { language } = new Intl.Locale(settings.language);
  if (language === 'en' || book.isTranslated) return [];
  const message = `There is no phrasebook for "${settings.language}", so the news will be in English. To translate it, see "Another language" in docs/phrasebooks.md.`;
  return [{ ...settings.locate(['language']), severity: 'notice', message }];
}
