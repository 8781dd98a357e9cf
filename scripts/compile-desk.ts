// Bundles the desk's browser code, and turns the manual into its help pages.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { build } from 'esbuild';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { writeLicenses } from './licenses.ts';

const OUT = 'build/desk';

/** Tests compile side by side, so a file that is up to date is left for others to read. */
function write(path: string, text: string): void {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const { outputFiles, metafile } = await build({
  entryPoints: { desk: 'src/desk/main.tsx', styles: 'src/desk/styles/index.css' },
  outdir: OUT,
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16'],
  jsx: 'automatic',
  jsxImportSource: 'preact',
  metafile: true,
  write: false,
});
for (const { path, text } of outputFiles) write(path, text);
writeLicenses(Object.keys(metafile.inputs), OUT);

const pages = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .sort()
  .map((file) => {
    // The package has the manual without its pictures.
    const text = readFileSync(join('docs', file), 'utf8').replace(/!\[[^\]]*\]\([^)]*\)/g, '');
    const html = micromark(text, { extensions: [gfm()], htmlExtensions: [gfmHtml()] });
    return [file.replaceAll(sep, '/'), { title: /^# (.+)/m.exec(text)?.[1] ?? file, html }];
  });
write(join(OUT, 'manual.json'), JSON.stringify(Object.fromEntries(pages)));
