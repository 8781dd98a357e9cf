import * as z from 'zod';
import { dateField, factionField, itemField, personField, placeField } from '../fields.ts';
import { TELLING_KEYS } from '../telling.ts';
import { SKILLS } from './skills.ts';
import { ALLEGIANCES, MAX_ASPECTS, MAX_BOXES, SEVERITIES, stuntSchema, TROUBLES } from './stats.ts';

export const RESULTS = ['fail', 'tie', 'succeed', 'style'] as const;
export const MILESTONES = ['none', 'minor', 'significant', 'major'] as const;

const date = dateField.optional().describe('The day it happens. The default is the first.');
const skill = z.enum(SKILLS, { error: `A faction can use only ${SKILLS.join(', ')}.` });
const count = z.int().min(0).max(20).optional();
const place = z.int().min(1).max(20).optional();

const rolling = {
  dice: z
    .array(z.int().min(-1).max(1))
    .length(4)
    .optional()
    .describe('Four dice rolled at the table, each -1, 0 or 1.'),
  invokes: count.describe('How many aspects it invokes for +2. Free invokes go first.'),
  rerolls: count.describe('How many it invokes to roll again.'),
  payer: personField.optional().describe("The party member who pays for an allegiant's invokes."),
};
export type RollOrder = z.output<z.ZodObject<typeof rolling>>;

const defenderSchema = z.strictObject({
  ...rolling,
  skill: skill.optional().describe('The skill that opposes a scheme or an overcome.'),
  box: z.int().min(0).max(MAX_BOXES).optional().describe('The stress box to mark; 0 for none.'),
  takes: z.array(z.enum(SEVERITIES)).max(6).optional().describe('The consequences to take.'),
  trouble: z.enum(TROUBLES).optional().describe('What kind of consequence it is.'),
  aspect: itemField.optional().describe('The wording of the consequence.'),
});
export type DefenderOrder = z.output<typeof defenderSchema>;

const contesting = {
  ...rolling,
  defender: defenderSchema.optional().describe("The other side's roll and choices."),
  present: z
    .array(personField)
    .optional()
    .describe('The party members in the scene, for your fate points. The default is all.'),
  difficulty: z.int().min(-2).max(20).optional().describe('A fixed number to beat.'),
  outcome: z.enum(RESULTS).optional().describe('The result, whatever the dice say.'),
  shifts: z.int().min(-20).max(30).optional().describe('The margin, whatever the dice say.'),
};
export type ContestOrder = z.output<z.ZodObject<typeof contesting>>;

const ROLLED = [...Object.keys(contesting), 'skill'];

/** The keys that go with each action. */
const ACTIONS = {
  attack: [...ROLLED.filter((key) => key !== 'skill'), 'against', 'boost'],
  scheme: [...ROLLED, 'against', 'aspect'],
  prepare: [...ROLLED, 'aspect', 'lasting'],
  overcome: [...ROLLED, 'against', 'removes'],
  heal: [...ROLLED, 'for', 'consequence', 'aspect'],
  compel: ['number', 'refuse'],
  concede: ['against', 'cedes', 'rebuild'],
  peace: ['against'],
  pass: [],
} satisfies Record<string, string[]>;
type Action = keyof typeof ACTIONS;

const actionFields = z.strictObject({
  faction: factionField.describe('Who acts.'),
  action: z.enum(Object.keys(ACTIONS) as Action[]).describe('What it does.'),
  against: factionField.optional().describe('The other faction. A faction never targets a person.'),
  for: factionField.optional().describe('The faction whose consequence it heals.'),
  skill: skill.optional().describe('The skill that it rolls.'),
  ...contesting,
  boost: z
    .boolean()
    .optional()
    .describe('Whether an attack with style trades a shift for a boost.'),
  aspect: itemField.optional().describe('The wording of the new aspect, or of the healed one.'),
  lasting: z.boolean().optional().describe("The new aspect joins the faction's own."),
  removes: place.describe('Which of its own aspects it overcomes: 1 is the first.'),
  consequence: z.enum(SEVERITIES).optional().describe('Which consequence it heals.'),
  number: place.describe('Which of its aspects is compelled: 1 is the first.'),
  refuse: z.boolean().optional().describe('It pays a fate point to refuse the compel.'),
  cedes: z.boolean().optional().describe('Whether it gives up a place as it concedes.'),
  rebuild: z.boolean().optional().describe('It disbands, and its people found a new faction.'),
  date,
  ...TELLING_KEYS,
  place: placeField.optional().describe('Where it happens, or the place that it concedes.'),
});
export type ActionOrder = z.output<typeof actionFields>;

function faultInAction(order: ActionOrder): string | null {
  const { faction, action, against } = order;
  const telling = action === 'pass' ? ['secret', 'id'] : Object.keys(TELLING_KEYS);
  const allowed = ['faction', 'action', 'date', ...telling, ...ACTIONS[action]];
  const stray = Object.keys(order).find((key) => !allowed.includes(key));
  if (stray) return `"${stray}" does not go with "action: ${action}". Leave it out.`;
  if (against === faction) return 'A faction cannot act against itself.';
  if (order.lasting && !order.aspect) return '"lasting" needs the wording of an "aspect".';
  if (against && order.removes) return 'Give either "against" or "removes", not both.';
  const aimed = action === 'attack' || action === 'scheme';
  return aimed && !against ? `"action: ${action}" needs "against", with a faction.` : null;
}

