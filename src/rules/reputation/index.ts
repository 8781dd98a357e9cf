import { groupWords, numberWords } from '../change-words.ts';
import { named, type Id } from '../ids.ts';
import { followsCause } from '../secret-parts.ts';
import type { RuleSystem, Scene } from '../system.ts';
import { isWorldEvent } from '../world-events.ts';
import { asksIn, CHARACTERISTICS, EXTRA_KEYS, MAX_REPUTATION } from './ask-order.ts';
import { asking } from './ask-rules.ts';
import { playAsk } from './ask.ts';
import { answerDeed, queueDealings } from './dealings.ts';
import { REPUTATION_EVENTS } from './events.ts';
import { describe, plans } from './sheet.ts';
import {
  MAX_CHARACTERISTIC,
  optionsSchema,
  ordersSchema,
  statsSchema,
  type Reputation,
} from './types.ts';

const RANGE = { min: -MAX_CHARACTERISTIC, max: MAX_CHARACTERISTIC };

/** Fortune moves what a faction is best at, so that merchants stay merchants. */
function step(scene: Scene<Reputation>, faction: Id, by: 1 | -1): void {
  const stats = scene.stats(faction);
  const movable = CHARACTERISTICS.filter((key) => stats[key] !== by * MAX_CHARACTERISTIC);
  const best = movable.sort((a, b) => stats[a] - stats[b]).at(-1);
  if (best) scene.set(faction, { [best]: stats[best] + by });
}

export const reputation: RuleSystem<Reputation> = {
  id: 'reputation',
  version: 1,
  withDeeds: true,
  events: REPUTATION_EVENTS,
  summary: 'What the party can ask of a faction, and the odds of getting it.',
  guide: {
    title: 'Ask for favors',
    paragraphs: [
      'Each faction has its own opinion of you. Deeds and gifts raise it, and working against the faction lowers it.',
      'You can ask any faction for help. The better it thinks of you and the less you ask, the better your odds. You can also spend reputation to be sure of a yes.',
    ],
  },
  schemas: { stats: statsSchema, options: optionsSchema, orders: ordersSchema },
  extraKeys: EXTRA_KEYS,
  statNames: { reputation: 'party', rep: 'party' },
  adjustable: {
    force: RANGE,
    cunning: RANGE,
    wealth: RANGE,
    party: { min: 0, max: MAX_REPUTATION },
  },

  schedule(turn) {
    queueDealings(turn);
    asksIn(turn.file).forEach((ask, index) =>
      turn.on(ask.date ?? turn.span.first, () => playAsk(turn, ask, ['asks', index])),
    );
  },

  answer(turn, event) {
    if (isWorldEvent(event) && event.kind === 'deed') answerDeed(turn, event);
  },

  asking,
  newborn: (dice) =>
    statsSchema.parse(Object.fromEntries(CHARACTERISTICS.map((key) => [key, dice.between(-2, 1)]))),

  gain: (scene, faction) => step(scene, faction, 1),
  loss: (scene, faction) => step(scene, faction, -1),

  strength: ({ force, cunning, wealth }) => 1 + (force + cunning + wealth) / 12,

  changeWords: {
    party: numberWords('The party’s reputation'),
    members: groupWords((member) => `${named('people', member)}’s reputation`),
    cap: numberWords('Cap on reputation'),
  },
  secrets: { trace: () => followsCause('reputation', 'regard') },
  describe,
  plans,
};
