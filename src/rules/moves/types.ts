import * as z from 'zod';
import type { Day } from '../calendar.ts';
import { dateField, facesField, factionField, personField } from '../fields.ts';
import { compareText, type Id } from '../ids.ts';
import { TELLING_KEYS } from '../telling.ts';
import {
  AIMED_MOVES,
  MOVES,
  RANKS,
  TRAITS,
  type Move,
  type MOVES_EVENTS,
  type Rank,
  type Trait,
} from './events.ts';

export const MAX_LEVEL = 8;
export const MAX_HP = 1000;
export const MAX_TRAITS = 3;
export const MOVES_A_TURN = 3;
export const FAVOR_FOR_A_RANK = 5;

export type Level = 'resource' | 'influence';

const isAimed = (move: Move): boolean => (AIMED_MOVES as readonly Move[]).includes(move);

/** A party member's place in a faction. Whoever is the faction's `leader` is its Leader. */
export interface Membership {
  readonly member: Id;
  readonly rank: Exclude<Rank, 'leader'>;
  readonly favor: number;
  /** Their last aid failed, and has cost them nothing yet. */
  readonly missed: boolean;
}

export interface Intent {
  readonly move: Move;
  readonly target: Id | null;
  /** The trait to buy, or the one to destroy in place of a level. */
  readonly trait: Trait | null;
}

/** A sabotage that lies in wait for one of its victim's moves. */
export interface Trap {
  readonly by: Id;
  readonly move: Move;
  readonly turn: number;
  /** Spies will show the plan, so the guess cannot be wrong. */
  readonly informed: boolean;
  readonly event: string;
}

export type MovesStats = {
  readonly resource: number;
  readonly influence: number;
  readonly hp: number;
  readonly traits: readonly Trait[];
  readonly members: readonly Membership[];
  /** The moves that are still to come this turn. */
  readonly plan: readonly (Intent & { readonly day: Day })[];
  readonly traps: readonly Trap[];
  /** Whose plan it knows, and for which turn. */
  readonly spied: readonly { readonly faction: Id; readonly turn: number }[];
  /** Those against whom its next Sabotage has advantage. */
  readonly scouted: readonly Id[];
  /** The last unanswered blow from each faction, the latest last. */
  readonly grudges: readonly { readonly faction: Id; readonly event: string }[];
  /** The last turn that it ended on 0 HP. */
  readonly emptied: number | null;
  /** Who led it before a party member did. */
  readonly deposed: Id | null;
};

const level = z
  .int()
  .min(3)
  .max(MAX_LEVEL)
  .meta({ range: 'Resource and Influence start at 3 to 8' })
  .default(4);
const favor = z.int().min(0).max(FAVOR_FOR_A_RANK);

const standing = z.strictObject({
  rank: z
    .enum(['underling', 'overling', 'boss'])
    .default('underling')
    .describe("Their rank. For a Leader, name them as the faction's leader."),
  favor: favor.default(0).describe('Their favor: five buy a rank.'),
});

export const statsSchema = z
  .strictObject({
    resource: level.describe('Money, goods and skilled hands: 3 to 8.'),
    influence: level.describe('Its hold on its own people and on others: 3 to 8.'),
    hp: z.int().min(0).max(MAX_HP).default(5).describe('Followers, about a hundred to the point.'),
    traits: z.array(z.enum(TRAITS)).default([]).describe('Up to three, none twice.'),
    members: z
      .record(personField, standing)
      .default({})
      .describe('Party members who belong to it, by name.'),
  })
  .refine(({ traits }) => traits.length <= MAX_TRAITS && new Set(traits).size === traits.length, {
    path: ['traits'],
    message: 'A faction has three traits at most, and none twice.',
  })
  .transform(({ members, ...written }): MovesStats => ({
    ...written,
    members: Object.entries(members)
      .sort(([a], [b]) => compareText(a, b))
      .map(([member, held]) => ({ member, ...held, missed: false })),
    plan: [],
    traps: [],
    spied: [],
    scouted: [],
    grudges: [],
    emptied: null,
    deposed: null,
  }));

export const optionsSchema = z.strictObject({
  temper: z
    .enum(['calm', 'restless', 'savage'])
    .default('restless')
    .describe('How readily factions without orders come to blows.'),
});

const d6s = facesField(6).max(30).optional();
const verdict = z.enum(['won', 'lost']).optional();

