import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { simulationOf } from '../../src/lib/chronicle/simulation.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { openCampaign } from '../../src/lib/edition/open.ts';
import { DiskFiles, MemoryFiles } from '../../src/lib/files/index.ts';
import { viewOf } from '../../src/lib/view/build.ts';
import { Knowledge } from '../../src/lib/view/knowledge.ts';
import { vale } from '../vale.ts';

const setClock = (clock) => ({ adjust: [{ faction: 'kings', clock }] });

/** The Hill Kings have these goals, and their first is two steps along. */
const kingsWith = (goals, more = () => {}) =>
  vale((world) => {
    world.kings.goals = goals;
    world.turns[1] = setClock(2);
    more(world);
  });

function viewIn({ files }) {
  const { chronicle, book } = openCampaign(files);
  return viewOf(new Knowledge(chronicle, 'players', book.standIns, null));
}
const goalsIn = ({ files }, faction = 'kings') =>
  simulationOf(openCampaign(files).chronicle).turns.map(({ goals }) =>
    goals.filter((goal) => goal.faction === faction),
  );

const rite = (name) => ({
  name,
  secret: true,
  kind: 'take',
  target: 'mill',
  due: '20 February',
  steps: [
    {
      name: `${name} first`,
      omen: 'The wells run black.',
      then: [{ place: 'town', status: 'tainted' }],
    },
    `${name} last`,
  ],
});

describe('a public goal', () => {
  it.each([
    ['numbers', { filled: 2, clock: 4 }, 'well along'],
    ['words', null, 'well along'],
    ['none', null, null],
  ])('shows its clock under stats: %s', (stats, steps, progress) => {
    const campaign = kingsWith(
      [{ name: 'take Long Mill', due: 'December' }],
      ({ settings }) => (settings.stats = stats),
    );
    expect(campaign.page('kings').clocks).toMatchObject([
      { text: 'take Long Mill', steps, progress },
    ]);
  });

  it('foretells its last step, which the news can then settle', () => {
    const campaign = kingsWith(
      [{ name: 'take Long Mill', due: '10 February' }],
      ({ turns }) => (turns[1] = setClock(3)),
    );
    const [first, second] = viewIn(campaign).turns;
    const plan = first.closing.plans().find(({ kind }) => kind === 'climax');
    expect(plan).toMatchObject({
      target: { name: 'The Wool Guild' },
      otherwise: [{ type: 'place' }, { type: 'weakened' }],
    });
    const climax = second.events.find(({ kind }) => kind === 'climax');
    expect(climax).toMatchObject({ plan: plan.key, day: plan.due, costs: plan.otherwise });
  });

  it('names no opponent that holds its target in secret', () => {
    const campaign = kingsWith(
      ['take Long Mill'],
      ({ guild }) => (guild.holds = ['town', { name: 'mill', secret: true }]),
    );
    const moved = viewIn(campaign).turns[0].events.find(({ kind }) => kind === 'clock');
    expect([moved.target, moved.progress.goal.opponent]).toEqual([null, null]);
  });
});

describe('a secret goal', () => {
  const plotting = (name, more) =>
    vale((world) => ((world.kings.goals = [rite(name)]), more?.(world)));

  it('gives players nothing but omens, victims and its "then"', () => {
    const campaign = plotting('wake the worm');
    const { turns } = viewIn(campaign);
    const heard = turns.flatMap(({ events }) =>
      events.filter(({ outcome }) => outcome !== 'begun'),
    );
    expect(heard.map(({ kind }) => kind)).toEqual(['omen', 'place', 'upheaval']);
    expect(turns[0].closing.plans()).toEqual([]);
    expect([campaign.page('kings').clocks, campaign.page('town').status]).toEqual([[], 'tainted']);
    expect(campaign.news(1)).toContain('The wells run black.');
    expect(campaign.everything()).not.toContain('worm');
  });

  it('moves no die and no word by its wording', () => {
    expect(plotting('wake the worm').everything()).toBe(
      plotting('ring the drowned bell').everything(),
    );
  });

  it('shows its clock as it stands once it is revealed', () => {
    const campaign = plotting('wake the worm', ({ settings, turns }) => {
      settings.turns = 1;
      turns[1] = { reveal: [{ entry: 'kings/wake the worm', date: 31 }] };
    });
    expect(campaign.page('kings').clocks).toMatchObject([
      { text: 'wake the worm', steps: { filled: 1 } },
    ]);
  });

  it('that was public when its turn was locked leaves the news', () => {
    const campaign = kingsWith(['take Long Mill'], ({ turns }) => (turns[1] = setClock(3)));
    expect(campaign.news(1)).toContain('Long Mill');
    campaign.lock();
    campaign.reread().change(({ kings }) => (kings.goals[0].secret = true));
    expect(campaign.news(1)).not.toContain('Long Mill');
  });
});

