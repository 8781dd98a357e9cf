import * as z from 'zod';
import type { EntryRef } from '../../rules/ids.ts';
import type { Prose } from '../campaign/prose.ts';
import type { Issue, Line, Slot } from '../chronicle/issue.ts';

// A GM may correct a locked turn's wording by hand, so it is checked like any other input.

const ref = z.custom<EntryRef>(
  (value) => typeof value === 'string' && /^(factions|places|people|lore)\/[^/]+$/.test(value),
);
const yes = z.literal(true).optional();
const words = z.union([z.string(), z.number().transform(String)]);
const line: z.ZodType<Line> = z.lazy(() => z.array(z.union([words, node])));
const prose: z.ZodType<Prose<Slot>> = z.lazy(() => z.array(block));

const mention = z.object({
  type: z.literal('mention'),
  ref,
  text: z.string(),
  labelled: yes,
  heading: z.string().optional(),
});

const node = z.discriminatedUnion('type', [
  mention,
  z.object({
    type: z.literal(['emphasis', 'strong', 'delete', 'superscript', 'subscript', 'footnote']),
    children: line,
  }),
  z.object({ type: z.literal('code'), value: z.string() }),
  z.object({ type: z.literal('break') }),
  z.object({
    type: z.literal('link'),
    url: z.string().regex(/^(https?|mailto):/i),
    children: line,
  }),
  z.object({ type: z.literal('recall'), turn: z.int(), story: z.string(), children: line }),
  z.object({
    type: z.literal('image'),
    asset: z.string(),
    alt: z.string(),
    width: z.int().positive().optional(),
  }),
  z.object({
    type: z.literal('name'),
    ref,
    form: z.enum(['start', 'mid', 'headline']),
    short: yes,
    called: z.string().optional(),
    many: yes,
    article: yes,
    possessive: yes,
    plain: yes,
    regardedBy: ref.optional(),
  }),
  z.object({ type: z.literal('agree'), ref, one: z.string(), many: z.string() }),
  z.object({
    type: z.literal('item'),
    owner: ref,
    list: z.string(),
    index: z.int(),
    name: z.string(),
    text: z.string(),
    part: yes,
  }),
  z.object({ type: z.literal('quoted'), source: z.string(), children: line }),
]);

const block = z.discriminatedUnion('type', [
  z.object({ type: z.literal('paragraph'), children: line }),
  z.object({ type: z.literal('heading'), depth: z.int().min(1).max(6), children: line }),
  z.object({ type: z.literal('list'), start: z.int().nullable(), items: z.array(prose) }),
  z.object({ type: z.literal('quote'), blocks: prose }),
  z.object({
    type: z.literal('callout'),
    tone: z.string(),
    fold: z.enum(['open', 'closed']).optional(),
    title: line,
    blocks: prose,
  }),
  z.object({
    type: z.literal('table'),
    align: z.array(z.enum(['left', 'center', 'right']).nullable()),
    rows: z.array(z.array(line)),
  }),
  z.object({ type: z.literal('listing'), value: z.string() }),
  z.object({ type: z.literal(['rule', 'rumors', 'map']) }),
  z.object({ type: z.literal('embed'), source: mention, blocks: prose }),
  z.object({ type: z.literal('faction-card'), faction: mention }),
]);

const story = z.object({
  id: z.string().regex(/^[\w-]+$/),
  channel: z.enum(['crier', 'briefing', 'gossip', 'hook']),
  rank: z.enum(['lead', 'story', 'brief']),
  day: z.int(),
  kicker: line,
  headline: line,
  deck: line,
  body: prose,
  speaker: line,
  to: ref.nullable(),
  private: z.boolean(),
  about: z.array(ref),
  lately: z.array(z.object({ faction: ref, text: line })),
  events: z.array(z.string()),
  truth: z.enum(['true', 'distorted', 'false']),
  correction: line.optional(),
  source: z.string().nullable(),
  matter: z.string().optional(),
});

export const issueSchema: z.ZodType<Issue> = z.object({
  turn: z.int(),
  dateline: words,
  stories: z.array(story),
  standings: z.array(z.object({ faction: ref, words })),
  ahead: z.array(z.object({ day: z.int(), text: line })),
  spent: z.array(z.string()),
});
