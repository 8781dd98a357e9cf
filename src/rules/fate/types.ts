import * as z from 'zod';
import type { OrderPath } from '../events.ts';
import type { FATE_EVENTS } from './events.ts';
import type { ActionOrder, ordersSchema } from './orders.ts';
import type { FateStats } from './stats.ts';

const every = (turns: number, size: string): z.ZodDefault<z.ZodInt> =>
  z.int().min(0).max(120).default(turns).describe(`Turns between ${size} milestones; 0 for none.`);

export const optionsSchema = z.strictObject({
  growth: z.boolean().default(true).describe('Factions grow at milestones, as well as heal.'),
  minor: every(1, 'minor'),
  significant: every(3, 'significant'),
  major: every(12, 'major'),
  difficulty: z.int().min(0).max(14).default(6).describe('The number to beat when nobody opposes.'),
  feud: z.int().min(0).max(120).default(9).describe('Turns until a feud is too old for mercy.'),
  temper: z
    .enum(['calm', 'restless', 'savage'])
    .default('restless')
    .describe('How readily factions without orders scheme and open conflicts.'),
  deeds: z
    .boolean()
    .default(false)
    .describe("House rule: the party's deed for a faction gives it a boost."),
});

export interface Fate {
  stats: FateStats;
  options: z.output<typeof optionsSchema>;
  orders: z.output<typeof ordersSchema>;
  events: typeof FATE_EVENTS;
}

/** An action that the GM has ordered or the policy has chosen. */
export interface Intent extends ActionOrder {
  readonly order: OrderPath | null;
  /** For the GM's log. */
  readonly why: string;
  readonly cause?: string | null;
}
