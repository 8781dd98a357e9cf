// Whether a world stays alive, and eventful, with no GM: `npx tsx bench/world.ts [FOLDER...]`.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { loadCampaign } from '../src/lib/campaign/load.ts';
import { gameOf } from '../src/lib/chronicle/roster.ts';
import { KINDS } from '../src/rules/agendas/schemas.ts';
import { seededDice, sum } from '../src/rules/dice.ts';
import type { GameEvent } from '../src/rules/events.ts';
import { worldQuery, type Game } from '../src/rules/game.ts';
import { startWorld } from '../src/rules/gm/admit.ts';
import type { Id } from '../src/rules/ids.ts';
import { playTurn } from '../src/rules/turn.ts';

const TURNS = 24;
const ROOT = path.join(import.meta.dirname, '..');

interface Run {
  readonly active: number;
  readonly upheaval: boolean;
  /** All who share the top of the standings at the end. */
  readonly leaders: readonly Id[];
  readonly actions: number;
  readonly answers: number;
  readonly quietTurns: number;
}

interface Figure {
  readonly what: string;
  readonly share: number;
  readonly bound: 'at least' | 'at most';
  readonly target: number;
}

const isAction = ({ system, kind }: GameEvent): boolean =>
  system === 'agendas' && KINDS.some((each) => each === kind);

/** A fall, or a place that passes from one holder to another. */
const isUpheaval = ({ changes }: GameEvent): boolean =>
  changes.some(
    ({ stat, from, to }) =>
      (stat === 'status' && to === 'fallen') || (stat === 'holder' && from !== null && to !== null),
  );

function playRun(game: Game): Run {
  let world = startWorld(game);
  const events: GameEvent[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const played = playTurn(game, world);
    world = played.world;
    events.push(...played.events);
  }
  const byId = new Map(events.map((event) => [event.id, event]));
  const isAnswer = ({ actor, cause }: GameEvent): boolean => {
    const { harmed = [], gained = [], openings = [] } = byId.get(cause ?? '') ?? {};
    return [...harmed, ...gained, ...openings].some((id) => id === actor);
  };
  const actions = events.filter(isAction);
  const survey = worldQuery(game, world);
  const active = survey.active();
  const most = Math.max(...active.map((id) => survey.strength(id)));
  return {
    active: active.length,
    upheaval: events.some(isUpheaval),
    leaders: active.filter((id) => survey.strength(id) === most),
    actions: actions.length,
    answers: actions.filter(isAnswer).length,
    quietTurns: TURNS - new Set(actions.map(({ turn }) => turn)).size,
  };
}

function figuresFor(game: Game, runs: readonly Run[]): Figure[] {
  const total = (count: (run: Run) => number | boolean): number => sum(runs.map(count).map(Number));
  const mean = (count: (run: Run) => number | boolean): number => total(count) / runs.length;
  const leads = [...new Set(runs.flatMap(({ leaders }) => leaders))].map((id) =>
    mean(({ leaders }) => leaders.includes(id)),
  );
  const rows: [string, number, Figure['bound'], number][] = [
    [
      'Runs that end with three factions active',
      mean(({ active }) => active >= 3),
      'at least',
      0.9,
    ],
    ['Runs with a fall or a place changing hands', mean((run) => run.upheaval), 'at least', 0.5],
    ['Runs topped by the likeliest leader', Math.max(0, ...leads), 'at most', 0.7],
  ];
  if (game.systems.some(({ id }) => id === 'agendas')) {
    const answering = total(({ answers }) => answers) / total(({ actions }) => actions);
    rows.push(
      ['Actions that answer an event', answering, 'at least', 1 / 3],
      ['Turns without a finished action', mean((run) => run.quietTurns / TURNS), 'at most', 0.05],
    );
  }
  return rows.map(([what, share, bound, target]) => ({ what, share, bound, target }));
}

function report(folder: string, seeds: number): void {
  const { campaign } = loadCampaign(folder);
  const game = gameOf(campaign);
  const runs = Array.from({ length: seeds }, (_, index) =>
    playRun({ ...game, dice: seededDice(`seed ${index}`) }),
  );
  const rules = game.systems.map(({ id }) => id).join(', ');
  const left = (sum(runs.map(({ active }) => active)) / seeds).toFixed(1);
  console.log(`\n${path.basename(folder)} (${rules}): ${seeds} seeds of ${TURNS} turns`);
  console.log(`  ${campaign.factions.length} factions written, ${left} active at the end`);
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`.padStart(6);
  for (const { what, share, bound, target } of figuresFor(game, runs)) {
    const met = bound === 'at least' ? share >= target : share <= target;
    if (!met) process.exitCode = 1;
    const goal = `${bound.padEnd(8)} ${percent(target)}`;
    console.log(`  ${what.padEnd(44)}${percent(share)}   ${goal}   ${met ? 'met' : 'MISSED'}`);
  }
}

function usualFolders(): string[] {
  const samples = path.join(ROOT, 'campaigns');
  const names = existsSync(samples) ? readdirSync(samples).sort() : [];
  const fenmark = path.join(ROOT, '..', 'shared', 'campaigns', 'fenmark');
  return [...names.map((name) => path.join(samples, name)), fenmark].filter((folder) =>
    existsSync(path.join(folder, 'campaign.yaml')),
  );
}

const { values, positionals } = parseArgs({
  options: { seeds: { type: 'string', default: '200' } },
  allowPositionals: true,
});
for (const folder of positionals.length > 0 ? positionals : usualFolders()) {
  report(folder, Number(values.seeds));
}
