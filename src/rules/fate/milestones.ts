import type { Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { conflictsOf } from './conflicts.ts';
import { growMajor, raiseSkills, rearrange, type Growing } from './growth.ts';
import { healByTime, waitOut } from './healing.ts';
import type { MILESTONES } from './orders.ts';
import { allPresent } from './presence.ts';
import type { Severity } from './stats.ts';
import type { Fate } from './types.ts';

type Milestone = (typeof MILESTONES)[number];

/** The severities whose waits count each ending, and those that heal of themselves at it. */
const RECOVERY: Readonly<Record<Milestone, { waits: Severity[]; heals: Severity[] }>> = {
  none: { waits: ['mild'], heals: [] },
  minor: { waits: ['mild'], heals: [] },
  significant: { waits: ['mild', 'moderate'], heals: ['mild'] },
  major: { waits: ['mild', 'moderate', 'severe'], heals: ['mild', 'moderate'] },
};

function milestoneOf({ orders, options, number }: Turn<Fate>): Milestone {
  const sizes = ['major', 'significant', 'minor'] as const;
  const due = sizes.find((size) => options[size] > 0 && number % options[size] === 0);
  return orders.milestone ?? due ?? 'none';
}

function checkOrders(turn: Turn<Fate>, size: Milestone): void {
  const { growth } = turn.orders;
  growth.forEach((given, index) => {
    const order = ['fate', 'growth', index];
    if (!allPresent(turn, order, { factions: [given.faction] })) return;
    const fault = [
      !turn.options.growth && 'The "growth" option is off, so this is skipped.',
      size === 'none' && 'This turn has no milestone, so this is skipped. Add a "milestone".',
      growth.findIndex(({ faction }) => faction === given.faction) < index &&
        "Put all of a faction's choices in one item. This second one is skipped.",
      size !== 'major' &&
        (given.stunt ?? given.durability ?? given.aspect) &&
        'A new "stunt", "durability" or "aspect" needs "milestone: major", so that is skipped.',
    ].find(Boolean);
    if (fault) turn.complain(order, fault);
  });
}

/** The highest box that was marked before this turn. Nothing clears while a conflict is open. */
function boxToClear(turn: Turn<Fate>, faction: Id): number | undefined {
  const { marked } = turn.stats(faction);
  if (marked.length === 0 || conflictsOf(turn, faction).length > 0) return undefined;
  const earlier = turn.events
    .flatMap(({ changes }) => changes)
    .filter(({ id, stat }) => id === faction && stat === 'fate.marked')
    .map(({ from }) => (from ?? []) as readonly number[]);
  return marked.findLast((box) => earlier.every((boxes) => boxes.includes(box)));
}

function reachMilestone(turn: Turn<Fate>, actor: Id, size: Exclude<Milestone, 'none'>): void {
  const index = turn.orders.growth.findIndex(({ faction }) => faction === actor);
  const given = turn.orders.growth[index];
  const order = given && ['fate', 'growth', index];
  const cleared = boxToClear(turn, actor);
  const grows = turn.options.growth && (size !== 'minor' || given);
  if (!cleared && !grows) return;
  turn.play('milestone', { actor, order }, (scene) => {
    scene.set(actor, { marked: scene.stats(actor).marked.filter((box) => box !== cleared) });
    if (!grows) return size;
    const growing: Growing = {
      scene,
      faction: actor,
      dice: turn.dice(actor, 'growth'),
      given: given ?? {},
      refuse: (key, message) => turn.complain([...(order ?? []), key], message),
    };
    rearrange(growing);
    raiseSkills(growing, size !== 'minor');
    return size === 'major' && growMajor(growing) ? 'established' : size;
  });
}

/** Ends the session, and with it perhaps a scenario or an arc. */
export function endSession(turn: Turn<Fate>): void {
  const size = milestoneOf(turn);
  checkOrders(turn, size);
  for (const faction of turn.world.active()) {
    waitOut(turn, faction, RECOVERY[size].waits);
    healByTime(turn, faction, RECOVERY[size].heals);
    if (size !== 'none') reachMilestone(turn, faction, size);
  }
}
