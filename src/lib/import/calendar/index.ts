import type { CalendarShape } from '../../../rules/calendar.ts';
import { listed } from '../../../rules/english.ts';
import { yearFault } from '../../campaign/dates.ts';
import { editYaml } from '../../campaign/editor/index.ts';
import { refuse } from '../../campaign/problems.ts';
import { ImportDraft, type Destination, type ImportResult } from '../draft.ts';
import { hashesOf, keysIn, mergeKeys, mergeList, valueAt, type Keys } from '../merge.ts';
import { hashOf } from '../record.ts';
import { counted } from '../report.ts';
import { reportDifferences } from './differences.ts';
import { eventsOf } from './events.ts';
import { readExport, type Export } from './export.ts';
import { ExportedYear } from './year.ts';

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

function writeCalendar(source: Export, year: ExportedYear, draft: ImportDraft): void {
  const { report, record, files, settingsFile } = draft;
  const { shape } = year.calendar;
  const stored = files.text(settingsFile);
  const settings = keysIn(settingsFile, stored) ?? draft.sound();
  const calendar = valueAt(settings, 'calendar');
  const keys = keysOf(shape);
  const months = valueAt(calendar, 'months');
  if (!record.calendar && months && hashOf(months) !== hashOf(keys['months'])) {
    const advice = 'To replace them, take out "calendar" and import again.';
    refuse(settingsFile, `This campaign has months of its own, so nothing was imported. ${advice}`);
  }
  // Once the GM has taken the whole calendar out, it starts afresh.
  const old = calendar ? record.calendar : undefined;
  // The export's date moves on with play, and the campaign's start must not.
  const start = { year: shape.start.year, month: year.calendar.monthName(shape.start.month) };
  const begins = !valueAt(calendar, 'start');
  const dates = mergeKeys(calendar, old?.keys ?? {}, { ...(begins && { start }), ...keys }, [
    'calendar',
  ]);
  if (dates.edits.length > 0 && files.list('chronicle').some((name) => /^\d/.test(name))) {
    const why = 'Another calendar would change the dates of locked turns, so nothing was imported.';
    refuse(settingsFile, `${why} Run "hearsay unlock --from 1" first.`);
  }

  const { holidays, history } = eventsOf(source, year, report);
  const merges = [
    dates,
    mergeList(valueAt(calendar, 'holidays'), old?.holidays ?? [], holidays, [
      'calendar',
      'holidays',
    ]),
    mergeList(valueAt(settings, 'history'), record.calendar?.history ?? [], history, ['history']),
  ];
  const text = editYaml(
    settingsFile,
    stored,
    merges.flatMap(({ edits }) => edits),
  );
  if (text !== stored) files.write(settingsFile, text);
  // Their lines are those of a text that the GM never sees.
  const errors = draft.check().map(({ file, severity, message }) => ({ file, severity, message }));
  if (errors.length > 0) draft.giveUp(errors, 'The calendar would have caused these problems.');
  record.calendar = {
    keys: hashesOf(keys),
    holidays: holidays.map(hashOf),
    history: history.map(hashOf),
  };

  const festivals = shape.months.filter(({ festival }) => festival).length;
  const parts = [
    counted(shape.months.length - festivals, 'month'),
    counted(festivals, 'festival'),
    counted(shape.weekdays.length, 'weekday'),
    counted(holidays.length, 'holiday'),
    counted(history.length, 'event of history', 'events of history'),
  ].filter((part) => !part.startsWith('0'));
  report.came(text === stored ? 'Nothing new' : listed(parts, 'and'));
  if (begins) report.came(`Turn 1 will be ${start.month} ${start.year}`);
  if (shape.months.length - festivals === 1)
    report.look('A turn is a month, and this calendar has only one, so each turn is a year');
  for (const name of merges.flatMap(({ contested }) => contested))
    report.kept('Where the export now says something else', name);
  reportDifferences(source, year, report);
  const hidden = [...holidays, ...history].filter(({ secret }) => secret);
  report.seen(
    `Dates in this calendar, and ${counted(holidays.length + history.length - hidden.length, 'event')}`,
  );
  for (const { name } of hidden) report.seen('Nothing of the hidden events', name);
}

export function importCalendar(file: string, destination: Destination): ImportResult {
  const source = readExport(file);
  const fault = yearFault(source.dynamic_data.year, true);
  if (fault) refuse(file, `The year ${source.dynamic_data.year} is too far off. ${fault}`);
  const { timespans } = source.static_data.year_data;
  if (!timespans.some((one) => one.type !== 'intercalary' && one.length > 0 && one.interval <= 1)) {
    const advice = 'Add one, and export it again.';
    refuse(file, `A calendar needs at least one month that comes every year. ${advice}`);
  }
  const draft = new ImportDraft(file, destination);
  writeCalendar(source, new ExportedYear(source), draft);
  return draft.save();
}
