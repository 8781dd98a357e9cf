import { sitDown } from './scripted.ts';

/** A small world for the shared rules. Without `rules`, nothing happens but what the GM orders. */
export function fen({ factions = {}, places = {}, people = {}, ...setup } = {}) {
  return sitDown({
    rules: [],
    ...setup,
    factions: {
      guild: { leader: 'maud', seat: 'brinehold', attitudes: { kings: 'hostile' } },
      kings: { seat: 'holt', attitudes: { guild: 'hostile' } },
      abbey: {},
      court: {},
      ...factions,
    },
    places: {
      brinehold: { holder: 'guild' },
      bridge: { holder: 'guild' },
      holt: { holder: 'kings' },
      moor: {},
      ...places,
    },
    people: { maud: { faction: 'guild' }, wren: { member: true }, ...people },
  });
}

export const told = ({ events }) => events.map(({ kind, outcome }) => `${kind} ${outcome}`);

export const SEEDS = Array.from({ length: 25 }, (_, index) => `seed ${index}`);
