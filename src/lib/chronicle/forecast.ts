import { seededDice } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { compareText, lookUp, type Id } from '../../rules/ids.ts';
import { strengthOf } from '../../rules/survey.ts';
import { playTurn } from '../../rules/turn.ts';
import { attitudeOf, type World } from '../../rules/world.ts';
import type { Forecast } from './forecast-types.ts';
import { fallsIn } from './log.ts';
import type { Chronicle } from './types.ts';

const FEUDS_SHOWN = 8;

const pairOf = (a: Id, b: Id): string => [a, b].sort().join('/');

function killings(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) =>
    fallsIn(event).flatMap((fallen) => {
      const foe = fallen === event.actor ? event.target : event.actor;
      return foe && foe !== fallen ? [pairOf(foe, fallen)] : [];
    }),
  );
}

function enmities({ factions }: World, ids: readonly Id[]): string[] {
  const hates = (a: Id, b: Id): boolean => {
    const state = lookUp(factions, a);
    return state !== undefined && state.status !== 'fallen' && attitudeOf(state, b) === 'hostile';
  };
  return ids.flatMap((a) =>
    ids.filter((b) => a < b && hates(a, b) && hates(b, a)).map((b) => pairOf(a, b)),
  );
}

/** Plays on from the end of the last turn, with other dice each time and no orders. */
export function forecastOf(
  { campaign, cast, game, world: present }: Chronicle,
  { turns, runs }: { readonly turns: number; readonly runs: number },
): Forecast {
  const strength = (world: World, id: Id): number => {
    const state = lookUp(world.factions, id);
    return state ? strengthOf(state, game.systems) : 0;
  };
  const ids = Object.keys(present.factions)
    .filter((id) => present.factions[id]?.status !== 'fallen')
    .sort();
  const tallies = ids.map((id) => ({ id, fall: 0, lead: 0, sums: Array<number>(turns).fill(0) }));
  const feuds = new Map<string, number>();

  for (let run = 0; run < runs; run++) {
    const future = { ...game, dice: seededDice(`${campaign.settings.seed} future ${run}`) };
    const pairs: string[] = [];
    let world = present;
    for (let turn = 0; turn < turns; turn++) {
      const played = playTurn(future, world);
      world = played.world;
      pairs.push(...killings(played.events));
      for (const { id, sums } of tallies) sums[turn] = (sums[turn] ?? 0) + strength(world, id);
    }
    const active = Object.keys(world.factions).filter(
      (id) => world.factions[id]?.status === 'active',
    );
    const most = Math.max(...active.map((id) => strength(world, id)));
    const leaders = active.filter((id) => strength(world, id) === most);
    for (const tally of tallies) {
      if (world.factions[tally.id]?.status === 'fallen') tally.fall++;
      if (leaders.includes(tally.id)) tally.lead += 1 / leaders.length;
    }
    for (const pair of new Set([...pairs, ...enmities(world, ids)])) {
      feuds.set(pair, (feuds.get(pair) ?? 0) + 1);
    }
  }

  const nameOf = (id: Id): string => cast.find('factions', id)?.name ?? id;
  const mean = (total: number): number => Math.round((total / runs) * 1000) / 1000;
  return {
    from: present.turn,
    turns,
    runs,
    factions: tallies
      .map(({ id, fall, lead, sums }) => ({
        id,
        name: nameOf(id),
        fall: mean(fall),
        lead: mean(lead),
        strength: [strength(present, id) * runs, ...sums].map(mean),
      }))
      .sort((a, b) => b.lead - a.lead || a.fall - b.fall || compareText(a.id, b.id)),
    feuds: [...feuds]
      .map(([pair, count]) => ({ factions: pair.split('/') as [Id, Id], count }))
      .filter(({ factions }) => factions.every((id) => ids.includes(id)))
      .sort((a, b) => b.count - a.count || compareText(a.factions.join(), b.factions.join()))
      .slice(0, FEUDS_SHOWN)
      .map(({ factions, count }) => ({
        factions,
        names: [nameOf(factions[0]), nameOf(factions[1])],
        chance: mean(count),
      })),
  };
}
