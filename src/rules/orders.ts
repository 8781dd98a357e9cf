import * as z from 'zod';
import { dateField, factionField, idField, itemField, personField, placeField } from './fields.ts';
import { ENDINGS } from './plot/types.ts';
import { ATTITUDES, FACTION_STATUSES, PERSON_STATUSES } from './world.ts';

const date = dateField.optional().describe('The day it happens. The default is the first.');

const steps = z.int().min(0).max(24).optional();

const deedFields = z.strictObject({
  for: factionField.optional().describe('The faction that the party helped.'),
  against: factionField.optional().describe('The faction that the party hurt.'),
  text: z.string().optional().describe('What the party did, as the news should tell it.'),
  date,
  place: placeField.optional().describe('Where it happened.'),
  by: personField.optional().describe('The party member who did it, if only one did.'),
  major: z
    .boolean()
    .default(false)
    .describe('Big enough to stir the factions, and to move a clock by one.'),
  advance: steps.describe('Steps that it adds to the goal of the faction that it helps.'),
  setback: steps.describe('Steps that it takes from the goal of the faction that it hurts.'),
  secret: z.boolean().default(false).describe('Nobody hears of it.'),
  id: idField,
});
export type Deed = z.output<typeof deedFields>;

/** `extra` holds the keys that rule systems add to a deed. */
export function deedSchema(extra: Record<never, never> = {}): z.ZodType<Deed> {
  return deedFields
    .extend(extra)
    .refine((deed) => deed.for ?? deed.against, 'A deed needs "for" or "against", with a faction.')
    .refine(
      (deed) => !deed.for || deed.for !== deed.against,
      'A deed cannot be both for and against the same faction.',
    )
    .refine(
      (deed) => !deed.advance || deed.for,
      '"advance" goes with "for", the faction that is helped.',
    )
    .refine(
      (deed) => !deed.setback || deed.against,
      '"setback" goes with "against", the faction that is hurt.',
    );
}

const adjustmentFields = z.strictObject({
  faction: factionField.optional().describe('The faction to change, or the one a person joins.'),
  person: personField.optional().describe('The person to change.'),
  place: placeField.optional().describe('The place to change, or where a person moves to.'),
  stat: z.string().optional().describe('The name of a rule system, a dot, and one of its stats.'),
  by: z.int().min(-100).max(100).optional().describe('How far the stat moves.'),
  to: z.int().min(-100).max(100).optional().describe('What the stat becomes.'),
  attitudes: z.record(factionField, z.enum(ATTITUDES)).optional().describe('New attitudes.'),
  gains: z.array(placeField).optional().describe('Places that it takes.'),
  loses: z.array(placeField).optional().describe('Places that it gives up.'),
  party: z.boolean().optional().describe('The party gains or loses the places.'),
  leader: personField.optional().describe('Its new leader.'),
  seat: placeField.optional().describe('Its new seat.'),
  clock: steps.describe('How many steps of its goal are done.'),
  goal: z.string().optional().describe('The goal whose clock is set, if not the one in hand.'),
  status: z
    .union([z.enum([...new Set([...FACTION_STATUSES, ...PERSON_STATUSES])]), z.string().min(1)])
    .optional()
    .describe('A fall or a return, what becomes of a person, or your word for how a place stands.'),
  captor: factionField.optional().describe('Who holds a person captive.'),
  victor: factionField.optional().describe('Who takes the places of a faction that falls.'),
  role: z.string().optional().describe("A person's new role."),
  leaves: z.boolean().optional().describe('The person leaves their faction.'),
  text: z.string().optional().describe('How the news should tell it.'),
  secret: z
    .boolean()
    .default(false)
    .describe('No news, and the wiki goes on showing the old state.'),
  quiet: z.boolean().default(false).describe('No news, but the wiki shows the change.'),
  date,
  id: idField,
});
export type Adjustment = z.output<typeof adjustmentFields>;

