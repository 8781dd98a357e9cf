// Bundles the command and the library with the packages that they use. Loading hundreds of modules
// one by one would take longer than most commands do, and most of a package is never loaded.
import { copyFileSync, readdirSync } from 'node:fs';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };
import { packagedData } from '../src/lib/campaign/packaged.ts';
import { writeLicenses } from './licenses.ts';

/** As deep as the folders of `src/lib/`, whose files find the package's own by relative paths. */
const OUT = 'build/cli/bundle';

/** These are installed for the types and for `hearsay-rpg/rules`, and every command loads them. */
const INSTALLED_AND_BUNDLED = ['seedrandom', 'zod'];

/** The `dependencies` are those that find files of their own, or are loaded by a computed name. */
const external = Object.keys(manifest.dependencies).filter(
  (name) => !INSTALLED_AND_BUNDLED.includes(name),
);

const parsed = ['phrasebooks', 'vocabulary']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
  )
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => [file.replaceAll('\\', '/'), JSON.stringify(packagedData(file))]);

const { metafile } = await build({
  entryPoints: {
    main: 'src/cli/main.ts',
    library: 'src/index.ts',
    'futures-worker': 'src/lib/chronicle/futures-worker.ts',
    worker: 'src/lib/publish/drawings/worker.ts',
  },
  outdir: OUT,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external,
  define: { PARSED_YAML: JSON.stringify(Object.fromEntries(parsed)) },
  // Bundled CommonJS still requires Node's own modules.
  banner: {
    js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
  },
  metafile: true,
});

writeLicenses(Object.keys(metafile.inputs), OUT);
// This part of fontkit reads a table from beside its code.
copyFileSync('node_modules/unicode-properties/data.trie', `${OUT}/data.trie`);

// The rules also run in a browser, so they share nothing with the bundle for Node.
await build({
  entryPoints: ['src/rules/index.ts'],
  outfile: 'build/rules.js',
  bundle: true,
  format: 'esm',
  target: 'es2023',
  packages: 'external',
});

// The GitHub workflow installs from this, and npm never packs a lock under its own name.
copyFileSync('package-lock.json', 'build/locked-versions.json');
