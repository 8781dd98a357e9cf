import type { ImportReport } from '../report.ts';
import type { Export } from './export.ts';
import type { ExportedYear } from './year.ts';

/** Holds our count of days against the export's own. */
function reportDayCount({ dynamic_data }: Export, ours: ExportedYear, report: ImportReport): void {
  const { year, timespan, day, epoch } = dynamic_data;
  const { calendar } = ours;
  const origin = calendar.dayOf({ year: ours.firstYear, month: 0, day: 1 });
  const counts = (['numbers', 'days'] as const)
    .flatMap((counting) => ours.dateOf(timespan, day, year, counting) ?? [])
    .map((date) => calendar.dayOf({ ...date, year }) - origin);
  if (typeof epoch !== 'number') return;
  const both = `${epoch} days up to its current date, and Hearsay ${counts[0] ?? 'finds no such date'}`;
  if (counts.includes(epoch))
    report.came(
      `The export's date, ${calendar.format(origin + epoch)}, agrees with its own day count`,
    );
  else report.look(`The export counts ${both}. Weekdays and spans of time may differ`);
}

/** Tells what an export has that our calendars lack. */
export function reportDifferences(source: Export, year: ExportedYear, report: ImportReport): void {
  const { moons, seasons, cycles, eras, year_data } = source.static_data;
  const { left, look } = report;
  reportDayCount(source, year, report);
  for (const { name, type, interval, week } of year_data.timespans) {
    if (week.length > 0) left('Weeks of their own, in', name);
    if (interval > 1 && type !== 'intercalary')
      look('Months that come only in some years are festivals here, outside the week', name);
  }
  for (const leap of year_data.leap_days) {
    const { name, interval, day } = leap;
    const ignoresOffset = new Set(interval.split(',').map((step) => step.includes('+')));
    if (leap.adds_week_day) left('The added weekday of', name);
    if (leap.offset !== 0 && ignoresOffset.size > 1)
      left('The steps that ignore the offset, in the leap rule of', name);
    if (!leap.intercalary) continue;
    if (year.openingDays.includes(leap))
      look('Days that keep their number, and so have a weekday here', name);
    else if (day === 0 && !leap.not_numbered)
      look('Festivals before their month, whose days are numbered from 1 after them', name);
    else if (day > 0 && day < (year_data.timespans[leap.timespan]?.length ?? 0))
      look('Moved from the middle of their month to its end', name);
  }
  for (const [what, all] of Object.entries({ moons, seasons: seasons.data, cycles: cycles.data }))
    if (all.length > 0) left('What Hearsay does not keep', what);
  for (const { name, settings } of eras) {
    left('Eras, since years are counted straight through', name);
    if (settings.ends_year)
      look('Eras that cut a year short, which here runs its full length', name);
    if (settings.restart)
      look('Eras that count their years anew, so that years here have other numbers', name);
  }
}