const ADJUSTS = {
  person: ['status', 'role', 'faction', 'place', 'leaves'],
  faction: ['stat', 'attitudes', 'gains', 'loses', 'leader', 'seat', 'status', 'clock'],
  party: ['gains', 'loses'],
  place: ['status'],
} as const;
const COMPANIONS = [
  'by',
  'to',
  'victor',
  'captor',
  'goal',
  'text',
  'secret',
  'quiet',
  'date',
  'id',
];

function faultIn(adjustment: Adjustment): string | null {
  const { stat, by, to, status, victor } = adjustment;
  const whom = (['person', 'faction', 'party', 'place'] as const).find((key) => adjustment[key]);
  if (!whom) return 'An adjustment needs a "faction", a "person", a "place" or "party: true".';
  const allowed: readonly string[] = ADJUSTS[whom];
  const keys = Object.keys(adjustment).filter((key) => key !== whom && !COMPANIONS.includes(key));
  const stray = keys.find((key) => !allowed.includes(key));
  const choices = `For a ${whom}, use ${allowed.join(', ')}.`;
  if (stray) return `"${stray}" does not go with "${whom}". ${choices}`;
  if (keys.length === 0) return `This adjustment changes nothing. ${choices}`;
  const amounts = [by, to].filter((amount) => amount !== undefined).length;
  if (amounts !== (stat ? 1 : 0)) return 'Give "stat" together with either "by" or "to".';
  const statuses: readonly string[] = whom === 'person' ? PERSON_STATUSES : FACTION_STATUSES;
  if (status && whom !== 'place' && !statuses.includes(status)) {
    return `A ${whom}'s status is one of ${statuses.join(', ')}, not "${status}".`;
  }
  if (adjustment.goal && adjustment.clock === undefined) return '"goal" goes with "clock".';
  if (adjustment.captor && (whom !== 'person' || status !== 'captive')) {
    return '"captor" goes with a person and "status: captive".';
  }
  if (victor && victor === adjustment.faction) return 'A faction cannot be its own victor.';
  return victor && status !== 'fallen' ? '"victor" goes with "status: fallen".' : null;
}

export const adjustmentSchema = adjustmentFields.superRefine((adjustment, context) => {
  const message = faultIn(adjustment);
  if (message) context.addIssue({ code: 'custom', message });
});

export const feudSchema = z
  .strictObject({
    factions: z.tuple([factionField, factionField]).describe('The two sides. The first begins it.'),
    stake: z
      .union([placeField, personField, itemField])
      .optional()
      .describe('What it is over: a place, a person, or your own words.'),
    ends: z.enum(ENDINGS).optional().describe('How it ends.'),
    victor: factionField.optional().describe('The side that wins it, and the stake.'),
    secret: z.boolean().default(false).describe('Nobody hears of it.'),
    date,
    id: idField,
  })
  .superRefine(({ factions, ends, victor }, context) => {
    const faults = [
      factions[0] === factions[1] && 'A faction cannot feud with itself.',
      victor && !factions.includes(victor) && 'The "victor" must be one of the two sides.',
      ends === 'victory' && !victor && '"ends: victory" needs a "victor".',
      victor && ends && ends !== 'victory' && `A feud that ends in ${ends} has no "victor".`,
    ];
    for (const message of faults) if (message) context.addIssue({ code: 'custom', message });
  });
export type FeudOrder = z.output<typeof feudSchema>;

/** The part of a turn file that moves the world. */
export interface TurnOrders {
  readonly deeds: readonly Deed[];
  readonly adjust: readonly Adjustment[];
  readonly feuds: readonly FeudOrder[];
  /** How many times the GM has drawn afresh, by system; `all` counts for the whole turn. */
  readonly reroll: Readonly<Record<string, number>>;
  /** Ids of events. */
  readonly veto: readonly string[];
  /** Each system's block by its id, and the values of the keys that systems add to the file. */
  readonly systems: Readonly<Record<string, unknown>>;
}

export const NO_ORDERS: TurnOrders = {
  deeds: [],
  adjust: [],
  feuds: [],
  reroll: {},
  veto: [],
  systems: {},
};
