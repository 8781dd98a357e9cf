import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setSetting } from '../../src/lib/campaign/edit.ts';
import { importCalendar } from '../../src/lib/import/calendar/index.ts';
import { campaignFolder, writeFiles } from '../campaign-folder.ts';
import { newFolder, outcome } from './importing.ts';

const month = (name, length, more = {}) => ({
  name,
  type: 'month',
  length,
  interval: 1,
  offset: 0,
  ...more,
});
const WEEK = ['Pick', 'Shovel', 'Cart', 'Scale', 'Rest'];

function exported({ year_data = {}, settings = {}, ...rest } = {}) {
  return {
    name: 'Marches',
    static_data: {
      year_data: {
        first_day: 1,
        overflow: true,
        global_week: WEEK,
        timespans: [
          month('Melt', 11),
          month('Fair', 1, { type: 'intercalary' }),
          month('Snow', 12),
        ],
        leap_days: [],
        ...year_data,
      },
      settings,
    },
    dynamic_data: { year: 214, timespan: 2, day: 3 },
    ...rest,
  };
}

function fromExport(data, into = newFolder()) {
  const file = join(
    campaignFolder({ 'c.json': typeof data === 'string' ? data : JSON.stringify(data) }),
    'c.json',
  );
  return outcome(into, importCalendar(file, { into }));
}

const event = (name, conditions, more = {}) => ({
  name,
  description: `<p>${name} &amp; cake</p>`,
  data: { conditions },
  ...more,
});
const on = (timespan, day) => [['Month', '0', [`${timespan}`]], ['&&'], ['Day', '0', [`${day}`]]];

test('every day agrees with a count made day by day, and round-trips across leap years and year zero', () => {
  const shapes = fc.record({
    zero: fc.boolean(),
    first: fc.integer({ min: 1, max: 5 }),
    interval: fc.constantFrom('1', '4', '12,!6,2', '2,12,!6'),
    offset: fc.integer({ min: 0, max: 3 }),
    intercalary: fc.boolean(),
    fairEvery: fc.integer({ min: 1, max: 3 }),
  });
  const agrees = ({ zero, first, interval, offset, intercalary, fairEvery }) => {
    const leaps = (year) =>
      ({ 1: true, 4: (year - offset) % 4 === 0 })[interval] ??
      ((year - offset) % 12 === 0 || ((year - offset) % 6 !== 0 && (year - offset) % 2 === 0));
    const days = [];
    let weekday = first - 1;
    const add = (year, name, length, inWeek) => {
      for (let day = 1; day <= length; day++)
        days.push([year, name, day, inWeek ? WEEK[weekday++ % 5] : null]);
    };
    for (let year = zero ? 0 : 1; year <= 14; year++) {
      add(year, 'Melt', 11 + Number(leaps(year) && !intercalary), true);
      add(year, 'Extra', Number(leaps(year) && intercalary), false);
      add(year, 'Fair', year % fairEvery === 0 ? 2 : 0, false);
      add(year, 'Snow', 12, true);
    }
    const { campaign, account } = fromExport(
      exported({
        year_data: {
          first_day: first,
          timespans: [
            month('Melt', 11),
            month('Fair', 2, { type: 'intercalary', interval: fairEvery }),
            month('Snow', 12),
          ],
          leap_days: [{ name: 'Extra', timespan: 0, day: 11, intercalary, interval, offset }],
        },
        settings: { year_zero_exists: zero },
        dynamic_data: { year: 14, timespan: 2, day: 12, epoch: days.length - 1 },
      }),
    );
    const { calendar } = campaign;
    const origin = calendar.dayOf({ year: zero ? 0 : 1, month: 0, day: 1 });
    const ours = days.map((_, epoch) => {
      const { year, month, day } = calendar.dateOf(origin + epoch);
      return [year, calendar.monthName(month), day, calendar.weekdayOf(origin + epoch)];
    });
    expect(ours).toEqual(days);
    expect(account).toContain('agrees with its own day count');
    const around = Array.from({ length: 800 }, (_, at) => at - 400);
    expect(around.map((day) => calendar.dayOf(calendar.dateOf(day)))).toEqual(around);
    expect(around.some((day) => calendar.dateOf(day).year === 0)).toBe(zero);
  };
  fc.assert(fc.property(shapes, agrees), { seed: 8, numRuns: 25 });
});

