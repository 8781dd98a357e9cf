import { afterEach, expect, it, vi } from 'vitest';
import news from '../../src/cli/commands/news.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { keepPrinted } from '../../src/lib/history/printings.ts';
import { roll, vale } from '../vale.ts';

afterEach(() => {
  vi.restoreAllMocks();
});

/** Runs `news`, and returns its warnings. */
async function read(campaign, options = {}) {
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const warned = vi.spyOn(process.stderr, 'write').mockClear().mockReturnValue(true);
  await news(campaign.folder, options);
  return warned.mock.calls.join('');
}

const fought = () =>
  vale(({ turns }) => {
    turns[1] = roll('usurp', 'guild', 'kings');
    turns[2] = roll('usurp', 'kings', 'guild');
  });
const veto = ({ turns }) => (turns[2].veto = ['2-usurp-kings-guild']);

it.each([{}, { turn: 2 }, { json: true }])('what news %j gave is not lost', async (options) => {
  const campaign = fought();
  const heard = campaign.news(2);
  await read(campaign, options);
  campaign.change(veto);
  expect(() => campaign.lock()).toThrow(/turn 2 has changed[^]*--as-printed/);
  campaign.lock({ keep: 'printed' });
  expect(campaign.news(2)).toBe(heard);
  expect(campaign.files.list('.hearsay/printed')).toEqual([]);
});

it.each([{}, { turn: 2 }])('reading %j again after a veto is free of fuss', async (options) => {
  const campaign = fought();
  await read(campaign);
  expect(await read(campaign.change(veto), options)).toBe('');
  expect(campaign.messages()).toEqual([]);
  expect(campaign.lock().turns).toEqual([1, 2]);
});

it('reading one turn does not stand for another', async () => {
  const campaign = fought();
  const heard = campaign.news(2);
  await read(campaign);
  expect(await read(campaign.change(veto), { turn: 1 })).toContain('turn 2 has changed');
  campaign.lock({ keep: 'printed' });
  expect(campaign.news(2)).toBe(heard);
});

it('turns that were read one by one come back together', async () => {
  const campaign = fought();
  const heard = [campaign.news(1), campaign.news(2)];
  await read(campaign, { turn: 1 });
  await read(campaign, { turn: 2 });
  campaign.change(({ turns }) => delete turns[1] && delete turns[2]).lock({ keep: 'printed' });
  expect([campaign.news(1), campaign.news(2)]).toEqual(heard);
});

it("the GM's own reading counts for nothing", async () => {
  const campaign = fought();
  await read(campaign, { gm: true });
  expect(campaign.change(veto).lock().turns).toEqual([1, 2]);
});

it('reading again does not take back a build, and the two are one choice', async () => {
  const campaign = fought();
  const heard = campaign.news(2);
  keepPrinted(reviewCampaign(campaign.files), 2);
  await read(campaign);
  expect(() => campaign.change(veto).lock()).toThrow(/--as-printed {3}\(as your players/);
  expect(await read(campaign)).toContain('turn 2 has changed');
  campaign.lock({ keep: 'printed' });
  expect(campaign.news(2)).toBe(heard);
});
