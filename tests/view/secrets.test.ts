import { describe, expect, it } from 'vitest';
import { plainProse } from '../../src/lib/edition/index.ts';
import { roll, vale } from '../vale.ts';

const names = (list) => list.map(({ name }) => name);

describe('a secret faction', () => {
  const raid = (cover) =>
    vale(({ kings, turns }) => {
      Object.assign(kings, { secret: true, cover });
      turns[1] = roll('usurp', 'kings', 'guild');
    });

  it('acts and holds under its cover', () => {
    const campaign = raid('men in grey');
    expect(campaign.news(1)).toMatch(/men in grey/i);
    expect(campaign.page('mill').holder).toEqual({ ref: null, name: 'Men in grey', secret: false });
    expect(campaign.everything()).not.toMatch(/Hill Kings|factions\/kings|usurp/);
  });

  it('without a cover is unknown hands, and is not seen to hold what it began with', () => {
    const campaign = raid(undefined);
    expect(campaign.news(1)).toMatch(/unknown hands/i);
    expect(campaign.page('fort').holder).toBeNull();
  });

  it('is named beside the story in the GM edition', () => {
    const [lead] = raid('men in grey').edition('gm').months[0].articles;
    expect(lead.gm).toMatchObject({ event: '1-usurp-kings-guild', truth: 'true' });
    expect(lead.gm.note).toContain('The Hill Kings usurp the standing of the Wool Guild');
  });

  it('keeps its cover in the stories from before its reveal', () => {
    const campaign = raid('men in grey');
    const before = campaign.news(1);
    campaign.change(({ turns }) => {
      turns[2] = { reveal: ['kings'], ...roll('struggle', 'kings', 'abbey') };
    });
    expect(campaign.news(1)).toBe(before);
    expect(campaign.news(2)).toContain('Hill Kings');
    expect(campaign.page('kings').cover).toBe('men in grey');
  });

  it('is named only from the date of its reveal', () => {
    const campaign = raid('men in grey').change(({ turns }) => {
      const reveal = [{ entry: 'kings', date: '20 February' }];
      turns[2] = { reveal, ...roll('struggle', 'kings', 'abbey', { date: '19 February' }) };
    });
    expect(campaign.edition().months[1].articles[0].about).not.toContain('factions/kings');
    expect(campaign.page('kings')).toBeDefined();
  });

  it('does not show on the pages of its people or its friends', () => {
    const campaign = raid('men in grey').change(({ tam, abbey }) => {
      tam.faction = 'kings';
      abbey.attitudes = { kings: 'friendly' };
    });
    expect(campaign.page('tam').faction).toBeNull();
    expect(campaign.page('abbey').relations).toEqual([]);
    expect(campaign.page('tam', 'gm').faction).toMatchObject({ secret: true });
  });

  it('hides whatever is born of it', () => {
    const campaign = vale(({ settings, kings, turns }) => {
      settings.rules = ['agendas', 'intrigue'];
      kings.secret = true;
      const action = { faction: 'kings', kind: 'build', subfaction: true, duration: 1, firm: true };
      turns[1] = { agendas: { actions: [action], saves: [{ faction: 'kings', dice: [6, 6] }] } };
    });
    expect(campaign.page('born-1-1', 'gm').secrecy).toBe('secret');
    expect(campaign.everything()).not.toContain('born-1-1');
  });
});

it('an unmet faction makes no news', () => {
  const campaign = vale(({ kings, turns }) => {
    Object.assign(kings, { unmet: true, cover: 'men in grey' });
    turns[1] = roll('usurp', 'kings', 'guild');
  });
  expect(campaign.everything()).not.toMatch(/men in grey|unknown hands|Hill Kings/i);
});

it('a hidden place is its nearest public parent', () => {
  const campaign = vale(({ town, tam, turns }) => {
    town.secret = true;
    tam.place = 'town';
    turns[1] = { deeds: [{ for: 'guild', place: 'town' }] };
  });
  expect(campaign.page('tam').place.name).toBe('Ravendale');
  expect(names(campaign.page('guild').holds)).toEqual(['Long Mill']);
  expect(names(campaign.page('dale').contains)).toEqual(['Long Mill']);
  expect(campaign.everything()).not.toMatch(/Fuller|places\/town/);
});