test('a numbered day before the week keeps both the numbers and the weekdays after it', () => {
  const { campaign } = fromExport(
    exported({
      year_data: {
        overflow: false,
        timespans: [month('Year', 20)],
        leap_days: [{ name: 'Eve', timespan: 0, day: 0, intercalary: true, interval: '1' }],
      },
      dynamic_data: { year: 3, timespan: 0, day: 2, epoch: 43 },
    }),
  );
  expect([campaign.calendar.format(43), campaign.calendar.weekdayOf(43)]).toEqual([
    '2 Year 3',
    'Pick',
  ]);
  expect(campaign.holidays).toMatchObject([{ name: 'Eve', day: 1 }]);
});

test('a day before its month stands outside a week that runs on', () => {
  const leap_days = [
    { name: 'Mid-year&#39;s Day', timespan: 2, day: 0, intercalary: true, interval: '1' },
  ];
  const { campaign, account } = fromExport(
    exported({
      year_data: { leap_days },
      dynamic_data: { year: 1, timespan: 2, day: 2, epoch: 13 },
    }),
  );
  const { calendar } = campaign;
  expect([12, 13].map((day) => [calendar.format(day), calendar.weekdayOf(day)])).toEqual([
    ["Mid-year's Day 1", null],
    ['1 Snow 1', 'Shovel'],
  ]);
  expect(account).toMatch(/1 Snow 1, agrees[^]*numbered from 1 after them/);
});

test('fixed events come, hidden ones stay hidden, and the rest is reported', () => {
  const past = [['Date', '0', ['200', '0', '2']]];
  const { campaign, account, seen } = fromExport(
    exported({
      events: [
        event('Weighing', on(2, 10)),
        event('Fair Day', [['Month', '0', ['1']]]),
        event('The Slide', past),
        event('ZZ-own', past, { settings: { hide: true } }),
        event('ZZ-full', on(0, 1), { settings: { hide_full: true } }),
        event('ZZ-id', past, { event_category_id: 7 }),
        event('ZZ-name', past, { event_category_id: 'dark-plots' }),
        event('Full Moon', [['Moons', '0', ['0', '4']]]),
        event('Not Then', [['!', on(0, 1)]]),
        event('Never', on(0, 40)),
      ],
      categories: [{ id: 7, name: 'Dark Plots', category_settings: { hide: true } }],
      dynamic_data: { year: 214, timespan: 1, day: 1, epoch: 5 },
    }),
  );
  expect(campaign.holidays.map(({ name, secret }) => [name, secret])).toEqual([
    ['Weighing', false],
    ['Fair Day', false],
    ['ZZ-full', true],
  ]);
  expect(campaign.calendar.shape.start).toEqual({ year: 214, month: 0 });
  expect(seen()).toContain('The Slide & cake');
  expect(seen()).not.toContain('ZZ-');
  for (const told of [
    /fixed date: Full Moon and Not Then/,
    /calendar lacks: Never/,
    /export counts 5 days/,
  ])
    expect(account).toMatch(told);
});

