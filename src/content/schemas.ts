// What pages count on in each item. Keys that only the PDFs and the drawings read pass through.
import * as z from 'zod';
import type { Block, Edition, Inline, StatRow, Text } from '../lib/edition/index.ts';

const [string, number, secret] = [z.string(), z.number(), z.boolean()];
const list = <Item extends z.ZodType>(item: Item): z.ZodType<readonly z.output<Item>[]> =>
  z.array(item);
/** A node of the syntax tree, or a row of stats. Their kinds are told apart where they are drawn. */
const typed = <Node>(): z.ZodType<Node> =>
  z.custom((node) => typeof (node as { type?: unknown } | null)?.type === 'string');

const ref = z.templateLiteral([z.enum(['factions', 'places', 'people', 'lore']), '/', string]);
const text = list(z.union([string, typed<Inline>()]));
const prose = list(typed<Block>());
const when = z.looseObject({
  day: number,
  turn: number,
  text: string,
  month: string,
  year: number,
});
const named = z.looseObject({ ref: ref.nullable(), name: string, secret });
const listed = list(z.looseObject({ text: string, secret }));
const picture = z.looseObject({ asset: string, alt: string });
const attitude = z.enum(['hostile', 'neutral', 'friendly']);

const entry = z.looseObject({
  ref,
  id: string,
  address: string,
  name: string,
  aliases: listed,
  kind: string.nullable(),
  summary: text,
  description: prose,
  tags: listed,
  image: picture.nullable(),
  facts: list(z.looseObject({ label: string, value: text, secret })),
  revealed: list(z.looseObject({ when, text: prose })),
  secrecy: z.enum(['public', 'secret', 'unmet']),
  cover: string.nullable(),
  news: list(string),
  backlinks: list(ref),
});

const faction = entry.extend({
  status: z.enum(['active', 'veiled', 'fallen']),
  standing: string,
  fell: when.nullable(),
  leader: named.nullable(),
  seat: named.nullable(),
  parent: named.nullable(),
  branches: list(named),
  holds: list(named),
  people: list(named),
  goals: listed,
  assets: listed,
  wants: listed,
  provides: listed,
  relations: list(
    z.looseObject({ faction: ref, attitude, returned: attitude, since: when.nullable(), secret }),
  ),
  stats: list(z.looseObject({ title: string, rows: list(typed<StatRow<Text>>()) })),
});

const place = entry.extend({
  status: string.nullable(),
  in: named.nullable(),
  contains: list(named),
  features: listed,
  holder: named.nullable(),
  tenures: list(z.looseObject({ holder: named.nullable(), since: when.nullable() })),
  seatOf: list(named),
  people: list(named),
});

const person = entry.extend({
  status: z.enum(['active', 'missing', 'captive', 'retired', 'dead']),
  member: z.boolean(),
  role: string.nullable(),
  pronouns: string.nullable(),
  faction: named.nullable(),
  place: named.nullable(),
  leads: list(named),
  goals: listed,
  strengths: listed,
  weaknesses: listed,
});

const article = z.looseObject({
  id: string,
  channel: z.enum(['crier', 'briefing', 'gossip', 'hook']),
  rank: z.enum(['lead', 'story', 'brief']),
  when: when.nullable(),
  kicker: text,
  headline: text,
  deck: text,
  body: prose,
  speaker: text,
  about: list(ref),
});

const month = z.looseObject({
  turn: number,
  number,
  name: string,
  dateline: string,
  state: z.enum(['locked', 'open', 'running', 'ahead']),
  articles: list(article),
  recaps: list(z.looseObject({ when, title: text, text: prose })),
  standings: list(z.looseObject({ faction: ref, words: string })),
  ahead: list(z.looseObject({ when, text })),
});

export const SCHEMAS = {
  factions: faction,
  places: place,
  people: person,
  lore: entry.extend({ status: string.nullable() }),
  months: month,
  rumors: article,
  storylines: z.looseObject({ id: string, title: text, summary: text, articles: list(string) }),
  timeline: z.looseObject({ when, text, article: string.nullable(), secret }),
} satisfies { [Name in keyof Edition]?: z.ZodType };
