import { expect, it } from 'vitest';
import { vale } from '../vale.ts';

const TEXT = 'Bells rang all night. %%Maud rang them.%%';
const sides = { faction: 'guild', against: 'kings' };
const ORDERS = [
  ['intrigue', 'rolls', { kind: 'struggle', ...sides }],
  ['moves', 'orders', { move: 'attack-base', outcome: 'won', ...sides }],
  ['fate', 'actions', { action: 'attack', ...sides }],
  ['agendas', 'actions', { faction: 'guild', how: 'economy' }],
  ['reputation', 'information', { faction: 'guild' }],
];
const ordering = (rule, list, order) =>
  vale(({ settings, turns }) => {
    settings.rules = [...new Set(['intrigue', rule])];
    turns[1] = { [rule]: { [list]: [{ text: TEXT, ...order }] } };
  });

it.each(ORDERS)('the text of an order among %s %s is told once', (...order) => {
  const campaign = ordering(...order);
  expect(campaign.news(1).match(/Bells rang all night\./g)).toHaveLength(1);
  expect(campaign.everything()).not.toContain('rang them');
});

it.each(ORDERS)('that of a secret one among %s %s is not', (rule, list, order) => {
  expect(ordering(rule, list, { ...order, secret: true }).everything()).not.toContain('Bells rang');
});

it.each([ORDERS[0], ORDERS[4]])(
  'after a lock, %s %s can be corrected or hidden',
  (rule, list, order) => {
    const campaign = ordering(rule, list, order);
    campaign.lock();
    campaign.reread().change(({ turns }) => (turns[1][rule][list][0].text = 'Horns blew.'));
    expect([campaign.news(1), campaign.messages()]).toEqual([
      expect.stringContaining('Horns blew.'),
      [],
    ]);
    campaign.change(({ turns }) => (turns[1][rule][list][0].secret = true));
    expect(campaign.everything()).not.toMatch(/Horns blew|Bells rang/);
  },
);

it('the telling of a spy names no side that its text does not', () => {
  const campaign = ordering('moves', 'orders', { move: 'espionage', outcome: 'won', ...sides });
  const { articles } = campaign.edition().months[0];
  const story = JSON.stringify(articles.find((each) => JSON.stringify(each).includes('Bells')));
  expect(story).toContain('Bells rang');
  expect(story).not.toMatch(/guild|kings|fort|espionage/i);
});
