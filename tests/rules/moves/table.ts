import { sitDown } from '../scripted.ts';

/** Faces for so many d6s that score exactly `total`. */
export function scoring(total, dice) {
  const faces = Array.from({ length: dice }, (_, index) => {
    const points = Math.max(0, Math.min(3, total - index * 3));
    return points === 0 ? 4 : points;
  });
  if (total > dice * 3) throw new RangeError(`${dice} dice cannot score ${total}.`);
  return faces;
}

/**
 * A game of `moves` from each faction's stats. Nobody moves without an order.
 */
export function movesTable(stats, { factions = {}, ...setup } = {}) {
  const table = sitDown({
    rules: ['moves'],
    ...setup,
    factions: Object.fromEntries(
      Object.entries(stats).map(([id, moves]) => [id, { ...factions[id], stats: { moves } }]),
    ),
  });
  return {
    table,
    of: (faction) => table.stats(faction, 'moves'),
    turn(moves = {}, faces = [], rest = {}) {
      const played = table.play({ moves: { skip: true, ...moves }, ...rest }, faces);
      const events = played.events.filter(({ kind }) => kind !== 'plan');
      return {
        events,
        told: events.map(({ kind, outcome }) => `${kind} ${outcome}`),
        complaints: played.complaints.map(({ message }) => message),
      };
    },
  };
}

export const order = (faction, move, against, more = {}) => ({ faction, move, against, ...more });

/** Sets stats on the first day, before upkeep. */
export const setting = (faction, stats) => ({
  adjust: Object.entries(stats).map(([stat, to]) => ({ faction, stat: `moves.${stat}`, to })),
});
