import { describe, expect, it } from 'vitest';
import { PARTY } from '../../../src/rules/ids.ts';
import { reputation } from '../../../src/rules/reputation/index.ts';
import { standingWith } from '../../../src/rules/reputation/standing.ts';
import { reputationTable } from './table.ts';

const mission = (faction, worth, by) => ({ missions: [{ faction, reputation: worth, by }] });

describe('earning', () => {
  it.each([
    [{ reputation: mission('guild', 3) }, 12],
    [{ reputation: { goods: [{ faction: 'guild', what: 'salt' }] } }, 10],
    [{ reputation: { information: [{ faction: 'guild', reputation: 2 }] } }, 11],
    [{ deeds: [{ for: 'guild', reputation: 2 }] }, 11],
    [{ deeds: [{ against: 'guild', reputation: 2 }] }, 7],
    [{ deeds: [{ against: 'guild', reputation: -12 }] }, 0],
    [{ deeds: [{ for: 'guild' }] }, 9],
  ])('%j takes 9 to %i', (orders, after) => {
    const game = reputationTable({ guild: {} });
    game.play(orders);
    expect(game.of('guild').party).toBe(after);
  });

  it.each([
    [true, 11],
    [false, 9],
  ])('by doubted information waits for proof: believed %s gives %i', (believed, after) => {
    const game = reputationTable({ guild: {} });
    game.deal({ information: [{ faction: 'guild', reputation: 2, believed: false }] });
    expect(game.of('guild').party).toBe(9);
    game.deal({ proof: [{ faction: 'guild', believed }] });
    expect(game.of('guild')).toMatchObject({ party: after, unproven: [] });
  });

  it('warns of a proof or a mission with nothing to settle', () => {
    const orders = { proof: [{ faction: 'guild' }], missions: [{ faction: 'guild' }] };
    const { events, complaints } = reputationTable({ guild: {} }).deal(orders);
    expect([events.length, complaints.length]).toEqual([0, 2]);
  });

  it("counts toward the same day's ask", () => {
    const asks = [{ of: 'guild', for: 'salt', scale: 2, dice: [5, 6] }];
    const { events } = reputationTable({ guild: {} }).play({
      asks,
      deeds: [{ for: 'guild', reputation: 2 }],
    });
    expect(events.at(-1).outcome).toBe('granted');
  });
});

describe('a cap', () => {
  const capped = () =>
    reputationTable({ cult: { cap: 10, renounce: ['abbey', 'court'] }, abbey: {}, court: {} });

  it('loses what is earned past it, until every named tie is renounced', () => {
    const game = capped();
    const after = ['abbey', 'court'].map((faction) => {
      game.deal({ ...mission('cult', 3), renounce: [{ faction, cost: 2 }] });
      return game.of('cult').party;
    });
    expect(after).toEqual([10, 13]);
    expect(game.of('abbey').party).toBe(7);
  });

  it('counts a tie to a fallen faction as gone', () => {
    const game = capped();
    const adjust = ['abbey', 'court'].map((faction) => ({ faction, status: 'fallen' }));
    game.play({ adjust, reputation: mission('cult', 3) });
    expect(game.of('cult').party).toBe(12);
  });

  it('set in play takes nothing away, and can be lifted', () => {
    const game = reputationTable({ guild: { party: 14 } });
    game.deal({ caps: [{ faction: 'guild', cap: 10 }], ...mission('guild', 1) });
    expect(game.of('guild').party).toBe(14);
    game.deal({ caps: [{ faction: 'guild' }], ...mission('guild', 1) });
    expect(game.of('guild').party).toBe(15);
  });
});

describe('an ally', () => {
  const factions = {
    guard: { attitudes: { guild: 'friendly', court: 'friendly' } },
    navy: { attitudes: { guard: 'friendly' } },
  };
  function allied(guard) {
    const game = reputationTable(
      { guard, navy: { knows: ['guard'] }, guild: { party: 11 }, court: {} },
      { factions },
    );
    game.deal(mission('guild', 5));
    game.deal(mission('court', 2));
    return { ...game, standing: (id) => standingWith(game.context(), id, PARTY).reputation };
  }

  it.each([
    [{}, 9],
    [{ knows: ['court'] }, 10],
    [{ knows: ['guild'] }, 11],
    [{ knows: ['guild', 'court'] }, 11],
    [{ knows: ['guild'], cap: 10 }, 10],
  ])('with %j gives %i, and does not pass it on', (guard, standing) => {
    const game = allied(guard);
    expect([game.standing('guard'), game.standing('navy')]).toEqual([standing, 9]);
  });

  it("counts once it learns, at half or at the GM's figure, until the tie is renounced", () => {
    const game = allied({});
    const connection = { faction: 'guard', ally: 'guild' };
    const standings = [
      { connections: [connection] },
      { connections: [{ ...connection, bonus: 4 }] },
      { renounce: [{ faction: 'guild' }] },
    ].map((orders) => game.deal(orders) && game.standing('guard'));
    expect(standings).toEqual([11, 13, 9]);
  });

  it('helps an ask, and cannot be spent', () => {
    const game = allied({ knows: ['guild'] });
    expect(game.ask({ of: 'guard', dice: [5, 6] }).outcome).toBe('granted');
    expect(game.ask({ of: 'guard', cost: 10 }, [3, 4, 9, 9]).outcome).toBe('refused');
  });
});

describe('reputation for each character', () => {
  const apart = () =>
    reputationTable({ guild: { members: { wren: 14 } } }, { options: { track: 'character' } });

  it.each([
    ['ash', { ash: 11, wren: 14 }],
    [undefined, { ash: 11, wren: 16 }],
  ])('is earned by whoever took part: %s', (by, members) => {
    const game = apart();
    game.deal(mission('guild', 2, by));
    expect(game.of('guild').members).toEqual(members);
  });

  it('is that of the asker, or else of the best liked, who also pays', () => {
    const game = apart();
    expect(game.ask({ by: 'ash', dice: [6, 6] }).outcome).toBe('refused');
    expect(game.ask({ dice: [6, 6] })).toMatchObject({ outcome: 'granted', member: 'wren' });
    game.ask({ dice: [1, 1] });
    expect(game.of('guild')).toMatchObject({ party: 9, members: { wren: 12 } });
  });
});

it('a meeting rolls a reaction alone', () => {
  const { events } = reputationTable({ guild: { party: 16 } }).deal(
    { reactions: [{ faction: 'guild' }] },
    [3, 4],
  );
  expect(events).toMatchObject([{ topic: 'positive', rolls: [{ modifier: 2 }] }]);
});

it('the sheet gives exact odds, and keeps a cap for the GM', () => {
  const game = reputationTable({ guild: { party: 10, wealth: 3, cap: 12 } });
  const [{ rows }] = reputation.describe(game.context(), 'guild');
  expect(rows.find(({ type }) => type === 'table').rows[1]).toEqual([
    'Chance',
    '90%',
    '71%',
    '28%',
    '7%',
  ]);
  expect(rows.filter(({ gmOnly }) => gmOnly)).toMatchObject([{ label: ['Cap'], text: ['12'] }]);
});

it('wants are matched to what other active factions provide', () => {
  const items = (name) => [{ name, secret: false }];
  const factions = {
    guild: { wants: items('a Dry Road'), provides: items('dry road') },
    court: { provides: items('the dry road') },
    abbey: { provides: items('dry road'), status: 'fallen' },
  };
  const { world } = reputationTable({ guild: {}, court: {}, abbey: {} }, { factions }).context();
  expect(world.matches()).toMatchObject([{ wanter: 'guild', provider: 'court' }]);
});
