import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { recordAsk, weighAsk } from '../src/lib/ask/index.ts';
import { openCampaign } from '../src/lib/edition/open.ts';
import { reviewCampaign } from '../src/lib/edition/review.ts';
import { keepPrinted } from '../src/lib/history/printings.ts';
import { vale } from './vale.ts';

const BARGE = { of: 'Wool Guild', for: 'a barge', scale: 2, using: 'wealth' };

const asking = (more = () => {}) =>
  vale((world) => {
    world.settings.rules = ['intrigue', 'reputation'];
    world.guild.reputation = { wealth: 3, party: 10 };
    more(world);
  });
const on = (today, more = () => {}) =>
  asking((world) => {
    delete world.settings.turns;
    world.settings.today = today;
    more(world);
  });
const asksIn = ({ files }, turn) =>
  openCampaign(files, { turns: turn }).chronicle.turns[turn - 1].events.filter(
    ({ kind }) => kind === 'ask',
  );
const putOut = ({ files }) => keepPrinted(reviewCampaign(files), 2);

it('gives the exact odds, and writes nothing', () => {
  const { files } = asking();
  const before = files.text('turns/2.yaml');
  const { chances } = weighAsk(files, BARGE);
  expect(chances.heard.map(({ target, chance }) => [target, chance])).toEqual([
    [13, 0.71],
    [14, 0.78],
    [15, 0.84],
  ]);
  expect(chances.hearing).toBeCloseTo(26 / 36, 10);
  expect(chances.granted).toBeCloseTo((16 * 0.71 + 9 * 0.78 + 0.84) / 36, 10);
  expect(weighAsk(files, { ...BARGE, contact: 'hard' }).chances.contact).toBe(0.5);
  expect(files.text('turns/2.yaml')).toBe(before);
});

it("asks at today's reputation, not at what is earned later", () => {
  const { files } = on('10 February 400', ({ turns }) => {
    const deed = (date, reputation) => ({ for: 'guild', date, reputation });
    turns[2] = { deeds: [deed(10, 2), deed(11, 5)] };
  });
  expect(weighAsk(files, BARGE)).toMatchObject({
    date: '10 February 400',
    chances: { standing: 12 },
  });
});

it('an evening of asks stays as it fell, through earlier deeds and other dice', () => {
  const campaign = on('10 February 400');
  const { files } = campaign;
  const made = [{}, { scale: 1 }, { contact: 'hard', scale: 1 }, { scale: 4 }, {}].map((more) =>
    recordAsk(files, { ...BARGE, ...more }),
  );
  const fell = made.map(({ event, outcome }) => [event, outcome]);
  expect(new Set(made.map(({ rolls }) => rolls.join())).size).toBe(5);
  files.write(
    'turns/2.yaml',
    `reroll: 1\ndeeds: [{for: guild, reputation: 8}]\n${files.text('turns/2.yaml')}`,
  );
  expect(asksIn(campaign, 2).map(({ id, outcome }) => [id, outcome])).toEqual(fell);
});

it.each([
  [{ dice: [6, 7] }, 'granted'],
  [{ dice: [7, 7] }, 'refused'],
  [{ dice: [7, 7], reactionDice: [4, 5] }, 'granted'],
  [{ reactionDice: [2, 3] }, 'rebuffed'],
  [{ dice: [1, 1] }, 'fumbled'],
])('dice from the table, %j, are %s', (dice, outcome) => {
  const campaign = asking();
  expect(recordAsk(campaign.files, { ...BARGE, ...dice }).outcome).toBe(outcome);
  expect(asksIn(campaign, 2)).toMatchObject([{ outcome }]);
});

it('each ask spends from what the last one left', () => {
  const { files } = asking();
  const spend = () => recordAsk(files, { ...BARGE, scale: 4, spend: true });
  expect([spend(), spend()].map(({ chances }) => chances.purse)).toEqual([10, 6]);
  expect(spend).toThrow('only 2 to spend');
  expect(parse(files.text('turns/2.yaml')).asks).toHaveLength(2);
});

it.each([
  ['locked', (campaign) => campaign.lock()],
  ['put out', putOut],
])('goes into the next turn when this one is %s', (postponed, close) => {
  const campaign = asking();
  campaign.files.remove('turns/3.yaml');
  close(campaign);
  const news = campaign.news(2);
  const { outcome, ...ask } = recordAsk(campaign.files, BARGE);
  expect(ask).toMatchObject({ turn: 3, date: '1 March 400', file: 'turns/3.yaml', postponed });
  expect(asksIn(campaign, 3)).toMatchObject([{ outcome }]);
  expect([campaign.news(2), reviewCampaign(campaign.files).drift]).toEqual([news, []]);
});

it('joins news that was put out before the end of its turn', () => {
  const campaign = on('10 February 400');
  putOut(campaign);
  const ask = recordAsk(campaign.files, { ...BARGE, dice: [2, 2] });
  expect(ask).toMatchObject({ date: '10 February 400', postponed: null });
  expect(reviewCampaign(campaign.files).drift).toEqual([]);
});

it.each([
  [{ of: 'Wool Gild' }, 'Did you mean'],
  [{ using: 'charm' }, 'wealth'],
  [{ dice: [3] }, 'needs 2 of them'],
  [{ of: 'abbey' }, 'has fallen'],
  [{ by: 'tam' }, 'not a member of the party'],
])('%j is refused, and nothing is written', (fault, message) => {
  const { files } = asking(({ abbey }) => (abbey.status = 'fallen'));
  const before = files.text('turns/2.yaml');
  expect(() => recordAsk(files, { ...BARGE, ...fault })).toThrow(message);
  expect(files.text('turns/2.yaml')).toBe(before);
});

it('says which rules it needs', () => {
  expect(() => weighAsk(vale().files, BARGE)).toThrow('Add reputation to "rules"');
});
