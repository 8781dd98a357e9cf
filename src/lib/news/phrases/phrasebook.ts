import {
  seededDice,
  upperFirst,
  type BirthNames,
  type PhraseFile,
  type Problem,
  type StandIns,
  type ToldOutcome,
} from '../../view/index.ts';
import { words } from '../words/facts.ts';
import { Pen } from '../words/pen.ts';
import { Typesetter } from '../words/typesetter.ts';
import { Wear } from '../words/wear.ts';
import { unusedKeys, wordless } from './coverage.ts';
import { asProblem, misprints, runaways } from './proofread.ts';
import { branchesOf, readPhraseFile, Shelf, shelve, type Contents, type Variant } from './shelf.ts';

export interface Phrasebook {
  readonly shelf: Shelf;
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

function birthsIn(shelf: Shelf): BirthNames {
  return {
    factions: shelf.variants('births.factions').map((line) => {
      const [name = '', number, kind = '', role = '', ...summary] = cellsOf(line);
      return { name, plural: number === 'many', kind, role, summary: summary.join('; ') };
    }),
    people: shelf.variants('births.people').map((line) => {
      const [name = '', pronouns = ''] = cellsOf(line);
      return { name, pronouns };
    }),
    goals: shelf.variants('births.goals').map(({ text }) => text),
  };
}

function newsletterTitle(shelf: Shelf, campaignTitle: string): string {
  const [first = '', ...rest] = campaignTitle.split(' ');
  const openers = [...shelf.list('grammar.articles'), ...shelf.list('grammar.determiners')];
  const hasArticle = rest.length > 0 && openers.includes(first.toLowerCase());
  const pen = new Pen(shelf, {
    branch: 'paper',
    facts: { title: words(hasArticle ? rest.join(' ') : campaignTitle) },
    wear: new Wear(),
    dice: () => seededDice(campaignTitle)([]),
  });
  return upperFirst(new Typesetter(shelf).plain(pen.write('title'))) || campaignTitle;
}

function shortRows(lines: readonly Variant[]): { variant: Variant; message: string }[] {
  return lines.flatMap((variant) => {
    const columns = BIRTH_COLUMNS[variant.key];
    if (!columns || cellsOf(variant).filter(Boolean).length >= columns.length) return [];
    return { variant, message: `This line needs, with semicolons between: ${columns.join('; ')}.` };
  });
}

/** Faults in the lines of some files that are already on the shelf. */
export function proofread(shelf: Shelf, files: readonly Contents[]): Problem[] {
  const lines = files.flatMap(({ added, replacing }) => [...added, ...replacing]);
  const faults = [...misprints(shelf, lines), ...shortRows(lines)];
  return [
    ...files.flatMap(({ problems }) => problems),
    ...(faults.length > 0 ? faults : runaways(shelf, lines)).map((fault) =>
      asProblem(fault, 'error'),
    ),
  ];
}

function shelfOf(layers: readonly (readonly Contents[])[]): Shelf {
  const shelf = new Shelf();
  for (const layer of layers) shelve(shelf, layer);
  return shelf;
}

/** What a campaign has taken away and not put back. */
function losses(
  standard: Shelf,
  shelf: Shelf,
  files: readonly Contents[],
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
      message: `There is no phrase called "${variant.text}" to drop.`,
    }));
  const lost = wordless(shelf, outcomes).flatMap((key) => {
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
  const standard = shelfOf(layers);
  const files = own.map(readPhraseFile);
  const merged = files.length > 0 ? shelfOf([...layers, files]) : standard;
  const problems = proofread(merged, files);
  const shelf = problems.length > 0 ? standard : merged;
  if (shelf !== standard) {
    const unused = unusedKeys(standard, shelf, files, outcomes).map((fault) =>
      asProblem(fault, 'warning'),
    );
    problems.push(...unused, ...losses(standard, shelf, files, outcomes));
  }

  const stranger = (name: keyof StandIns): string =>
    shelf.word(`strangers.${name}`) || standard.word(`strangers.${name}`);
  const [births, spare] = [birthsIn(shelf), birthsIn(standard)];
  const book: Phrasebook = {
    shelf,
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
    newsletterTitle: (title) => newsletterTitle(shelf, title),
  };
  return { book, problems };
}
