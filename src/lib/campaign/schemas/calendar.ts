import * as z from 'zod';
import { idField } from '../../../rules/fields.ts';
import { MAX_YEAR } from '../../../rules/calendar.ts';
import { flag, hinted, line, list, secret, verbatim, words } from './fields.ts';

const year = z.int().min(-MAX_YEAR).max(MAX_YEAR);

const leapRule = z.strictObject({
  every: verbatim
    .transform((every) => every.replace(/\s/g, ''))
    .refine(
      (every) => /^!?[1-9]\d{0,5}(,!?[1-9]\d{0,5}){0,9}$/.test(every),
      'Write a leap rule like "4" or "400,!100,4", in quotes.',
    )
    .describe(
      'Such as "400,!100,4": the first number that divides the year decides, and ! means no.',
    ),
  days: z.int().min(1).max(100).default(1).describe('How many days it adds.'),
  offset: year.default(0).describe('Taken from the year before dividing.'),
});

const month = z
  .strictObject({
    name: words.describe('What the month is called.'),
    days: z.int().min(0).max(1000).default(30).describe('Its length in a common year.'),
    festival: flag('Its days stand outside the week, and share a turn with the month before.'),
    leap: z
      .array(hinted(leapRule, { short: 'every' }))
      .max(100)
      .default([])
      .describe('The years in which it is longer.'),
  })
  .refine(({ days, festival }) => days > 0 || festival, {
    path: ['days'],
    message: 'A month needs at least one day. One that comes only in leap years is a festival.',
  });

const start = z.strictObject({
  year: year.optional().describe('The year of turn 1.'),
  month: verbatim.optional().describe('The month of turn 1.'),
  day: z.int().min(1).max(1100).optional().describe('Its first day, if turns count weeks or days.'),
});

export const holidaySchema = z.strictObject({
  name: words.describe('What the day is called.'),
  date: verbatim.describe('Its day and month. With a year too, it happens once.'),
  text: line.default([]).describe('How it is kept.'),
  secret,
  id: idField,
});

export const calendarSchema = z.strictObject({
  start: hinted(start, { short: 'month' }).default({}).describe('When play begins.'),
  months: z.array(month).max(100).optional().describe('The default is January to December.'),
  weekdays: hinted(z.array(words).max(100), { commas: true })
    .optional()
    .describe('The days of the week.'),
  firstWeekday: verbatim.optional().describe('The weekday on which year 1 begins.'),
  weekRestarts: flag('Each month begins the week again.'),
  yearZero: flag('There is a year 0 before year 1.'),
  holidays: list(holidaySchema, 'Days that the paper and the timeline mark.'),
});
