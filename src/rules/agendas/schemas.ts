import * as z from 'zod';
import {
  dateField,
  facesField,
  factionField,
  idField,
  itemField,
  personField,
  placeField,
} from '../fields.ts';
import { TELLING_KEYS } from '../telling.ts';

export const KINDS = ['attack', 'revenge', 'build', 'pact', 'goal', 'opening', 'debt'] as const;
export const CAPABILITIES = ['technology', 'culture', 'economy', 'manpower'] as const;
export const TEMPERS = ['ambition', 'stability', 'interest'] as const;
export const RESULTS = ['fumble', 'failure', 'half', 'success', 'double'] as const;
export const MAX_RATING = 5;

/** The ways in which each kind of action can be done. */
export const TOPICS = {
  attack: ['conquer', 'sabotage', 'subjugate', 'destroy', 'supplant'],
  revenge: [],
  build: CAPABILITIES,
  pact: ['friendship', 'alliance', 'exploitation', 'trade', 'vassalage'],
  goal: ['wealth', 'renown', 'knowledge', 'faith', 'security'],
  opening: [],
  debt: [],
} as const;

const kinds = z.array(z.enum(KINDS)).default([]);
const days = z.int().min(1).max(10_000);
const rating = z.int().min(0).max(MAX_RATING).default(2);
const answer = z.enum(['yes', 'no', 'unclear']).optional();

export const answersSchema = z.strictObject({
  knowledge: answer.describe("Is it within the faction's role?"),
  power: answer.describe('Is it plainly within its power?'),
  precedent: answer.describe('Has it been done before?'),
  foreign: answer.describe('Does it rely on foreign methods?'),
  opposition: answer.describe('Is a faction strongly opposed, and able to interfere?'),
});

const actionFields = z.strictObject({
  description: itemField.optional().describe('What it means to do, as in "dredge the harbor".'),
  duration: days.optional().describe('How many days it takes.'),
  due: dateField.optional().describe('The day it falls due, in place of a duration.'),
  kind: z.enum(KINDS).optional().describe('The kind of action. With a description, goal.'),
  how: z
    .enum([...TOPICS.attack, ...TOPICS.build, ...TOPICS.pact, ...TOPICS.goal])
    .optional()
    .describe('The way it is done, such as conquer, economy or trade.'),
  target: factionField.optional().describe('The victim, partner or creditor.'),
  place: placeField.optional().describe('Where it happens, or the place to take.'),
  subfaction: z.boolean().optional().describe('A build founds a new faction under this one.'),
  answers: answersSchema.optional().describe('Your answers to the questions of its Save.'),
  firm: z.boolean().optional().describe('It keeps to this action even when it is harmed.'),
  secret: z.boolean().optional().describe('Players never hear of it.'),
});
export type WrittenAction = z.output<typeof actionFields>;

/** What the GM means by an action, where `kind` is left out. */
export function kindOf(action: WrittenAction): (typeof KINDS)[number] {
  const { kind, how, subfaction, description, target } = action;
  const byTopic = KINDS.find((each) => TOPICS[each].some((topic) => topic === how));
  return kind ?? byTopic ?? (subfaction ? 'build' : target && !description ? 'attack' : 'goal');
}

function checkAction(action: WrittenAction, context: z.RefinementCtx): void {
  const kind = kindOf(action);
  const topics: readonly string[] = TOPICS[kind];
  const choices = topics.length > 0 ? `Choose from ${topics.join(', ')}.` : 'Leave "how" out.';
  const faults = [
    action.how &&
      !topics.includes(action.how) &&
      `"${action.how}" does not go with the kind "${kind}". ${choices}`,
    ['attack', 'revenge', 'pact', 'debt'].includes(kind) &&
      !action.target &&
      `An action of the kind "${kind}" needs a "target".`,
    kind === 'build' && action.target && 'A build has no "target".',
    kind !== 'build' && action.subfaction && '"subfaction" goes with "kind: build".',
    action.duration && action.due !== undefined && 'Give "duration" or "due", not both.',
  ];
  for (const message of faults) if (message) context.addIssue({ code: 'custom', message });
}

export const debtSchema = z.strictObject({
  to: factionField.describe('Whom it owes.'),
  for: itemField.optional().describe('What for.'),
  due: dateField.optional().describe('When it must pay. Without a date the debt just stands.'),
  secret: z.boolean().default(false).describe('Players do not know of it.'),
});

const factSchema = z.strictObject({
  fact: itemField.describe('Something true of the leader.'),
  helps: kinds.describe('The kinds of action on which it gives +1.'),
  hinders: kinds.describe('The kinds of action on which it gives -1.'),
});

