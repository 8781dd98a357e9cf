import * as z from 'zod';
import type { Subject } from '../events.ts';
import { dateField, factionField, personField } from '../fields.ts';
import { compareText, type Id } from '../ids.ts';
import { TELLING_KEYS } from '../telling.ts';
import { MAX_REPUTATION, pointsField, reactionDiceField } from './ask-order.ts';
import type { REPUTATION_EVENTS } from './events.ts';
import { REACTIONS } from './odds.ts';

export const MAX_CHARACTERISTIC = 4;

/** Reputation that a faction will give once something has happened. */
export interface Promised {
  readonly worth: number;
  readonly member: Id | null;
  readonly event: string;
  readonly subject: Subject | null;
}

export type ReputationStats = {
  readonly force: number;
  readonly cunning: number;
  readonly wealth: number;
  /** The party's reputation, and that of each member who has none of their own. */
  readonly party: number;
  readonly members: Readonly<Record<Id, number>>;
  /** Where those began. What lies above it has been earned. */
  readonly start: { readonly party: number; readonly members: Readonly<Record<Id, number>> };
  readonly cap: number | null;
  /** The ties that must go before the cap does. */
  readonly renounce: readonly Id[];
  /** Who has renounced this faction: `PARTY`, or members. */
  readonly renouncedBy: readonly Id[];
  /** The factions whose dealings with the party it knows of. A `bonus` is the GM's own figure. */
  readonly knows: readonly { readonly ally: Id; readonly bonus: number | null }[];
  readonly loans: readonly Promised[];
  readonly unproven: readonly Promised[];
};

const characteristic = z
  .int()
  .min(-MAX_CHARACTERISTIC)
  .max(MAX_CHARACTERISTIC)
  .meta({ range: 'Force, Cunning and Wealth run from -4 to +4' })
  .default(0);

export function byId(table: Readonly<Record<Id, number>>): Record<Id, number> {
  return Object.fromEntries(Object.entries(table).sort(([a], [b]) => compareText(a, b)));
}

export const statsSchema = z
  .strictObject({
    force: characteristic.describe('Violence and threats: -4 to +4.'),
    cunning: characteristic.describe('Finding secrets and keeping them: -4 to +4.'),
    wealth: characteristic.describe('Getting money and using it: -4 to +4.'),
    party: pointsField.default(9).describe("The party's reputation with it: usually 3 to 18."),
    members: z
      .record(personField, pointsField)
      .default({})
      .describe("Characters' own reputations, where each has one."),
    cap: pointsField.optional().describe('The most reputation that it will give.'),
    renounce: z
      .array(factionField)
      .default([])
      .describe('Factions that the party must renounce to lift the cap.'),
    knows: z
      .array(factionField)
      .default([])
      .describe('Its allies whose dealings with the party it knows of.'),
  })
  .refine(({ cap, renounce }) => cap !== undefined || renounce.length === 0, {
    path: ['renounce'],
    message: 'Renouncing lifts a cap, so give a "cap" as well.',
  })
  .transform(({ cap = null, members, knows, ...written }): ReputationStats => ({
    ...written,
    members: byId(members),
    start: { party: written.party, members: byId(members) },
    cap,
    renouncedBy: [],
    knows: [...new Set(knows)].sort().map((ally) => ({ ally, bonus: null })),
    loans: [],
    unproven: [],
  }));

export const optionsSchema = z.strictObject({
  fumble: z.enum(['ones', 'tens']).default('ones').describe('The dice that fumble an ask.'),
  track: z
    .enum(['party', 'character'])
    .default('party')
    .describe('One reputation for the party, or one for each character.'),
});

const date = dateField.optional().describe('The day it happens. The default is the first.');
const dealing = {
  faction: factionField.describe('The faction that the party deals with.'),
  by: personField.optional().describe('The party member, if only one took part.'),
  date,
};
const secret = z.boolean().default(false).describe('Nobody hears of it.');
const worth = pointsField.default(1).describe('The reputation that it earns.');
const which = z.int().min(1).max(100).default(1);

const list = <Shape extends z.ZodRawShape>(
  shape: Shape,
  about: string,
): z.ZodDefault<
  z.ZodArray<z.ZodObject<Omit<typeof TELLING_KEYS, keyof Shape> & Shape, z.core.$strict>>
> =>
  z
    .array(z.strictObject({ ...TELLING_KEYS, ...shape }))
    .default([])
    .describe(about);

export const ordersSchema = z.strictObject({
  missions: list(
    {
      ...dealing,
      reputation: pointsField.optional().describe('What it earns. Leave it out to settle a loan.'),
      which: which.describe('The loan that it settles: 1 is the oldest.'),
      failed: z.boolean().default(false).describe('The party failed, and earns nothing.'),
      secret,
    },
    'Missions that the party has finished.',
  ),
  goods: list(
    {
      ...dealing,
      what: z.string().min(1).describe('What the party hands over.'),
      reputation: worth,
      secret,
    },
    'Things that the party has brought to factions that want them.',
  ),
  information: list(
    {
      ...dealing,
      reputation: worth,
      believed: z.boolean().default(true).describe('If not, it earns nothing until its proof.'),
    },
    'Secrets that the party has passed on.',
  ),
  proof: list(
    {
      faction: dealing.faction,
      which: which.describe('The information that it settles: 1 is the oldest.'),
      believed: z.boolean().default(true).describe('If not, the information is thrown out.'),
      date,
    },
    'Information that a faction has at last been able to check.',
  ),
  renounce: list(
    {
      ...dealing,
      faction: factionField.describe('The faction that the party breaks with.'),
      cost: pointsField.default(0).describe('The reputation that the party loses with it.'),
      secret,
    },
    'Ties that the party gives up.',
  ),
  connections: list(
    {
      faction: factionField.describe('The faction that finds out.'),
      ally: factionField.describe('Its ally, with which the party has earned reputation.'),
      bonus: pointsField.optional().describe('What that is worth, in place of half.'),
      known: z.boolean().default(true).describe('If not, it no longer counts.'),
      date,
    },
    "Factions that learn of the party's dealings with their allies.",
  ),
  reactions: list(
    {
      ...dealing,
      dice: reactionDiceField.describe('The 2d6, if rolled at the table.'),
      outcome: z.enum(REACTIONS).optional().describe('Its reaction, whatever the dice say.'),
    },
    'Meetings at which the party asks for nothing.',
  ),
  caps: list(
    {
      faction: dealing.faction,
      cap: z.int().min(0).max(MAX_REPUTATION).optional().describe('Leave it out to lift the cap.'),
      renounce: z.array(factionField).default([]).describe('Renouncing these lifts the new cap.'),
      date,
    },
    'New limits on reputation.',
  ),
});

export interface Reputation {
  stats: ReputationStats;
  options: z.output<typeof optionsSchema>;
  orders: z.output<typeof ordersSchema>;
  events: typeof REPUTATION_EVENTS;
}
