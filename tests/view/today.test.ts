import { expect, it } from 'vitest';
import { siteHandouts } from '../../src/lib/print/handouts.ts';
import { roll, vale } from '../vale.ts';

const on = (today) =>
  vale(({ settings, abbey, turns }) => {
    delete settings.turns;
    settings.today = today;
    settings.rumors = [{ text: 'Later gossip.', date: '20 February 400' }];
    abbey.secrets = { relic: 'Later secret.' };
    settings.people.push({ id: 'envoy', name: 'Later Envoy', since: 3 });
    const date = '20 February';
    turns[2] = {
      ...roll('usurp', 'kings', 'guild', { date }),
      deeds: [
        { for: 'abbey', text: 'Early deed.', date: '5 February' },
        { for: 'abbey', text: 'Later deed.', date },
      ],
      adjust: [{ person: 'tam', status: 'dead', date }],
      reveal: [{ entry: 'abbey/relic', announce: true, date }],
      news: [{ headline: 'Later Story', date }],
      rumors: [{ text: 'Later rumor.', date }],
      recaps: [{ text: 'Later recap.', date }],
    };
    turns[3] = { news: [{ headline: 'Later Month' }] };
  });

it('players see nothing after today', () => {
  const campaign = on('19 February 400');
  expect(campaign.news(2)).toContain('Early deed.');
  expect(campaign.everything()).not.toContain('Later');
  expect(campaign.page('mill').holder.name).toBe('The Wool Guild');
  expect(campaign.page('tam').status).toBe('active');
  expect(campaign.page('guild').fortunes.lines.map(({ values }) => values)).toEqual([
    [3, 3, 3],
    [3, 3, 3],
  ]);
});

it('they see it on its day', () => {
  const campaign = on('20 February 400');
  for (const kind of ['deed', 'secret', 'Story', 'rumor', 'recap', 'gossip']) {
    expect(campaign.everything()).toContain(`Later ${kind}`);
  }
  expect(campaign.page('mill').holder.name).toBe('The Hill Kings');
});

it("a month's newsletter comes out when it ends", () => {
  const newsletters = (today) =>
    siteHandouts(on(today).edition()).filter(({ kind }) => kind === 'newsletter');
  expect(newsletters('28 February 400')).toHaveLength(1);
  expect(newsletters('29 February 400')).toHaveLength(2);
});

it('the GM sees the rest of the month, and one month ahead', () => {
  const { months } = on('19 February 400').edition('gm');
  expect(months.map(({ state }) => state)).toEqual(['open', 'running', 'ahead']);
  expect(months[1].report.events.map(({ id }) => id)).toContain('2-usurp-kings-guild');
  expect(JSON.stringify(months[2])).toContain('Later Month');
});

it('only a month that is over can be locked', () => {
  const campaign = on('19 February 400');
  expect(() => campaign.lock({ through: 2 })).toThrow('has not been played to its end');
  expect(campaign.lock().turns).toEqual([1]);
});
