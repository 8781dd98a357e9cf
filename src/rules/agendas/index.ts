import { numberWords } from '../change-words.ts';
import type { RuleSystem } from '../system.ts';
import { AGENDAS_EVENTS } from './events.ts';
import { lower, raise, totalOf } from './fortunes.ts';
import { plot } from './plot.ts';
import { answer, schedule } from './procedure.ts';
import {
  CAPABILITIES,
  MAX_RATING,
  optionsSchema,
  ordersSchema,
  statsSchema,
  TEMPERS,
} from './schemas.ts';
import { secrets } from './secrets.ts';
import { describe, plans } from './sheet.ts';
import type { Agendas } from './types.ts';

const AVERAGE = statsSchema.parse({});

export const agendas: RuleSystem<Agendas> = {
  id: 'agendas',
  version: 1,
  usual: true,
  events: AGENDAS_EVENTS,
  summary: 'Plans that fall due on the calendar, and answers to them.',
  guide: {
    title: 'Step into their plans',
    paragraphs: [
      'A busy faction is working toward one thing, which falls due on a day of the calendar. It may ask one of you for help.',
      'Factions answer what you do. One that you harm may drop its plans to take revenge on whoever you helped.',
    ],
  },
  schemas: { stats: statsSchema, options: optionsSchema, orders: ordersSchema },
  statNames: { tech: 'technology' },
  adjustable: Object.fromEntries(
    [...CAPABILITIES, ...TEMPERS].map((rating) => [rating, { min: 0, max: MAX_RATING }]),
  ),
  schedule,
  answer,

  plot,
  newborn: (dice) => ({
    ...AVERAGE,
    ...Object.fromEntries(CAPABILITIES.map((rating) => [rating, dice.between(1, 2)])),
    ...Object.fromEntries(TEMPERS.map((rating) => [rating, dice.between(1, 4)])),
  }),

  gain: (scene, faction) => raise(scene, faction),
  loss: (scene, faction, victor) => lower(scene, faction, victor),

  settle(scene, faction, why) {
    if (why === 'returned') scene.set(faction, { current: null, grudge: null, veiledOn: null });
    if (totalOf(scene.stats(faction)) > 0) return;
    if (why === 'returned' || !scene.fall(faction)) raise(scene, faction);
  },

  strength: (stats) => totalOf(stats) / totalOf(AVERAGE),
  changeWords: { lost: numberWords('Advantages lost') },
  secrets,
  describe,
  plans,
};
