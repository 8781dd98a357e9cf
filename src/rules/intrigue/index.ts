import type { Day } from '../calendar.ts';
import { wordFor, type StatRow } from '../sheet.ts';
import type { RuleSystem, Turn } from '../system.ts';
import { isWorldEvent } from '../world-events.ts';
import { plot } from './plot.ts';
import { lower, raise } from './scores.ts';
import { rollOnTable } from './table.ts';
import {
  INTRIGUE_EVENTS,
  optionsSchema,
  ordersSchema,
  statsSchema,
  type Intrigue,
} from './types.ts';

const PRESENCE = [
  'forgotten',
  'obscure',
  'known locally',
  'well known',
  'felt widely',
  'everywhere',
];
const POWER = ['spent', 'feeble', 'modest', 'capable', 'strong', 'formidable'];
const SCORES = ['presence', 'power'] as const;

function scoreRow(label: string, value: number, words: readonly string[]): StatRow {
  const max = Math.max(6, value);
  return { type: 'level', label: [label], value, max, words: wordFor(value, words), charted: true };
}

/** The text rolls by the month, so a season has several rolls, and most weeks have none. */
function rollsIn({ calendar, span, options }: Turn<Intrigue>): number {
  const madeBefore = (day: Day): number => Math.ceil(calendar.monthsBefore(day) * options.rolls);
  return madeBefore(span.last + 1) - madeBefore(span.first);
}

export const intrigue: RuleSystem<Intrigue> = {
  id: 'intrigue',
  version: 1,
  usual: true,
  events: INTRIGUE_EVENTS,
  summary: 'A roll each month shifts the balance of power.',
  guide: {
    title: 'Tip the balance',
    paragraphs: [
      'A great deed shakes the whole world. It brings a turn of fortune that same day, and nobody can say beforehand whom it will favor.',
    ],
  },
  schemas: { stats: statsSchema, options: optionsSchema, orders: ordersSchema },
  adjustable: { presence: { min: 0, max: 100 }, power: { min: 0, max: 100 } },

  schedule(turn) {
    const { rolls, skip } = turn.orders;
    const count = Math.max(rolls.length, skip ? 0 : rollsIn(turn));
    for (let index = 0; index < count; index++) {
      const name = `roll ${index + 1}`;
      const given = rolls[index] ?? {};
      const order = rolls[index] ? ['intrigue', 'rolls', index] : null;
      turn.on(given.date ?? turn.someDay(name, 'roll'), () =>
        rollOnTable(turn, { name, given, order, cause: null }),
      );
    }
  },

  answer(turn, event) {
    if (turn.orders.skip || !isWorldEvent(event) || event.kind !== 'deed') return;
    if (!turn.file.deeds[Number(event.order?.[1])]?.major) return;
    const roll = { name: event.id, given: {}, order: null, cause: event.id };
    turn.on(turn.today, () => rollOnTable(turn, roll));
  },

  plot,
  newborn: (dice) => ({ presence: dice.between(1, 3), power: dice.between(1, 3) }),

  // A gain mends the weaker score and a loss trims the stronger, so neither runs away.
  gain(scene, faction) {
    const { presence, power } = scene.stats(faction);
    raise(scene, faction, presence <= power ? 'presence' : 'power');
  },

  loss(scene, faction, victor) {
    const { presence, power } = scene.stats(faction);
    lower(scene, faction, presence >= power ? 'presence' : 'power', victor);
  },

  settle(scene, faction, why) {
    for (const score of SCORES.filter((each) => scene.stats(faction)[each] === 0)) {
      if (why === 'returned' || !scene.fall(faction)) scene.set(faction, { [score]: 1 });
    }
  },

  strength: ({ presence, power }) => (presence + power) / 6,

  describe(context, faction) {
    const { presence, power } = context.stats(faction);
    const rows = [scoreRow('Presence', presence, PRESENCE), scoreRow('Power', power, POWER)];
    return [{ title: 'Strength', rows }];
  },
};
