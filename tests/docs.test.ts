import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { fontStack } from '../src/lib/art/fonts.ts';
import { formatProblem } from '../src/lib/campaign/problems.ts';
import { composeEdition } from '../src/lib/edition/compose.ts';
import { campaignFolder } from './campaign-folder.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const pages = [
  'README.md',
  'CHANGELOG.md',
  'CREDITS.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((file) => join('docs', file)),
]
  .filter((file) => file.endsWith('.md'))
  .map((file) => [file, readFileSync(join(ROOT, file), 'utf8')]);

function merged(earlier, later) {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (earlier?.constructor !== Object || later?.constructor !== Object) return later;
  return {
    ...earlier,
    ...Object.fromEntries(
      Object.entries(later).map(([key, value]) => [
        key,
        key === 'rules' ? value : merged(earlier[key], value),
      ]),
    ),
  };
}

/** The examples of a page, as one campaign. Each begins with a comment that names its file. */
async function campaignOn(text) {
  const files = { 'campaign.yaml': 'title: Example' };
  for (const [, example] of text.matchAll(/^```yaml\n([^]*?)^```/gm)) {
    const file = /^# (\S+\.yaml)/.exec(example)?.[1];
    expect(file, example).toBeDefined();
    files[file] = file in files ? stringify(merged(parse(files[file]), parse(example))) : example;
  }
  const picture = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'grey' } })
    .png()
    .toBuffer();
  const font = fontStack({ genre: 'fantasy', fonts: [] }, '', 'text')[0].read();
  for (const [asset] of Object.values(files)
    .join('\n')
    .matchAll(/assets\/[\w./-]+\.\w+/g)) {
    files[asset] = /\.(ttf|otf|ttc)$/.test(asset) ? font : picture;
  }
  return campaignFolder(files);
}

it.each(pages.filter(([, text]) => text.includes('```yaml')))(
  'the examples in %s work',
  async (_, text) => {
    // An example may show one setting alone, or a language.
    const expected = /has no factions|the news will be in English/;
    const problems = composeEdition(await campaignOn(text)).problems.map(formatProblem);
    expect(problems.filter((problem) => !expected.test(problem))).toEqual([]);
  },
);

it.each(pages)('%s links only to files that are there', (page, text) => {
  const prose = text.replace(/```[^]*?```|`[^`\n]*`/g, '');
  const links = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});
