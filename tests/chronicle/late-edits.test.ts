import { describe, expect, it } from 'vitest';
import { roll, vale } from '../vale.ts';

function locked(change = () => {}) {
  const campaign = vale((entries) => {
    const { settings, guild, turns } = entries;
    guild.goals = ['corner the fleece market'];
    settings.rumors = [{ text: 'The well is salt.' }];
    settings.gossip = { count: 3 };
    turns[1] = {
      ...roll('usurp', 'kings', 'guild'),
      deeds: [{ for: 'abbey', text: 'The Rovers mended the rooof.' }],
      news: [{ headline: 'A Fair', text: 'It rained on [[Tam Reed]].' }],
    };
    turns[2] = roll('aggression', 'guild', 'kings');
    change(entries);
  });
  const open = [1, 2].map((turn) => campaign.news(turn));
  campaign.lock();
  return { campaign, open, now: () => [1, 2].map((turn) => campaign.news(turn)) };
}

it('locking changes no word, and raises no message', () => {
  const { campaign, open, now } = locked();
  expect(now()).toEqual(open);
  expect(campaign.messages()).toEqual([]);
});

it.each([
  ['intrigue', 'agendas'],
  ['moves', 'fate', 'reputation'],
])('play goes on from a lock as it would have without one (%s, %s)', (...rules) => {
  const campaign = vale(({ settings }) => {
    Object.assign(settings, {
      rules: [...new Set(['intrigue', ...rules])],
      turns: 6,
      gossip: { count: 4 },
    });
  });
  const unbroken = campaign.everything();
  campaign.lock({ through: 3 });
  expect(campaign.everything().replaceAll('"state":"locked"', '"state":"open"')).toBe(unbroken);
});

describe('after a lock', () => {
  it.each([
    [
      'seed',
      ({ settings }) => (settings.seed = 'other'),
      'The change to "seed" applies from turn 3',
    ],
    [
      'rules',
      ({ settings }) => settings.rules.push('fate'),
      'The change to "rules" applies from turn 3',
    ],
    [
      'leader',
      ({ guild }) => (guild.leader = 'tam'),
      'leader of The Wool Guild applies from turn 3',
    ],
    ['goal', ({ guild }) => (guild.goals = ['rest']), 'goals, assets or wants of The Wool Guild'],
    [
      'entry',
      ({ settings }) => settings.factions.push({ name: 'The Drovers' }),
      'The Drovers is new',
    ],
    [
      'stat',
      ({ guild }) => (guild.intrigue = { power: 5 }),
      'Set it back to 3, and add {faction: guild, stat: intrigue.power, to: 5}',
    ],
    [
      'order',
      ({ turns }) => (turns[2] = roll('respect', 'guild')),
      'the change to its "intrigue: rolls" does nothing',
    ],
    [
      'veto',
      ({ turns }) => (turns[1].veto = ['1-usurp-kings-guild']),
      'the change to its "veto" does nothing',
    ],
    [
      'story',
      ({ turns }) => turns[1].news.push({ headline: 'Late' }),
      'the change to its "news" does nothing',
    ],
  ])('a new %s leaves the news alone, and the GM is told', (_, change, message) => {
    const { campaign, open, now } = locked();
    campaign.change(change);
    expect(now()).toEqual(open);
    expect(campaign.messages().join('\n')).toContain(message);
  });

  it('an order with words in it, if replaced by a secret one, is asked about', () => {
    const { campaign } = locked(({ turns }) => {
      turns[1].adjust = [{ person: 'tam', role: 'keeper of the weir' }];
    });
    campaign.change(({ turns }) => {
      turns[1].adjust = [{ person: 'tam', role: 'weir keeper', secret: true }];
    });
    expect(campaign.edition).toThrow('cannot tell');
  });

  it('a new genre, or another rumor in the place of an old one, leaves it alone too', () => {
    const { campaign, open, now } = locked();
    expect(open.join()).toContain('The well is salt.');
    campaign.change(({ settings }) =>
      Object.assign(settings, { genre: 'space', rumors: ['New talk.'] }),
    );
    expect(now()).toEqual(open);
  });

  it('edits show on the wiki at once, and hold in the next turn', () => {
    const { campaign } = locked();
    campaign.change(({ settings, guild, abbey }) => {
      guild.leader = 'tam';
      abbey.holds = ['dale'];
      settings.factions.push({ name: 'The Drovers' });
    });
    for (const turns of [2, 3]) {
      campaign.change(({ settings }) => (settings.turns = turns));
      expect(campaign.page('guild').leader.name).toBe('Tam Reed');
      expect(campaign.page('dale').holder.name).toBe('The Grey Abbey');
      expect(campaign.page('the-drovers')).toBeDefined();
      // Taken in play, and not given back by the entry that still lists it.
      expect(campaign.page('mill').holder.name).toBe('The Hill Kings');
    }
  });

  it('a rename shows through', () => {
    const { campaign, open, now } = locked();
    campaign.change(({ guild }) => (guild.name = 'The Fleece Company'));
    expect(now()).toEqual(
      open.map((text) => text.replaceAll('Wool', 'Fleece').replaceAll('Guild', 'Company')),
    );
    expect(now()).not.toEqual(open);
  });

  it('whatever is made secret is hidden', () => {
    const { campaign } = locked();
    campaign.change(({ settings, kings, tam, guild, turns }) => {
      Object.assign(kings, { secret: true, cover: 'hill folk' });
      tam.secret = true;
      guild.goals = [{ name: 'corner the fleece market', secret: true }];
      settings.rumors[0].secret = true;
      turns[1].deeds[0].secret = true;
    });
    expect(campaign.everything()).not.toMatch(
      /Hill Kings|Tam Reed|fleece market|well is salt|rooof/i,
    );
    expect(campaign.news(1)).toMatch(/hill folk/i);
  });

  it('what was secret stays covered when its mark is taken off', () => {
    const { campaign, open, now } = locked(({ kings }) => (kings.secret = true));
    campaign.change(({ kings }) => delete kings.secret);
    expect(now()).toEqual(open);
    expect(campaign.page('kings')).toBeDefined();
  });

  it('the wording of deeds, stories and events can be corrected', () => {
    const { campaign, open, now } = locked();
    campaign.change(({ turns }) => {
      turns[1].deeds[0].text = 'The Rovers mended the roof.';
      turns[1].news[0].text = 'It snowed on [[Tam Reed]].';
      turns[2].rewrite = {
        '2-aggression-guild-kings': { headline: 'My Words', text: 'So it went.' },
      };
    });
    expect(now()[0]).toBe(
      open[0].replace('rooof', 'roof').replace('It rained on Tam', 'It snowed on Tam'),
    );
    expect(now()[1]).toContain('My Words\nSo it went.');
    expect(campaign.messages()).toEqual([]);
  });

  it('an item put in front of a deed is not taken for a correction of it', () => {
    const { campaign, open, now } = locked();
    campaign.change(({ turns }) =>
      turns[1].deeds.unshift({ for: 'kings', text: 'Other.', secret: true }),
    );
    expect(now()).toEqual(open);
  });

  it('deleting an entry that history names is an error that points to status', () => {
    const { campaign } = locked();
    campaign.change(({ settings, turns }) => {
      settings.factions.pop();
      turns[1].deeds = [];
    });
    expect(() => campaign.edition()).toThrow(/"abbey".*status: fallen/);
  });

  it('one that it does not name can go', () => {
    const { campaign } = locked(({ settings }) =>
      settings.people.push({ name: 'Nobody', unmet: true }),
    );
    campaign.change(({ settings }) => (settings.people.pop(), (settings.turns = 3)));
    expect(campaign.edition('gm').people.map(({ name }) => name)).not.toContain('Nobody');
  });

  it('a calendar that moves its dates is an error', () => {
    const { campaign } = locked();
    campaign.change(({ settings }) => (settings.calendar.start.year = 401));
    expect(() => campaign.edition()).toThrow('moves the dates of turn 1');
  });
});

