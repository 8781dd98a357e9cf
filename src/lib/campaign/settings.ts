import { Calendar } from '../../rules/calendar.ts';
import { soundsPlural } from '../../rules/english.ts';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import { systemsOn } from '../../rules/system.ts';
import { calendarOf, holidayOf } from './calendar.ts';
import { distinctTies } from './entries.ts';
import { figure, LIMITS } from './limits.ts';
import { keeping, readLoose, valueAt } from './loose/index.ts';
import type { Reading } from './reading.ts';
import { calendarSchema } from './schemas/calendar.ts';
import { blocksIn } from './schemas/fields.ts';
import { settingsSchema } from './schemas/settings.ts';
import { looseKey } from './slug.ts';
import { readSurvey } from './terrain.ts';
import type { Campaign, Holiday } from './types.ts';
import { mapOf, textIn, type WrittenMap } from './written.ts';

const DEFAULT_TURNS = 3;

/** Comes before the other settings, whose dates are read by it. */
export function readCalendar(
  settings: WrittenMap,
  reading: Reading,
): { calendar: Calendar | null; holidays: Holiday[] } {
  const written = valueAt(settings, 'calendar') ?? mapOf(settings.at);
  const { value, locate, writtenAt } = readLoose(calendarSchema, written, reading);
  const lostMonths = !value?.months && writtenAt(['months']);
  const calendar = value && !lostMonths ? calendarOf(value, locate, reading.report) : null;
  if (!value || !calendar) return { calendar: null, holidays: [] };
  const holidays = value.holidays.flatMap((written, index) => {
    const holiday = holidayOf(written, calendar);
    const typedName = textIn(writtenAt(['holidays', index, 'name']));
    if (!('fault' in holiday)) return [{ ...holiday, typedName, at: locate(['holidays', index]) }];
    reading.report(locate(['holidays', index, 'date']), holiday.fault);
    return [];
  });
  return { calendar, holidays };
}

/** Entries and the calendar are read by themselves. */
function settingsAlone(written: WrittenMap): WrittenMap {
  const apart: readonly string[] = [...ENTRY_KINDS, 'calendar'];
  const pairs = keeping(written, (key) => !apart.includes(key)).pairs.flatMap((pair) => {
    if (looseKey(pair.key.text) !== 'party' || pair.value.type === 'text') return [pair];
    if (pair.value.type === 'list') return [];
    return [{ ...pair, value: keeping(pair.value, (key) => key !== 'members') }];
  });
  return { ...written, pairs };
}

export function readSettings(
  written: WrittenMap,
  reading: Reading,
): Pick<Campaign, 'settings' | 'party' | 'history' | 'rumors'> {
  const schema = settingsSchema(reading.systems);
  const { value, locate } = readLoose(schema, settingsAlone(written), reading);
  const keys = value ?? schema.parse({ title: 'Untitled' });
  const { today, party } = keys;
  const calendar = reading.calendar ?? new Calendar();
  const turns = today === null ? (keys.turns ?? DEFAULT_TURNS) : calendar.turnOf(today);
  if (today !== null && reading.calendar) {
    const at = locate(['today']);
    const begins = calendar.format(calendar.spanOf(1).first);
    if (keys.turns !== undefined)
      reading.report(
        at,
        'Both "turns" and "today" say how far play has come. Keep one of the two.',
      );
    if (turns < 1)
      reading.report(
        at,
        `"today" comes before play begins, on ${begins}. Change it, or the calendar's "start".`,
      );
    if (turns > LIMITS.turns) {
      reading.report(
        at,
        `"today" is more than ${figure(LIMITS.turns)} turns after play begins, on ${begins}. Change it, or the calendar's "start".`,
      );
    }
  }
  const systems = systemsOn(reading.systems, keys.rules);
  const options = blocksIn(systems, keys.options);
  return {
    settings: {
      title: keys.title,
      summary: keys.summary,
      seed: keys.seed,
      turns,
      today,
      rules: systems.map(({ id }) => id),
      options: Object.fromEntries(
        systems.map(({ id, schemas }) => [id, options[id] ?? schemas.options.parse({})]),
      ),
      births: keys.options.births,
      clocks: keys.options.clocks,
      genre: keys.genre,
      tone: keys.tone,
      paper: keys.paper,
      site: keys.site,
      indexed: keys.indexed,
      language: keys.language,
      stats: keys.stats,
      newsletter: keys.newsletter,
      gossip: keys.gossip,
      map: keys.map,
      terrain: keys.terrain ? readSurvey(keys.terrain, locate(['terrain']), reading) : null,
      fonts: keys.fonts,
      words: keys.words,
      locate,
    },
    party: {
      name: party.name,
      plural: party.plural ?? soundsPlural(party.name ?? ''),
      holds: distinctTies(party.holds),
      at: party.at,
      pages: party.pages,
    },
    history: keys.history.map(({ date, ...event }) => ({ ...event, ...date })),
    rumors: keys.rumors,
  };
}
