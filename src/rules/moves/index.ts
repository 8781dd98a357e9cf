import { listWords, numberWords } from '../change-words.ts';
import { named, type Id } from '../ids.ts';
import { followsCause } from '../secret-parts.ts';
import type { RuleSystem } from '../system.ts';
import { isWorldEvent } from '../world-events.ts';
import { offeredAid, reportUnusedAid } from './aid.ts';
import { declareMoves } from './declare.ts';
import { MOVES_EVENTS } from './events.ts';
import { shift } from './levels.ts';
import { obeyMemberOrder, strikeOff } from './members.ts';
import { plot } from './plot.ts';
import type { Round } from './round.ts';
import { describe, plans } from './sheet.ts';
import {
  MAX_HP,
  MAX_LEVEL,
  optionsSchema,
  ordersSchema,
  PERSON_KEYS,
  statsSchema,
  type Moves,
} from './types.ts';
import { countHeads, payUpkeep, reportUnusedSaves } from './upkeep.ts';

const LEVEL = { min: 0, max: MAX_LEVEL };

export const moves: RuleSystem<Moves> = {
  id: 'moves',
  version: 1,
  events: MOVES_EVENTS,
  summary: 'Three moves a turn for each faction, and ranks for the characters to climb.',
  guide: {
    title: 'Join a faction',
    paragraphs: [
      'You can belong to a faction, or to several, and each sends you its plans in private. Once a turn you can help with one of its moves, and earn its favor if that succeeds.',
      'Favor raises you from underling to overling, boss and leader, and a leader chooses the moves. If you work against another faction of yours and fail, you are caught.',
    ],
  },
  schemas: { stats: statsSchema, options: optionsSchema, orders: ordersSchema },
  extraKeys: { person: PERSON_KEYS },
  statNames: { hitpoint: 'hp' },
  adjustable: { resource: LEVEL, influence: LEVEL, hp: { min: 0, max: MAX_HP } },

  schedule(turn) {
    const { world, span } = turn;
    const round: Round = { turn, moves: new Map(), aid: offeredAid(turn) };
    if (turn.number === 1 && world.active().length < 2) {
      const message = 'The moves rules need two factions to work against each other. Add another.';
      turn.complain(['moves'], message);
    }
    turn.orders.members.forEach((given, index) =>
      turn.on(given.date ?? span.first, () =>
        obeyMemberOrder(turn, given, ['moves', 'members', index]),
      ),
    );
    turn.on(span.first, () => {
      const active = world.active();
      for (const faction of active) payUpkeep(turn, faction);
      reportUnusedSaves(turn);
      declareMoves(round, active);
      // Queued after the moves, so that one made on the last day counts.
      turn.on(span.last, () => {
        reportUnusedAid(round);
        for (const faction of world.active()) countHeads(turn, faction);
      });
    });
  },

  answer(turn, event) {
    if (!isWorldEvent(event) || event.kind !== 'person') return;
    if (event.outcome === 'leaves') strikeOff(turn, event);
  },

  plot,
  newborn: (dice) =>
    statsSchema.parse({
      resource: dice.between(3, 4),
      influence: dice.between(3, 4),
      hp: dice.between(3, 5),
    }),

  // A gain mends the lowest of the three and a loss trims the highest, so none runs away.
  gain(scene, faction) {
    const { resource, influence, hp } = scene.stats(faction);
    const level = resource <= influence ? 'resource' : 'influence';
    const lowest = Math.min(resource, influence);
    shift(scene, faction, hp < lowest || lowest === MAX_LEVEL ? 'hp' : level, 1);
  },

  loss(scene, faction) {
    const { resource, influence, hp } = scene.stats(faction);
    const level = resource >= influence ? 'resource' : 'influence';
    shift(scene, faction, hp > Math.max(resource, influence) ? 'hp' : level, -1);
  },

  settle(scene, faction, why) {
    if (why !== 'returned') return;
    const hp = Math.max(1, scene.stats(faction).hp);
    scene.set(faction, { hp, emptied: null, plan: [], traps: [] });
  },

  // Means without followers are worth nothing, and so are followers without means.
  strength: ({ resource, influence, hp }) =>
    Math.sqrt(((resource + influence) / 8) * (Math.min(hp, 12) / 5)),

  changeWords: {
    hp: numberWords('HP'),
    traits: listWords('new trait:', 'lost trait:', (trait: string) => trait.replaceAll('-', ' ')),
    scouted: listWords('weak spot found in', 'weak spot used against', (faction: Id) =>
      named('factions', faction),
    ),
  },
  secrets: { trace: () => followsCause('moves', 'rank') },
  describe,
  plans,
};
