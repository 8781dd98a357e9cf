import { expect, it } from 'vitest';
import { plainProse, plainText } from '../../src/lib/edition/index.ts';
import { roll, vale } from '../vale.ts';

const on = (campaign, turn, channel) =>
  campaign.edition('table').months[turn - 1].articles.filter((each) => each.channel === channel);

it('gossip is overheard where the party is, until it moves', () => {
  const campaign = vale(({ settings, turns }) => {
    Object.assign(settings, { turns: 3, gossip: { count: 2 } });
    settings.party.at = 'Long Mill';
    turns[2] = { party: 'Crag Fort', rumors: ['[[Fuller Town]] is for sale.'] };
  });
  for (const [turn, place] of ['Long Mill', 'Crag Fort', 'Crag Fort'].entries()) {
    const speakers = on(campaign, turn + 1, 'gossip').map(({ speaker }) => plainText(speaker));
    expect(speakers.length).toBeGreaterThan(0);
    expect(speakers.filter((speaker) => !speaker.includes(place))).toEqual([]);
  }
});

it.each([
  ['Long Mill', 'factions/guild'],
  ['Crag Fort', 'factions/kings'],
])('at %s, the briefing is from %s', (at, faction) => {
  const campaign = vale(({ settings, guild, kings, turns }) => {
    settings.party.at = at;
    Object.assign(kings, { leader: 'tam', goals: ['raise a dyke'] });
    guild.goals = ['corner the wool trade'];
    turns[1] = {
      adjust: [{ faction: 'kings', gains: ['mill'] }],
      ...roll('usurp', 'kings', 'guild'),
    };
  });
  expect(on(campaign, 1, 'briefing').map(({ about }) => about[0])).toEqual([faction]);
});

it('a briefing from a faction is in its own slant, with or without a person to give it', () => {
  const campaign = vale(({ turns }) => {
    const news = ['guild', 'kings', 'abbey'].map((from) => ({ from }));
    turns[1] = { ...roll('struggle', 'guild', 'kings'), news };
  });
  const read = () =>
    Object.fromEntries(
      on(campaign, 1, 'briefing').map(({ headline, body }) => [
        plainText(headline),
        plainProse(body),
      ]),
    );
  const told = read();
  expect(told).toEqual({
    'Maud Ketch Speaks for the Wool Guild': expect.stringMatching(
      /“.*(We have beaten|took us for weaker).*”$/,
    ),
    'Word from the Hill Kings': expect.stringMatching(/“.*(underestimated|hurt us|beat us).*”$/),
    'Word from the Grey Abbey': expect.stringMatching(/has sent word to the Rovers\. “.*”$/),
  });
  campaign.lock();
  expect(read()).toEqual(told);
});

it("a briefing from a faction can be in the GM's words", () => {
  const campaign = vale(({ turns }) => (turns[1] = { news: [{ from: 'abbey', text: 'Pray.' }] }));
  expect(campaign.news(1)).toContain('Word from the Grey Abbey\nPray.');
});
