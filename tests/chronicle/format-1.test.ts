import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { setSetting } from '../../src/lib/campaign/edit.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { plainProse, plainText } from '../../src/lib/edition/index.ts';
import { lockTurns } from '../../src/lib/history/lock.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { copyOf } from '../campaign-folder.ts';

const folder = copyOf('tests/fixtures/format-1');
const read = (file) => readFileSync(join(folder, file), 'utf8');
const told = JSON.parse(read('news.json'));

const newsOf = ({ months }) =>
  months
    .slice(0, 3)
    .map(({ articles, letters }) =>
      [...articles, ...letters].map(({ headline, body, speaker }) =>
        [plainText(headline), plainProse(body), plainText(speaker)].join(' | '),
      ),
    );

it('a campaign locked in format 1 reads as it did', () => {
  const { edition, problems } = composeEdition(folder);
  expect(problems).toEqual([]);
  expect(edition.months.map(({ state }) => state)).toEqual(['locked', 'locked', 'locked']);
  expect(newsOf(edition)).toEqual(told);
});

it('and plays on under all five systems, with its files untouched', () => {
  const files = () => [1, 2, 3].map((turn) => read(`chronicle/${turn}.yaml`));
  const before = files();
  setSetting(folder, 'turns', 6);
  expect(lockTurns(reviewCampaign(folder)).turns).toEqual([4, 5, 6]);
  const { months, factions } = composeEdition(folder, { audience: 'gm' }).edition;
  const systems = months.slice(3).flatMap(({ report }) => report.events.map((each) => each.system));
  expect(systems).toEqual(expect.arrayContaining(['intrigue', 'moves', 'fate', 'agendas']));
  expect(factions.map(({ id }) => id)).toContain('born-2-1');
  expect(newsOf(composeEdition(folder).edition)).toEqual(told);
  expect(files()).toEqual(before);
});
