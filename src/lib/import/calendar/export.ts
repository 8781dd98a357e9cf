import { parseFragment } from 'parse5';
import * as z from 'zod';
import { refuse } from '../../campaign/problems.ts';
import { readSource } from '../source.ts';

/** The site writes numbers and switches now as themselves, now as text. */
const whole = z.coerce.number().int();
const count = (usual: number): z.ZodType<number> =>
  z.preprocess((value) => (value === '' ? usual : (value ?? usual)), whole);
const flag = z
  .unknown()
  .optional()
  .transform((value) => [true, 1, 'true', '1'].includes(value as string));
const words = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? '').trim());
/** The site escapes names as it would for a web page. */
const name = words.transform((text) => {
  const [node] = parseFragment(text.replaceAll('<', '&lt;')).childNodes;
  return node && 'value' in node ? node.value : '';
});
const some = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  z.preprocess((value) => (value && !Array.isArray(value) ? value : {}), z.object(shape));
const list = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.preprocess((value) => value ?? [], z.array(item));

const timespan = z.object({
  name,
  type: words,
  length: whole.min(0),
  interval: count(1),
  offset: count(0),
  week: list(words),
});

const leapDay = z.object({
  name,
  intercalary: flag,
  timespan: whole,
  adds_week_day: flag,
  not_numbered: flag,
  /** The day of its month that it follows. */
  day: count(0),
  interval: words,
  /** Then `interval` lists the leap years of a cycle, and `offset` is its length. */
  cyclic_interval: flag,
  offset: count(0),
});

const hiding = some({ hide: flag, hide_full: flag });
const event = z.object({
  name,
  description: words,
  event_category_id: words,
  settings: hiding,
  data: some({
    conditions: list(z.unknown()),
    date: list(whole),
    has_duration: flag,
    duration: count(1),
  }),
});

const exportSchema = z.object({
  name,
  static_data: z.object({
    year_data: z.object({
      first_day: count(1),
      overflow: flag,
      global_week: list(name),
      timespans: z.array(timespan).min(1),
      leap_days: list(leapDay),
    }),
    moons: list(z.unknown()),
    seasons: some({ data: list(z.unknown()) }),
    cycles: some({ data: list(z.unknown()) }),
    eras: list(z.object({ name, settings: some({ ends_year: flag, restart: flag }) })),
    settings: some({
      year_zero_exists: flag,
      hide_events: flag,
      only_reveal_today: flag,
      only_backwards: flag,
    }),
  }),
  dynamic_data: some({ year: count(1), timespan: count(0), day: count(1), epoch: whole.nullish() }),
  events: list(event),
  categories: list(
    z.object({ id: words, name, category_settings: hiding, event_settings: hiding }),
  ),
});

export type Export = z.output<typeof exportSchema>;
export type ExportedEvent = z.output<typeof event>;
export type LeapDay = z.output<typeof leapDay>;

const AGAIN = 'On the Fantasy Calendar site, export the calendar again, and name the saved file.';

export function readExport(file: string): Export {
  const text = readSource(file, AGAIN);
  let data: Record<string, unknown> | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    refuse(file, `This is not a whole JSON file. ${AGAIN}`);
  }
  if (!data?.['static_data']) refuse(file, `This is not a Fantasy Calendar export. ${AGAIN}`);
  const result = exportSchema.safeParse({ categories: data['event_categories'], ...data });
  if (result.success) return result.data;
  return refuse(
    file,
    `The part "${result.error.issues[0]?.path.join('.')}" of this export is missing or damaged. ${AGAIN}`,
  );
}
