import { describe, expect, it } from 'vitest';
import { agendas } from '../../../src/rules/agendas/index.ts';
import { busy, realm } from './realm.ts';

describe('orders', () => {
  it.each([
    [{ kind: 'attack' }, 'needs a "target"'],
    [{ kind: 'build', how: 'trade' }, 'Choose from technology, culture, economy, manpower.'],
    [{ how: 'economy', target: 'kings' }, 'A build has no "target".'],
    [{ kind: 'goal', subfaction: true }, 'goes with "kind: build"'],
    [{ duration: 3, due: 9 }, 'not both'],
  ])('refuse the action %j', (action, message) => {
    expect(agendas.schemas.stats.safeParse({ action }).error.issues[0].message).toContain(message);
  });

  it.each([
    [{ actions: [{ faction: 'court', kind: 'build' }] }, 'is not active on this day'],
    [{ actions: [{ faction: 'guild', target: 'guild' }] }, 'both sides'],
    [{ actions: [busy('guild')], saves: [{ faction: 'guild' }] }, 'Its action falls due on'],
    [{ actions: [busy('guild')], rolls: [{ faction: 'guild', table: 1 }] }, 'no new action'],
    [{ events: [{ dice: [3, 4] }] }, 'Give it a "date"'],
    [{ recruits: [{ faction: 'guild', member: 'maud' }] }, 'not an active member'],
    [{ relevant: { court: true } }, 'is not in play'],
  ])('say so when %j cannot be carried out', (orders, message) => {
    const table = realm({ factions: { court: { status: 'fallen' } }, people: { maud: {} } });
    const { complaints } = table.quietly(orders);
    expect(complaints.map((complaint) => complaint.message)).toEqual([
      expect.stringContaining(message),
    ]);
  });

  it("count a Save on the month's last day as carried out", () => {
    const table = realm();
    const last = table.game.calendar.spanOf(1).last;
    const actions = [{ faction: 'guild', kind: 'build', date: last, due: last }];
    expect(table.quietly({ actions, saves: [{ faction: 'guild' }] }).complaints).toEqual([]);
  });

  it('begin and end debts', () => {
    const table = realm();
    table.quietly({ debts: [{ faction: 'guild', to: 'kings' }] });
    expect(table.of('guild').debts).toEqual([{ to: 'kings', secret: false }]);
    table.quietly({ debts: [{ faction: 'guild', to: 'kings', settled: true }] });
    expect(table.of('guild').debts).toEqual([]);
  });

  it('adjust a rating, and the last point is a fall', () => {
    const table = realm();
    const adjust = ['technology', 'culture', 'economy', 'manpower'].map((rating) => ({
      faction: 'guild',
      stat: `agendas.${rating}`,
      to: 0,
    }));
    table.play({ adjust });
    expect(table.world.factions.guild.status).toBe('fallen');
    table.quietly({ idle: ['guild'] }, [], { adjust: [{ faction: 'guild', status: 'active' }] });
    expect(agendas.strength(table.of('guild'))).toBe(1 / 8);
  });
});