test("importing again keeps the start and the GM's edits, and adds new events", () => {
  const events = [event('Weighing', on(2, 10)), event('Dull', on(2, 11))];
  const { into, read } = fromExport(
    exported({ events }),
    campaignFolder({ 'campaign.yaml': '# Mine\ntitle: Mine\nturns: 2\n' }),
  );
  writeFiles(into, {
    'campaign.yaml': read('campaign.yaml')
      .replace('Weighing &amp; cake', 'My words')
      .replace(/.*Dull.*\n/, ''),
  });
  const again = fromExport(
    exported({ events: [...events, event('New', on(0, 1))], dynamic_data: { year: 215 } }),
    into,
  );
  expect(again.campaign.holidays.map(({ name }) => name)).toEqual(['Weighing', 'New']);
  expect(again.read('campaign.yaml')).toMatch(/^# Mine\n[^]*turns: 2[^]*year: 214[^]*My words/);
});

test.each([
  ['half a file', '{"static_data": {', /not a whole JSON file/],
  ['other JSON', '[1]', /not a Fantasy Calendar export/],
  ['no months', exported({ year_data: { timespans: [] } }), /timespans/],
])('%s is refused', (_, data, cause) => expect(() => fromExport(data)).toThrow(cause));

test("the GM's own months are not replaced", () => {
  const into = campaignFolder({ 'campaign.yaml': 'title: A\ncalendar: {months: [One, Two]}\n' });
  expect(() => fromExport(exported(), into)).toThrow(/months of its own/);
});

test('a future that the calendar keeps from its players arrives secret', () => {
  const dated = (name, ...date) => event(name, [['Date', '0', date]]);
  const events = [
    dated('Today', 214, 2, 3),
    dated('ZZ-soon', 214, 2, 4),
    dated('ZZ-far', 215, 0, 1),
    event('Yearly', on(2, 9)),
  ];
  const secrets = ({ campaign }) =>
    campaign.history.filter(({ secret }) => secret).flatMap(({ name }) => name);
  const first = fromExport(exported({ events }));
  expect(secrets(first)).toEqual([]);
  writeFiles(first.into, {
    'campaign.yaml': first.read('campaign.yaml').replace('far &amp; cake', 'mine'),
  });
  const again = fromExport(exported({ events, settings: { only_reveal_today: true } }), first.into);
  expect(secrets(again).sort()).toEqual(['ZZ-far', 'ZZ-soon']);
});

const leapYears = ({ calendar }, month, days, last) =>
  Array.from({ length: last }, (_, at) => at + 1).filter(
    (year) => calendar.daysIn(year, month) === days,
  );

test.each([
  ['3,6,8', 8, [3, 6, 8, 11, 14, 16, 19, 22, 24, 27, 30, 32]],
  ['2,5,7,10,13,16,18,21,24,26,29', 30, [2, 5, 7, 10, 13, 16, 18, 21, 24, 26, 29, 32]],
])('a cycle has its leap days in the years %s of %i', (interval, offset, years) => {
  const leap_days = [{ name: 'Extra', timespan: 0, interval, offset, cyclic_interval: true }];
  const { campaign } = fromExport(exported({ year_data: { leap_days } }));
  expect(leapYears(campaign, 0, 12, 32)).toEqual(years);
});

test.each([
  [false, 1, [4, 10, 16]],
  [false, 4, [4, 10, 16]],
  [false, 0, [6, 12, 18]],
  [true, 1, [1, 7, 13]],
])(
  'a leap day counts the visits of its leap month (year zero %s, offset %i)',
  (zero, offset, years) => {
    const year_data = {
      timespans: [month('Melt', 11), month('Guest', 5, { interval: 3, offset }), month('Snow', 12)],
      leap_days: [{ name: 'Extra', timespan: 1, interval: '2', offset: 0 }],
    };
    const { campaign } = fromExport(exported({ year_data, settings: { year_zero_exists: zero } }));
    expect(leapYears(campaign, 1, 6, 18)).toEqual(years);
  },
);

test('an event of one day only is history, which players get once play has reached it', () => {
  const diary = (name, year) => event(name, [['Date', '0', [year, 2, 2]]]);
  const { into } = fromExport(exported({ events: [diary('Ambush', 214), diary('Flood', 215)] }));
  setSetting(into, 'turns', 1);
  const { campaign, seen } = outcome(into, { lines: [] });
  expect([campaign.history.length, campaign.holidays.length]).toEqual([2, 0]);
  expect(seen()).toContain('Ambush');
  expect(seen()).not.toContain('Flood');
});
