import * as z from 'zod';
import { dateField, factionField, idField, placeField } from '../../../rules/fields.ts';
import { adjustmentSchema } from '../../../rules/orders.ts';
import { GOAL_KINDS, PRIZES } from '../../../rules/plot/types.ts';
import { flag, hinted, line, list, maybe, verbatim, words } from './fields.ts';

const MOST_STEPS = 24;

const then = list(adjustmentSchema, 'What then changes, written as under "adjust".');

const step = z.strictObject({
  name: maybe(words, 'What is done, to follow "means to".'),
  omen: line.default([]).describe('What players notice when it is done, even of a secret goal.'),
  then,
});

export const goalSchema = hinted(
  z.strictObject({
    name: z.string().min(1).describe('What it works toward, to follow "means to".'),
    id: idField,
    secret: flag('Players see nothing of it but omens, victims and what "then" changes.'),
    kind: z.enum(GOAL_KINDS).optional().describe('What happens when its clock fills.'),
    target: verbatim.optional().describe('The place, faction or person that it aims at.'),
    against: factionField.optional().describe('Who stands to lose, and resists.'),
    place: placeField.optional().describe('Where it comes to a head.'),
    costs: z.enum(PRIZES).optional().describe('What its opponent loses, for the kind "other".'),
    kills: z.boolean().optional().describe('Whether the person whom it destroys dies.'),
    standing: z.boolean().optional().describe('It is something to keep, and never finishes.'),
    clock: z.int().min(1).max(MOST_STEPS).optional().describe('How many steps it takes.'),
    steps: z.array(step).max(MOST_STEPS).default([]).describe('Its steps, in order.'),
    due: maybe(dateField, 'The day of its last step. Its steps then need no dice.'),
    then,
  }),
  { synonyms: { opponent: 'against', goal: 'name', segments: 'clock', deadline: 'due' } },
);

export type GoalKeys = z.output<typeof goalSchema>;
