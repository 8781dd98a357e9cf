import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const LAYERS = [
  'rules',
  'files',
  'campaign',
  'chronicle',
  'view',
  'news',
  'resolve',
  'history',
  'edition',
  'art',
  'print',
  'site',
  'publish',
  'import',
  'start',
  'ask',
  'desk',
  'cli',
];

/** Holds one row of the table in docs/architecture.md: what a folder may import. */
function layer(folders, allowed, packages = []) {
  const barred = LAYERS.filter((name) => !allowed.includes(name)).join('|');
  const direction = {
    regex: `^(\\.\\./)+(lib/)?(${barred})/`,
    message: `This folder may import only: ${allowed.join(', ')}.`,
  };
  return {
    files: folders.map((folder) => `src/${folder}/**`),
    rules: { 'no-restricted-imports': ['error', { patterns: [direction, ...packages] }] },
  };
}

const upTo = (last) => LAYERS.slice(0, LAYERS.indexOf(last) + 1);
const noNode = { regex: '^node:', message: 'This folder is pure: no files and no clock.' };
const FS_READERS = 'exists|lstat|readFile|readdir|realpath|stat';
const rulesPackages = {
  regex: '^(?!\\.|zod$|seedrandom($|/))',
  message: 'The rules run in a browser: only seedrandom and zod.',
};

export default defineConfig(
  globalIgnores(['build/', '.astro/', '**/dist/', '**/dist-gm/']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}', 'bench/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from a seeded stream.' },
        { property: 'localeCompare', message: 'Output must not depend on the locale.' },
      ],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/lib/files/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `ImportDeclaration[source.value=/^(node:)?fs/] > :not(Literal, [imported.name=/^(${FS_READERS})(Sync)?$/])`,
          message: 'Only src/lib/files writes, so that no file can be left short.',
        },
      ],
    },
  },
  { files: ['src/rules/**'], rules: { 'no-restricted-globals': ['error', 'Date', 'process'] } },
  layer(['rules'], ['rules'], [rulesPackages]),
  layer(['lib/files'], ['files']),
  layer(['lib/campaign'], upTo('campaign')),
  layer(['lib/chronicle'], upTo('chronicle')),
  layer(['lib/view'], upTo('view'), [noNode]),
  layer(['lib/news'], ['view', 'news'], [noNode]),
  layer(['lib/resolve'], upTo('resolve'), [noNode]),
  layer(['lib/history'], upTo('history')),
  layer(['lib/edition'], upTo('edition')),
  layer(['lib/art'], ['files', 'edition', 'art']),
  layer(['lib/print'], ['files', 'edition', 'art', 'print']),
  layer(['lib/site'], ['files', 'edition', 'art', 'site']),
  layer(['content', 'pages', 'components', 'scripts'], ['rules', 'edition', 'art', 'site']),
  layer(['lib/publish'], upTo('publish')),
  layer(['lib/ask'], [...upTo('edition'), 'start', 'ask']),
  layer(['lib/desk'], upTo('desk')),
  {
    files: ['src/desk/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/lib/(?!desk/forms/tidy)',
              allowTypeImports: true,
              message: 'This runs in a browser.',
            },
          ],
        },
      ],
    },
  },
  layer(['lib/start'], [...upTo('edition'), 'start']),
  layer(['lib/import'], ['rules', 'files', 'campaign', 'history', 'start', 'import']),
);
