import { describe, expect, it } from 'vitest';
import { realm, SEEDS } from '../agendas/realm.ts';
import { march } from './march.ts';

const yearOf = (table) => Array.from({ length: 12 }, () => table.play().events).flat();
const FEW = SEEDS.slice(0, 8);

describe('a faction with a date to keep', () => {
  const frail = { stats: { intrigue: { presence: 1, power: 1 } } };
  const brawl = {
    rules: ['intrigue'],
    options: { intrigue: { rolls: 5 } },
    factions: { abbey: frail },
  };

  it('outlasts the dice, but not an order', () => {
    const table = march([], brawl);
    const reasons = yearOf(table).flatMap((event) => event.reasons);
    expect(reasons.join()).toContain('It has a goal with a date');
    expect(table.world.factions.abbey.status).toBe('active');
    const blow = { kind: 'struggle', faction: 'duke', against: 'abbey', outcome: 'won' };
    expect(
      march([], brawl).play({ intrigue: { rolls: [{ ...blow, date: 1 }] } }).world.factions.abbey
        .status,
    ).toBe('fallen');
  });

  it('keeps the last step of its destroyer waiting', () => {
    const table = march([{ name: 'end it', kind: 'destroy', target: 'factions/crown', clock: 1 }]);
    yearOf(table);
    expect(table.goal()).toMatchObject({ status: 'open', next: null });
  });
});

it('a hidden faction at work on a goal is in no chance quarrel', () => {
  for (const seed of FEW) {
    const table = march([], {
      seed,
      rules: ['intrigue', 'agendas'],
      factions: { abbey: { hidden: true } },
    });
    const quarrels = yearOf(table).filter(
      ({ kind, actor, target }) =>
        ['attack', 'struggle', 'usurp', 'aggression'].includes(kind) &&
        [actor, target].includes('abbey'),
    );
    expect(quarrels.filter(({ cause }) => !cause)).toEqual([]);
  }
});

it('a random event that bears a faction is the last of its turn', () => {
  const births = SEEDS.flatMap((seed) => {
    const table = realm({ seed });
    return Array.from({ length: 6 }, () => table.play().events).map(
      (events) => events.filter(({ kind }) => kind === 'upstart' || kind === 'development').length,
    );
  });
  expect(Math.max(...births)).toBe(1);
});

it('a protected faction submits to nobody unless it is ordered to', () => {
  const strong = { technology: 5, culture: 5, economy: 5, manpower: 5 };
  const factions = {
    guild: { agendas: strong, attitudes: { kings: 'hostile' } },
    kings: { protected: true },
  };
  for (const seed of SEEDS.slice(0, 15)) {
    const changes = yearOf(realm({ seed, factions })).flatMap((event) => event.changes);
    expect(changes.filter(({ id, stat }) => id === 'kings' && stat === 'parent')).toEqual([]);
  }
  const table = realm({ factions });
  table.attempt({ kind: 'attack', how: 'subjugate', target: 'kings' }, [6, 5]);
  expect(table.world.factions.kings.parent).toBe('guild');
});

describe('an order that does not fit is refused whole:', () => {
  it('a Save with a bystander who is none', () => {
    const saves = [{ faction: 'guild', result: 'double', offends: ['guild'] }];
    const { complaints, event } = realm().attempt({ kind: 'build' }, [], { saves });
    expect(complaints).toMatchObject([{ severity: 'error' }]);
    expect(event.order).toBeNull();
  });

  it('an event that cannot befall its faction', () => {
    const table = realm();
    const events = [{ date: table.first() + 5, dice: [5, 5], faction: 'abbey' }];
    const played = table.quietly({
      events,
      actions: [{ faction: 'guild', kind: 'build', duration: 200 }],
    });
    expect(played.complaints[0].message).toContain('cannot befall');
    expect(played.events.filter(({ kind }) => kind === 'crisis')).toEqual([]);
  });
});
