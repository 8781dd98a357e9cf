import { clamp } from '../../rules/dice.ts';
import type { Change } from '../../rules/events.ts';
import { lookUp } from '../../rules/ids.ts';
import type { RuleSystem } from '../../rules/system.ts';

/**
 * A believed stat after an open change to the true one: it moves as far, within its range. A group
 * of stats, such as skills, moves one by one. Undefined for what is no adjustable number.
 */
export function movedAlong(
  believed: unknown,
  { stat, from, to }: Pick<Change, 'stat' | 'from' | 'to'>,
  systems: readonly RuleSystem[],
): unknown {
  const [system, ...path] = stat.split('.');
  const ranges = systems.find(({ id }) => id === system)?.adjustable ?? {};
  const name = path.join('.');
  const range = lookUp(ranges, name);
  if (range) return clamp(Number(believed) + Number(to) - Number(from), range.min, range.max);
  if (!Object.keys(ranges).some((key) => key.startsWith(`${name}.`))) return undefined;
  const moved = Object.entries(Object(to)).map(([key, value]) => {
    const change = { stat: `${stat}.${key}`, from: Object(from)[key], to: value };
    return [key, movedAlong(Object(believed)[key], change, systems) ?? value];
  });
  return Object.fromEntries(moved);
}
