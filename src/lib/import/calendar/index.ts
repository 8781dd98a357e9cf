import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { CalendarShape } from '../../../rules/calendar.ts';
import { yearFault } from '../../campaign/dates.ts';
import { refuse } from '../../campaign/problems.ts';
import { listed } from '../../campaign/suggest.ts';
import { counted, type Account } from '../account.ts';
import { Editable, printsOf, type Keys } from '../editable.ts';
import { fingerprint } from '../ledger.ts';
import { staged, type Destination, type Stage } from '../stage.ts';
import { eventsOf } from './events.ts';
import { readExport, type Export } from './export.ts';
import { Year } from './year.ts';

function keysOf({ months, weekdays, firstWeekday, weekRestarts, yearZero }: CalendarShape): Keys {
  return {
    months: months.map(({ name, days, festival, leap }) => {
      const [only] = leap.length === 1 ? leap : [];
      const rules = only?.days === 1 && only.offset === 0 ? only.every : leap;
      return { name, days, ...(festival && { festival }), ...(leap.length > 0 && { leap: rules }) };
    }),
    weekdays: weekdays.length > 0 ? weekdays : undefined,
    firstWeekday: weekRestarts ? undefined : weekdays[firstWeekday],
    weekRestarts: weekRestarts || undefined,
    yearZero: yearZero || undefined,
  };
}

function tellOfTheRest({ static_data }: Export, account: Account): void {
  const { moons, seasons, cycles, eras } = static_data;
  const lacking = Object.entries({
    moons,
    seasons: seasons.data,
    cycles: cycles.data,
  });
  for (const [what, { length }] of lacking)
    if (length > 0) account.tell('left', 'What Hearsay does not keep', what);
  for (const { name, settings } of eras) {
    account.tell('left', 'Eras, since years are counted straight through', name);
    if (settings.ends_year)
      account.tell('look', 'Eras that cut a year short, which here runs its full length', name);
    if (settings.restart)
      account.tell(
        'look',
        'Eras that count their years anew, so that years here have other numbers',
        name,
      );
  }
}

function bring(source: Export, year: Year, stage: Stage): void {
  const { account, ledger, settingsFile } = stage;
  const { shape } = year.calendar;
  const settings = new Editable(settingsFile, stage.read(settingsFile));
  if (!settings.isPlain) stage.load();
  const keys = keysOf(shape);
  const before = ledger.calendar;
  const months = settings.print('calendar', 'months');
  if (!before && months && months !== fingerprint(keys['months']))
    refuse(
      settingsFile,
      'This campaign has months of its own, so nothing was imported. To replace them, take out "calendar" and import again.',
    );
  // Once the GM has taken the whole calendar out, it starts afresh.
  const old = settings.print('calendar') ? before : undefined;
  // The export's date moves on with play, and the campaign's start must not.
  const start = { year: shape.start.year, month: year.calendar.monthName(shape.start.month) };
  const begins = !settings.print('calendar', 'start');
  const kept = settings.merge(old?.keys ?? {}, { ...(begins && { start }), ...keys }, ['calendar']);
  const chronicle = join(stage.folder, 'chronicle');
  if (
    settings.text() !== null &&
    existsSync(chronicle) &&
    readdirSync(chronicle).some((name) => /^\d/.test(name))
  )
    refuse(
      settingsFile,
      'Another calendar would change the dates of locked turns, so nothing was imported. Run "hearsay unlock --from 1" first.',
    );

  const { holidays, history } = eventsOf(source, year, account);
  kept.push(
    ...settings.mergeList(old?.holidays ?? [], holidays, ['calendar', 'holidays']),
    ...settings.mergeList(before?.history ?? [], history, ['history']),
  );
  const text = settings.text();
  if (text !== null) stage.put(settingsFile, text);
  const faults = stage.faults();
  if (faults.length > 0)
    stage.giveUp(
      faults.map(({ file, severity, message }) => ({ file, severity, message })),
      'The calendar would have caused these problems.',
    );
  ledger.calendar = {
    keys: printsOf(keys),
    holidays: holidays.map(fingerprint),
    history: history.map(fingerprint),
  };

  const festivals = shape.months.filter(({ festival }) => festival).length;
  const parts = [
    counted(shape.months.length - festivals, 'month'),
    counted(festivals, 'festival'),
    counted(shape.weekdays.length, 'weekday'),
    counted(holidays.length, 'holiday'),
    counted(history.length, 'past event'),
  ].filter((part) => !part.startsWith('0'));
  account.tell('came', text === null ? 'Nothing new' : listed(parts, 'and'));
  if (begins) account.tell('came', `Turn 1 will be ${start.month} ${start.year}`);
  if (shape.months.length - festivals === 1)
    account.tell(
      'look',
      'A turn is a month, and this calendar has only one, so each turn is a year',
    );
  if (kept.length > 0) account.tell('kept', 'Where the export now says something else', ...kept);
  year.recount(account);
  tellOfTheRest(source, account);
  const hidden = [...holidays, ...history].filter(({ secret }) => secret);
  account.tell(
    'seen',
    `Dates in this calendar, and ${counted(holidays.length + history.length - hidden.length, 'event')}`,
  );
  for (const { name } of hidden) account.tell('seen', 'Nothing of the hidden events', name);
}

export function importCalendar(file: string, destination: Destination): string[] {
  const source = readExport(file);
  const fault = yearFault(source.dynamic_data.year, true);
  if (fault) refuse(file, `The year ${source.dynamic_data.year} is too far off. ${fault}`);
  const { timespans } = source.static_data.year_data;
  if (
    !timespans.some(
      ({ type, length, interval }) => type !== 'intercalary' && length > 0 && interval <= 1,
    )
  )
    refuse(
      file,
      'A calendar needs at least one month that comes every year. Add one, and export it again.',
    );
  const year = new Year(source);
  return staged(file, destination, (stage) => bring(source, year, stage));
}
