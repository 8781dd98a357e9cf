import * as z from 'zod';
import { itemField, personField, type Item } from '../fields.ts';
import type { Id } from '../ids.ts';
import type { Stats } from '../world.ts';
import { HIGHEST_RANK, LOWEST_RANK, SKILLS, USES } from './skills.ts';
import type { Skill, Skills, Stunt } from './skills.ts';
import { STARTING_SKILLS, STARTING_STUNT } from './stock.ts';

export const ALLEGIANCES = ['hostile', 'allegiant', 'controlled'] as const;
export const SEVERITIES = ['mild', 'moderate', 'severe'] as const;
export const TROUBLES = ['scandal', 'desertion', 'debt', 'discord'] as const;
export type Severity = (typeof SEVERITIES)[number];
export type Trouble = (typeof TROUBLES)[number];

export const MAX_ASPECTS = 5;
export const MAX_BOXES = 12;
export const MAX_POINTS = 100;

/** A consequence that a faction has taken. */
export interface Consequence {
  readonly severity: Severity;
  readonly trouble: Trouble;
  /** The GM's wording, if there is one. */
  readonly name: Item | null;
  /** Who still has a free invoke on it. */
  readonly opening: Id | null;
  readonly cause: string | null;
  /** Null until it is renamed; then how many sessions, scenarios or arcs have yet to end. */
  readonly wait: number | null;
}

/** An aspect that a faction has created, or a boost. */
export interface Advantage {
  /** Null for a boost. */
  readonly skill: Skill | null;
  readonly name: Item | null;
  /** Null if it serves against anyone. */
  readonly against: Id | null;
  readonly invokes: number;
  readonly turn: number;
  readonly cause: string;
}

/** One side's record of a conflict. The foe holds its twin. */
export interface Conflict {
  readonly foe: Id;
  readonly since: number;
  /** The GM's fate points. */
  readonly pool: number;
  /** The party members for whom the pool has had no point yet. */
  readonly absent: readonly Id[];
  /** How many consequences this side has taken in it. */
  readonly taken: number;
  /** How many shifts this side has absorbed in it. */
  readonly shifts: number;
  /** The last blow, or the opening. */
  readonly last: string;
}

export interface Feud {
  readonly foe: Id;
  /** The turn in which their first conflict opened. */
  readonly since: number;
  /** The turn and the event in which their latest ended. */
  readonly ended: number;
  readonly last: string;
}

export const stuntSchema = z
  .strictObject({
    name: z.string().min(1).describe('What the stunt is called.'),
    secret: z.boolean().default(false).describe('Players do not see it.'),
    text: z.string().min(1).optional().describe('What it does, in your words.'),
    skill: z.enum(SKILLS).optional().describe('The skill that it improves, or swaps in.'),
    action: z.enum(USES).optional().describe('The action that it is for. The default is all four.'),
    bonus: z.int().min(1).max(4).optional().describe('What it adds. The default is 2.'),
    replaces: z.enum(SKILLS).optional().describe('The skill that "skill" may stand in for.'),
    heals: z.boolean().optional().describe('The faction may heal its own consequences.'),
  })
  .refine(
    ({ skill, action, bonus, replaces }) => skill ?? !(action ?? bonus ?? replaces),
    'A stunt with "action", "bonus" or "replaces" needs a "skill" too.',
  )
  .meta({ short: 'name' });

const backerSchema = z.strictObject({
  member: personField.describe('The party member.'),
  refresh: z.int().min(0).max(10).default(0).describe('Refresh given to the faction as refresh.'),
  stunts: z.int().min(0).max(10).default(0).describe('Refresh given to it as stunts.'),
});
type Backer = z.output<typeof backerSchema>;

const rank = z
  .int()
  .min(LOWEST_RANK)
  .max(HIGHEST_RANK)
  .meta({ range: "A faction's skills run from 4 to 10" })
  .default(LOWEST_RANK);
const ranks = Object.fromEntries(SKILLS.map((skill) => [skill, rank]));

