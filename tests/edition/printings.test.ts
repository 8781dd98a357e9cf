import { expect, it } from 'vitest';
import { editionOf } from '../../src/lib/edition/compose.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { noteShown } from '../../src/lib/publish/publish.ts';
import { roll, vale } from '../vale.ts';

/** What a players' build notes down, without the build. */
function putOut({ files }) {
  const review = reviewCampaign(files);
  const { edition } = editionOf(review, 'players');
  return noteShown(review, edition.months.length, edition);
}

const lose = ({ turns }) => (turns[2].intrigue.rolls[0].outcome = 'lost');
function printed(change = () => {}) {
  const campaign = vale((entries) => {
    entries.turns[2] = roll('usurp', 'kings', 'guild', { date: '5 February' });
    change(entries);
  });
  putOut(campaign);
  return { campaign, news: campaign.news(2) };
}

it('a change to printed news is reported, and stops lock', () => {
  const { campaign } = printed();
  campaign.change(lose);
  expect(campaign.messages()).toEqual([
    expect.stringMatching(/news of turn 2 has changed.*--as-printed/),
  ]);
  expect(() => campaign.lock()).toThrow(/nothing was locked[^]*--as-printed[^]*--as-now/);
  expect(campaign.lock({ through: 1 }).turns).toEqual([1]);
});

it('the printed turn can be had back, even after the new one was built', () => {
  const { campaign, news } = printed();
  putOut(campaign.change(lose));
  campaign.lock({ keep: 'printed' });
  expect(campaign.news(2)).toBe(news);
  expect(campaign.page('mill').holder.name).toBe('The Hill Kings');
});

it.each([
  ['rumors', { text: 'The well is salt.' }, { text: 'The well is sweet.' }],
  ['deeds', { for: 'abbey', text: 'They mended the roof.' }, { for: 'guild', text: 'They dug.' }],
])('printed %s that were replaced raise no question but that one', (list, first, second) => {
  const { campaign, news } = printed(({ turns }) => (turns[2][list] = [first]));
  campaign.change(({ turns }) => {
    turns[2][list] = [second];
    lose({ turns });
  });
  expect(() => campaign.lock()).toThrow(/nothing was locked/);
  campaign.lock({ keep: 'printed' });
  expect(campaign.news(2)).toBe(news);
  expect(campaign.messages().join()).not.toContain('cannot tell');
});

it('or the new one kept', () => {
  const { campaign } = printed();
  const now = campaign.change(lose).news(2);
  campaign.lock({ keep: 'now' });
  expect(campaign.news(2)).toBe(now);
  expect(campaign.messages()).toEqual([]);
});

it('among several printings the GM picks one', () => {
  const { campaign, news } = printed();
  putOut(campaign.change(lose));
  campaign.change(({ turns }) => (turns[2].intrigue.rolls[0].outcome = 'draw'));
  expect(() => campaign.lock({ keep: 'printed' })).toThrow(/--as-printed 1[^]*--as-printed 2/);
  campaign.lock({ keep: 1 });
  expect(campaign.news(2)).toBe(news);
});

it.each([
  ['a rename', ({ guild }) => (guild.name = 'The Wool Company')],
  ['a rewrite', ({ turns }) => (turns[2].rewrite = { '2-usurp-kings-guild': 'My words.' })],
  ['another month', ({ settings }) => (settings.turns = 3)],
])('%s is no such change', (_, change) => {
  expect(printed().campaign.change(change).messages()).toEqual([]);
});

it('a rewrite is held against the outcome that was printed', () => {
  const { campaign } = printed(
    ({ turns }) => (turns[2].rewrite = { '2-usurp-kings-guild': 'They won.' }),
  );
  expect(campaign.change(lose).messages().join()).toContain('was "won" and is now "lost"');
});

it('a month printed before its end may grow, but not change', () => {
  const { campaign } = printed(
    ({ settings }) => (delete settings.turns, (settings.today = '10 February 400')),
  );
  campaign.change(({ settings, turns }) => {
    settings.today = '29 February 400';
    turns[2].deeds = [{ for: 'abbey', date: '20 February' }];
  });
  expect(campaign.messages()).toEqual([]);
  expect(campaign.change(lose).messages().join()).toContain('has changed');
  campaign.lock({ keep: 'printed' });
  expect(campaign.page('mill').holder.name).toBe('The Hill Kings');
});

it('a build lists what it shows for the first time', () => {
  const { campaign } = printed(({ kings, guild }) => {
    kings.secret = true;
    guild.description = 'Wool.\n\n## GM Notes\nThe seal is forged.';
  });
  expect(putOut(campaign)).toEqual([]);
  campaign.change(({ settings, guild, turns }) => {
    settings.turns = 3;
    turns[3] = { reveal: ['kings'] };
    guild.description = 'Wool.\n\nThe seal is forged.';
  });
  expect(putOut(campaign)).toEqual(
    expect.arrayContaining([
      'News: March 400',
      'Factions: The Hill Kings',
      'The Wool Guild: “The seal is forged.”',
    ]),
  );
});

it('a stale link does not expose the old name of a secret', () => {
  const { campaign } = printed(({ settings, abbey }) => {
    settings.people.push({ name: 'Vesper Crowe', secret: true, cover: 'a lodger' });
    abbey.description = 'Home of [[Vesper Crowe]].';
  });
  campaign.change(({ settings }) => (settings.people.at(-1).name = 'Matins Crowe'));
  expect(campaign.everything()).not.toMatch(/Crowe/i);
});
