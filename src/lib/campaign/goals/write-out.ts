import { refTo, type EntryRef } from '../../../rules/ids.ts';
import type { Goal } from '../../../rules/plot/types.ts';
import { bareKey } from '../directory.ts';
import type { Edit } from '../editor/index.ts';
import type { Source } from '../problems.ts';
import { slugOf } from '../slug.ts';
import type { Campaign, FactionGoal } from '../types.ts';

/** An entry's name where that finds it alone, and will after a rename. Otherwise its kind and id. */
function namer({ factions, places, people }: Campaign): (ref: EntryRef | null) => string | null {
  const entries = [...factions, ...places, ...people];
  const counts = new Map<string, number>();
  for (const { name } of entries) counts.set(bareKey(name), (counts.get(bareKey(name)) ?? 0) + 1);
  const names = new Map(
    entries
      .filter(({ id, name }) => counts.get(bareKey(name)) === 1 && slugOf(name) === id)
      .map(({ ref, name }) => [ref, name]),
  );
  return (ref) => ref && (names.get(ref) ?? ref);
}

function readingOf(
  goal: FactionGoal,
  nameOf: ReturnType<typeof namer>,
): [string, string | boolean][] {
  const { kind, target, against, place, costs, standing, kills } = goal;
  const opposed = kind === 'other' && !standing && (against ?? target) !== null;
  const keys = {
    ...(standing ? { standing } : { kind }),
    target: nameOf(target),
    against: nameOf(against === null ? null : refTo('factions', against)),
    place: nameOf(place === null ? null : refTo('places', place)),
    costs: opposed ? costs : null,
    // A `kind: destroy` in the file kills, and one that was only read must not come to.
    kills: kind === 'destroy' && target?.startsWith('people') && !kills ? false : null,
  };
  return Object.entries(keys).flatMap(([key, value]): [string, string | boolean][] =>
    value === null || goal.notes.stated.includes(key) ? [] : [[key, value]],
  );
}

/** The edits that write out how each goal was read. `played` gives a faction's goals as played. */
export function goalEdits(
  campaign: Campaign,
  played: (faction: string) => readonly Goal[],
): (Edit & { readonly at: Source })[] {
  const nameOf = namer(campaign);
  const goals = campaign.factions.flatMap(({ id, goals: own, locate }) =>
    own.map((goal, index) => ({
      goal,
      at: locate(['goals', index]),
      due: played(id)[index]?.due ?? null,
    })),
  );
  const spots = goals.map(({ at }) => JSON.stringify(at));
  return goals.flatMap(({ goal, at, due }, index) => {
    // Factions that share a goal through a YAML anchor each read it their own way.
    if (spots.indexOf(spots[index] ?? '') !== spots.lastIndexOf(spots[index] ?? '')) return [];
    const pairs = readingOf(goal, nameOf);
    if (goal.notes.dueLacksYear && due !== null) pairs.push(['due', campaign.calendar.format(due)]);
    const sets = pairs.map(([key, value]) => ({ op: 'set', at, path: [key], value }) as const);
    return sets.length > 0 ? [{ op: 'wrap', at, key: 'name' } as const, ...sets] : [];
  });
}
