// What a GM waits for, on a generated campaign. Each function prepares a trial.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { generateCampaign, type Size } from './generated.ts';
import type { Trial } from './report.ts';
import { ENV } from './stopwatch.ts';
import { copyOf, emptyFolder, HEARSAY, hearsay } from './workspace.ts';

/** A faction's note is the dearest to edit, since it is in a PDF too. */
const EDITED = { note: 'factions/n0.md', page: 'factions/the-alalalal-league/index.html' };
const DESK_PATIENCE_MS = 60_000;

let edits = 0;

/** Returns the new words. */
function editNote(folder: string): string {
  const words = `The toll was raised ${++edits} times.`;
  appendFileSync(join(folder, EDITED.note), `\n${words}\n`);
  return words;
}

/** A campaign as it was built last turn. The copy is kept to put it back, since caches go by path. */
interface LastTurn {
  readonly folder: string;
  readonly copy: string;
}

const lastTurns = new Map<Size, LastTurn>();

async function buildLastTurn(size: Size): Promise<LastTurn> {
  const folder = generateCampaign(emptyFolder(), { ...size, turns: size.turns - 2 });
  await hearsay(folder, 'next');
  await hearsay(folder, 'build');
  return { folder, copy: copyOf(folder) };
}

/** A campaign that has just moved on to its last turn: all the others are locked. */
async function movedOn(size: Size): Promise<string> {
  const { folder, copy } = lastTurns.get(size) ?? (await buildLastTurn(size));
  lastTurns.set(size, { folder, copy });
  rmSync(folder, { recursive: true });
  await hearsay(copyOf(copy, folder), 'next');
  return folder;
}

export function coldBuild(size: Size): Trial {
  return () => hearsay(generateCampaign(emptyFolder(), size), 'build');
}

export function buildAfterNext(size: Size): Trial {
  return async () => hearsay(await movedOn(size), 'build');
}

export async function buildAfterEdit(size: Size): Promise<Trial> {
  const folder = await movedOn(size);
  await hearsay(folder, 'build');
  return async () => {
    const words = editNote(folder);
    const cost = await hearsay(folder, 'build');
    assert.ok(readFileSync(join(folder, 'dist', EDITED.page), 'utf8').includes(words));
    return cost;
  };
}

/** From saving a note in an editor until the desk serves its page with the new words. */
export async function editAtDesk(size: Size, finished: AbortSignal): Promise<Trial> {
  const folder = await movedOn(size);
  const desk = spawn(process.execPath, [HEARSAY, 'desk', '--no-open', '--port', '0'], {
    cwd: folder,
    env: ENV,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  finished.addEventListener('abort', () => desk.kill());
  const [url] = await once(createInterface(desk.stdout), 'line');
  const page = async (signal?: AbortSignal): Promise<string> =>
    (await fetch(new URL(EDITED.page, url), { signal: signal ?? null })).text();
  await page();
  return async () => {
    const [began, patience] = [performance.now(), AbortSignal.timeout(DESK_PATIENCE_MS)];
    const words = editNote(folder);
    do await sleep(10);
    while (!(await page(patience)).includes(words));
    return { seconds: (performance.now() - began) / 1000 };
  };
}
