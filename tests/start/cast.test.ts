import { expect, test } from 'vitest';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { composeEdition } from '../../src/lib/edition/compose.ts';
import { MemoryFiles } from '../../src/lib/files/index.ts';
import { castLines, castOf, setCast } from '../../src/lib/start/cast.ts';
import { SYSTEM_IDS } from '../../src/rules/registry.ts';
import { createGame } from '../../src/rules/setup.ts';
import { playTurn } from '../../src/rules/turn.ts';

const world = () =>
  new MemoryFiles({
    'campaign.yaml': `title: Fen
turns: 2
places: [Mill, Weir]
people: [Ann]
factions:
  - { name: Millers, leader: Ann, seat: Mill, goals: [take Weir], attitudes: { Eelers: hostile } }
  - Eelers
  - name: Monks # quiet
    goals: [{ name: ring the bell, secret: true }]
`,
    'factions/Reeves.md': 'They keep the dykes.\n',
  });
const load = (files) => loadCampaign(files).campaign;

test('each faction is told what it lacks, and a rival counts from either side', () => {
  expect(castLines(castOf(load(world())))).toEqual([
    'Which factions can play',
    '  Ready: Millers.',
    '  Can play, with no goal, leader or seat: Eelers.',
    '  Can play, with no rival, leader or seat: Monks.',
    '  Nothing to do yet, with no goal, rival, leader or seat: Reeves.',
    '  Only secret goals, so the news cannot say what they are after: Monks.',
  ]);
});

test('factions that are not picked keep their pages, however they are written, and can come back', () => {
  const files = world();
  const playing = () => castOf(load(files)).filter(({ takesTurns }) => takesTurns);
  setCast(load(files), ['factions/millers']);
  expect(playing()).toMatchObject([{ name: 'Millers', lacks: ['attitudes'] }]);
  expect(composeEdition(files).edition.factions.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Eelers', 'Millers', 'Monks', 'Reeves']),
  );
  expect(files.text('campaign.yaml')).toContain('# quiet');
  setCast(
    load(files),
    castOf(load(files)).map(({ ref }) => ref),
  );
  expect(playing()).toHaveLength(4);
});

test('under every rule system, a faction in the background neither acts nor is set upon', () => {
  const foe = (other) => ({ attitudes: { [other]: 'hostile', idle: 'hostile' } });
  const game = createGame({
    rules: SYSTEM_IDS,
    factions: {
      one: foe('two'),
      two: foe('one'),
      idle: { background: true, goals: [{ name: 'rise' }], attitudes: { one: 'hostile' } },
    },
    places: { mill: { holder: 'idle' } },
  });
  const parties = new Set();
  let state = { turn: 0, factions: {}, places: {}, people: {}, born: {} };
  while (state.turn < 8) {
    const played = playTurn(game, state);
    for (const { system, outcome, actor, target } of played.events)
      if (system !== 'world' && outcome !== 'listed') parties.add(actor).add(target);
    state = played.world;
  }
  expect(parties).toContain('one');
  expect(parties).not.toContain('idle');
  expect(state.places.mill.holder).toBe('idle');
});
