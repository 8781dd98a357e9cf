// The baseline: Eleventy as it comes, with one plain page for each note, and then Pagefind.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { notesOf, writeAll, type Size } from './generated.ts';
import type { Trial } from './report.ts';
import { timed } from './stopwatch.ts';
import { emptyFolder, ROOT } from './workspace.ts';

const ELEVENTY = join(ROOT, 'node_modules/@11ty/eleventy/cmd.cjs');

/** The program itself: the package's command would add a start of Node to the baseline. */
const PAGEFIND = createRequire(import.meta.url).resolve(
  process.platform === 'win32'
    ? `@pagefind/windows-${process.arch}/bin/pagefind_extended.exe`
    : `@pagefind/${process.platform}-${process.arch}/bin/pagefind_extended`,
);

const SETUP = [
  { file: '_data/layout.json', text: '"note.liquid"' },
  {
    file: '_includes/note.liquid',
    text: '<!doctype html><html lang="en"><head><title>{{ name }}</title></head><body><h1>{{ name }}</h1>{{ content }}</body></html>',
  },
];

export function eleventyWithPagefind(size: Size): Trial {
  return async () => {
    const folder = writeAll(emptyFolder(), [...SETUP, ...notesOf(size)]);
    const pages = await timed(process.execPath, [ELEVENTY, '--quiet'], folder);
    const search = await timed(PAGEFIND, ['--site', '_site', '--silent'], folder);
    assert.equal(readdirSync(join(folder, '_site/pagefind/fragment')).length, size.entries);
    return { seconds: pages.seconds + search.seconds };
  };
}
