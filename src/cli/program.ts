import { readFileSync } from 'node:fs';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { figure, LIMITS } from '../lib/campaign/limits.ts';
import { GENRES } from '../lib/campaign/types.ts';
import { HANDOUT_KINDS } from '../lib/print/handouts.ts';
import { packagePath } from '../lib/site/package-files.ts';
import { listed } from '../rules/english.ts';
import { SYSTEM_IDS } from '../rules/registry.ts';

const MAX_GENERATED = 30;
const MAX_RUNS = 10_000;
const MAX_FORECAST_TURNS = 120;

const { version }: { version: string } = JSON.parse(
  readFileSync(packagePath('package.json'), 'utf8'),
);

function whole(min: number, max: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${figure(max)}.`);
  };
}

function text(typed: string): string {
  if (typed.trim()) return typed;
  throw new InvalidArgumentError('It cannot be empty.');
}

function signed(typed: string): number {
  if (/^[+-]?\d+$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('It must be a whole number, such as 2 or -1.');
}

function faces(typed: string): number[] {
  if (/^\d+([,+ ]+\d+)*$/.test(typed.trim())) return typed.trim().split(/\D+/).map(Number);
  throw new InvalidArgumentError('Give each die, with commas between: 3,7.');
}

const turn = whole(1, LIMITS.turns);

/** Loads a command's file only when it is run, which keeps the quick commands quick. */
function run<Values extends unknown[]>(
  load: () => Promise<{ default: (...values: Values) => unknown }>,
): (...values: Values) => Promise<void> {
  return async (...values) => void (await (await load()).default(...values));
}

function withKeep(command: Command): Command {
  return command
    .addOption(
      new Option('--as-printed [printing]', 'where printed news has changed, keep what players saw')
        .argParser(whole(1, 1_000_000))
        .conflicts('asNow'),
    )
    .option('--as-now', 'where printed news has changed, keep what your files give now');
}

export function hearsay(): Command {
  const program = new Command('hearsay')
    .description('Plays the factions of a tabletop campaign, and publishes what the players hear.')
    .version(version, '-v, --version')
    .showHelpAfterError('Add --help to see how to call it.')
    .exitOverride();
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('[dir]', 'the campaign folder', text, '.');
  const gm = ['--gm', 'the GM edition, with every secret'] as const;
  const json = ['--json', 'print one JSON document'] as const;

  command('init', 'start a campaign that builds as it is')
    .option('--title <title>', 'the name of the campaign', text)
    .addOption(new Option('--genre <genre>', 'picks the words and the look').choices(GENRES))
    .option('--rules <systems>', `any of ${listed(SYSTEM_IDS, 'and')}, with commas`)
    .option('--begun', 'play has begun, so invent no past turns')
    .option('--github-pages', 'also write a workflow that publishes the wiki on GitHub Pages')
    .option('-y, --yes', 'ask nothing, and take the defaults')
    .action(run(() => import('./commands/init.ts')));
  command('desk', 'run the campaign from your browser, or start one there')
    .option('--port <port>', 'the port to listen on (default: 4421)', whole(0, 65_535))
    .option('--no-open', 'only print the address')
    .action(run(() => import('./commands/desk.ts')));
  command('check', 'report every problem')
    .option('--strict', 'fail on warnings too')
    .option(...json)
    .action(run(() => import('./commands/check.ts')));
  command('allow', 'let players have all that check suspects of being secret').action(
    run(() => import('./commands/allow.ts')),
  );
  command('build', 'make the wiki and its PDFs')
    .option('--out <folder>', 'where to put it (default: dist, or dist-gm)', text)
    .option(...gm)
    .action(run(() => import('./commands/build.ts')));
  command('dev', 'preview the wiki on this computer while you edit')
    .option(...gm)
    .option(
      '--port <port>',
      'the port to listen on (default: 4321, or 4421 with --gm)',
      whole(0, 65_535),
    )
    .action(run(() => import('./commands/dev.ts')));
  command('print', 'make the PDFs for the table')
    .option('--out <folder>', 'where to put them (default: handouts, or handouts-gm)', text)
    .option('--turn <n>', 'only this turn', turn)
    .option('--faction <name>', "only this faction's sheet", text)
    .addOption(new Option('--only <kind>', 'only this kind').choices(HANDOUT_KINDS))
    .option(...gm)
    .action(run(() => import('./commands/print.ts')));
  command('news', 'the news as Markdown, to read out or paste into a chat')
    .option('--turn <n>', 'only this turn', turn)
    .addOption(
      new Option('--for <name>', 'add what this party member alone knows')
        .argParser(text)
        .conflicts('gm'),
    )
    .option('--chat', 'in parts that fit a chat message, and ping nobody')
    .option(...gm)
    .option(...json)
    .action(run(() => import('./commands/news.ts')));
  command('keys', "the links to the party members' own pages")
    .option('--new <name>', 'give this member a new key, in place of the old', text)
    .action(run(() => import('./commands/keys.ts')));
  command('simulate', "the GM's log: every event, roll and change")
    .option('--turn <n>', 'only this turn', turn)
    .option('--turns <n>', 'play this many turns', whole(0, LIMITS.turns))
    .option('--seed <seed>', 'try other dice for the turns that are not locked', text)
    .option(...json)
    .action(run(() => import('./commands/simulate.ts')));
  program
    .command('ask')
    .description('show the odds of a favor, roll for it, and record it in the open turn')
    .argument('<faction>', 'whom the party asks', text)
    .argument('<what>', 'what it asks for', text)
    .argument('[dir]', 'the campaign folder', text, '.')
    .requiredOption('--scale <n>', 'from 1 (routine) to 4 (all but impossible)', whole(1, 4))
    .option('--using <stat>', 'the characteristic that it draws on', text)
    .option('--odds', 'only show the odds')
    .option('--modifier <n>', 'for the circumstances; positive helps', signed)
    .addOption(
      new Option('--tag <effect>', "what a tag of the faction's does").choices([
        'helps',
        'hinders',
      ]),
    )
    .option('--by <member>', 'the party member who asks', text)
    .option('--hard', 'the faction is hard to reach, so roll for contact')
    .addOption(new Option('--spend', 'pay for it, and roll nothing').conflicts('dice'))
    .option('--reaction-dice <faces>', 'the reaction as rolled at the table: 4,5', faces)
    .option('--dice <faces>', 'the ask as rolled at the table: 3,7', faces)
    .option('--place <place>', 'where it happens', text)
    .option('--text <text>', 'how the news should tell it', text)
    .option('--secret', 'it makes no news')
    .option(...json)
    .action(run(() => import('./commands/ask.ts')));
  withKeep(command('lock', 'fix played turns as history'))
    .option('--through <n>', 'the last turn to lock (default: all that are over)', turn)
    .action(run(() => import('./commands/lock.ts')));
  command('unlock', 'free locked turns, and keep a copy of them')
    .requiredOption('--from <n>', 'the first turn to free', turn)
    .action(run(() => import('./commands/unlock.ts')));
  withKeep(command('next', 'lock what is played, and move on one turn')).action(
    run(() => import('./commands/next.ts')),
  );
  command('forecast', 'the odds over many possible futures')
    .option('--turns <n>', 'how far ahead', whole(1, MAX_FORECAST_TURNS), 12)
    .option('--runs <n>', 'how many futures', whole(1, MAX_RUNS), 200)
    .option(...json)
    .action(run(() => import('./commands/forecast.ts')));
  program
    .command('generate')
    .description('make up factions, with leaders, seats and goals that collide')
    .addArgument(new Argument('<what>', 'what to make').choices(['factions']))
    .argument('<n>', 'how many', whole(1, MAX_GENERATED))
    .argument('[dir]', 'the campaign folder, which is started if need be', text, '.')
    .addOption(
      new Option('--genre <genre>', "picks the names (default: the campaign's)").choices(GENRES),
    )
    .option('--seed <seed>', 'other words give other factions', text)
    .action(run(() => import('./commands/generate.ts')));
  const several = (typed: string, earlier: string[] = []): string[] => [...earlier, text(typed)];
  command('cast', 'which factions take turns, and what each lacks')
    .addOption(
      new Option('--play <faction>', 'only these take turns (repeat it)')
        .argParser(several)
        .conflicts(['pick', 'suggested', 'all']),
    )
    .addOption(new Option('--pick', 'pick them from a list').conflicts(['suggested', 'all']))
    .addOption(
      new Option('--suggested', 'only the seven best equipped take turns').conflicts('all'),
    )
    .option('--all', 'every faction takes turns')
    .addOption(new Option(...json).conflicts(['play', 'pick', 'suggested', 'all']))
    .action(run(() => import('./commands/cast.ts')));
  program
    .command('import')
    .description(
      'bring in an Obsidian vault, a faction table, a Fantasy Calendar export or an Azgaar map',
    )
    .addArgument(
      new Argument('<what>', 'what the source is').choices([
        'obsidian',
        'csv',
        'calendar',
        'azgaar',
      ]),
    )
    .argument('<source>', 'the folder or file to read', text)
    .requiredOption('--into <dir>', 'the campaign folder, which is created if need be', text)
    .option('--title <title>', 'the name of the campaign, if it is new', text)
    .addOption(
      new Option(
        '--goals <secrecy>',
        "for a vault: whether players know public factions' goals",
      ).choices(['public', 'secret']),
    )
    .optionsGroup('For a vault (each takes a folder, note, tag or type, and can be repeated):')
    .option('--factions <notes>', 'these are factions', several)
    .option('--places <notes>', 'these are places', several)
    .option('--people <notes>', 'these are people', several)
    .option('--lore <notes>', 'these are lore', several)
    .option('--secret <notes>', 'hide these from players', several)
    .option('--public <notes>', 'show these to players', several)
    .option('--skip <notes>', 'leave these out', several)
    .action(run(() => import('./commands/import.ts')));
  return program;
}
