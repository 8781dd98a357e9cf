import {
  upperFirst,
  type BirthNames,
  type PhraseFile,
  type Problem,
  type StandIns,
  type ToldOutcome,
} from '../../view/index.ts';
import { words } from '../words/facts.ts';
import { Typesetter } from '../words/typesetter.ts';
import { Writer } from '../words/writer.ts';
import { unusedKeys, wordless } from './coverage.ts';
import { asProblem, misprints, runaways } from './proofread.ts';
import { withoutRetired } from './retired.ts';
import {
  branchesOf,
  readPhraseFile,
  PhraseIndex,
  addLayer,
  type PhraseChanges,
  type Variant,
} from './phrase-index.ts';

export interface Phrasebook {
  readonly phrases: PhraseIndex;
  /** The campaign has replaced the built-in grammar. */
  readonly isTranslated: boolean;
  readonly births: BirthNames;
  readonly standIns: StandIns;
  newsletterTitle(campaignTitle: string): string;
}

/** The cells of each line of the lists that name what is born in play. */
const BIRTH_COLUMNS: Readonly<Record<string, readonly string[]>> = {
  'births.factions': ['name', 'one or many', 'kind', 'the title of its leader', 'summary'],
  'births.people': ['name', 'pronouns'],
};

const cellsOf = ({ text }: Variant): string[] => text.split(';').map((cell) => cell.trim());

function birthsIn(phrases: PhraseIndex): BirthNames {
  return {
    factions: phrases.variants('births.factions').map((line) => {
      const [name = '', number, kind = '', role = '', ...summary] = cellsOf(line);
      return { name, plural: number === 'many', kind, role, summary: summary.join('; ') };
    }),
    people: phrases.variants('births.people').map((line) => {
      const [name = '', pronouns = ''] = cellsOf(line);
      return { name, pronouns };
    }),
    goals: phrases.variants('births.goals').map(({ text }) => text),
  };
}

function newsletterTitle(phrases: PhraseIndex, campaignTitle: string): string {
  const [first = '', ...rest] = campaignTitle.split(' ');
  const openers = [...phrases.list('grammar.articles'), ...phrases.list('grammar.determiners')];
  const hasArticle = rest.length > 0 && openers.includes(first.toLowerCase());
  const facts = { title: words(hasArticle ? rest.join(' ') : campaignTitle) };
  const writer = new Writer(phrases, { branches: ['paper'], facts, seed: campaignTitle, round: 0 });
  return upperFirst(new Typesetter(phrases).plain(writer.write('title'))) || campaignTitle;
}

function shortRows(lines: readonly Variant[]): { variant: Variant; message: string }[] {
  return lines.flatMap((variant) => {
    const columns = BIRTH_COLUMNS[variant.key];
    if (!columns || cellsOf(variant).filter(Boolean).length >= columns.length) return [];
    return { variant, message: `This line needs, with semicolons between: ${columns.join('; ')}.` };
  });
}

/** Faults in the lines of some files that are already in the index. */
export function proofread(phrases: PhraseIndex, files: readonly PhraseChanges[]): Problem[] {
  const lines = files.flatMap(({ added, replacing }) => [...added, ...replacing]);
  const faults = [...misprints(phrases, lines), ...shortRows(lines)];
  return [
    ...files.flatMap(({ problems }) => problems),
    ...(faults.length > 0 ? faults : runaways(phrases, lines)).map((fault) =>
      asProblem(fault, 'error'),
    ),
  ];
}

function indexOf(layers: readonly (readonly PhraseChanges[])[]): PhraseIndex {
  const phrases = new PhraseIndex();
  for (const layer of layers) addLayer(phrases, layer);
  return phrases;
}

/** What a campaign has taken away and not put back. */
function losses(
  standard: PhraseIndex,
  phrases: PhraseIndex,
  files: readonly PhraseChanges[],
  outcomes: readonly ToldOutcome[],
): Problem[] {
  const cuts = files.flatMap(({ dropped, replacing }) => [
    ...dropped.map((variant) => ({ variant, branch: variant.text })),
    ...replacing.map((variant) => ({ variant, branch: variant.key })),
  ]);
  if (cuts.length === 0) return [];
  const known = new Set(standard.keys().flatMap(branchesOf));
  const unknown = cuts
    .filter(({ variant, branch }) => variant.key === 'drop' && !known.has(branch))
    .map(({ variant }) => ({
      variant,
      message: `There is no phrase called "${variant.text}" to drop. Correct it, or take it out.`,
    }));
  const lost = wordless(phrases, outcomes).flatMap((key) => {
    const cut = cuts.find(({ branch }) => branchesOf(key).includes(branch));
    const message = `This leaves "${key}" without a line that suits every campaign. Add one that needs no leader, place or goal.`;
    return cut ? [{ variant: cut.variant, message }] : [];
  });
  return [...unknown, ...lost].map((fault) => asProblem(fault, 'warning'));
}

/** Lays a campaign's phrases over the built-in ones. If they have an error, they are left out. */
export function compilePhrasebook(
  builtIn: readonly PhraseFile[],
  own: readonly PhraseFile[],
  outcomes: readonly ToldOutcome[] = [],
): { book: Phrasebook; problems: Problem[] } {
  const layers = builtIn.map((file) => [readPhraseFile(file)]);
  const standard = indexOf(layers);
  const read = own.map((file) => withoutRetired(readPhraseFile(file)));
  const files = read.map(({ file }) => file);
  const merged = files.length > 0 ? indexOf([...layers, files]) : standard;
  const problems = proofread(merged, files);
  const phrases = problems.length > 0 ? standard : merged;
  if (phrases !== standard) {
    const unused = unusedKeys(standard, phrases, files, outcomes).map((fault) =>
      asProblem(fault, 'warning'),
    );
    problems.push(...unused, ...losses(standard, phrases, files, outcomes));
  }

  problems.push(...read.flatMap(({ faults }) => faults.map((each) => asProblem(each, 'warning'))));

  const stranger = (name: keyof StandIns): string =>
    phrases.word(`strangers.${name}`) || standard.word(`strangers.${name}`);
  const [births, spare] = [birthsIn(phrases), birthsIn(standard)];
  const book: Phrasebook = {
    phrases,
    isTranslated: phrases.word('grammar.and') !== standard.word('grammar.and'),
    births: {
      factions: births.factions.length > 0 ? births.factions : spare.factions,
      people: births.people.length > 0 ? births.people : spare.people,
      goals: births.goals.length > 0 ? births.goals : spare.goals,
    },
    standIns: {
      factions: stranger('factions'),
      people: stranger('people'),
      places: stranger('places'),
      lore: stranger('lore'),
      party: stranger('party'),
      goal: stranger('goal'),
      thing: stranger('thing'),
      role: stranger('role'),
    },
    newsletterTitle: (title) => newsletterTitle(phrases, title),
  };
  return { book, problems };
}