const moveFields = z.strictObject({
  faction: factionField.describe('Who makes the move.'),
  move: z.enum(MOVES).describe('Which move.'),
  against: factionField.optional().describe('Its target.'),
  trait: z.enum(TRAITS).optional().describe('The trait to buy, or to destroy in place of a level.'),
  guess: z.enum(MOVES).optional().describe('The move that a sabotage is meant to wreck.'),
  dice: d6s.describe("The faction's d6s, if they were rolled at the table."),
  outcome: verdict.describe('The result, whatever the dice say.'),
  date: dateField.optional().describe('The day it happens, in place of its turn in the order.'),
  ...TELLING_KEYS,
});
export type MoveOrder = z.output<typeof moveFields>;

function faultIn({ faction, move, against, trait, guess, ...roll }: MoveOrder): string | null {
  if (isAimed(move) && !against) return `The move ${move} needs "against", with a faction.`;
  if (!isAimed(move) && against) return `The move ${move} has no target. Leave out "against".`;
  if (faction === against) return 'A faction cannot move against itself.';
  if (guess && move !== 'sabotage') return '"guess" goes only with sabotage.';
  if (move === 'buy-trait')
    return (roll.dice ?? roll.outcome) ? 'Buying a trait takes no roll.' : null;
  return trait && move !== 'destroy-resources'
    ? '"trait" goes only with buy-trait or destroy-resources.'
    : null;
}

const moveOrder = moveFields.superRefine((order, context) => {
  const message = faultIn(order);
  if (message) context.addIssue({ code: 'custom', message });
});

const aidOrder = z.strictObject({
  member: personField.describe('The party member who helps.'),
  faction: factionField.describe('The faction that they belong to.'),
  move: z
    .enum(MOVES)
    .optional()
    .describe('The move they aid. The default is the first one rolled.'),
  dice: d6s.describe('Their d6s, if they were rolled at the table.'),
  caught: z
    .strictObject({
      mental: d6s.describe('The d6s for talking their way out.'),
      physical: d6s.describe('The d6s for running.'),
      fight: d6s.describe('The d6s for fighting.'),
      outcome: z
        .enum(['explained', 'fled', 'beaten'])
        .optional()
        .describe('How it ends, whatever the dice say.'),
    })
    .optional()
    .describe('What follows if the move fails against another faction of theirs.'),
  ...TELLING_KEYS,
});
export type AidOrder = z.output<typeof aidOrder>;

const memberOrder = z
  .strictObject({
    member: personField.describe('A party member. One who does not belong to the faction joins.'),
    faction: factionField.describe('The faction.'),
    rank: z.enum(RANKS).optional().describe('Their new rank.'),
    favor: favor.optional().describe('Their new favor.'),
    successor: personField.optional().describe('The Boss for whom this Leader steps down.'),
    leaves: z.boolean().default(false).describe('They leave the faction.'),
    date: dateField.optional().describe('The day it happens. The default is the first.'),
    ...TELLING_KEYS,
  })
  .refine(
    ({ rank, favor, successor, leaves }) =>
      [rank !== undefined || favor !== undefined, successor, leaves].filter(Boolean).length <= 1,
    'Give a rank and favor, or "successor", or "leaves", but only one of these at a time.',
  );
export type MemberOrder = z.output<typeof memberOrder>;

export const ordersSchema = z.strictObject({
  orders: z.array(moveOrder).default([]).describe('Moves, up to three for each faction.'),
  aid: z.array(aidOrder).default([]).describe('Help that party members give their factions.'),
  members: z.array(memberOrder).default([]).describe('Joining, leaving, ranks and stepping down.'),
  saves: z
    .array(
      z.strictObject({
        faction: factionField.describe('A faction that starts the turn on 2 Influence or less.'),
        dice: d6s.describe('Its d6s, if they were rolled at the table.'),
        outcome: verdict.describe('The result, whatever the dice say.'),
        ...TELLING_KEYS,
      }),
    )
    .default([])
    .describe('Saves against desertion.'),
  rest: z.array(factionField).default([]).describe('Factions that make only the listed moves.'),
  skip: z.boolean().default(false).describe('No faction makes any move but those listed.'),
});

const score = z.int().min(1).max(30).nullable().default(null);

export const PERSON_KEYS = {
  physical: score.describe('Their Physical score, for the moves rules.'),
  mental: score.describe('Their Mental score, for the moves rules.'),
};

export interface Moves {
  stats: MovesStats;
  options: z.output<typeof optionsSchema>;
  orders: z.output<typeof ordersSchema>;
  events: typeof MOVES_EVENTS;
}
