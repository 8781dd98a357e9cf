import * as z from 'zod';
import { story, untold, type Catalogue } from '../catalogue.ts';
import { dateField, facesField, factionField } from '../fields.ts';
import { TELLING_KEYS } from '../telling.ts';

export const INTRIGUE_EVENTS = {
  consolidate: {
    gained: story(['actor'], '{actor} consolidates, and gains Power.'),
    failed: story(['actor'], '{actor} tries to consolidate, and gains nothing.'),
    idle: untold([], 'No faction is left to consolidate.'),
  },
  respect: {
    gained: story(['actor'], '{actor} wins respect, and gains Presence.'),
    failed: story(['actor'], '{actor} seeks respect, and gains nothing.'),
    idle: untold([], 'No faction is left to win respect.'),
  },
  undermine: {
    weakened: story(['actor'], '{actor} is undermined, by nobody in particular.'),
    held: story(['actor'], '{actor} weathers a trouble unharmed.'),
    idle: untold([], 'No faction is left to undermine.'),
  },
  reinforce: {
    gained: story(['actor'], '{actor} reinforces what it does best.'),
    failed: story(['actor'], '{actor} looks for reinforcement, and none comes.'),
    idle: untold([], 'No faction is left to reinforce.'),
  },
  struggle: {
    won: story(['actor', 'target'], '{actor} beats {target} in a trial of strength.'),
    lost: story(['actor', 'target'], '{actor} loses a trial of strength to {target}.'),
    draw: story(['actor', 'target'], '{actor} and {target} struggle, and both lose.'),
    idle: untold([], 'There are too few factions for a struggle.'),
  },
  usurp: {
    won: story(['actor', 'target'], '{actor} usurps the standing of {target}.'),
    lost: story(['actor', 'target'], '{actor} tries to usurp {target}, and is usurped instead.'),
    draw: story(['actor', 'target'], '{actor} tries to usurp {target}, and both lose.'),
    idle: untold([], 'There are too few factions for a usurping.'),
  },
  aggression: {
    won: story(['actor', 'target'], '{actor} attacks {target}, and wins.'),
    lost: story(['actor', 'target'], '{actor} attacks {target}, and is beaten.'),
    draw: story(['actor', 'target'], '{actor} attacks {target}, and both lose.'),
    idle: untold([], 'There are too few factions for an attack.'),
  },
  'new-faction': {
    born: story(['target'], '{target} arises.'),
    idle: untold([], 'No new faction may arise.'),
  },
} as const satisfies Catalogue;

export type IntrigueKind = keyof typeof INTRIGUE_EVENTS;

const score = z.int().min(1).max(100).default(3);

export const statsSchema = z.strictObject({
  presence: score.describe('How widely it is known and felt: usually 1 to 5.'),
  power: score.describe('How hard it can strike: usually 1 to 5.'),
});

export const optionsSchema = z.strictObject({
  rolls: z.int().min(1).max(30).default(1).describe('Rolls on the table each month.'),
});

const rollOrder = z.strictObject({
  kind: z
    .enum(Object.keys(INTRIGUE_EVENTS) as IntrigueKind[])
    .optional()
    .describe('The row of the table.'),
  table: z.int().min(1).max(20).optional().describe('The d20, if it was rolled at the table.'),
  faction: factionField.optional().describe('Who acts.'),
  against: factionField.optional().describe('The other side.'),
  dice: facesField(6).max(2).optional().describe("The d6s, the acting faction's first."),
  outcome: z
    .enum(['won', 'lost', 'draw'])
    .optional()
    .describe('The result for the acting faction, whatever the dice say.'),
  date: dateField.optional(),
  ...TELLING_KEYS,
});
export type RollOrder = z.output<typeof rollOrder>;

export const ordersSchema = z.strictObject({
  rolls: z
    .array(rollOrder)
    .max(100)
    .default([])
    .describe("Each settles part of one of the turn's rolls. Any beyond those are extra."),
  skip: z.boolean().default(false).describe('Make no roll but those that are listed.'),
});

export type IntrigueStats = z.output<typeof statsSchema>;
export type Score = keyof IntrigueStats;

export interface Intrigue {
  stats: IntrigueStats;
  options: z.output<typeof optionsSchema>;
  orders: z.output<typeof ordersSchema>;
  events: typeof INTRIGUE_EVENTS;
}
