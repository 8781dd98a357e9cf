// What a campaign's age costs: in time, in stored bytes and in memory.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { generateCampaign, type Size } from './generated.ts';
import { row } from './report.ts';
import type { Cost } from './stopwatch.ts';
import { emptyFolder, hearsay } from './workspace.ts';

const YOUNG: Size = { entries: 100, factions: 10, turns: 24 };
const LARGE_AND_OLD: Size = { entries: 1000, factions: 100, turns: 240 };
const MOST_GROWTH = 12;
const MOST_MEGABYTES = 1024;

function bytesIn(folder: string): number {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((total, { parentPath, name }) => total + statSync(join(parentPath, name)).size, 0);
}

/** By what was done. */
interface Life {
  readonly costs: Map<string, Cost>;
  readonly bytes: Map<string, number>;
}

/** Builds a campaign with all its turns open, locks them, moves on and builds it again. */
async function lifeOf(size: Size): Promise<Life> {
  const folder = generateCampaign(emptyFolder(), size);
  const { costs, bytes }: Life = { costs: new Map(), bytes: new Map() };
  const stored = (name: string): number => bytesIn(join(folder, name));
  costs.set('build, all open', await hearsay(folder, 'build'));
  bytes.set('stored, all open', stored('.hearsay'));
  costs.set('lock', await hearsay(folder, 'lock'));
  bytes.set('stored, all locked', stored('.hearsay') + stored('chronicle'));
  costs.set('next', await hearsay(folder, 'next'));
  costs.set('build after next', await hearsay(folder, 'build'));
  return { costs, bytes };
}

export async function growthWithAge(): Promise<void> {
  const turns = YOUNG.turns * 10;
  const [young, old] = [await lifeOf(YOUNG), await lifeOf({ ...YOUNG, turns })];
  const growth = (what: string, top: number, bottom: number, unit: string): void =>
    row(
      `${turns} turns / ${YOUNG.turns}: ${what}`,
      `${top.toFixed(2)} ${unit} / ${bottom.toFixed(2)} ${unit} = ${(top / bottom).toFixed(1)}`,
      top / bottom <= MOST_GROWTH,
      `at most ${MOST_GROWTH}`,
    );
  for (const [what, { seconds }] of old.costs)
    growth(what, seconds, young.costs.get(what)?.seconds ?? NaN, 's');
  for (const [what, bytes] of old.bytes)
    growth(what, bytes / 1e6, (young.bytes.get(what) ?? NaN) / 1e6, 'MB');
}

export async function memoryWhenOld(): Promise<void> {
  const { factions, turns } = LARGE_AND_OLD;
  for (const [what, { seconds, megabytes }] of (await lifeOf(LARGE_AND_OLD)).costs) {
    row(
      `${factions} factions, ${turns} turns: ${what}`,
      `${megabytes.toFixed(0)} MB, in ${seconds.toFixed(0)} s`,
      megabytes > 0 && megabytes < MOST_MEGABYTES,
      `under ${MOST_MEGABYTES} MB`,
    );
  }
}
