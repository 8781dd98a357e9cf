import { Document, isMap, isPair, isScalar, visit, type YAMLSeq } from 'yaml';
import { seededDice } from '../../../rules/dice.ts';
import { SYSTEMS } from '../../../rules/registry.ts';
import { usualRules } from '../../../rules/system.ts';
import { editYaml } from '../../campaign/editor/index.ts';
import { LIMITS } from '../../campaign/limits.ts';
import { refuse } from '../../campaign/problems.ts';
import { slugOf } from '../../campaign/slug.ts';
import type { Genre } from '../../campaign/types.ts';
import { openCampaign } from '../../edition/open.ts';
import { reviewCampaign } from '../../edition/review.ts';
import { filesAt, MemoryFiles, type Files, type FilesOrPath } from '../../files/index.ts';
import { readLocked } from '../../history/locked.ts';
import { writeSchemas } from '../schemas.ts';
import { hasCampaign, startCampaign, titleFrom } from '../start.ts';
import { Cast, type NewFaction, type NewPerson, type NewPlace } from './cast.ts';
import { Quarrels } from './quarrels.ts';
import { stageOf } from './stage.ts';
import { generatorWords } from './words.ts';

export interface GenerateOptions {
  /** Picks the words. The default is the campaign's, and for a new one `fantasy`. */
  readonly genre?: Genre | undefined;
  /** Other words give other factions. The default is the campaign's seed. */
  readonly seed?: string | undefined;
}

export interface Generated {
  /** Every one is new. */
  readonly files: readonly string[];
  readonly factions: readonly NewFaction[];
  readonly people: readonly NewPerson[];
  readonly places: readonly NewPlace[];
}

const SCHEMA_NAMES = { factions: 'faction', people: 'person', places: 'place' } as const;
type Kind = keyof typeof SCHEMA_NAMES;

/** A list of entries, laid out as the starters are. */
function yamlOf(kind: Kind, entries: readonly object[]): string {
  const filled = entries.map((entry) =>
    Object.fromEntries(
      Object.entries(entry).filter(([, value]) => (value?.size ?? value?.length) > 0),
    ),
  );
  const document = new Document(filled, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const inner = path.some(isPair);
      node.flow = inner && (isMap(node) || node.items.every(isScalar));
    },
  });
  (document.contents as YAMLSeq).items.forEach((item, index) => {
    if (isMap(item)) item.spaceBefore = index > 0;
  });
  const schema = `# yaml-language-server: $schema=../.hearsay/schemas/${SCHEMA_NAMES[kind]}.json`;
  const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return `${schema}\n# Made by "hearsay generate factions". Change whatever you like.\n\n${text}`;
}

/** One name that is free in all three folders, so that a run's files can be told by it. */
function freeFiles(files: Files): (kind: Kind) => string {
  const folderOf = (kind: string): string =>
    files.list('.').find((name) => name.toLowerCase() === kind) ?? kind;
  const taken = Object.keys(SCHEMA_NAMES)
    .flatMap((kind) => files.list(folderOf(kind)))
    .map((name) => name.toLowerCase().replace(/\.\w+$/, ''));
  let stem = 'generated';
  for (let run = 2; taken.includes(stem); run++) stem = `generated-${run}`;
  return (kind) => `${folderOf(kind)}/${stem}.yaml`;
}

function startEmpty(files: Files, { genre = 'fantasy', seed }: GenerateOptions): string[] {
  const title = titleFrom(files.root);
  const beginning = { title, genre, rules: usualRules(SYSTEMS), begun: false, sample: false };
  const [file = ''] = startCampaign(files, beginning);
  // A seed of chance would make each run differ.
  const edit = { op: 'set', path: ['seed'], value: slugOf(seed ?? title) } as const;
  files.write(file, editYaml(file, files.text(file), [edit]));
  return [file];
}

/**
 * Adds factions in files of their own, with their people and places, and starts a campaign if the
 * folder has none. Writes nothing unless the campaign then plays without an error.
 */
export function generateFactions(
  location: FilesOrPath,
  count: number,
  options: GenerateOptions = {},
): Generated {
  const target = filesAt(location);
  const files = new MemoryFiles({}, target);
  const started = hasCampaign(files) ? [] : startEmpty(files, options);
  // Open turns will be played afresh, so newcomers find the world as the locked ones leave it.
  const played = openCampaign(files, { turns: readLocked(files).length });
  const { settings, factions: written } = played.chronicle.campaign;
  if (written.length + count > LIMITS.factions) {
    const message = `A campaign can have ${LIMITS.factions} factions at most, and this one has ${written.length}. Ask for fewer.`;
    refuse('campaign.yaml', message);
  }
  const stage = stageOf(played);
  const words = generatorWords(options.genre ?? settings.genre);
  const dice = seededDice(options.seed ?? settings.seed)(['generate', written.length]);
  const cast = new Cast(stage, words, dice);
  const newcomers = Array.from({ length: count }, () => cast.faction());
  new Quarrels(cast, words, dice, stage.powers).settle(newcomers);

  const { people, places } = cast;
  const made = { factions: newcomers.map(({ entry }) => entry), people, places };
  const fileOf = freeFiles(files);
  const texts = (['factions', 'people', 'places'] as const)
    .filter((kind) => made[kind].length > 0)
    .map((kind) => [fileOf(kind), yamlOf(kind, made[kind])] as const);
  files.save(texts);
  writeSchemas(files);
  reviewCampaign(files);
  target.save(files.changes);
  return { ...made, files: [...started, ...texts.map(([file]) => file)] };
}
