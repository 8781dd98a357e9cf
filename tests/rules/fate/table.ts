import { sitDown } from '../scripted.ts';

const aspects = ['First', 'Second', 'Third'].map((name) => ({ name }));

/** Four scripted faces for each total: 1, 2 and 3 are −1, 0 and +1. */
export const thrown = (...totals) =>
  totals.flatMap((total) =>
    [0, 1, 2, 3].map((die) => 2 + (die < Math.abs(total) ? Math.sign(total) : 0)),
  );

/**
 * The guild, the reeds and the abbey, with every skill at +4 unless `stats` says otherwise.
 * `play` takes the `fate` orders and the totals of the dice; nobody acts or grows unasked.
 */
export function fateTable(stats = {}, { factions = {}, options = {}, extra = [], ...setup } = {}) {
  const faction = (id) => [
    id,
    {
      seat: `${id}-seat`,
      stats: { fate: { aspects, skills: {}, waive: true, ...stats[id] } },
      ...factions[id],
    },
  ];
  const table = sitDown({
    rules: ['fate'],
    options: { fate: { minor: 0, significant: 0, major: 0, ...options } },
    factions: Object.fromEntries(['guild', 'reeds', 'abbey', ...extra].map(faction)),
    places: {
      'guild-seat': { holder: 'guild' },
      'reeds-seat': { holder: 'reeds' },
      'abbey-seat': { holder: 'abbey' },
      ford: { holder: 'reeds' },
    },
    ...setup,
  });
  return {
    table,
    of: (id) => table.stats(id, 'fate'),
    status: (id) => table.world.factions[id].status,
    holder: (place) => table.world.places[place].holder,
    play(fate = {}, totals = [], file = {}) {
      const played = table.play({ fate: { skip: true, ...fate }, ...file }, thrown(...totals));
      const told = played.events.filter(
        ({ system, kind }) => system === 'fate' && kind !== 'refresh',
      );
      return {
        ...played,
        told: told.map(({ kind, outcome }) => `${kind} ${outcome}`),
        find: (kind) => played.events.find((event) => event.kind === kind),
        warnings: played.complaints.map(({ message }) => message).join('\n'),
      };
    },
  };
}

export const PARTY = { people: { wren: { member: true }, aldous: { member: true }, maud: {} } };

/** Orders for one action by the guild. */
export const act = (action, more = {}) => ({ actions: [{ faction: 'guild', action, ...more }] });

/** Orders for an attack by the guild on the reeds. */
export const attack = (more = {}) => act('attack', { against: 'reeds', ...more });

export const ALL_SLOTS = ['mild', 'moderate', 'severe'];
