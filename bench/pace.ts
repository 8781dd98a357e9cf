/**
 * What a year is like at each pace, under each rule system, with no GM.
 *
 *   npx tsx bench/pace.ts [--seeds N] [--rules fate,moves] [FOLDER…]
 *
 * Exits with 1 if a pace misses a target. Each is set against the monthly figure of the same run.
 */
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { parseDocument } from 'yaml';
import { loadCampaign } from '../src/lib/campaign/load.ts';
import { gameOf } from '../src/lib/chronicle/roster.ts';
import { editionOf } from '../src/lib/edition/compose.ts';
import { reviewCampaign } from '../src/lib/edition/review.ts';
import { DiskFiles, MemoryFiles, type Files } from '../src/lib/files/index.ts';
import { seededDice, sum } from '../src/rules/dice.ts';
import { fallsIn, type GameEvent } from '../src/rules/events.ts';
import { startWorld } from '../src/rules/gm/admit.ts';
import { isPlotEvent } from '../src/rules/plot/events.ts';
import { SYSTEMS } from '../src/rules/registry.ts';
import { playTurn } from '../src/rules/turn.ts';

const { values, positionals } = parseArgs({
  options: {
    seeds: { type: 'string', default: '40' },
    /** Each is tried alone. */
    rules: { type: 'string', default: SYSTEMS.map(({ id }) => id).join() },
  },
  allowPositionals: true,
});

const TURNS_A_YEAR = { month: 12, week: 52, season: 4 };
type Pace = keyof typeof TURNS_A_YEAR;
const FOUR_WEEKS = 28;

const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

function campaignAt(folder: string, rules: string, turn: Pace): Files {
  const files = new MemoryFiles({}, new DiskFiles(folder));
  const settings = parseDocument(files.text('campaign.yaml'));
  settings.delete('today');
  for (const pair of Object.entries({ turn, rules: [rules], turns: TURNS_A_YEAR[turn] }))
    settings.set(...pair);
  files.write('campaign.yaml', settings.toString());
  // Their dates and orders were written for the campaign's own pace and rules.
  files.remove('turns');
  return files;
}

function measure(files: Files): Record<string, number> {
  const { campaign } = loadCampaign(files);
  const { turns } = campaign.settings;
  const unseeded = gameOf(campaign);
  const runs = (seeds: number, length: number): GameEvent[][] =>
    Array.from({ length: seeds }, (_, seed) => {
      const game = { ...unseeded, dice: seededDice(`seed ${seed}`) };
      let world = startWorld(game);
      return Array.from({ length }).flatMap(() => {
        const played = playTurn(game, world);
        world = played.world;
        return played.events;
      });
    });
  const years = runs(Number(values.seeds), turns);
  const yearly = (count: (event: GameEvent) => number): number =>
    mean(years.map((events) => sum(events.map(count))));
  const soon = campaign.calendar.spanOf(1).first + FOUR_WEEKS;
  // An early fall is rare, and short runs are cheap.
  const openings = runs(5 * Number(values.seeds), campaign.calendar.turnOf(soon - 1));
  const { months } = editionOf(reviewCampaign(files), 'players').edition;
  const stories = months.map(
    ({ articles }) => articles.filter(({ channel }) => channel === 'crier').length,
  );
  return {
    events: yearly(() => 1) / turns,
    stories: mean(stories),
    empty: mean(stories.map((count) => Number(count === 0))),
    goals: yearly((event) => Number(isPlotEvent(event) && event.outcome === 'achieved')),
    falls: yearly((event) => fallsIn(event).length),
    early: mean(
      openings.map((events) => events.filter(({ day }) => day < soon).flatMap(fallsIn).length),
    ),
  };
}

type Figures = ReturnType<typeof measure>;

function misses(pace: Pace, own: Figures, monthly: Figures): string[] {
  const { stories = 0, empty = 0, goals = 0, falls = 0, early = 0 } = own;
  const weekly = {
    'an issue has two stories': stories >= 2,
    'no issue is empty': empty === 0,
    'hardly any falls in four weeks': early <= 0.02,
    'a year has far less than four times the goals': goals <= 3 * (monthly.goals ?? 0),
    'and the falls': falls <= 0.2 + 3 * (monthly.falls ?? 0),
  };
  const seasonal = {
    'an issue has more stories than a month’s': stories > (monthly.stories ?? 0),
    'a year has half the goals or more': goals >= (monthly.goals ?? 0) / 2,
  };
  const targets = { month: {}, week: weekly, season: seasonal }[pace];
  return Object.entries(targets).flatMap(([target, met]) => (met ? [] : target));
}

const HEADS = ['events/issue', 'stories/issue', 'empty', 'goals/year', 'falls/year', 'in 4 weeks'];
const row = (head: string, cells: readonly string[]): string =>
  head.padEnd(20) + cells.map((cell) => cell.padStart(15)).join('');

const folders = positionals[0]
  ? positionals
  : [join(import.meta.dirname, '../campaigns/harrowmere')];
for (const folder of folders) {
  console.log(`\n${row(basename(folder), HEADS)}`);
  for (const rules of values.rules.split(',')) {
    const monthly = measure(campaignAt(folder, rules, 'month'));
    for (const pace of ['month', 'week', 'season'] as const) {
      const own = pace === 'month' ? monthly : measure(campaignAt(folder, rules, pace));
      const cells = Object.values(own).map((value) => value.toFixed(2));
      console.log(row(`  ${rules}, ${pace}`, cells));
      for (const target of misses(pace, own, monthly)) {
        console.log(`    MISSED: ${target}`);
        process.exitCode = 1;
      }
    }
  }
}
