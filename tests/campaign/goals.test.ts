import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';

const WORLD = {
  title: 'Goals',
  factions: [
    {
      id: 'empire',
      name: 'The Sunward Empire',
      kind: 'empire',
      leader: 'yun',
      seat: 'palace',
      holds: ['palace', 'port'],
      assets: ['the grain fleet'],
    },
    { id: 'cartel', name: 'The Vasquez Cartel', kind: 'cartel', leader: 'rosa', holds: ['pier'] },
    { id: 'elves', name: 'The Moonwood Kin', kind: 'elven clan', aliases: ['the Old Ones'] },
    { id: 'kraken', name: 'Ulgoth', kind: 'kraken' },
    { id: 'cult', name: 'The Ninth Hour', kind: 'cult', secret: true },
  ],
  places: [
    { id: 'palace', name: 'The Jade Palace' },
    { id: 'port', name: 'Port Ambergris', features: ['the lighthouse'] },
    { id: 'pier', name: 'Pier 9' },
    { id: 'home', name: 'Gull Rock' },
  ],
  people: [
    { id: 'yun', name: 'Empress Yun' },
    { id: 'rosa', name: 'Rosa Vasquez' },
    { id: 'judge', name: 'Abel Finch', role: 'magistrate', faction: 'empire' },
  ],
};

function load(goal) {
  const us = {
    id: 'us',
    name: 'The Free Sails',
    seat: 'home',
    attitudes: { empire: 'hostile' },
    goals: [goal],
  };
  const text = stringify({ ...WORLD, factions: [...WORLD.factions, us] });
  return loadCampaign(new MemoryFiles({ 'campaign.yaml': text }));
}
const read = (goal) => load(goal).campaign.factions.find(({ id }) => id === 'us').goals[0];

function said({ kind, standing, target, against, place, costs }) {
  const cost = kind === 'other' && !standing && (against ?? target) && `costs ${costs}`;
  return [
    standing ? 'standing' : kind,
    target,
    against && `against ${against}`,
    place && `at ${place}`,
    cost,
  ]
    .filter(Boolean)
    .join(' ');
}

it.each([
  ['Capture Port Ambergris before winter', 'take places/port'],
  ['to take Pier 9 back', 'take places/pier'],
  ['gain control of the lighthouse', 'take places/port'],
  ['retake [[port|the old harbor]]', 'take places/port'],
  ['take Gull Rock', 'other at home'],
  ['end the fever in Pier 9', 'other at pier'],
  ['stamp out the famine in Port Ambergris', 'other at port'],
  ['stop the dredging at Pier 9', 'other against cartel at pier costs asset'],
  ['expose the Vasquez Cartel', 'other against cartel costs leader'],
  ['kill the kraken', 'destroy factions/kraken'],
  ['kill a kraken', 'other'],
  ['wipe the Vasquez Cartel out', 'destroy factions/cartel'],
  ['assassinate the Empress', 'destroy people/yun'],
  ['overthrow Empress Yun', 'destroy people/yun'],
  ['win the elves over', 'win factions/elves'],
  ['forge an alliance with the Old Ones', 'win factions/elves'],
  ['bribe the magistrate', 'win people/judge'],
  ['put Rosa Vasquez behind bars', 'other people/rosa costs captive'],
  ['claim the throne', 'other against empire at palace costs rule'],
  ['become emperor', 'other against empire at palace costs rule'],
  ['topple the Empire', 'other against empire at palace costs rule'],
  ["destroy the Empire's navy", 'other against empire costs asset'],
  ["steal [[cartel]]'s ledgers", 'other against cartel costs asset'],
  ['burn the grain fleet', 'other against empire costs asset'],
  ['blockade Port Ambergris', 'other against empire at port costs place'],
  ['expose the cartel', 'other against cartel costs leader'],
  ['win independence', 'other against empire costs leader'],
  ['trade with the Moonwood Kin', 'other'],
  ['find the Sunward Stone', 'other'],
  ['end the plague', 'other'],
  ['defend Gull Rock', 'standing against empire at home'],
  ['hold a regatta', 'other'],
  ['destroy the cult', 'other'],
  ['erobere Port Ambergris', 'other against empire at port costs place'],
  ['raid the cartel', 'other against cartel costs captive'],
  ['corner the spice market', 'other against empire costs trade'],
  ['exact tribute from the realm', 'other against empire costs asset'],
  ['win the Dragon Throne', 'other against empire at palace costs rule'],
  ['put my son on the imperial throne', 'other against empire at palace costs rule'],
  ['put spies on the government', 'other against empire costs asset'],
])('"%s" is read as %s', (words, reading) => {
  expect(said(read(words))).toBe(reading);
});

