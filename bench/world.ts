// Whether a world has a plot, and stays alive, with no GM: `npx tsx bench/world.ts [FOLDER...]`.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { loadCampaign } from '../src/lib/campaign/load.ts';
import { gameOf } from '../src/lib/chronicle/roster.ts';
import { seededDice } from '../src/rules/dice.ts';
import type { Game } from '../src/rules/game.ts';
import { startWorld } from '../src/rules/gm/admit.ts';
import { systemsOn } from '../src/rules/system.ts';
import { playTurn, type PlayedTurn } from '../src/rules/turn.ts';
import { castFigures, lifeFigures, plotFigures, type Figure } from './world-figures.ts';

const ROOT = path.join(import.meta.dirname, '..');

const { values, positionals } = parseArgs({
  options: {
    seeds: { type: 'string', default: '200' },
    /** For the runs of 240 turns. */
    long: { type: 'string', default: '20' },
    /** In place of each campaign's own: `--rules fate,moves`. */
    rules: { type: 'string' },
  },
  allowPositionals: true,
});

function playRuns<Kept>(
  game: Game,
  seeds: number,
  turns: number,
  keep: (played: PlayedTurn) => Kept,
): Kept[][] {
  return Array.from({ length: seeds }, (_, index) => {
    const seeded = { ...game, dice: seededDice(`seed ${index}`) };
    let world = startWorld(seeded);
    return Array.from({ length: turns }, () => {
      const played = playTurn(seeded, world);
      world = played.world;
      return keep(played);
    });
  });
}

function gameIn(folder: string): Game {
  const { campaign } = loadCampaign(folder);
  const game = gameOf(campaign);
  if (!values.rules) return game;
  const systems = systemsOn(campaign.systems, values.rules.split(','));
  const options = systems.map(({ id, schemas }) => [id, schemas.options.parse({})]);
  return { ...game, systems, options: { ...Object.fromEntries(options), ...game.options } };
}

function print({ what, value, min = 0, max = Infinity, count }: Figure): void {
  const show = (number: number): string =>
    count ? String(number) : `${(number * 100).toFixed(1)}%`;
  const met = value >= min && value <= max;
  if (!met) process.exitCode = 1;
  const bounds = [min > 0 && `at least ${show(min)}`, max < Infinity && `at most ${show(max)}`];
  const target = bounds.filter(Boolean).join(', ');
  console.log(
    `  ${what.padEnd(58)}${show(value).padStart(6)}   ${met ? 'met   ' : 'MISSED'} ${target}`,
  );
}

function report(folder: string): void {
  const game = gameIn(folder);
  const [seeds, long] = [Number(values.seeds), Number(values.long)];
  const rules = game.systems.map(({ id }) => id).join(', ');
  console.log(`\n${path.basename(folder)} (${rules}): ${seeds} seeds, and ${long} of 240 turns`);
  const runs = playRuns(game, seeds, 24, (played) => played);
  const active = ({ world }: PlayedTurn): number =>
    Object.values(world.factions).filter(({ status }) => status === 'active').length;
  const casts = long > 0 ? castFigures(game, playRuns(game, long, 240, active)) : [];
  for (const figure of [...plotFigures(game, runs), ...lifeFigures(game, runs), ...casts])
    print(figure);
}

const SAMPLES = path.join(ROOT, 'campaigns');
const samples = readdirSync(SAMPLES)
  .sort()
  .map((name) => path.join(SAMPLES, name));
for (const folder of positionals.length > 0 ? positionals : samples) report(folder);
