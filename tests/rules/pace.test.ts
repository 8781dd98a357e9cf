import { describe, expect, it } from 'vitest';
import { Calendar, FAMILIAR_CALENDAR } from '../../src/rules/calendar.ts';
import { fallsIn } from '../../src/rules/events.ts';
import { createGame, playTurn, startWorld } from '../../src/rules/index.ts';
import { turnLabel, turnName } from '../../src/rules/turn-names.ts';

const month = (name, days, festival = false) => ({ name, days, festival, leap: [] });
const shapeOf = (pace, more = {}, set = {}) => ({
  ...FAMILIAR_CALENDAR,
  start: { year: 412, month: 11 },
  pacing: { pace, set },
  ...more,
});
const names = (shape, turns) =>
  Array.from({ length: turns }, (_, index) => turnName(new Calendar(shape), index + 1));
const FESTIVE = {
  months: [month('Wet', 30), month('Midwinter', 1, true), month('Dry', 30)],
  weekdays: [...'ABCDEFGHIJ'],
  start: { year: 5, month: 0 },
};

describe('the days of a turn', () => {
  it('a week crosses a month and a year', () => {
    expect(names(shapeOf('week'), 6).slice(3)).toEqual([
      '22–28 December 412',
      '29 December 412 – 4 January 413',
      '5–11 January 413',
    ]);
    expect(turnLabel(new Calendar(shapeOf('week')), 5)).toBe('4 January');
  });

  it('a week is as long as the calendar’s, and takes in the festival that follows it', () => {
    expect(names(shapeOf('week', FESTIVE), 4).slice(1)).toEqual([
      '11–20 Wet 5',
      '21 Wet – Midwinter 5',
      '1–10 Dry 5',
    ]);
    expect(names(shapeOf('week', { ...FESTIVE, weekdays: [] }), 1)).toEqual(['1–7 Wet 5']);
  });

  it('so many days are counted whatever they are', () => {
    expect(names(shapeOf(20, FESTIVE), 2)).toEqual(['1–20 Wet 5', '21 Wet – 9 Dry 5']);
    expect(names(shapeOf(1), 2)).toEqual(['1 December 412', '2 December 412']);
  });

  it('a season is a quarter of the year’s months', () => {
    expect(names(shapeOf('season'), 2)).toEqual(['December 412 – February 413', 'March–May 413']);
    expect(names(shapeOf('season', FESTIVE), 2)).toEqual(['Wet 5', 'Dry 5']);
  });

  it('a month after weeks runs to the month’s end, or the next one’s if little is left', () => {
    const weeks = (count) =>
      Object.fromEntries(Array.from({ length: count }, (_, at) => [at + 1, { pace: 'week' }]));
    expect(names(shapeOf('month', {}, weeks(1)), 3).slice(1)).toEqual([
      '8–31 December 412',
      'January 413',
    ]);
    expect(names(shapeOf('month', {}, weeks(4)), 5)[4]).toBe('29 December 412 – 31 January 413');
  });

  it.each(['week', 'season', 'session', 3])('at %s, each day is in one turn', (pace) => {
    const calendar = new Calendar(shapeOf(pace, FESTIVE, { 2: { pace: 'month' } }));
    for (let turn = 1; turn < 30; turn++) {
      const { first, last } = calendar.spanOf(turn);
      expect([calendar.turnOf(first), calendar.turnOf(last)]).toEqual([turn, turn]);
      expect(calendar.spanOf(turn + 1).first).toBe(last + 1);
    }
  });
});

describe('the rules at each pace', () => {
  function eventsOf(pace, turns, setup) {
    const factions = {
      kings: { attitudes: { guild: 'hostile' }, stats: { moves: { resource: 8, influence: 8 } } },
      guild: { attitudes: { kings: 'hostile' }, stats: { moves: { hp: 3 } } },
    };
    const game = createGame({ calendar: shapeOf(pace), factions, ...setup });
    let world = startWorld(game);
    return Array.from({ length: turns }).flatMap(() => {
      const played = playTurn(game, world);
      world = played.world;
      return played.events;
    });
  }

  it.each([
    ['week', 12],
    ['month', 3],
    ['season', 1],
  ])('the intrigue table is rolled once a month, by the %s', (pace, turns) => {
    const rolls = eventsOf(pace, turns, { rules: ['intrigue'], clocks: false }).filter(
      ({ system, cause }) => system === 'intrigue' && !cause,
    );
    expect(rolls).toHaveLength(3);
  });

  it('under moves, an outmatched faction falls within four months, and not within four weeks', () => {
    const falls = (pace) =>
      Array.from({ length: 30 }).flatMap((_, seed) =>
        eventsOf(pace, 4, { rules: ['moves'], seed: String(seed) }).flatMap(fallsIn),
      );
    expect(falls('month').length).toBeGreaterThan(3);
    expect(falls('week')).toEqual([]);
  });

  it('an action of the usual length is shorter by weeks, and one of the GM’s length is not', () => {
    const longest = (options) => {
      const events = eventsOf('week', 20, { rules: ['agendas'], clocks: false, options });
      const lengths = events.flatMap(({ day, changes }) =>
        changes.flatMap(({ stat, to }) => (stat === 'agendas.current' && to ? to.due - day : [])),
      );
      return Math.max(...lengths);
    };
    expect(longest({})).toBeGreaterThan(7);
    expect(longest({})).toBeLessThanOrEqual(30);
    expect(longest({ agendas: { shortest: 50, longest: 50 } })).toBe(50);
  });
});