describe('a goal', () => {
  it('that is secret can be read against what is secret', () => {
    expect(said(read({ name: 'destroy the cult', secret: true }))).toBe('destroy factions/cult');
    expect(read('Secret: sink the fleet')).toMatchObject({ secret: true });
  });

  it('kills only if the GM wrote its kind', () => {
    expect([
      read('kill the Empress').kills,
      read({ name: 'silence the Empress', kind: 'destroy' }),
    ]).toMatchObject([false, { kills: true, target: 'people/yun' }]);
  });

  it('takes its clock from its steps', () => {
    expect([read('sail').clock, read({ name: 'sail', steps: ['rig', 'launch'] }).clock]).toEqual([
      4, 2,
    ]);
  });

  it.each([
    [{ name: 'win', kind: 'take' }, 'needs a "target": the place'],
    [{ name: 'win', kind: 'take', target: 'Empress Yun' }, 'is a person'],
    [{ name: 'win', target: 'Port Ambergrease' }, 'Did you mean "Port Ambergris"'],
    [{ name: 'win', against: 'us' }, 'its own faction'],
    [{ name: 'win', clock: 1, steps: ['a', 'b'] }, 'more than its "clock"'],
    [{ name: 'win', standing: true, clock: 3 }, 'never finishes'],
    [{ name: 'win', then: [{ person: 'yun', status: 'gone' }] }, 'status is one of'],
  ])('is refused: %o', (goal, message) => {
    expect(() => load(goal)).toThrow(message);
  });

  it('whose words have left its target behind gets a warning', () => {
    const { problems } = load({ name: 'take Pier 9', kind: 'take', target: 'port' });
    expect(problems[0].message).toContain('name Pier 9, but');
  });
});

describe('the opponent of a goal', () => {
  function among(goal, factions, attitudes = {}) {
    const us = { name: 'Us', goals: [goal], attitudes };
    const text = stringify({ title: 'Rulers', factions: [...factions, us] });
    const { campaign, problems } = loadCampaign(new MemoryFiles({ 'campaign.yaml': text }));
    return { ...campaign.factions.find(({ id }) => id === 'us').goals[0], problems };
  }
  const elves = { name: 'Elves', kind: 'elven kingdom' };
  const dwarves = { name: 'Dwarves', kind: 'dwarven kingdom' };

  it('for the throne is the plainest ruler, and not an enemy who has a realm of its own', () => {
    const regency = { name: 'Regency', kind: 'royal government' };
    const foes = { Elves: 'hostile', Regency: 'hostile' };
    expect(among('put Odo on the throne', [elves, regency], foes).against).toBe('regency');
    expect(among('seize the throne of the Elves', [elves, regency]).against).toBe('elves');
  });

  it('for the throne is asked for where several could be meant', () => {
    const { against, costs, problems } = among('seize the throne', [elves, dwarves]);
    expect([against, costs]).toEqual([null, 'rule']);
    expect(problems[0].message).toContain('cannot tell who has the power');
  });

  it('is nobody where nobody rules, or no enemy is the chief one', () => {
    const guilds = [{ name: 'Dyers' }, { name: 'Fullers' }];
    expect(among('become mayor', guilds, { Dyers: 'hostile' }).against).toBeNull();
    const foes = { Dyers: 'hostile', Fullers: 'hostile' };
    expect(among('ban dancing', guilds, foes).against).toBeNull();
  });

  it('stands to lose the asset that fits the words, and never a secret one', () => {
    const assets = [
      'pikemen',
      { name: 'a gold hoard', secret: true },
      'the treasury',
      'war galleys',
    ];
    const lose = (goal) => among(goal, [{ ...elves, assets }]).asset;
    expect(['exact tribute from the Elves', "steal the Elves' galleys"].map(lose)).toEqual([2, 3]);
  });
});

it.each([
  ['tear down Pier 9', 'stop the demolition of Pier 9', ['cartel', 'elves']],
  ['cleanse Pier 9', 'stop the plague at Pier 9', [null, null]],
])('sets "%s" against "%s" only where one would undo the other', (one, other, against) => {
  const factions = [
    { id: 'elves', name: 'The Moonwood Kin', goals: [one] },
    { id: 'cartel', name: 'The Vasquez Cartel', goals: [other] },
  ];
  const text = stringify({ title: 'Goals', factions, places: [{ name: 'Pier 9' }] });
  const { campaign } = loadCampaign(new MemoryFiles({ 'campaign.yaml': text }));
  const opponentOf = (id) => campaign.factions.find((each) => each.id === id).goals[0].against;
  expect(['elves', 'cartel'].map(opponentOf)).toEqual(against);
});
