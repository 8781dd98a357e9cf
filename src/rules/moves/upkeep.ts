import { named, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { shift } from './levels.ts';
import { normalTest, scoreOf } from './tests.ts';
import type { Moves } from './types.ts';

/** At this level or below, upkeep bites. */
export const LOW = 2;

function saveAgainstDesertion(turn: Turn<Moves>, actor: Id): void {
  const index = turn.orders.saves.findIndex(({ faction }) => faction === actor);
  const given = turn.orders.saves[index];
  turn.play('desertion', { actor, order: given ? ['moves', 'saves', index] : null }, (scene) => {
    const { dice, dl } = normalTest(scene.stats(actor));
    const call = { for: actor, sides: 6, count: dice, given: given?.dice };
    const score = scoreOf(scene.roll(turn.dice(actor, 'save'), call));
    scene.because(`Influence is ${LOW} or less. The save scores ${score} against DL ${dl}.`);
    if (given?.outcome) scene.because('The GM chose the outcome.');
    if (given?.outcome ? given.outcome === 'won' : score >= dl) return 'held';
    shift(scene, actor, 'hp', -1);
    scene.assign({ harmed: [actor] });
    return 'deserted';
  });
}

export function payUpkeep(turn: Turn<Moves>, actor: Id): void {
  const { resource, influence, hp } = turn.stats(actor);
  if (resource <= LOW && influence > 0) {
    turn.play('upkeep', { actor, harmed: [actor] }, (scene) => {
      scene.because(`It starts the turn on Resource ${resource}.`);
      shift(scene, actor, 'influence', -1);
      return 'slipped';
    });
  }
  if (turn.stats(actor).influence <= LOW && hp > 0) saveAgainstDesertion(turn, actor);
}

export function reportUnusedSaves(turn: Turn<Moves>): void {
  turn.orders.saves.forEach(({ faction }, index) => {
    if (turn.events.some(({ kind, actor }) => kind === 'desertion' && actor === faction)) return;
    const message = `${named('factions', faction)} makes no save this turn, so this item does nothing. Only a faction with followers and ${LOW} Influence or less makes one.`;
    turn.complain(['moves', 'saves', index], message);
  });
}

function hasRecruited(turn: Turn<Moves>, faction: Id): boolean {
  return turn.events.some(({ changes }) =>
    changes.some(
      ({ id, stat, from, to }) =>
        id === faction && stat === 'moves.hp' && Number(to) > Number(from),
    ),
  );
}

/** Disbands a faction whose last two turns ended at 0 HP, unless it gained a follower in this one. */
export function countHeads(turn: Turn<Moves>, actor: Id): void {
  const { hp, emptied, grudges } = turn.stats(actor);
  if (hp > 0) return;
  turn.play('disband', { actor, cause: grudges.at(-1)?.event ?? null }, (scene) => {
    scene.spend(actor, { emptied: turn.number });
    if (emptied !== turn.number - 1 || hasRecruited(turn, actor)) return 'looming';
    scene.because('It ends a second turn running on 0 HP, and has recruited nobody.');
    if (!scene.fall(actor)) return 'spared';
    scene.assign({ harmed: [actor] });
    return 'disbanded';
  });
}
