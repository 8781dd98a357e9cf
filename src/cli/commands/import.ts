import { isCancel, select } from '@clack/prompts';
import type { Command } from 'commander';
import { refuse } from '../../lib/campaign/problems.ts';
import { exclusively } from '../../lib/files/index.ts';
import type { Destination, ImportResult } from '../../lib/import/draft.ts';
import type { AskAboutFolder } from '../../lib/import/obsidian/choices.ts';
import { IMPORTERS } from '../../lib/import/importers.ts';
import type { AskAboutGoals } from '../../lib/import/obsidian/index.ts';
import { CROWD } from '../../lib/start/cast.ts';
import { changeCast } from './cast.ts';
import { pickCast } from '../pick-cast.ts';
import { OVERRULES, type GoalSecrecy, type Overrule } from '../../lib/import/record.ts';
import { again, count, harmless, progress, report, result } from '../terminal.ts';

type Options = Destination & { readonly into: string; readonly goals?: GoalSecrecy } & Partial<
    Record<Overrule['as'], readonly string[]>
  >;

const askAboutFolder: AskAboutFolder = async ({ folder, notes, canSplit }) => {
  const where = folder ? `in "${folder}"` : 'at the top of the vault';
  const examples = [...notes.slice(0, 3), ...(notes.length > 3 ? ['…'] : [])].join(', ');
  const answer = await select<'show' | 'hide' | 'split'>({
    message: harmless(
      `May players read the ${count(notes.length, 'note')} ${where} (${examples})?`,
    ),
    options: [
      { value: 'hide', label: 'No' },
      { value: 'show', label: 'Yes', hint: 'what is marked or looks secret stays hidden' },
      ...(canSplit
        ? [{ value: 'split', label: 'Some: ask about each folder in it' } as const]
        : []),
    ],
    output: process.stderr,
  });
  return isCancel(answer) ? refuse(folder || '.', 'Stopped. Nothing was imported.') : answer;
};

const askAboutGoals: AskAboutGoals = async (examples) => {
  const answer = await select<GoalSecrecy>({
    message: harmless(`Do players know the goals of public factions (${examples.join('; ')})?`),
    options: [
      { value: 'secret', label: 'No', hint: 'the news cannot say what anyone is after' },
      { value: 'public', label: 'Yes', hint: 'goals that you hid stay secret' },
    ],
    output: process.stderr,
  });
  return isCancel(answer) ? refuse('.', 'Stopped. Nothing was imported.') : answer;
};

export default async function importSource(
  what: keyof typeof IMPORTERS,
  source: string,
  options: Options,
  command: Command,
): Promise<void> {
  // The last kind that fits a note decides, so the narrower paths go last.
  const overrules = OVERRULES.flatMap((as) =>
    (options[as] ?? []).map((what) => ({ as, what })),
  ).sort((a, b) => a.what.split('/').length - b.what.split('/').length);
  const vaultFlag = overrules[0]?.as ?? (options.goals && 'goals');
  if (what !== 'obsidian' && vaultFlag)
    command.error(`error: --${vaultFlag} is only for "import obsidian".`);
  const mayAsk = process.stdin.isTTY && process.stderr.isTTY;
  const ask = mayAsk && !options.public ? askAboutFolder : undefined;
  const askGoals = mayAsk ? askAboutGoals : undefined;
  const work = (): ImportResult | Promise<ImportResult> =>
    IMPORTERS[what](source, { ...options, overrules, ask, askGoals });
  const { lines, problems, cast, bringsFactions } = await exclusively(options.into, work, progress);
  result(...lines, '');
  if (cast.length > CROWD && what !== 'calendar') {
    const playing = mayAsk && bringsFactions && (await pickCast(cast));
    if (playing) await changeCast(options.into, playing);
    else result(`To pick the few that take turns, run: ${again('cast', options.into, '--pick')}`);
  }
  if (cast.some(({ takesTurns, lacks }) => takesTurns && lacks.length > 0))
    result(`To fill in what they lack, run: ${again('desk', options.into)}`);
  const stops = problems.filter((problem) => problem.stops);
  report(stops);
  if (stops.length === 0)
    result(`To see what players will see, run: ${again('dev', options.into)}`);
  else {
    const why = `Players get nothing until you settle the ${count(stops.length, 'warning')} above.`;
    result(`${why} If they may have it all as it is, run: ${again('allow', options.into)}`);
  }
}
