import * as z from 'zod';
import { dateField, idField, personField, placeField } from '../../../rules/fields.ts';
import type { EntryRef } from '../../../rules/ids.ts';
import { adjustmentSchema, deedSchema, feudSchema, type Deed } from '../../../rules/orders.ts';
import { extraKeys, type RuleSystem } from '../../../rules/system.ts';
import {
  flag,
  hinted,
  line,
  list,
  marked,
  maybe,
  only,
  ONLY_SYNONYMS,
  PARTY_PLACE_SYNONYMS,
  partyPlace,
  prose,
  rumorSchema,
  secret,
  systemBlocks,
  verbatim,
} from './fields.ts';

const date = dateField.optional().describe('The day it happens. The default is the first.');
const eventId = verbatim.toLowerCase();

const reveal = z.strictObject({
  entry: verbatim.describe('An entry, or Entry/label for one of its secrets.'),
  announce: flag('It is news, too.'),
  only,
  date,
});

const story = z.strictObject({
  headline: line.optional().describe('Its headline.'),
  text: prose.default([]).describe('The story.'),
  channel: z.enum(['crier', 'briefing', 'hook']).optional().describe('How it reaches the players.'),
  from: maybe(marked<EntryRef>('speaker'), 'The person or faction that gives a briefing.'),
  to: maybe(personField, 'The party member whom a hook addresses, and who alone gets it.'),
  only,
  place: maybe(placeField, 'Where it happens.'),
  lead: flag('It opens the paper.'),
  date,
  secret,
  id: idField,
});

const recap = z.strictObject({
  title: line.default([]).describe('What the game night is called.'),
  text: prose.describe('What the party did.'),
  date,
  secret,
  id: idField,
});

const rewrite = z
  .strictObject({
    headline: maybe(line, 'Your headline.'),
    text: maybe(prose, 'Your story.'),
    gossip: flag('The paper leaves it out, and only gossip tells it.'),
    outcome: maybe(eventId, 'The outcome that you wrote for. You are warned if it changes.'),
  })
  .refine(
    ({ headline, text, gossip }) => headline ?? text ?? gossip,
    'A rewrite needs a "text", a "headline" or "gossip: true".',
  );

const draws = z.union([z.int().min(0).max(1000), z.boolean().transform(Number)]);

const keys = z.strictObject({
  party: hinted(z.strictObject({ at: partyPlace }), { short: 'at', synonyms: PARTY_PLACE_SYNONYMS })
    .prefault({})
    .describe('Where the party is, from this turn on.'),
  adjust: list(adjustmentSchema, 'Changes that you make outright.'),
  feuds: list(
    hinted(feudSchema, {
      shortList: 'factions',
      synonyms: {
        between: 'factions',
        sides: 'factions',
        winner: 'victor',
        end: 'ends',
        over: 'stake',
      },
    }),
    'Feuds that begin, get a stake, or end.',
  ),
  reveal: list(
    hinted(reveal, {
      short: 'entry',
      synonyms: { name: 'entry', what: 'entry', to: 'only', ...ONLY_SYNONYMS },
    }),
    'Secrets that the players have learned.',
  ),
  news: list(
    hinted(story, { short: 'headline', synonyms: { title: 'headline', ...ONLY_SYNONYMS } }),
    'Your own stories.',
  ),
  recaps: list(hinted(recap, { short: 'text' }), "What the party did, for the turn's page."),
  rumors: list(rumorSchema, 'Your own rumors.'),
  veto: hinted(z.array(eventId), { commas: true })
    .default([])
    .describe('Ids of events that must not happen.'),
  rewrite: z
    .record(eventId, hinted(rewrite, { short: 'text' }))
    .default({})
    .describe('Your words for events, by their ids.'),
});

export type TurnKeys = z.output<typeof keys> & { readonly deeds: Deed[]; readonly reroll: object };

export function turnSchema(systems: readonly RuleSystem[]): z.ZodType<TurnKeys> {
  const afresh = (what: string): z.ZodOptional =>
    draws.optional().describe(`Fresh draws of ${what}.`);
  const reroll = z.strictObject({
    all: afresh('the whole turn'),
    ...Object.fromEntries(systems.map(({ id }) => [id, afresh(`the ${id} rules alone`)])),
  });
  const deed = deedSchema(extraKeys(systems, 'deed'));
  const whole = z.strictObject({
    until: verbatim
      .optional()
      .describe('Under "turn: session", its last day. The default is a week.'),
    deeds: list(deed, 'What the party did for or against factions.'),
    ...extraKeys(systems, 'turn'),
    ...keys.shape,
    reroll: hinted(reroll, { short: 'all' }).default({}).describe('How many times to draw afresh.'),
    ...systemBlocks(systems, 'orders', 'Orders for'),
  });
  return hinted(whole, {
    synonyms: { rumours: 'rumors', recap: 'recaps', reveals: 'reveal', adjustments: 'adjust' },
  });
}