const written = z.strictObject({
  allegiance: z
    .enum(ALLEGIANCES)
    .default('hostile')
    .describe('Yours to play (hostile), inclined to help the party (allegiant), or theirs.'),
  aspects: z.array(itemField).max(MAX_ASPECTS).default([]).describe('Up to five phrases.'),
  skills: z
    .strictObject(ranks as Record<Skill, typeof rank>)
    .optional()
    .describe('From 4 to 10. One that is left out is 4.'),
  stunts: z.array(stuntSchema).max(20).optional().describe('Its stunts.'),
  stress: z.int().min(1).max(MAX_BOXES).default(3).describe('How many stress boxes it has.'),
  consequences: z
    .array(z.enum(SEVERITIES))
    .max(6)
    .default(['mild'])
    .describe('Its consequence slots.'),
  refresh: z
    .int()
    .min(0)
    .max(MAX_POINTS)
    .default(0)
    .describe('Refresh of a controlled faction, besides what its backers give.'),
  backers: z.array(backerSchema).default([]).describe('Who has given it refresh of their own.'),
  waive: z.boolean().default(false).describe('Let a controlled faction exceed the starting build.'),
});
type Written = z.output<typeof written>;

export type FateStats = Readonly<Omit<Written, 'waive' | 'skills' | 'stunts'>> & {
  readonly skills: Skills;
  readonly stunts: readonly Stunt[];
  /** Its own if it is controlled; otherwise the GM's, kept for its next conflict. */
  readonly points: number;
  /** The stress boxes that are used, by number. */
  readonly marked: readonly number[];
  readonly suffered: readonly Consequence[];
  readonly advantages: readonly Advantage[];
  readonly conflicts: readonly Conflict[];
  readonly feuds: readonly Feud[];
  /** Skill raises that it has earned and not yet taken. */
  readonly banked: number;
  /** Without an order, it opens no conflict before this turn. */
  readonly resting: number;
};

export const backing = (backers: readonly Backer[], kind: 'refresh' | 'stunts'): number =>
  backers.reduce((total, backer) => total + backer[kind], 0);

const shapeOf = (skills: Skills): string => Object.values(skills).sort().join();

function breachesOf(stats: Written): [key: keyof Written, rule: string][] {
  const { skills = STARTING_SKILLS, stunts = [] } = stats;
  const checks: [keyof Written, boolean, string][] = [
    ['aspects', [0, 3].includes(stats.aspects.length), 'three aspects'],
    ['skills', shapeOf(skills) === shapeOf(STARTING_SKILLS), 'skills of 7, 6, 6, 5, 5 and 5'],
    [
      'stunts',
      stunts.length <= 1 + backing(stats.backers, 'stunts'),
      'one stunt, and any that its "backers" pay for',
    ],
  ];
  return checks.filter(([, kept]) => !kept).map(([key, , rule]) => [key, rule]);
}

export const statsSchema = written
  .superRefine((stats, context) => {
    const object = (key: keyof Written, message: string): void =>
      context.addIssue({ code: 'custom', path: [key], message });
    if (stats.allegiance !== 'controlled') {
      const message = 'Only a faction with "allegiance: controlled" has refresh of its own.';
      if (stats.refresh > 0) object('refresh', message);
      if (stats.backers.length > 0) object('backers', message);
    } else if (!stats.waive) {
      for (const [key, rule] of breachesOf(stats)) {
        object(key, `A controlled faction starts with ${rule}. To allow this, add "waive: true".`);
      }
    }
  })
  .transform((stats): FateStats => {
    const { allegiance, aspects, skills = STARTING_SKILLS, stress, consequences, backers } = stats;
    // A faction whose skills the GM has written gets no stunt that they did not.
    const stunts = stats.stunts ?? (stats.skills ? [] : [STARTING_STUNT]);
    const refresh = stats.refresh + backing(backers, 'refresh');
    return {
      ...{ allegiance, aspects, skills, stunts, stress, consequences, refresh, backers },
      points: 0,
      marked: [],
      suffered: [],
      advantages: [],
      conflicts: [],
      feuds: [],
      banked: 0,
      resting: 0,
    };
  });

/** Version 1 listed who had paid in a conflict, whose pool had counted the whole party. */
export function migrate(stored: Stats): FateStats {
  const stats = stored as FateStats;
  const conflicts = stats.conflicts.map(({ foe, since, pool, taken, shifts, last }) => ({
    ...{ foe, since, pool, taken, shifts, last },
    absent: [],
  }));
  return { ...stats, conflicts };
}
