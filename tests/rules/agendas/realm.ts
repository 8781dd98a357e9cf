import { sitDown } from '../scripted.ts';

export const item = (name, secret = false) => ({ name, secret });
export const SEEDS = Array.from({ length: 40 }, (_, index) => `seed ${index}`);
export const rated = (level) => ({
  technology: level,
  culture: level,
  economy: level,
  manpower: level,
});

/** Four average factions. In `factions`, the key `agendas` holds a faction's stats. */
export function realm({ factions = {}, places = {}, ...setup } = {}) {
  const plain = { abbey: {}, court: {}, guild: { seat: 'hall' }, kings: { seat: 'holt' } };
  const sketches = Object.keys({ ...plain, ...factions }).map((id) => {
    const { agendas = {}, ...sketch } = { ...plain[id], ...factions[id] };
    return [id, { ...sketch, stats: { ...sketch.stats, agendas } }];
  });
  const table = sitDown({
    rules: ['agendas'],
    ...setup,
    factions: Object.fromEntries(sketches),
    places: {
      hall: { holder: 'guild' },
      holt: { holder: 'kings' },
      bridge: { holder: 'kings' },
      ...places,
    },
  });
  return Object.assign(table, {
    of: (faction) => table.stats(faction, 'agendas'),
    first: () => table.game.calendar.spanOf(table.world.turn + 1).first,
    /** Plays a month in which every faction without an order is idle. */
    quietly(agendas = {}, faces = [], file = {}) {
      const ordered = [...(agendas.actions ?? []), ...(agendas.rolls ?? [])];
      const idle = Object.keys(table.world.factions).filter(
        (id) =>
          table.world.factions[id].status === 'active' &&
          !ordered.some(({ faction }) => faction === id),
      );
      return table.play({ ...file, agendas: { idle, ...agendas } }, faces);
    },
    /** The Guild's action falls due on the month's last day but two, and nothing follows it. */
    attempt(action, faces = [], { actions = [], ...orders } = {}, file = {}) {
      const due = table.game.calendar.spanOf(table.world.turn + 1).last - 2;
      const all = [...actions, { faction: 'guild', due, ...action }];
      const played = table.quietly({ ...orders, actions: all }, faces, file);
      const event = played.events.find(
        ({ actor, day, rolls }) => actor === 'guild' && day === due && rolls.length > 0,
      );
      return { ...played, event };
    },
  });
}

export const told = ({ kind, outcome }) => `${kind} ${outcome}`;
export const ofKind = ({ events }, kind) => events.filter((event) => event.kind === kind);
export const changeOf = (event, id, stat) =>
  event.changes.findLast((change) => change.id === id && change.stat === stat)?.to;

/** The action that an event gave a faction. */
export const actionSet = (event, id = event.actor) => changeOf(event, id, 'agendas.current');

/** An order that keeps a faction busy through the month, with an action that it may alter. */
export const busy = (faction) => ({ faction, kind: 'build', duration: 200, firm: false });

/** Orders the Guild's next Save to come out so. */
export const ruled = (result, more = {}) => ({ saves: [{ faction: 'guild', result, ...more }] });

export const UNCLEAR = {
  knowledge: 'unclear',
  power: 'unclear',
  precedent: 'unclear',
  foreign: 'unclear',
  opposition: 'unclear',
};
