import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SYSTEM_IDS, SYSTEMS } from '../../src/rules/registry.ts';

/** The lists of what is built in, and the library's entry point. */
const LISTS = ['rules/registry.ts', 'rules/calculators.ts', 'rules/index.ts'];

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(tsx?|astro|mdx)$/.test(file) && !LISTS.includes(file))
  .filter((file) => !SYSTEM_IDS.some((id) => file.startsWith(`rules/${id}/`)))
  .map((file) => {
    const code = readFileSync(`src/${file}`, 'utf8').replace(/\/\*.*?\*\/|(?<!:)\/\/[^\n]*/gs, '');
    // A person who changes their home "moves" too.
    return { file, code: code.replace(/outcome(:| ===) 'moves'|'moves' as const/g, '') };
  });
const filesWith = (pattern) =>
  sources.flatMap(({ file, code }) => code.match(pattern)?.map((hit) => `${file}: ${hit}`) ?? []);

test('nothing outside its own folder names a rule system', () => {
  const ids = SYSTEM_IDS.join('|');
  expect(filesWith(new RegExp(`(?<=['"\`/])(${ids})(?=['"\`/.])|\\w\\.(${ids})\\b`, 'g'))).toEqual(
    [],
  );
});

test('nothing outside its own folder names a stat or a key of one', () => {
  const keys = SYSTEMS.flatMap(({ adjustable, extraKeys = {} }) => [
    ...Object.keys(adjustable).map((stat) => stat.split('.')[0]),
    ...Object.values(extraKeys).flatMap(Object.keys),
  ]);
  // These are also words of Hearsay's own, or of its drawings.
  const own = [...keys, 'debts', 'aspects', 'stunts'].filter(
    (key) => !['party', 'points', 'refresh', 'force'].includes(key),
  );
  const names = own.join('|');
  const found = filesWith(new RegExp(`'(${names})'|\\w\\.(${names})\\b`, 'g'));
  // Stored turns fix these two: a key of format 1, and the list in a locked story's item slot.
  const stored = ["lib/history/format-1.ts: 'asks'", "lib/news/words/items.ts: 'aspects'"];
  // Azgaar's export has a key of the same name as a stat.
  const foreign = /^lib\/import\/azgaar\/keys\.ts: \w\.culture$/;
  expect(found.filter((hit) => !stored.includes(hit) && !foreign.test(hit))).toEqual([]);
});

test('only the top of the pipeline, and what makes new campaigns, knows the built-in systems', () => {
  const importers = sources
    .filter(({ code }) => code.includes('/registry.ts'))
    .map(({ file }) => file);
  expect(
    importers.filter((file) => !/^(cli|lib\/(desk|import|start))\//.test(file)).sort(),
  ).toEqual([
    'lib/campaign/load.ts',
    'lib/chronicle/futures-pool.ts',
    'lib/chronicle/futures-worker.ts',
    'rules/setup.ts',
  ]);
});
