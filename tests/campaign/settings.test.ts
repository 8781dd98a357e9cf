import { expect, test } from 'vitest';
import { CALENDAR, load, messages } from './loading.ts';

test('a title is enough', () => {
  const { settings, calendar, party, css } = load('');
  expect(settings).toMatchObject({
    turns: 3,
    today: null,
    rules: ['intrigue', 'agendas'],
    options: { intrigue: { rolls: 1 } },
    births: true,
    genre: 'fantasy',
    stats: 'words',
    indexed: true,
    newsletter: { title: null, motto: null, first: 1 },
    gossip: { count: 3, true: 5, distorted: 3, false: 2 },
  });
  expect(calendar.format(calendar.spanOf(2).last)).toBe('28 February 1');
  expect([party, css]).toEqual([
    { name: null, plural: false, holds: [], at: null, pages: false },
    null,
  ]);
});

test('an empty list of rules turns them all off', () => {
  expect(load('rules: []').settings.rules).toEqual([]);
});

test.each([
  ['example.org', 'https://example.org/'],
  ['http://localhost:8080/a/b?c#d', 'http://localhost:8080/a/b/'],
  ['https://example.org//fen/index.html', 'https://example.org/fen/'],
])('site: %s', (typed, site) => {
  expect(load(`site: ${typed}`).settings.site).toBe(site);
});

test.each([
  ['12 Sow 413', '12 Sow 413', 5],
  ['12 sow', '12 Sow 412', 2],
  ['the 12th of Sow, 412', '12 Sow 412', 2],
  ['Sow 12, 412', '12 Sow 412', 2],
  ['Sow 12', '12 Sow 412', 2],
  ['412-02-12', '12 Sow 412', 2],
  ['46 Fro 412', '46 Frost 412', 3],
  ['Lantern Eve', 'Lantern Eve 412', 2],
])('today: %s', (typed, date, turns) => {
  const { settings, calendar } = load(`today: ${typed}\n${CALENDAR}`);
  expect([calendar.format(settings.today), settings.turns]).toEqual([date, turns]);
});

test.each([
  ['today: 46 Frost 413', 'Frost 413 has 45 days'],
  ['today: 1 Sow 411', 'comes before play begins'],
  ['today: 1 Sow 9000', 'more than 1,200 turns'],
  ['today: 1 Sow 0', 'no year 0'],
  ['today: 01/02/412', 'is not a date'],
  ['today: 1 Sow\nturns: 2', 'Keep one of the two'],
])('%s is refused', (text, message) => {
  expect(messages(`${text}\n${CALENDAR}`)).toEqual([expect.stringContaining(message)]);
});

test('history keeps how much of each date was given', () => {
  const { history, calendar } = load(
    `history: [{date: 3 Sow -20, text: a}, {date: Sow 40, text: b}, {date: 409, text: c}]\n${CALENDAR}`,
  );
  expect(history.map(({ date, precision }) => [calendar.format(date), precision])).toEqual([
    ['3 Sow -20', 'day'],
    ['1 Sow 40', 'month'],
    ['1 Thaw 409', 'year'],
  ]);
});

test('a calendar in full', () => {
  const { calendar, holidays } = load(`calendar:
  start: Dry 0
  year zero: yes
  months:
    - Wet
    - {name: Shieldmeet, days: 0, festival: true, leap: {every: "400, !100, 4", offset: 1}}
    - {name: Dry, days: 20}
  weekdays: One, Two, Three
  first_weekday: two
  holidays:
    - {name: Eel Fair, date: 3 Wet, text: Pies.}
    - {name: The Rising, date: 4 Dry 2, secret: true}`);
  expect(calendar.shape).toEqual({
    pacing: { pace: 'month', set: {} },
    months: [
      { name: 'Wet', days: 30, festival: false, leap: [] },
      {
        name: 'Shieldmeet',
        days: 0,
        festival: true,
        leap: [{ every: '400,!100,4', days: 1, offset: 1 }],
      },
      { name: 'Dry', days: 20, festival: false, leap: [] },
    ],
    weekdays: ['One', 'Two', 'Three'],
    firstWeekday: 1,
    weekRestarts: false,
    yearZero: true,
    start: { year: 0, month: 2 },
  });
  const at = expect.objectContaining({ file: 'campaign.yaml' });
  expect(holidays).toEqual(
    [
      { name: 'Eel Fair', month: 0, day: 3, year: null, text: ['Pies.'], secret: false, at },
      { name: 'The Rising', month: 2, day: 4, year: 2, text: [], secret: true, at },
    ].map((holiday) => ({ ...holiday, typedName: holiday.name })),
  );
});

test.each([
  ['start: Smarch', 'Did you mean "March"?'],
  ['months: [{name: A, days: 0}]', 'at least one day'],
  ['months: [{name: A, festival: true}]', 'no festival'],
  ['months: [A, a]', 'Two months'],
  ['months: [{name: A, leap: 0}]', 'Write a leap rule'],
  ['holidays: {name: A, date: 30 February}', 'February has no day 30'],
])('a calendar with %s is refused', (text, message) => {
  expect(messages(`calendar:\n  ${text}`)).toEqual([expect.stringContaining(message)]);
});

test('party members are people, and the party holds places', () => {
  const { party, people } = load(
    'places: [Inn]\npeople: [Maud]\nparty: {name: The Lamplighters, holds: Inn, members: [Wren]}',
  );
  expect(party).toEqual({
    name: 'The Lamplighters',
    plural: true,
    holds: [{ id: 'inn', secret: false }],
    at: null,
    pages: false,
  });
  expect(people.map(({ id, member }) => [id, member])).toEqual([
    ['maud', false],
    ['wren', true],
  ]);
});

test('phrases and styles are passed on', () => {
  const { phrases, css } = load({ 'phrases/a.yaml': 'lines:\n  - 3\n', 'custom.css': 'a {}' });
  expect(phrases[0].data).toEqual({ lines: [3] });
  expect(phrases[0].locate(['lines', 0, 'x'])).toEqual({
    file: 'phrases/a.yaml',
    line: 2,
    column: 5,
  });
  expect(css).toBe('a {}');
});
