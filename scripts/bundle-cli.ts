// Bundles the hearsay command. Loading its 700 modules one by one, and parsing the phrasebooks,
// would take a third of the time of a check.
import { copyFileSync, readdirSync } from 'node:fs';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { builtInPhrases } from '../src/lib/edition/phrasebook.ts';
import { writeLicenses } from './licenses.ts';

/** As deep as the folders of `src/lib/`, whose files find the package's own by relative paths. */
const OUT = 'build/cli/bundle';

/** Every command loads these. The other packages stay outside, where they find their own files. */
const BUNDLED = [
  'commander',
  'markdown-it',
  'remark-gfm',
  'remark-parse',
  'seedrandom',
  'unified',
  'yaml',
  'zod',
];

const phrases = readdirSync('phrasebooks')
  .flatMap(builtInPhrases)
  .map(({ file, data }) => [file, JSON.stringify(data)]);

const { metafile } = await build({
  entryPoints: { main: 'src/cli/main.ts', worker: 'src/lib/publish/drawings/worker.ts' },
  outdir: OUT,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
  define: { PARSED_PHRASES: JSON.stringify(Object.fromEntries(phrases)) },
  // Bundled CommonJS still requires Node's own modules.
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
  metafile: true,
});

writeLicenses(Object.keys(metafile.inputs), OUT);

// The GitHub workflow installs from this, and npm never packs a lock under its own name.
copyFileSync('package-lock.json', 'build/locked-versions.json');
