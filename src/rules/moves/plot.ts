import type { RuleSystem } from '../system.ts';
import { normalTest, primeOf, scoreOf } from './tests.ts';
import type { Moves } from './types.ts';

const BLOWS = ['attack-base', 'political-attack', 'destroy-resources'];

export const plot: RuleSystem<Moves>['plot'] = {
  // A Faction Test against its opponent, or a Normal Test without one.
  rollStep(turn, scene, { faction, opponent }) {
    const { dice: count, dl: usual } = normalTest(scene.stats(faction));
    const dl = opponent ? primeOf(scene.stats(opponent)) : usual;
    const score = scoreOf(
      scene.roll(turn.dice(faction, 'step'), { for: faction, sides: 6, count }),
    );
    scene.because(`It scores ${score} against DL ${dl}.`);
    return score >= dl ? 'success' : 'failure';
  },

  blowIn(_, { kind, outcome, actor, target }) {
    if (!BLOWS.includes(kind) || !actor || !target) return null;
    const type = outcome === 'failed' ? 'even' : outcome === 'routed' ? 'heavy' : 'light';
    return { by: actor, on: target, type };
  },
};
