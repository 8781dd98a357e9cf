import { Calendar, type Day } from '../../rules/calendar.ts';
import type { Pace, SetTurn } from '../../rules/pace.ts';
import { checkedDay, datePartsOf, nextSuchDate, type Dated } from './dates.ts';
import { CampaignFolder } from './folder.ts';
import { figure, LIMITS } from './limits.ts';
import { valueAt } from './loose/index.ts';
import type { Report } from './problems.ts';
import { paceIn } from './schemas/pace.ts';
import { quoted } from './suggest.ts';
import { turnFilesIn } from './turn-files.ts';
import type { WrittenMap, WrittenText } from './written.ts';
import { readYaml } from './yaml.ts';

function textUnder(...[written, key]: Parameters<typeof valueAt>): WrittenText | null {
  const value = valueAt(written, key);
  return value?.type === 'text' && value.text.trim() ? value : null;
}

/** Each turn file's `until`. Their other faults are reported when they are read in full. */
function writtenEnds({ files }: CampaignFolder): [number, WrittenText][] {
  const ignore: Report = () => undefined;
  const folder = new CampaignFolder(files, ignore);
  return [...turnFilesIn(folder, ignore)].flatMap(([turn, file]) => {
    const until = folder.read(file, (source) => textUnder(readYaml(source), 'until'));
    return until ? [[turn, until]] : [];
  });
}

/** A month alone means its last day. */
function readEnd(calendar: Calendar, typed: string, turn: number): Dated<{ day: Day }> {
  const parts = datePartsOf(calendar, typed, 'day');
  if ('fault' in parts) return parts;
  const { first } = calendar.spanOf(turn);
  const date = nextSuchDate(calendar, parts, first);
  const day = parts.day ?? calendar.daysIn(date.year, date.month);
  const found = checkedDay(calendar, { ...date, day });
  if ('fault' in found) return found;
  const begins = `Turn ${turn} begins on ${calendar.format(first)}`;
  if (found.day < first) return { fault: `${begins}, so it cannot end on ${quoted(typed)}.` };
  if (found.day - first >= LIMITS.turnDays)
    return { fault: `${begins}, and can last ${figure(LIMITS.turnDays)} days at most.` };
  const months = calendar.monthNumber(found.day) - calendar.monthNumber(first);
  const wraps = parts.year === undefined && date.year !== calendar.dateOf(first).year;
  // More likely a day that an earlier session has overrun than one nearly a year away.
  if (wraps && months > calendar.monthsAYear / 2)
    return {
      fault: `${begins}, after ${quoted(typed)}. Give a later day, or write "${calendar.format(found.day)}" if you mean that.`,
    };
  return found;
}

/** The calendar with its turns. It comes before all other dates, which are read by it. */
export function pacedCalendar(
  plain: Calendar,
  settings: WrittenMap,
  folder: CampaignFolder,
  locked: readonly SetTurn[],
  report: Report,
): Calendar | null {
  const typed = textUnder(settings, 'turn');
  const pace: Pace | null = typed ? paceIn(typed.text) : 'month';
  if (pace === null) return null;
  const set = Object.fromEntries(locked.map((turn, index) => [index + 1, turn]));
  let calendar = new Calendar({ ...plain.shape, pacing: { pace, set } });
  if (![pace, ...locked.map((turn) => turn.pace)].includes('session')) return calendar;
  for (const [turn, { text, at }] of writtenEnds(folder).sort(([a], [b]) => a - b)) {
    if (calendar.paceOf(turn) !== 'session') continue;
    const end = readEnd(calendar, text, turn);
    const kept = locked[turn - 1]?.last;
    if (kept !== undefined) {
      const message = `Turn ${turn} is locked, and keeps its last day, ${calendar.format(kept)}. To change that, run "hearsay unlock --from ${turn}".`;
      if (!('day' in end) || end.day !== kept) report(at, message, 'warning');
    } else if ('fault' in end) report(at, end.fault);
    else calendar = calendar.withTurns({ [turn]: { pace, last: end.day } });
  }
  return calendar;
}
