// Tells whether the compiled renderer still matches the files that it was compiled from.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

export const RENDERER = 'build/site';
const RECORD = `${RENDERER}/sources.json`;
const SETUP = [
  'astro.config.mjs',
  'scripts/astro-integrations.ts',
  'node_modules/astro/package.json',
];

function fingerprint(files: readonly string[]): string {
  // A new page is imported by no older file.
  const hash = createHash('sha256').update(readdirSync('src/pages', { recursive: true }).join());
  for (const file of files) hash.update(existsSync(file) ? readFileSync(file) : file);
  return hash.digest('hex');
}

export function recordSources(bundled: readonly string[]): void {
  const files = [...SETUP, ...new Set(bundled.filter((file) => file.startsWith('src/')))].sort();
  writeFileSync(RECORD, JSON.stringify({ files, hash: fingerprint(files) }));
}

export function rendererIsCurrent(): boolean {
  if (!existsSync(RECORD)) return false;
  const { files, hash } = JSON.parse(readFileSync(RECORD, 'utf8'));
  return hash === fingerprint(files);
}
