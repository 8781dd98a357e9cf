import { expect, it } from 'vitest';
import { fen, SEEDS } from './fen.ts';

const usurp = { kind: 'usurp', faction: 'abbey', against: 'guild', outcome: 'won' };

it('a vetoed event stays in the log, and changes nothing', () => {
  const table = fen({ rules: ['intrigue'] });
  const before = table.world;
  const { events, world } = table.play({
    intrigue: { rolls: [usurp] },
    veto: ['1-usurp-abbey-guild'],
  });
  expect(events).toMatchObject([{ outcome: 'won', vetoed: true, changes: [] }]);
  expect(world).toEqual({ ...before, turn: 1 });
});

it('a vetoed birth leaves no trace', () => {
  const table = fen({ rules: ['intrigue'] });
  const before = table.world;
  expect(table.play({ veto: ['1-new-faction'] }, [20]).world).toEqual({ ...before, turn: 1 });
});

it('nothing answers a vetoed event', () => {
  const { events } = fen({ rules: ['intrigue', 'reputation'] }).play({
    deeds: [{ for: 'guild', major: true, reputation: 2 }],
    adjust: [{ person: 'maud', status: 'dead' }],
    intrigue: { skip: true },
    veto: ['1-deed-guild', '1-person'],
  });
  expect(events.map(({ vetoed }) => vetoed)).toEqual([true, true]);
});

it('a veto picks out one of two like events', () => {
  const rolls = [1, 2].map((date) => ({ ...usurp, date }));
  const { events } = fen({ rules: ['intrigue'] }).play({
    intrigue: { rolls },
    veto: ['1-usurp-abbey-guild-2'],
  });
  expect(events.map(({ vetoed }) => vetoed)).toEqual([false, true]);
});

it('a veto changes only what followed from it', () => {
  let compared = 0;
  for (const seed of SEEDS) {
    const play = (veto) => fen({ rules: ['moves'], seed }).play({ veto }).events;
    const events = play([]);
    const index = events.findIndex(({ gained, harmed }) => gained.length + harmed.length > 0);
    const { id, factions } = events[index];
    const after = play([id]);
    expect(after.slice(0, index)).toEqual(events.slice(0, index));
    expect(after[index]).toMatchObject({ id, vetoed: true });

    // Whoever deals with a faction that the veto has touched is touched in turn.
    const touched = new Set(factions);
    for (const event of events.slice(index + 1)) {
      if (event.factions.some((faction) => touched.has(faction))) {
        for (const faction of event.factions) touched.add(faction);
      } else {
        expect(after).toContainEqual(event);
        compared++;
      }
    }
  }
  expect(compared).toBeGreaterThan(SEEDS.length);
});

it("vetoing one move leaves the dice of the same faction's other moves alone", () => {
  const orders = ['gain-influence', 'recruit'].map((move) => ({
    faction: 'guild',
    move,
    outcome: 'won',
  }));
  const recruiting = (veto) =>
    fen({ rules: ['moves'] })
      .play({ moves: { skip: true, orders }, veto })
      .events.at(-1).rolls[0].faces;
  // Without the Influence that it gained, it rolls one die fewer.
  expect(recruiting(['1-gain-influence-guild'])).toEqual(recruiting([]).slice(0, 4));
});
