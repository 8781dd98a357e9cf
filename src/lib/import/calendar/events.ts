import { holidayOf } from '../../campaign/calendar.ts';
import { slugOf } from '../../campaign/slug.ts';
import { meansSecret } from '../../campaign/vocabulary.ts';
import type { ImportReport } from '../report.ts';
import type { Export, ExportedEvent } from './export.ts';
import type { ExportedYear } from './year.ts';

export interface Dated {
  readonly name: string;
  readonly date: string;
  readonly text?: string;
  readonly secret?: true;
}

interface Fixed {
  readonly year: number | null;
  readonly timespan: number;
  readonly day: number;
}

/** A condition is `[what, comparison, values]`, a group `[mode, conditions]`, and a joint `["&&"]`. */
function demands(conditions: readonly unknown[]): [string, number][] | null {
  const found: [string, number][] = [];
  for (const condition of conditions) {
    const [what, how, values] = Array.isArray(condition) ? (condition as unknown[]) : [];
    const group = what === '' && Array.isArray(how) && demands(how);
    if (what === '&&') continue;
    if (group) found.push(...group);
    // The first comparison of each sort is "is exactly".
    else if (String(how) !== '0' || !Array.isArray(values)) return null;
    else if (what === 'Date')
      found.push(
        ...['Year', 'Month', 'Day'].map((unit, at): [string, number] => [unit, Number(values[at])]),
      );
    else if (what === 'Year' || what === 'Month' || what === 'Day')
      found.push([what, Number(values[0])]);
    else return null;
  }
  return found;
}

function fixedDate({ data }: ExportedEvent, { static_data }: Export): Fixed | null {
  const all = demands(data.date.length === 3 ? [['Date', '0', data.date]] : data.conditions);
  const given = new Map(all ?? []);
  if (!all || given.size < all.length) return null;
  const { timespans } = static_data.year_data;
  const timespan = given.get('Month') ?? (timespans.length === 1 ? 0 : undefined);
  const day =
    given.get('Day') ??
    (given.has('Month') && timespans[timespan ?? 0]?.length === 1 ? 1 : undefined);
  return timespan === undefined || day === undefined
    ? null
    : { year: given.get('Year') ?? null, timespan, day };
}

/** An event whose category cannot be told is hidden if any category is. */
function isHidden(event: ExportedEvent, { categories, static_data }: Export): boolean {
  const id = event.event_category_id;
  const own = categories.filter(
    (category) => category.id === id || slugOf(category.name) === slugOf(id),
  );
  const possible = id === '' || id === '-1' ? [] : own.length > 0 ? own : categories;
  const switches = [event.settings, ...possible.map(({ category_settings }) => category_settings)];
  const isMarked = [event, ...own].some(({ name }) => meansSecret(name));
  return (
    static_data.settings.hide_events ||
    isMarked ||
    switches.some((one) => one.hide || one.hide_full)
  );
}

/** Whether an event lies in a future that the calendar keeps from its players. */
function isAhead(
  { year, timespan, day }: Fixed,
  { static_data, dynamic_data: now }: Export,
): boolean {
  const { only_reveal_today, only_backwards } = static_data.settings;
  if (year === null || !(only_reveal_today || only_backwards)) return false;
  return (year - now.year || timespan - now.timespan || day - now.day) > 0;
}

/** The loader reads what is left of the HTML. */
const textOf = (html: string): string =>
  html
    .replace(/<\/?(p|br|img)\b[^<>]*>|&nbsp;/gi, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** Events on a fixed date. One that happens only once is history, and no holiday. */
export function eventsOf(
  source: Export,
  year: ExportedYear,
  report: ImportReport,
): Record<'holidays' | 'history', Dated[]> {
  const { calendar } = year;
  const found = { holidays: [] as Dated[], history: [] as Dated[] };
  function add(name: string, fixed: Fixed, text: string, secret: boolean): void {
    const at = year.dateOf(fixed.timespan, fixed.day, fixed.year);
    const date = at ? `${at.day} ${calendar.monthName(at.month)} ${fixed.year ?? ''}`.trim() : '';
    const read = holidayOf({ name, date, text: [], secret }, calendar);
    if (!at || 'fault' in read || read.month !== at.month || read.day !== at.day)
      return report.left('Events on a day that the calendar lacks', name);
    const once = fixed.year !== null;
    const told = once ? text || name : text;
    const event = { name, date, ...(told && { text: told }), ...(secret && { secret }) };
    found[once ? 'history' : 'holidays'].push(event);
  }
  for (const [index, { name }] of year.openingDays.entries())
    if (name) add(name, { year: null, timespan: 0, day: index + 1 }, '', false);
  for (const event of source.events) {
    const name = event.name || 'An unnamed event';
    const fixed = fixedDate(event, source);
    if (!fixed) report.left('Events without one fixed date', name);
    else
      add(
        name,
        fixed,
        textOf(event.description),
        isHidden(event, source) || isAhead(fixed, source),
      );
    if (fixed && event.data.has_duration && event.data.duration > 1)
      report.left('All but the first day of', name);
  }
  return found;
}