export const statsSchema = z.strictObject({
  action: actionFields
    .superRefine(checkAction)
    .optional()
    .describe('The action that it starts with.'),
  advantages: z.array(itemField).default([]).describe('What gives it an edge, the chief first.'),
  debts: z.array(debtSchema).default([]).describe('What it owes to other factions.'),
  facts: z.array(factSchema).default([]).describe("The leader's Facts, and what each bears on."),
  role: kinds.describe('The kinds of action that are plainly its business.'),
  unsuited: kinds.describe('The kinds of action that are plainly not its business.'),
  foreign: kinds.describe('The kinds of action for which it relies on foreign methods.'),
  technology: rating.describe('Its tools and learning, 0 to 5.'),
  culture: rating.describe('Its social and cultural reach, 0 to 5.'),
  economy: rating.describe('Its money and legal standing, 0 to 5.'),
  manpower: rating.describe('Its hands and soldiers, 0 to 5.'),
  ambition: rating.describe('0 to 5. The most ambitious faction causes a crisis.'),
  stability: rating.describe('0 to 5. The least stable faction suffers a shortage.'),
  interest: rating.describe('0 to 5. The least interesting idle faction gets a new desire.'),
  relevant: z.boolean().optional().describe('Whether it matters to the party, if you know best.'),
});

export const USUAL_LENGTHS = { shortest: 14, longest: 60 };

export const optionsSchema = z
  .strictObject({
    shortest: days
      .default(USUAL_LENGTHS.shortest)
      .describe('The fewest days that a new action takes.'),
    longest: days.default(USUAL_LENGTHS.longest).describe('The most days that a new action takes.'),
  })
  .refine(({ shortest, longest }) => shortest <= longest, '"shortest" is above "longest".');

const faction = factionField.describe('The faction.');
const factions = z.array(factionField).default([]);
const date = dateField.optional().describe('The day it happens. The default is the first.');

const actionOrder = actionFields
  .extend({ faction, date, text: TELLING_KEYS.text, id: idField })
  .superRefine(checkAction);

export const saveOrder = z.strictObject({
  faction,
  dice: facesField(6).length(2).optional().describe('The 2d6, if rolled at the table.'),
  answers: answersSchema.optional().describe('Your answers to the five questions.'),
  modifier: z.int().min(-10).max(10).optional().describe('Anything further, such as help.'),
  result: z.enum(RESULTS).optional().describe('The result, whatever the dice say.'),
  blame: factionField.optional().describe('Who is behind the problem, if it fails.'),
  offends: factions.describe('Bystanders who are harmed or offended by the outcome.'),
  benefits: factions.describe('Bystanders who gain by the outcome.'),
  tempts: factions.describe('Bystanders who see an opening in the outcome.'),
  ...TELLING_KEYS,
});

export const eventOrder = z.strictObject({
  dice: facesField(6).length(2).optional().describe('The 2d6 on the table of random events.'),
  details: facesField(6).max(2).optional().describe("The row's own d6s, in order."),
  faction: factionField.optional().describe('Whom it befalls, or whom a new faction frightens.'),
  date: dateField.optional().describe('With a date it is an extra event, on that day.'),
  ...TELLING_KEYS,
});

export const ordersSchema = z.strictObject({
  actions: z.array(actionOrder).default([]).describe('Each replaces the action of a faction.'),
  saves: z.array(saveOrder).default([]).describe("Each settles a faction's next Save this turn."),
  rolls: z
    .array(z.strictObject({ faction, table: z.int().min(1).max(6).describe('The d6.') }))
    .default([])
    .describe("Each takes a faction's next new action from a row of the table."),
  recruits: z
    .array(
      z.strictObject({
        faction,
        member: personField.optional().describe('Whom it asks. Left out, it asks nobody.'),
      }),
    )
    .default([])
    .describe('Whom a faction asks for help with its new actions this turn.'),
  debts: z
    .array(
      debtSchema.extend({
        faction,
        settled: z.boolean().default(false).describe('Strikes out what it owes this creditor.'),
        place: TELLING_KEYS.place,
        text: TELLING_KEYS.text,
        id: idField,
      }),
    )
    .default([])
    .describe('Debts that begin or end on the first day.'),
  events: z.array(eventOrder).max(20).default([]).describe('Each settles one random event.'),
  idle: factions.describe('These drop their actions, and start none unprovoked this turn.'),
  unmoved: factions.describe('These react to nothing this turn.'),
  relevant: z
    .record(factionField, z.boolean())
    .default({})
    .describe('Whether a faction matters to the party, from now on.'),
});
