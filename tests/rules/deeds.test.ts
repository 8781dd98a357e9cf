import { expect, it } from 'vitest';
import { deedSchema } from '../../src/rules/orders.ts';
import { fen, told } from './fen.ts';

it.each([
  [{ for: 'guild' }, { outcome: 'for', gained: ['guild'], harmed: [] }],
  [{ against: 'guild' }, { outcome: 'against', gained: [], harmed: ['guild'] }],
  [
    { for: 'kings', against: 'guild' },
    { outcome: 'both', gained: ['kings'], harmed: ['guild'] },
  ],
])('a deed %j names who gained and who was harmed, who have now met the party', (deed, roles) => {
  const { events } = fen().play({ deeds: [deed] });
  expect(events).toMatchObject([{ ...roles, actor: null, target: 'guild', order: ['deeds', 0] }]);
  expect(events[0].changes).toEqual(
    Object.values(deed).map((id) => ({ of: 'factions', id, stat: 'met', from: false, to: true })),
  );
});

it('a deed keeps its day, place, doer and secrecy', () => {
  const deeds = [{ for: 'guild', date: 11, place: 'moor', by: 'wren', secret: true }];
  expect(fen().play({ deeds }).events).toMatchObject([
    { day: 11, place: 'moor', member: 'wren', secret: true },
  ]);
});

it('a major deed causes a roll for intrigue on its day, unless intrigue is skipped', () => {
  const deeds = [{ for: 'guild', date: 11, major: true }];
  const caused = (intrigue) =>
    fen({ rules: ['intrigue'] })
      .play({ deeds, intrigue })
      .events.filter(({ cause }) => cause === '1-deed-guild');
  expect(caused({})).toMatchObject([{ system: 'intrigue', day: 11 }]);
  expect(caused({ skip: true })).toEqual([]);
});

it('a deed for a faction that has fallen by its day does nothing, and says so', () => {
  const played = fen().play({
    adjust: [{ faction: 'guild', status: 'fallen', date: 10 }],
    deeds: [
      { for: 'guild', date: 10 },
      { for: 'guild', date: 9 },
    ],
  });
  expect(told(played)).toEqual(['deed for', 'status fallen']);
  expect(played.complaints).toMatchObject([{ severity: 'warning', order: ['deeds', 0] }]);
});

it('a deed needs a faction, and cannot be both for and against it', () => {
  expect(deedSchema().safeParse({ text: 'They sang.' }).error?.issues[0].message).toContain(
    'needs "for" or "against"',
  );
  expect(
    deedSchema().safeParse({ for: 'guild', against: 'guild' }).error?.issues[0].message,
  ).toContain('the same faction');
});
