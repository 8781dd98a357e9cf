// What pages count on in each item. Keys that only the PDFs and the drawings read pass through.
import * as z from 'zod';
import type { ListName } from '../lib/site/extracts.ts';

const [string, number, secret] = [z.string(), z.number(), z.boolean()];
const list = z.array;
/** A node of the syntax tree, or a row of stats. Their kinds are told apart where they are drawn. */
const node = z.object({ type: string });

const ref = z.templateLiteral([z.enum(['factions', 'places', 'people', 'lore']), '/', string]);
const text = list(z.union([string, node]));
const prose = list(node);
const when = z.object({ day: number, turn: number, text: string, month: string, year: number });
const named = z.object({ ref: ref.nullable(), name: string, secret });
const listed = list(z.object({ text: string, secret }));
const picture = z.object({ asset: string, alt: string });
const attitude = z.enum(['hostile', 'neutral', 'friendly']);

const entry = z.object({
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
  facts: list(z.object({ label: string, value: text, secret })),
  revealed: list(z.object({ when, text: prose })),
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
  clocks: list(z.looseObject({ text: string.nullable(), secret, ended: when.nullable() })),
  assets: listed,
  wants: listed,
  provides: listed,
  relations: list(
    z.object({ faction: ref, attitude, returned: attitude, since: when.nullable(), secret }),
  ),
  stats: list(z.object({ title: string, rows: list(node) })),
});

const place = entry.extend({
  status: string.nullable(),
  in: named.nullable(),
  contains: list(named),
  features: listed,
  holder: named.nullable(),
  tenures: list(z.object({ holder: named.nullable(), since: when.nullable() })),
  seatOf: list(named),
  people: list(named),
});

const person = entry.extend({
  status: z.enum(['active', 'missing', 'captive', 'wounded', 'deposed', 'retired', 'dead']),
  captor: named.nullable(),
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

const article = z.object({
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

const month = z.object({
  turn: number,
  number,
  name: string,
  dateline: string,
  state: z.enum(['locked', 'open', 'running', 'ahead']),
  articles: list(article),
  recaps: list(z.object({ when, title: text, text: prose })),
  standings: list(z.object({ faction: ref, words: string })),
  ahead: list(z.object({ when, text })),
});

export const SCHEMAS = {
  factions: faction,
  places: place,
  people: person,
  lore: entry.extend({ status: string.nullable() }),
  months: month,
  rumors: article,
  storylines: z.object({ id: string, title: text, summary: text, articles: list(string) }),
  timeline: z.object({ when, text, article: string.nullable(), secret }),
} satisfies Record<ListName, z.ZodType>;
