import type { GameEvent } from '../events.ts';
import { followsCause } from '../secret-parts.ts';
import type { RuleSystem, Turn } from '../system.ts';
import { isWorldEvent } from '../world-events.ts';
import { playCharacter } from './characters.ts';
import { FATE_EVENTS } from './events.ts';
import { endSession } from './milestones.ts';
import { FateTurn } from './turn.ts';
import { ordersSchema } from './orders.ts';
import { endWithFeud, plot } from './plot.ts';
import { addBoost } from './points.ts';
import { CHANGE_WORDS, describe, plans } from './sheet.ts';
import { HIGHEST_RANK, LOWEST_RANK, SKILLS } from './skills.ts';
import { MAX_BOXES, MAX_POINTS, migrate, statsSchema } from './stats.ts';
import { gain, loss, newborn, settle, strength } from './steps.ts';
import { playSupport } from './support.ts';
import { optionsSchema, type Fate } from './types.ts';
import { dealAspects, lapse, topUpPoints } from './upkeep.ts';

const RANK = { min: LOWEST_RANK, max: HIGHEST_RANK };
const POINTS = { min: 0, max: MAX_POINTS };

function rewardDeed(turn: Turn<Fate>, { gained: [actor], id: cause, secret }: GameEvent): void {
  if (!actor || !turn.world.isActive(actor)) return;
  turn.play('prepare', { actor, topic: 'contacts', cause, secret }, (scene) => {
    addBoost(scene, actor, null);
    return 'boost';
  });
}

export const fate: RuleSystem<Fate> = {
  id: 'fate',
  version: 2,
  events: FATE_EVENTS,
  summary: 'Long conflicts, in which the party can back or run a faction.',
  guide: {
    title: 'Take a side',
    paragraphs: [
      'You can attack a faction’s good name, create an advantage for one, or help one heal. Factions never attack you in return: they fight each other, and one that takes more than it can bear collapses.',
      'You can pay fate points to help a faction that is on your side, or give up refresh to back one that you run yourselves.',
    ],
  },
  schemas: { stats: statsSchema, options: optionsSchema, orders: ordersSchema },
  adjustable: {
    ...Object.fromEntries(SKILLS.map((skill) => [`skills.${skill}`, RANK])),
    stress: { min: 1, max: MAX_BOXES },
    refresh: POINTS,
    points: POINTS,
    banked: POINTS,
  },

  schedule(turn) {
    const { orders, span } = turn;
    turn.on(span.first, () => {
      lapse(turn);
      dealAspects(turn);
      topUpPoints(turn);
    });
    orders.support.forEach((given, index) =>
      turn.on(given.date ?? span.first, () => playSupport(turn, given, ['fate', 'support', index])),
    );
    orders.characters.forEach((given, index) =>
      turn.on(given.date ?? span.first, () =>
        playCharacter(turn, given, ['fate', 'characters', index]),
      ),
    );
    new FateTurn(turn).schedule();
    // Queued on the last day itself, so that it follows every action of that day.
    turn.on(span.last, () => turn.on(span.last, () => endSession(turn)));
  },

  answer(turn, event) {
    endWithFeud(turn, event);
    if (event.changes.some(({ of, stat }) => stat === 'status' && of === 'factions')) lapse(turn);
    if (turn.options.deeds && isWorldEvent(event) && event.kind === 'deed') rewardDeed(turn, event);
  },

  plot,
  newborn,
  gain,
  loss,
  settle,
  strength,
  changeWords: CHANGE_WORDS,
  dice: { 3: { name: 'the Fate dice', faces: ['−1', '0', '+1'] } },
  secrets: {
    mark: (stats, { item }) => ({
      ...stats,
      aspects: stats.aspects.map(item),
      stunts: stats.stunts.map(item),
      suffered: stats.suffered.map((each) => ({ ...each, name: each.name && item(each.name) })),
      advantages: stats.advantages.map((each) => ({ ...each, name: each.name && item(each.name) })),
    }),
    trace: () => followsCause('fate', 'prepare'),
    subjects: ({ defeats, growth }) => [
      ...defeats.flatMap(({ aspects }) => aspects ?? []),
      ...growth.flatMap(({ aspect, rewrite }) => [aspect ?? [], rewrite?.aspect ?? []].flat()),
    ],
  },
  describe,
  plans,
  migrate,
};
