import { contextOf, worldQuery } from '../../../src/rules/game.ts';
import { sitDown } from '../scripted.ts';

/** A game of `reputation` from each faction's stats. */
export function reputationTable(stats, { factions = {}, options = {}, ...setup } = {}) {
  const table = sitDown({
    rules: ['reputation'],
    options: { reputation: options },
    people: { ash: { member: true }, wren: { member: true }, maud: {} },
    ...setup,
    factions: Object.fromEntries(
      Object.entries(stats).map(([id, reputation]) => [
        id,
        { ...factions[id], stats: { reputation } },
      ]),
    ),
  });
  return {
    play: table.play,
    deal: (reputation, faces) => table.play({ reputation }, faces),
    /** The event of one ask of the guild. */
    ask: (ask, faces) =>
      table.play({ asks: [{ of: 'guild', for: 'a barge', scale: 2, ...ask }] }, faces).events[0],
    of: (faction) => table.stats(faction, 'reputation'),
    context: () => contextOf(table.game, worldQuery(table.game, table.world), 'reputation'),
  };
}
