import * as z from 'zod';
import { dateField, facesField, factionField, personField } from '../fields.ts';
import type { Deed, TurnOrders } from '../orders.ts';
import { TELLING_KEYS } from '../telling.ts';
import { askDice, REACTIONS } from './odds.ts';

export const CHARACTERISTICS = ['force', 'cunning', 'wealth'] as const;

export const MAX_REPUTATION = 30;

export const pointsField = z.int().min(0).max(MAX_REPUTATION);
export const reactionDiceField = facesField(6).max(2).optional();

const askFields = z.strictObject({
  of: factionField.describe('The faction that the party asks.'),
  for: z.string().min(1).describe('What the party asks for.'),
  scale: z
    .int()
    .min(1)
    .max(4)
    .meta({ range: "An ask's scale runs from 1 (routine) to 4 (all but impossible)" })
    .describe('1 routine, 2 uncommon, 3 rare, 4 all but impossible.'),
  using: z.enum(CHARACTERISTICS).optional().describe('The characteristic that the ask draws on.'),
  modifier: z.int().min(-20).max(20).optional().describe('For the circumstances. Positive helps.'),
  tag: z
    .enum(['helps', 'hinders'])
    .optional()
    .describe("One of the faction's tags takes a die away, or adds one."),
  by: personField.optional().describe('The party member who asks.'),
  contact: z
    .union([z.boolean(), z.literal('hard')])
    .optional()
    .describe(
      'Whether they find anyone to ask; "hard" rolls for it. By default yes, unless veiled.',
    ),
  contactDie: z
    .int()
    .min(1)
    .max(20)
    .optional()
    .describe("A hard contact's d20, if rolled at the table."),
  reaction: z.enum(REACTIONS).optional().describe('Its reaction, whatever the dice say.'),
  reactionDice: reactionDiceField.describe("The reaction's 2d6, if rolled at the table."),
  dice: facesField(10).max(5).optional().describe('The d10s, if rolled at the table.'),
  outcome: z
    .enum(['granted', 'refused', 'fumbled'])
    .optional()
    .describe('The result, whatever the dice say.'),
  spend: z.boolean().optional().describe('Pay reputation equal to the scale, and roll nothing.'),
  cost: pointsField.optional().describe('Spend this much in place of the scale.'),
  loan: pointsField.optional().describe('Spend, for a mission that will be worth this much.'),
  ...TELLING_KEYS,
  secret: z.boolean().default(false).describe('Nobody hears of it.'),
  date: dateField.optional().describe('The day it happens. The default is the first.'),
});
export type Ask = z.output<typeof askFields>;

export function isSpending({ spend, cost, loan }: Ask): boolean {
  return spend ?? (cost !== undefined || loan !== undefined);
}

function faultIn(ask: Ask): string | null {
  if (isSpending(ask) && (ask.dice ?? ask.outcome)) {
    return 'Spending reputation replaces the roll, so leave out "dice" and "outcome".';
  }
  if (ask.contactDie && ask.contact !== 'hard') return '"contactDie" goes with "contact: hard".';
  const count = askDice(ask);
  if (!ask.dice || ask.dice.length === count) return null;
  return `This ask rolls ${count}d10, so "dice" needs ${count} of them, not ${ask.dice.length}.`;
}

export const askSchema = askFields.superRefine((ask, context) => {
  const message = faultIn(ask);
  if (message) context.addIssue({ code: 'custom', message });
});

export const EXTRA_KEYS = {
  turn: { asks: z.array(askSchema).default([]).describe('What the party asked of factions.') },
  deed: {
    reputation: z.int().min(-18).max(18).optional().describe('Reputation earned or lost by it.'),
  },
};

export type RewardedDeed = Deed & { readonly reputation?: number };

export const asksIn = ({ systems }: TurnOrders): readonly Ask[] => (systems.asks ?? []) as Ask[];
