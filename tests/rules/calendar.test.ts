import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Calendar, FAMILIAR_CALENDAR } from '../../src/rules/calendar.ts';

const month = (name, days, more = {}) => ({ name, days, festival: false, leap: [], ...more });
const calendarOf = (shape) => new Calendar({ ...FAMILIAR_CALENDAR, ...shape });

const leap = fc.array(
  fc.record({
    every: fc.constantFrom('1', '4', '!6,2', '400,!100,4'),
    days: fc.integer({ min: 1, max: 2 }),
    offset: fc.integer({ min: -3, max: 3 }),
  }),
  { maxLength: 2 },
);
const festivals = fc.array(
  fc
    .record({ days: fc.integer({ min: 0, max: 3 }), leap })
    .map((feast) => month('Feast', 0, { ...feast, festival: true })),
  { maxLength: 2 },
);
const months = fc.array(
  fc
    .tuple(fc.record({ days: fc.integer({ min: 1, max: 12 }), leap }), festivals)
    .map(([plain, feasts]) => [month('Month', 0, plain), ...feasts]),
  { minLength: 1, maxLength: 4 },
);
const calendars = fc
  .tuple(festivals, months, fc.boolean(), fc.constantFrom(-3, -1, 1, 2))
  .map(([opening, rest, yearZero, year]) =>
    calendarOf({
      months: [...opening, ...rest.flat()],
      yearZero,
      start: { year, month: opening.length },
    }),
  );

describe('any calendar', () => {
  it('numbers every day in turn, and reads each back, across leap years, festivals and year zero', () => {
    const property = fc.property(calendars, (calendar) => {
      const dates = [];
      for (let year = -6; year <= 6; year++) {
        if (year === 0 && !calendar.shape.yearZero) continue;
        for (const month of calendar.shape.months.keys()) {
          for (let day = 1; day <= calendar.daysIn(year, month); day++)
            dates.push({ year, month, day });
        }
      }
      const days = dates.map((date) => calendar.dayOf(date));
      expect(days).toEqual(days.map((_, index) => days[0] + index));
      expect(days.map((day) => calendar.dateOf(day))).toEqual(dates);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('puts every day of a turn in that turn, with no day between turns', () => {
    const property = fc.property(calendars, fc.integer({ min: -10, max: 20 }), (calendar, turn) => {
      const { first, last } = calendar.spanOf(turn);
      expect(calendar.spanOf(turn + 1).first).toBe(last + 1);
      expect(last).toBeGreaterThanOrEqual(first);
      for (let day = first; day <= last; day++) expect(calendar.turnOf(day) - turn).toBe(0);
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });
});

describe('the familiar calendar', () => {
  it('agrees with the Gregorian one on dates and weekdays', () => {
    const calendar = new Calendar();
    const epoch = calendar.dayOf({ year: 1970, month: 0, day: 1 });
    const property = fc.property(fc.integer({ min: -200_000, max: 200_000 }), (days) => {
      const date = new Date(days * 86_400_000);
      expect(calendar.dateOf(epoch + days)).toEqual({
        year: date.getUTCFullYear(),
        month: date.getUTCMonth(),
        day: date.getUTCDate(),
      });
      expect(calendar.weekdayOf(epoch + days)).toBe(
        FAMILIAR_CALENDAR.weekdays[(date.getUTCDay() + 6) % 7],
      );
    });
    fc.assert(property, { seed: 3, numRuns: 500 });
  });

  it.each([
    [false, '31 December -1'],
    [true, '31 December 0'],
  ])('with year zero %s has %s before year 1', (yearZero, date) => {
    expect(calendarOf({ yearZero }).format(-1)).toBe(date);
  });
});

describe('a festival', () => {
  const shape = {
    months: [month('Reap', 4), month('Lantern Eve', 1, { festival: true }), month('Mist', 4)],
    weekdays: ['Sun', 'Moon', 'Star'],
  };

  it('shares a turn with the month before, and needs no day in its date', () => {
    const calendar = calendarOf(shape);
    expect(calendar.spanOf(1)).toEqual({ first: 0, last: 4 });
    expect([4, 5].map((day) => calendar.format(day))).toEqual(['Lantern Eve 1', '1 Mist 1']);
  });

  it.each([
    [false, 'Moon'],
    [true, 'Sun'],
  ])('stands outside the week: if weeks restart (%s), the next day is %s', (weekRestarts, next) => {
    const calendar = calendarOf({ ...shape, weekRestarts });
    expect([3, 4, 5].map((day) => calendar.weekdayOf(day))).toEqual(['Sun', null, next]);
  });
});
