import * as z from 'zod';
import { dateField, idField, placeField } from '../../../rules/fields.ts';
import { usualRules, type RuleSystem } from '../../../rules/system.ts';
import type { PastDate } from '../dates.ts';
import { LIMITS } from '../limits.ts';
import { GENRES, TONES } from '../types.ts';
import { calendarSchema } from './calendar.ts';
import { entrySchemas } from './entries.ts';
import {
  hinted,
  image,
  line,
  list,
  marked,
  maybe,
  PARTY_PLACE_SYNONYMS,
  partyPlace,
  rumorSchema,
  secret,
  systemBlocks,
  tie,
  verbatim,
  words,
} from './fields.ts';
import { paceField } from './pace.ts';

const site = verbatim.transform((typed, context) => {
  const url = URL.parse(/^[a-z][a-z+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
  if (url && /^https?:$/.test(url.protocol) && !/^[./]/.test(typed)) {
    return `${url.origin}${url.pathname.replace(/\/index\.html$/, '')}/`
      .replace(/(?<!:)\/+/g, '/')
      .replace(/:\/+/, '://');
  }
  const message =
    '"site" is the address at which players open the wiki, such as https://example.org/fenmark/.';
  context.addIssue({ code: 'custom', message });
  return z.NEVER;
});

const language = verbatim.transform((typed, context) => {
  try {
    const locale = new Intl.Locale(typed.replaceAll('_', '-'));
    if (locale.language.length <= 3) return locale.baseName;
  } catch {
    // Worded below.
  }
  context.addIssue({
    code: 'custom',
    message: '"language" is a short code, such as en, de or pt-BR.',
  });
  return z.NEVER;
});

const newsletter = z.strictObject({
  title: maybe(words, 'The name of the paper.'),
  motto: maybe(words, 'The line under its name.'),
  first: z.int().min(0).max(1_000_000).default(1).describe("The number of turn 1's issue."),
});

const share = z.number().min(0).max(1000);
const gossip = z
  .strictObject({
    count: z.int().min(0).max(50).default(3).describe('How many rumors each issue brings.'),
    true: share.default(5).describe('The share of them that are true.'),
    distorted: share.default(3).describe('The share that get something wrong.'),
    false: share.default(2).describe('The share that are made up.'),
  })
  .refine(
    (shares) => shares.true + shares.distorted + shares.false > 0,
    'At least one share must be above 0. For no gossip at all, write "count: 0".',
  );

const pastEvent = z.strictObject({
  date: marked<PastDate>('past').describe('A day, a month with its year, or only a year.'),
  text: line.describe('What happened.'),
  name: line.default([]).describe('How a story recalls it, such as "the breaking of the dyke".'),
  secret,
  id: idField,
});

const party = z.strictObject({
  name: maybe(words, 'What the news calls the party.'),
  plural: z.boolean().optional().describe('Whether the news says "are" of it, and not "is".'),
  holds: list(tie(placeField), 'The places that it owns.'),
  at: partyPlace,
  pages: z.boolean().default(false).describe('Each member gets a locked page on the wiki.'),
});

const options = z.strictObject({
  births: z.boolean().default(true).describe('Whether new factions may arise in play.'),
  clocks: z
    .boolean()
    .default(true)
    .describe('Whether goals have clocks, and feuds and people are played.'),
});

const keys = z.strictObject({
  title: words.describe('The name of the campaign.'),
  summary: line.default([]).describe('One line about it.'),
  seed: verbatim.default('hearsay').describe('Any words. The same seed rolls the same dice.'),
  turn: paceField
    .default('month')
    .describe('How long a turn lasts: month, week, season, session, or such as "10 days".'),
  turns: z
    .int()
    .min(0)
    .max(LIMITS.turns)
    .optional()
    .describe('How many turns are played. The default is 3.'),
  today: maybe(dateField, 'In place of "turns": the last day that players know of.'),
  genre: z
    .enum(GENRES)
    .default('fantasy')
    .describe('Picks the look, and the names of what arises in play.'),
  tone: z.enum(TONES).default('plain').describe('The mood of the news.'),
  paper: hinted(z.enum(['a4', 'letter']), { synonyms: { usletter: 'letter' } })
    .default('a4')
    .describe('The size of the handouts.'),
  site: maybe(site, 'The address at which players open the wiki.'),
  indexed: z.boolean().default(true).describe('Whether search engines may list the wiki.'),
  language: language.default('en').describe('The language that you write in, such as en or de.'),
  stats: z
    .enum(['words', 'numbers', 'none'])
    .default('words')
    .describe("What players see of factions' stats."),
  newsletter: hinted(newsletter, {
    short: 'title',
    synonyms: { firstnumber: 'first', number: 'first', name: 'title' },
  })
    .prefault({})
    .describe('The paper, which has an issue each turn.'),
  gossip: hinted(gossip, { short: 'count' })
    .prefault({})
    .describe('How much is rumored, and how truly.'),
  map: maybe(image, 'Your own map, a picture in assets/.'),
  terrain: maybe(verbatim, 'The coast and borders of the drawn map, a file that an import made.'),
  fonts: list(marked<string>('font'), 'Font files in assets/, for letters that ours lack.'),
  words: z.record(verbatim, verbatim).default({}).describe("Your words for the wiki's own."),
  calendar: calendarSchema.optional().describe('Your months, weeks and holidays.'),
  history: list(pastEvent, 'What happened before turn 1.'),
  rumors: list(rumorSchema, 'Your own rumors, heard from the start.'),
});

export type SettingsKeys = z.output<typeof keys> & {
  readonly rules: readonly string[];
  readonly options: z.output<typeof options>;
  readonly party: z.output<typeof party>;
};

export function settingsSchema(systems: readonly RuleSystem[]): z.ZodType<SettingsKeys> {
  const entries = entrySchemas(systems);
  const members = list(entries.people, "The players' characters.");
  const whole = keys.extend({
    rules: z
      .array(z.enum(systems.map(({ id }) => id)))
      .default(usualRules(systems))
      .describe('The rule systems that play the factions.'),
    options: options
      .extend(systemBlocks(systems, 'options', 'Options for'))
      .prefault({})
      .describe('House rules.'),
    party: hinted(party.extend({ members }), {
      shortList: 'members',
      synonyms: PARTY_PLACE_SYNONYMS,
    })
      .prefault({})
      .describe("The players' characters."),
    factions: list(entries.factions, 'Factions, besides those in factions/.'),
    places: list(entries.places, 'Places, besides those in places/.'),
    people: list(entries.people, 'People, besides those in people/.'),
    lore: list(entries.lore, 'Lore, besides that in lore/.'),
  });
  return hinted(whole, { synonyms: { rumours: 'rumors' } });
}
