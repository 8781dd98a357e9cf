import * as z from 'zod';
import { factionField, itemField, personField, placeField } from '../../../rules/fields.ts';
import { extraKeys, type RuleSystem } from '../../../rules/system.ts';
import { ATTITUDES, FACTION_STATUSES, PERSON_STATUSES } from '../../../rules/world.ts';
import { EMBLEM_CHARGES, EMBLEM_FIELDS } from '../emblems.ts';
import { LIMITS } from '../limits.ts';
import {
  color,
  flag,
  hinted,
  image,
  items,
  line,
  list,
  maybe,
  prose,
  secret,
  systemBlocks,
  tie,
  verbatim,
  words,
} from './fields.ts';
import { goalSchema } from './goal.ts';

/** What other entries need to know of one in order to refer to it. */
const identity = {
  name: words.optional().describe("What it is called. The default is the file's name."),
  id: verbatim.optional().describe('Its address on the wiki. With an id, renaming it is safe.'),
  autoAddress: flag('Its address is made from its name, even though it has an id.'),
  aliases: list(itemField, 'Other names that find it.'),
  secret: flag('Players get no page for it. Its deeds are news, credited to its cover.'),
  unmet: flag('Players get no page for it, and no news of it.'),
  cover: maybe(words, 'What the news calls it while it is secret, such as "men in grey".'),
};
export const identitySchema = z.strictObject(identity);

const fact = hinted(z.strictObject({ value: line.describe('What the page shows.'), secret }), {
  short: 'value',
  shortList: 'value',
  synonyms: { name: 'value', is: 'value', text: 'value' },
});

const common = {
  ...identity,
  kind: maybe(words, 'What sort of thing it is, such as "merchant guild" or "town".'),
  summary: line.default([]).describe('One line about it.'),
  description: prose.default([]).describe("Its page, in Markdown. A note's body is this."),
  tags: hinted(items, { commas: true })
    .default([])
    .describe('Words that sort it and match it to others.'),
  image: maybe(image, 'A picture in assets/.'),
  facts: z.record(words, fact).default({}).describe('Labels with values, shown beside its text.'),
  since: z.int().min(0).max(LIMITS.turns).default(1).describe('The turn in which it enters play.'),
  gm: hinted(prose, { gmOnly: true }).default([]).describe('Notes that only you read.'),
  secrets: hinted(z.record(verbatim, prose), { gmOnly: true })
    .default({})
    .describe('Labels with secret texts. A turn can reveal each.'),
};

const ENTRY = { synonyms: { colour: 'color', alias: 'aliases', tag: 'tags' } };
const freeStatus = maybe(words, 'How it stands, in your own words, such as "ruined".');

const attitude = hinted(
  z.strictObject({
    is: z.enum(ATTITUDES).describe('Hostile, neutral or friendly.'),
    secret: flag('Players do not learn of it.'),
  }),
  { short: 'is' },
);

const emblem = z.strictObject({
  field: z.enum(EMBLEM_FIELDS).optional().describe('How its ground is divided.'),
  charge: z.enum(EMBLEM_CHARGES).optional().describe('The sign that it bears.'),
  second: color.optional().describe('Its second color.'),
  image: image.optional().describe('Your own picture, in place of a drawn emblem.'),
});

const faction = z.strictObject({
  ...common,
  status: z.enum(FACTION_STATUSES).default('active').describe('How it stands when it enters play.'),
  leader: maybe(tie(personField), 'The person who leads it.'),
  seat: maybe(tie(placeField), 'The place from which it is run.'),
  holds: list(tie(placeField), 'The places that it controls.'),
  parent: maybe(tie(factionField), 'The faction that it is part of.'),
  goals: list(goalSchema, 'What it works toward, one after another, each to follow "means to".'),
  assets: list(itemField, 'What it has to work with.'),
  wants: list(itemField, 'What it needs from others.'),
  provides: list(itemField, 'What it can give to others.'),
  attitudes: z
    .record(factionField, attitude)
    .default({})
    .describe('How it regards other factions.'),
  plural: z.boolean().optional().describe('Whether the news says "are" of it, and not "is".'),
  nature: maybe(
    words.toLowerCase(),
    'Such as realm, army, faith, trade, criminal, police, movement, cult, scholars, horde or creature. The default is read from its kind.',
  ),
  pronouns: maybe(words.toLowerCase(), 'For a faction that is one creature: she, he or it.'),
  color: maybe(color, 'Its color on the map and in its emblem, such as "#8a2f1d" or "dark red".'),
  emblem: hinted(emblem, { short: 'image' })
    .default({})
    .describe('Parts of its emblem that you choose.'),
  protected: flag('It falls only on your order.'),
  background: flag('It keeps its page and its places, and takes no turns.'),
});

const percent = hinted(z.number().min(0).max(100), {
  range: 'A position is a percentage of the map, from 0 to 100',
});

const place = z.strictObject({
  ...common,
  status: freeStatus,
  in: maybe(tie(placeField), 'The larger place that it lies in.'),
  at: maybe(
    z.tuple([percent, percent]),
    'Its spot on the map: percent from the left, and from the top.',
  ),
  features: list(itemField, 'What stands there, for stories to mention.'),
  protected: flag('It changes hands only on your order.'),
});

const person = z.strictObject({
  ...common,
  status: z
    .enum(PERSON_STATUSES)
    .default('active')
    .describe('Only the active speak, lead or are recruited.'),
  role: maybe(words, 'Their title or trade.'),
  faction: maybe(tie(factionField), 'The faction that they belong to.'),
  place: maybe(tie(placeField), 'Where they are found.'),
  pronouns: maybe(words.toLowerCase(), 'Such as she, he/him or they.'),
  protected: flag('No harm comes to them but on your order.'),
  goals: list(itemField, 'What they work toward, each to follow "means to".'),
  strengths: list(itemField, 'What helps them as a leader.'),
  weaknesses: list(itemField, 'What hinders them as a leader.'),
});

const lore = z.strictObject({ ...common, status: freeStatus });

export interface EntrySchemas {
  readonly factions: typeof faction;
  readonly places: typeof place;
  readonly people: typeof person;
  readonly lore: typeof lore;
}

export function entrySchemas(systems: readonly RuleSystem[]): EntrySchemas {
  return {
    factions: hinted(faction.extend(systemBlocks(systems, 'stats', 'Its stats for')), ENTRY),
    places: hinted(place, ENTRY),
    people: hinted(person.extend(extraKeys(systems, 'person')), ENTRY),
    lore: hinted(lore, ENTRY),
  };
}