const characterFields = z.strictObject({
  person: personField.describe('The character who acts.'),
  for: factionField.optional().describe('The faction that they help.'),
  action: z
    .enum(['advantage', 'attack', 'heal'])
    .optional()
    .describe('What they do. The default is an advantage with "for", and else an attack.'),
  consequence: z.enum(SEVERITIES).optional().describe('Which consequence they heal.'),
  boost: z.boolean().optional().describe('An attack with style trades a shift for a boost.'),
  against: factionField.optional().describe('The faction that they attack, or that opposes.'),
  rank: z.int().min(-2).max(10).default(3).describe('Their skill, with any stunt.'),
  skill: skill.optional().describe('The faction skill that is nearest to what they do.'),
  ...contesting,
  backed: factionField.optional().describe('The controlled faction that pays for the invokes.'),
  aspect: itemField.optional().describe('The wording of the advantage, or of the healed aspect.'),
  date,
  ...TELLING_KEYS,
});
export type CharacterOrder = z.output<typeof characterFields>;

export function characterAction(order: CharacterOrder): NonNullable<CharacterOrder['action']> {
  return order.action ?? (order.consequence ? 'heal' : order.for ? 'advantage' : 'attack');
}

function faultInCharacter(order: CharacterOrder): string | null {
  const { for: friend, against } = order;
  const action = characterAction(order);
  if (!friend && !against) return 'A character acts "for" or "against" a faction.';
  if (friend === against) return 'A character cannot act for and against the same faction.';
  if (order.consequence && action !== 'heal') return '"consequence" goes with "action: heal".';
  if (action === 'attack') return friend ? 'An attack takes "against", and no "for".' : null;
  if (order.boost !== undefined) return '"boost" goes only with an attack.';
  if (!friend) return `"action: ${action}" needs "for", with the faction that is helped.`;
  return action === 'heal' && against ? 'Nobody opposes healing. Leave out "against".' : null;
}

const characterSchema = characterFields.superRefine((order, context) => {
  const message = faultInCharacter(order);
  if (message) context.addIssue({ code: 'custom', message });
});

const defeatSchema = z.strictObject({
  faction: factionField.describe('The loser, if it is taken out this turn.'),
  ending: z
    .enum(['collapse', 'takeover', 'spare'])
    .describe('It falls and leaves its places empty, falls and loses them, or lives on.'),
  aspects: z
    .array(itemField)
    .min(1)
    .max(MAX_ASPECTS)
    .optional()
    .describe('Its aspects, if spared.'),
  ...TELLING_KEYS,
});

const supportSchema = z
  .strictObject({
    faction: factionField.describe('The faction.'),
    allegiance: z.enum(ALLEGIANCES).optional().describe('Its new allegiance.'),
    member: personField.optional().describe('The party member who invests refresh.'),
    refresh: z.int().min(1).max(10).optional().describe('How much of it becomes refresh.'),
    stunt: stuntSchema.optional().describe('The stunt that one refresh buys.'),
    withdraw: z.boolean().optional().describe('The party takes back its refresh, and lets go.'),
    date,
    ...TELLING_KEYS,
  })
  .refine(
    ({ allegiance, member, withdraw }) => allegiance ?? member ?? withdraw,
    'Say what changes: "allegiance", a "member" who invests, or "withdraw: true".',
  )
  .refine(
    ({ member, refresh, stunt }) => Boolean(member) === Boolean(refresh ?? stunt),
    'Give "member" together with "refresh" or "stunt".',
  )
  .refine(
    ({ withdraw, member, allegiance }) => !withdraw || (!member && allegiance !== 'controlled'),
    'The party cannot withdraw its support and give it in one order.',
  );
export type SupportOrder = z.output<typeof supportSchema>;

const growthSchema = z
  .strictObject({
    faction: factionField.describe('Whose choices these are.'),
    swap: z.array(skill).length(2).optional().describe('Two skills, a rank apart, to swap.'),
    rewrite: z
      .strictObject({
        number: z.int().min(1).max(20).describe('Which one: 1 is the first.'),
        aspect: itemField.optional().describe('The aspect that takes its place.'),
        stunt: stuntSchema.optional().describe('The stunt that takes its place.'),
      })
      .refine(({ aspect, stunt }) => !aspect !== !stunt, 'Give either "aspect" or "stunt".')
      .optional()
      .describe('An aspect or a stunt to replace.'),
    raise: z.array(skill).max(20).optional().describe('Skills to raise. An empty list banks.'),
    stunt: stuntSchema.optional().describe('Its new stunt, at a major milestone.'),
    durability: z.boolean().optional().describe('It grows tougher, in place of a new stunt.'),
    aspect: itemField.optional().describe('Its new aspect, at a major milestone.'),
    ...TELLING_KEYS,
  })
  .refine(
    ({ swap, rewrite }) => !swap || !rewrite,
    'A milestone allows "swap" or "rewrite", not both.',
  )
  .refine(
    ({ stunt, durability }) => !stunt || !durability,
    'A major milestone gives a "stunt" or "durability", not both.',
  );
export type GrowthOrder = z.output<typeof growthSchema>;

const actionSchema = actionFields.superRefine((order, context) => {
  const message = faultInAction(order);
  if (message) context.addIssue({ code: 'custom', message });
});

export const ordersSchema = z.strictObject({
  actions: z.array(actionSchema).max(200).default([]).describe('What factions do.'),
  characters: z.array(characterSchema).max(200).default([]).describe('What characters do.'),
  defeats: z.array(defeatSchema).default([]).describe('What becomes of those who are taken out.'),
  support: z.array(supportSchema).default([]).describe('Changes of allegiance and refresh.'),
  milestone: z.enum(MILESTONES).optional().describe('The milestone that ends this turn.'),
  growth: z.array(growthSchema).default([]).describe("Factions' choices at that milestone."),
  skip: z.boolean().default(false).describe('No faction acts without an order.'),
});
