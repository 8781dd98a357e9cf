// Times Hearsay against Astro in one run, and prints each ratio beside its target.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { vetoAtDesk } from './desk.ts';
import { generateCampaign, notesOf, type Size } from './generated.ts';
import { stockSite } from './stock-astro.ts';
import { median, timed, type Cost } from './stopwatch.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const HEARSAY = join(ROOT, 'bin/hearsay.js');
const MODULES = join(ROOT, 'node_modules');
const LARGE: Size = { entries: 1000, factions: 50, turns: 24 };
/** The bare build has about as many notes as the sample has entries. */
const BARE: Size = { entries: 60, factions: 9, turns: 0 };

const { values: asked } = parseArgs({
  options: { repeats: { type: 'string', default: '3' }, desk: { type: 'boolean' } },
});
const repeats = Number(asked.repeats);
const work = mkdtempSync(join(tmpdir(), 'hearsay-bench-'));
process.once('exit', () => rmSync(work, { recursive: true, force: true }));
const fresh = (): string => mkdtempSync(join(work, 'run-'));

function sample(): string {
  const folder = fresh();
  const filter = (path: string): boolean => !/[\\/]((dist|handouts)(-gm)?|\.hearsay)$/.test(path);
  cpSync(join(ROOT, 'campaigns/tavrin-gate'), folder, { recursive: true, filter });
  return folder;
}

async function typical(run: () => Promise<Cost>): Promise<Cost> {
  const costs: Cost[] = [];
  while (costs.length < repeats) costs.push(await run());
  return {
    seconds: median(costs.map(({ seconds }) => seconds)),
    megabytes: Math.max(...costs.map(({ megabytes }) => megabytes)),
  };
}

const astro = (size: Size): Promise<Cost> =>
  typical(() =>
    timed([join(MODULES, 'astro/astro.js'), 'build'], stockSite(fresh(), notesOf(size), MODULES)),
  );
const onSample = (...args: string[]): Promise<Cost> =>
  typical(() => timed([HEARSAY, ...args], sample()));
const generated = (size: Size): Promise<Cost> =>
  typical(() => timed([HEARSAY, 'build'], generateCampaign(fresh(), size)));

/** Runs a command that serves a copy of the sample, for as long as `use` takes. */
async function serving(
  command: readonly string[],
  use: (url: string, folder: string) => Promise<Cost>,
): Promise<Cost> {
  const folder = sample();
  const server = spawn(process.execPath, [HEARSAY, ...command, '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    let said = '';
    while (!said.includes('http')) said += String((await once(server.stdout, 'data'))[0]);
    return await use(/http\S+/.exec(said)?.[0] ?? '', folder);
  } finally {
    server.kill();
  }
}

/** From saving a file until the page has the new words. */
async function editInDev(url: string, folder: string): Promise<Cost> {
  const page = async (): Promise<string> => (await fetch(url)).text();
  await page();
  const file = join(folder, 'campaign.yaml');
  let edits = 0;
  return typical(async () => {
    const title = `Edit Number ${++edits}`;
    const began = performance.now();
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^title: .*/m, `title: ${title}`));
    while (!(await page()).includes(title)) await sleep(20);
    return { seconds: (performance.now() - began) / 1000, megabytes: 0 };
  });
}

function row(what: string, figure: string, met: boolean, target: string): void {
  console.log(
    `${what.padEnd(44)}${figure.padEnd(30)}${target.padEnd(16)}${met ? 'met' : 'MISSED'}`,
  );
  if (!met) process.exitCode = 1;
}

function compare(what: string, ours: Cost, base: Cost, most: number): void {
  const ratio = ours.seconds / base.seconds;
  row(
    what,
    `${ours.seconds.toFixed(1)} s / ${base.seconds.toFixed(1)} s = ${ratio.toFixed(2)}`,
    ratio <= most,
    `at most ${most}`,
  );
}

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, median of ${repeats}`,
);
const bare = await astro(BARE);
const veto = await serving(['desk', '--no-open'], (url) => vetoAtDesk(url, typical));
compare('Sample: a veto at the desk / bare Astro', veto, bare, 0.25);
if (asked.desk) process.exit();
compare('Sample: build / bare Astro', await onSample('build'), bare, 1.5);
for (const command of ['check', 'news', 'simulate']) {
  compare(`Sample: ${command} / bare Astro`, await onSample(command), bare, 0.25);
}
compare('Sample: an edit in dev / bare Astro', await serving(['dev'], editInDev), bare, 0.25);
compare(
  'Sample: 1,000 futures of 12 / bare Astro',
  await onSample('forecast', '--runs', '1000'),
  bare,
  1,
);
const large = await generated(LARGE);
compare('1,000 entries: build / stock Astro', large, await astro(LARGE), 1);
row(
  '1,000 entries: memory',
  `${large.megabytes.toFixed(0)} MB`,
  large.megabytes > 0 && large.megabytes < 1024,
  'under 1024',
);
const small = await generated({ entries: 100, factions: 5, turns: 24 });
compare('1,000 entries / 100', large, small, 12);
compare('240 turns / 24', await generated({ entries: 100, factions: 5, turns: 240 }), small, 12);
