import { describe, expect, it } from 'vitest';
import { loadCampaign } from '../../src/lib/campaign/load.ts';
import { say } from '../../src/lib/edition/index.ts';
import { reviewCampaign } from '../../src/lib/edition/review.ts';
import { keepPrinted } from '../../src/lib/history/printings.ts';
import { vale } from '../vale.ts';

const paced = (turn, more = () => {}) =>
  vale((parts) => {
    parts.settings.turn = turn;
    more(parts);
  });
const names = (campaign) => campaign.edition().months.map(({ name }) => name);
const set = (campaign, keys) =>
  campaign.reread().change(({ settings }) => Object.assign(settings, keys));
const deed = (date) => ({ deeds: [{ for: 'abbey', text: 'A good deed.', date }] });

function dateOfDeed(turn, number, date) {
  const { files } = paced(turn, ({ turns }) => (turns[number] = deed(date)));
  const { calendar, turnFiles } = loadCampaign(files).campaign;
  return calendar.format(turnFiles.get(number).orders.deeds[0].date);
}

it('a weekly campaign keeps its locked weeks through changes of pace', () => {
  const campaign = paced('week', ({ settings, turns, guild }) => {
    Object.assign(settings, { turns: 5, rules: ['intrigue', 'agendas'] });
    guild.goals = ['take Crag Fort'];
    turns[5] = deed(2);
  });
  campaign.lock();
  const weeks = campaign.edition().months;
  expect(weeks[4]).toMatchObject({
    name: '29 January – 4 February 400',
    dateline: '29 January – 4 February, in the year 400',
    state: 'locked',
  });
  expect(campaign.news(5)).toContain('A good deed.');

  set(campaign, { turn: 'month', turns: 7 }).lock();
  set(campaign, { turn: 'season', turns: 8 });
  expect(names(campaign).slice(5)).toEqual(['5–29 February 400', 'March 400', 'April–June 400']);
  expect(campaign.edition().months.slice(0, 5)).toEqual(weeks);
  expect(campaign.messages()).toEqual([]);
});

it('a campaign by sessions ends each turn where its file says', () => {
  const campaign = paced('session', ({ settings, turns }) => {
    settings.turns = 3;
    turns[1] = { until: '3 January' };
    turns[3] = { until: 2, ...deed('1 February') };
  });
  const sessions = ['1–3 January 400', '4–10 January 400', '11 January – 2 February 400'];
  expect(names(campaign)).toEqual(sessions);
  campaign.lock();
  set(campaign, { turn: '10 days', turns: 4 });
  expect(names(campaign)).toEqual([...sessions, '3–12 February 400']);
  expect(campaign.messages()).toEqual([]);

  campaign.change(({ turns }) => (turns[1].until = '5 January'));
  expect(names(campaign)[0]).toBe(sessions[0]);
  expect(campaign.messages()).toEqual([expect.stringContaining('keeps its last day, 3 January')]);
});

it('a month that was printed can be locked as printed after a change of pace', () => {
  const campaign = paced('month');
  const printed = campaign.news(2);
  keepPrinted(reviewCampaign(campaign.files), 2);
  set(campaign, { turn: 'week', turns: 3 });
  expect(() => campaign.lock()).toThrow('--as-printed');
  expect(campaign.lock({ keep: 'printed' }).turns).toEqual([1, 2]);
  expect(names(campaign)).toEqual(['January 400', 'February 400', '1–7 March 400']);
  expect(campaign.news(2)).toBe(printed);
});

it('a calendar that moves a locked week’s dates is refused', () => {
  const months = (days) => ({ months: [{ name: 'Wet', days }, { name: 'Dry' }] });
  const campaign = paced('week', ({ settings }) => (settings.calendar = months(30)));
  campaign.lock();
  expect(() => set(campaign, { calendar: months(10) }).edition()).toThrow('dates of turn 2');
});

it('"today" and the day of the start count weeks', () => {
  const campaign = paced('Weekly', ({ settings }) => {
    delete settings.turns;
    Object.assign(settings, { today: '20 March 400', calendar: { start: '9 March 400' } });
  });
  expect(campaign.edition().months).toMatchObject([
    { name: '9–15 March 400', state: 'open' },
    { name: '16–22 March 400', state: 'running' },
  ]);
});

describe('dates in a turn file', () => {
  it.each([
    ['week', 5, 30, '30 January 400'],
    ['week', 5, 3, '3 February 400'],
    ['week', 2, 'January', '8 January 400'],
    ['season', 1, '12 March', '12 March 400'],
    ['200 days', 2, '3 January', '3 January 401'],
  ])('by the %s, in turn %i, %s is %s', (pace, turn, typed, date) => {
    expect(dateOfDeed(pace, turn, typed)).toBe(date);
  });

  it.each([
    ['week', deed(20), 'Turn 1 runs from 1 January 400 to 7 January 400'],
    ['season', deed(12), 'could be 12 January 400, 12 February 400 or 12 March 400'],
    ['week', { until: '9 January' }, '"turn: session"'],
    ['session', { until: '9 January 399' }, 'so it cannot end on'],
    ['session', { until: '9 January 499' }, 'days at most'],
    ['7', {}, '"turn: 7 days"'],
    ['0 days', {}, 'is month, week, season, session'],
  ])('by the %s, %j is refused', (pace, file, message) => {
    expect(() => paced(pace, ({ turns }) => (turns[1] = file)).edition()).toThrow(message);
  });

  it('an end that an earlier session has overrun is not taken for next year’s', () => {
    const campaign = paced('session', ({ turns }) => {
      turns[1] = { until: '5 March' };
      turns[2] = { until: '20 February' };
    });
    expect(() => campaign.edition()).toThrow('Turn 2 begins on 6 March 400');
  });
});

describe('interface words', () => {
  it.each([
    ['month', {}, 'The Month Ahead'],
    ['week', {}, 'The Week Ahead'],
    ['session', {}, 'The Days Ahead'],
    ['week', { 'The Month Ahead': 'Demnächst' }, 'Demnächst'],
    ['week', { 'The Week Ahead': 'Coming Up' }, 'Coming Up'],
  ])('by the %s, with %j, say %s', (pace, words, said) => {
    const campaign = paced(pace, ({ settings }) => (settings.words = words));
    expect(say(campaign.edition(), 'The Month Ahead')).toBe(said);
    expect(campaign.messages()).toEqual([]);
  });

  it('a locked issue keeps its own, and the whole wiki names no one length', () => {
    const campaign = paced('month');
    campaign.lock();
    const edition = set(campaign, { turn: 'week', turns: 3 }).edition();
    expect(edition.months.map(({ period }) => period)).toEqual(['month', 'month', 'week']);
    expect(say(edition, 'Month by Month')).toBe('Issue by Issue');
  });
});