describe('a secret tie', () => {
  it('is hidden from both of its ends', () => {
    const campaign = vale(({ guild }) => {
      guild.leader = { name: 'maud', secret: true };
      guild.holds = ['town', { name: 'mill', secret: true }];
    });
    expect(campaign.page('guild')).toMatchObject({ leader: null, people: [] });
    expect(campaign.page('maud')).toMatchObject({ faction: null, leads: [] });
    expect(campaign.page('mill').tenures).toEqual([{ holder: null, since: null }]);
  });

  it('is not given away when the place is lost', () => {
    const campaign = vale(({ guild, turns }) => {
      guild.holds = ['town', { name: 'mill', secret: true }];
      turns[1] = roll('usurp', 'kings', 'guild');
    });
    expect(campaign.edition().months[0].articles[0].about).not.toContain('places/mill');
  });

  it('shows as a neutral attitude until it is revealed', () => {
    const campaign = vale(
      ({ guild }) => (guild.attitudes = { kings: { is: 'hostile', secret: true } }),
    );
    expect(campaign.page('guild').relations).toEqual([]);
    campaign.change(({ turns }) => (turns[2] = { reveal: ['guild/The Hill Kings'] }));
    expect(campaign.page('guild').relations).toMatchObject([{ attitude: 'hostile' }]);
  });
});

describe('an adjustment', () => {
  const death = (flags) =>
    vale(({ turns }) => (turns[1] = { adjust: [{ person: 'maud', status: 'dead', ...flags }] }));

  it('that is secret shows nowhere, and neither does what follows from it', () => {
    const campaign = death({ secret: true });
    expect(campaign.page('maud').status).toBe('active');
    expect(campaign.page('guild').leader.name).toBe('Maud Ketch');
    expect(campaign.everything()).not.toContain('heir-1');
    expect(campaign.page('maud', 'gm').status).toBe('dead');
  });

  it('comes into the open when its flag is taken off, even in a locked turn', () => {
    const campaign = death({ secret: true });
    campaign.lock();
    campaign.change(({ turns }) => delete turns[1].adjust[0].secret);
    expect(campaign.page('maud').status).toBe('dead');
    expect(campaign.page('guild').leader.ref).toBe('people/born-1-heir-1');
    expect(campaign.messages()).toEqual([]);
  });

  it('that is quiet changes the wiki without making news', () => {
    const campaign = vale(({ turns }) => {
      turns[1] = { adjust: [{ faction: 'abbey', gains: ['dale'], quiet: true }] };
    });
    expect(campaign.page('dale').holder.name).toBe('The Grey Abbey');
    expect(campaign.edition('gm').months[0].report.events).toMatchObject([{ told: false }]);
  });
});

describe('a link in public text', () => {
  const read = (text, change = () => {}) => {
    const campaign = vale((entries) => {
      Object.assign(entries.kings, {
        secret: true,
        cover: 'the grey men',
        description: 'Hidden words.',
      });
      entries.abbey.description = text;
      change(entries);
    });
    return campaign.page('abbey').description;
  };

  it.each([
    ['[[The Hill Kings]] came.', 'The grey men came.'],
    ['Fear the [[Hill Kings]].', 'Fear the grey men.'],
    ['Fear [[The Hill Kings|our neighbors]].', 'Fear our neighbors.'],
    ['![[The Hill Kings]]', 'The grey men'],
    ['Wool %%and worse%% is sold %%here%%.', 'Wool is sold.'],
    ['See [[The Wool Guild]].', 'See the Wool Guild.'],
    ['See [[guild]].', 'See the Wool Guild.'],
  ])('%s reads %s', (text, shown) => expect(plainProse(read(text))).toBe(shown));

  it('by an id that is also the name has its capitals', () => {
    const prose = read('Meet at [[mill]].', ({ mill }) => (mill.name = 'The Mill'));
    expect(plainProse(prose)).toBe('Meet at the Mill.');
  });

  it('loses a heading that players cannot see', () => {
    const description = '## Trade\nWool.\n## Secrets\n### The Forgery\nYes.';
    const prose = read(
      '[[guild#Trade]] [[guild#The Forgery]]\n\n![[guild#The Forgery]]',
      ({ guild }) => (guild.description = description),
    );
    expect(JSON.stringify(prose)).toContain('"heading":"trade"');
    expect(JSON.stringify(prose)).not.toMatch(/forgery|Yes/i);
  });
});

describe('stats', () => {
  const rows = (stats) => vale(({ settings }) => (settings.stats = stats)).page('guild');

  it('are numbers, words or nothing, as the settings say', () => {
    expect(rows('numbers').stats[0].rows[0]).toMatchObject({ type: 'level', value: 3 });
    expect(rows('words').stats[0].rows[0]).toEqual({
      type: 'text',
      label: ['Presence'],
      text: ['well known'],
    });
    expect(rows('words').fortunes.numbered).toBe(false);
    expect(rows('none')).toMatchObject({ stats: [], fortunes: null });
  });
});