it('a faction born in play keeps its name, and the GM can take it over', () => {
  const campaign = vale(
    ({ turns }) => (turns[1] = { intrigue: { rolls: [{ kind: 'new-faction' }] } }),
  );
  const { name, leader } = campaign.page('born-1-1');
  expect([name, leader.name].every((words) => /^\p{L}/u.test(words))).toBe(true);
  campaign.lock();
  campaign.change(({ settings }) => Object.assign(settings, { seed: 'other', genre: 'gothic' }));
  expect(campaign.page('born-1-1').name).toBe(name);
  campaign.change(({ settings }) =>
    settings.factions.push({ id: 'born-1-1', name: 'The Pike Men', leader: 'tam' }),
  );
  expect(campaign.page('born-1-1')).toMatchObject({ leader: { name: 'Tam Reed' } });
  expect(campaign.news(1)).toContain('Pike Men');
});

it('a system can be turned off for a while, though a faction is born meanwhile', () => {
  const all = ['intrigue', 'moves', 'fate', 'agendas', 'reputation'];
  const campaign = vale(({ settings }) => Object.assign(settings, { rules: all, turns: 1 }));
  campaign.lock();
  campaign.change(({ settings, turns }) => {
    Object.assign(settings, { rules: ['intrigue'], turns: 2 });
    turns[2] = { intrigue: { rolls: [{ kind: 'new-faction' }] } };
  });
  campaign.lock();
  campaign.change(({ settings }) => Object.assign(settings, { rules: all, turns: 3 }));
  const { months, factions } = campaign.edition('gm');
  expect(months.slice(0, 3).map(({ report }) => report.plans.length > 0)).toEqual([
    true,
    false,
    true,
  ]);
  expect(factions.find(({ id }) => id === 'born-2-1').stats.length).toBeGreaterThan(4);
});

it('a text that a deed first gets after its lock is said to do nothing', () => {
  const campaign = vale(({ turns }) => {
    turns[1] = { deeds: [{ for: 'abbey' }] };
  });
  campaign.lock();
  campaign.reread().change(({ turns }) => (turns[1].deeds[0].text = 'The Rovers dug a well.'));
  expect(campaign.messages().join()).toContain('giving this item a "text" does nothing');
});
