import { join } from 'node:path';
import * as z from 'zod';
import { SYSTEM_IDS, SYSTEMS } from '../../../rules/registry.ts';
import { usualRules } from '../../../rules/system.ts';
import { LIMITS } from '../../campaign/limits.ts';
import { CampaignError } from '../../campaign/problems.ts';
import { GENRES, TONES } from '../../campaign/types.ts';
import type { Files } from '../../files/index.ts';
import { IMPORTERS } from '../../import/importers.ts';
import type { AskAboutFolder } from '../../import/obsidian/choices.ts';
import type { AskAboutGoals } from '../../import/obsidian/index.ts';
import { GOAL_SECRECIES } from '../../import/record.ts';
import { counted } from '../../import/report.ts';
import { generateFactions } from '../../start/generate/index.ts';
import { startCampaign, titleFrom } from '../../start/start.ts';
import { call } from '../call.ts';
import type { Desk } from '../desk.ts';
import { pickedFile, pickedName } from '../picked.ts';

/** What a new campaign can be. */
export const beginnings = call(z.object({}), (_, { folder }) => ({
  title: titleFrom(folder),
  genres: GENRES,
  tones: TONES,
  systems: SYSTEMS.map(({ id, summary }) => ({ id, summary })),
  rules: usualRules(SYSTEMS),
}));

const beginning = z.object({
  title: z.string().trim().min(1),
  genre: z.enum(GENRES),
  tone: z.enum(TONES),
  pace: z.string(),
  rules: z.array(z.enum(SYSTEM_IDS)),
  begun: z.boolean(),
});

const source = z.discriminatedUnion('from', [
  z.object({ from: z.enum(['sample', 'nothing']) }),
  z.object({ from: z.literal('generated'), count: z.int().min(1).max(LIMITS.factions) }),
  z.object({
    from: z.literal('import'),
    what: z.enum(Object.keys(IMPORTERS) as (keyof typeof IMPORTERS)[]),
    picked: pickedName,
    /** By the keys of the questions so far. */
    answers: z.record(z.string(), z.string()),
  }),
]);
type Source = z.output<typeof source>;

export interface Question {
  readonly key: string;
  readonly words: string;
  readonly about: string;
  /** By their values. The first is the safe one. */
  readonly choices: Readonly<Record<string, string>>;
}

/** Stops an import before it is saved. It is run again with the answers, so nothing waits for the GM. */
class Unanswered extends Error {
  readonly questions: Question[] = [];
}

async function runImport(
  files: Files,
  { what, picked, answers }: Source & { from: 'import' },
): Promise<readonly string[]> {
  const open = new Unanswered();
  const ask: AskAboutFolder = async ({ folder, notes, canSplit }) => {
    const key = `${folder}\n${canSplit}`;
    const answer = (['show', 'hide', 'split'] as const).find((each) => each === answers[key]);
    if (answer) return answer;
    open.questions.push({
      key,
      words: `May players read the ${counted(notes.length, 'note')} ${folder ? `in “${folder}”` : 'at the top of the vault'}?`,
      about: [...notes.slice(0, 5), ...(notes.length > 5 ? ['…'] : [])].join(', '),
      choices: {
        hide: 'No',
        show: 'Yes',
        ...(canSplit && { split: 'Some: ask about each folder in it' }),
      },
    });
    return 'hide';
  };
  const askGoals: AskAboutGoals = async (examples) => {
    const answer = GOAL_SECRECIES.find((each) => each === answers['goals']);
    if (answer) return answer;
    open.questions.push({
      key: 'goals',
      words: 'Do players know the goals of public factions?',
      about: examples.join('; '),
      choices: { secret: 'No, so the news cannot say what anyone is after', public: 'Yes' },
    });
    return 'secret';
  };
  const { lines } = await IMPORTERS[what](join(files.root, pickedFile(picked)), {
    into: files,
    overrules: [],
    ask,
    askGoals,
  });
  if (open.questions.length > 0) throw open;
  // The desk has no flags to import again with.
  return lines.map((line) => line.replace(/ \(to show them, import again with [^)]*\)/, ''));
}

async function fill(files: Files, from: Source): Promise<readonly string[]> {
  if (from.from === 'import') return runImport(files, from);
  if (from.from !== 'generated') return [];
  const { factions, people, places } = generateFactions(files, from.count);
  const named = Object.entries({ Factions: factions, People: people, Places: places });
  const lines = named.map(
    ([kind, entries]) => `  ${kind}: ${entries.map(({ name }) => name).join(', ') || 'none'}.`,
  );
  return ['What came', ...lines];
}

/** Messages name a picked file as the GM knows it, and not by where it waits. */
function asPicked(error: unknown, { folder }: Desk, batch: string): unknown {
  if (!(error instanceof CampaignError)) return error;
  const short = (text: string): string => text.replaceAll(join(folder, pickedFile(batch), '/'), '');
  return new CampaignError(
    error.problems.map((one) => ({ ...one, file: short(one.file), message: short(one.message) })),
  );
}

type Filled = { readonly report: readonly string[] } | { readonly questions: readonly Question[] };

/** As `init`, `generate factions` and `import`. With a `beginning`, it starts the campaign first. */
export const bringIn = call(
  z.object({ beginning: beginning.optional(), source }),
  async ({ beginning, source }, desk, progress): Promise<Filled> => {
    const [batch = '', name = ''] = source.from === 'import' ? source.picked.split('/') : [];
    const added =
      source.from === 'generated'
        ? `Generated ${counted(source.count, 'faction')}`
        : `Imported ${name}`;
    async function step(files: Files): Promise<Filled> {
      // An imported world has a past of its own, and an empty one has nothing to play.
      const begun = !!beginning?.begun || source.from === 'import' || source.from === 'nothing';
      if (beginning)
        startCampaign(files, { ...beginning, begun, sample: source.from === 'sample' });
      await progress(name ? `Reading ${name}` : 'Making the world');
      const report = await fill(files, source);
      await progress('Checking the campaign');
      return { report };
    }
    let isAsking = false;
    try {
      return await desk.change(beginning ? `Started ${beginning.title}` : added, step, progress);
    } catch (error) {
      if (!(error instanceof Unanswered)) throw asPicked(error, desk, batch);
      isAsking = true;
      return { questions: error.questions };
    } finally {
      if (batch && !isAsking) desk.files.remove(pickedFile(batch));
    }
  },
);