describe('after a lock', () => {
  function locked(goals) {
    const campaign = kingsWith(goals, ({ settings }) => (settings.turns = 1));
    campaign.lock();
    return campaign.reread().change(({ settings }) => (settings.turns = 2));
  }
  const slow = (name) => ({ name, due: 'December' });

  it('each reading is written out, and plays as before', () => {
    const goals = [
      'kill Maud Ketch',
      'keep Crag Fort',
      { name: 'rob the Wool Guild', due: '3 May' },
    ];
    const campaign = locked(goals);
    expect(parse(campaign.files.text('campaign.yaml')).factions[1].goals).toMatchObject([
      { kind: 'destroy', target: 'people/maud', kills: false },
      { standing: true, place: 'places/fort' },
      { kind: 'other', against: 'factions/guild', costs: 'asset', due: '3 May 400' },
    ]);
    expect(goalsIn(campaign)).toEqual(goalsIn(kingsWith(goals)));
  });

  it('a goal keeps its steps when it is reworded or moved, and a new one starts empty', () => {
    const campaign = locked([slow('dig a well'), 'build a tower']).change(({ kings }) => {
      kings.goals = [
        { name: 'raise a hall', clock: 24 },
        { ...kings.goals[0], name: 'sink a shaft' },
      ];
    });
    const [, now] = goalsIn(campaign);
    expect(now.map(({ name, filled }) => `${name} ${filled}`)).toEqual([
      'sink a shaft 2',
      'raise a hall 0',
    ]);
  });

  it('an achieved goal stays on record though it is deleted', () => {
    const campaign = locked([{ name: 'dig a well', clock: 2 }]).change(
      ({ kings }) => (kings.goals = []),
    );
    expect(campaign.page('kings').clocks[0]).toMatchObject({
      text: 'dig a well',
      status: 'achieved',
    });
  });
});

it('turns that players had before there were clocks stay as they were, and clocks begin after them', () => {
  const files = new MemoryFiles({}, new DiskFiles('tests/fixtures/format-1-printed'));
  files.write('campaign.yaml', files.text('campaign.yaml').replace(/^turns: \d+/m, 'turns: 6'));
  const { turns } = openCampaign(files).chronicle;
  const { events } = JSON.parse(JSON.parse(files.text('.hearsay/printed/1/3.json')).record);
  expect(turns[2].events).toEqual(events);
  expect(turns.map(({ game }) => game.clocks)).toEqual([false, false, false, true, true, true]);
  const messages = composeEdition(files).problems.map(({ message }) => message);
  expect(messages).toContainEqual(expect.stringContaining('those begin with turn 4'));
  expect(messages.join()).not.toContain('has changed');
});

it('an asset that a goal costs is told of, and leaves its faction for good', () => {
  const campaign = vale((world) => {
    world.guild.assets = ['carters', 'the wool barges'];
    world.kings.goals = [{ name: 'steal the wool barges', against: 'guild' }];
    world.turns[1] = setClock(4);
  });
  expect(campaign.news(1)).toContain('lost its wool barges for good');
  campaign.lock();
  expect(campaign.page('guild').assets.map(({ text }) => text)).toEqual(['carters']);
});

it.each([
  ['Tam Reed', ''],
  ['the river tolls', ''],
  ['Tam Reeed', 'Did you mean "Tam Reed"'],
])('a feud can be over %s, unless that is a slip', (stake, message) => {
  const open = () =>
    openCampaign(
      vale(({ turns }) => (turns[1] = { feuds: [{ factions: ['kings', 'guild'], stake }] })).files,
    );
  if (message) expect(open).toThrow(message);
  else expect(simulationOf(open().chronicle).turns[0].feuds[0].stake).toBe(stake);
});
