import { named, type Id } from '../ids.ts';
import type { RuleSystem } from '../system.ts';
import type { Intrigue } from './types.ts';

/** What a step has to beat when nobody resists it: a faction a little above the average. */
const UNOPPOSED = 4;
const BLOWS: Readonly<Record<string, 'light' | 'heavy'>> = {
  struggle: 'light',
  usurp: 'heavy',
  aggression: 'heavy',
};

export const plot: RuleSystem<Intrigue>['plot'] = {
  // A contest as in the Aggression row, which a draw does not lose.
  rollStep(turn, scene, { faction, opponent }) {
    const total = (id: Id | null): number => {
      const score = id ? Math.max(scene.stats(id).presence, scene.stats(id).power) : UNOPPOSED;
      const [face = 0] = scene.roll(turn.dice(faction, 'step'), { for: id ?? 'odds', sides: 6 });
      scene.because(`${id ? named('factions', id) : 'The odds'}: ${face} + ${score}.`);
      return face + score;
    };
    return total(faction) >= total(opponent) ? 'success' : 'failure';
  },

  blowIn(_, { kind, outcome, actor, target }) {
    const type = BLOWS[kind];
    if (!type || !actor || !target) return null;
    if (outcome === 'lost') return { by: target, on: actor, type };
    return { by: actor, on: target, type: outcome === 'won' ? type : 'even' };
  },
};
