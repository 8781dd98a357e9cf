import { expect, it } from 'vitest';
import { roll, vale } from '../vale.ts';

const USURP = '1-usurp-kings-guild';
const usurp = (more) =>
  vale(({ turns }) => (turns[1] = { ...roll('usurp', 'kings', 'guild'), ...more }));

it('a vetoed event does nothing and makes no news, but stays in the log', () => {
  const campaign = usurp({ veto: [USURP] });
  expect(campaign.page('mill').holder.name).toBe('The Wool Guild');
  expect(campaign.edition('gm').months[0].report.events).toMatchObject([
    { id: USURP, vetoed: true, told: false, changes: [] },
  ]);
});

it.each([{ veto: ['1-nothing'] }, { rewrite: { '1-nothing': 'Words.' } }])(
  "naming an event that does not exist lists the turn's events: %j",
  (orders) =>
    expect(() => usurp(orders).edition()).toThrow(
      new RegExp(`turns/1.yaml:\\d+.*no event "1-nothing"[^]*${USURP}`),
    ),
);

it('a rewrite replaces the words, and warns when they were for another outcome', () => {
  const campaign = usurp({
    rewrite: { [USURP]: { text: 'They lost %%badly%%.', outcome: 'lost' } },
  });
  expect(campaign.news(1)).toContain('\nThey lost.');
  expect(campaign.messages()).toEqual([expect.stringContaining('was "lost" and is now "won"')]);
});

it('an event can be left to gossip', () => {
  const { articles } = usurp({ rewrite: { [USURP]: { gossip: true } } }).edition('gm').months[0];
  const telling = articles.filter(({ gm }) => gm.event === USURP);
  expect(telling).toMatchObject([{ channel: 'gossip', gm: { truth: 'true' } }]);
});

it('raising turns never changes an earlier month', () => {
  const campaign = vale(({ settings }) => {
    Object.assign(settings, {
      rules: ['intrigue', 'moves', 'fate', 'agendas'],
      turns: 4,
      gossip: { count: 4 },
    });
  });
  const { months } = campaign.edition();
  campaign.change(({ settings }) => (settings.turns = 9));
  expect(campaign.edition().months.slice(0, 4)).toEqual(months);
});

it('the report gives rolls, changes and hooks in plain words', () => {
  const campaign = vale(({ guild, abbey, turns }) => {
    guild.wants = ['honey'];
    abbey.provides = ['Honey'];
    turns[1] = {
      intrigue: { rolls: [{ kind: 'usurp', faction: 'kings', against: 'guild', dice: [6, 1] }] },
    };
  });
  const { events, hooks } = campaign.edition('gm').months[0].report;
  expect(events[0].rolls).toContain('The Hill Kings: d6 shows 6 (rolled at the table)');
  expect(events[0].changes).toContain('Long Mill: now held by the Hill Kings (was the Wool Guild)');
  expect(hooks).toEqual([
    'The Wool Guild could get honey from the Grey Abbey (if someone brokers a deal).',
  ]);
});
