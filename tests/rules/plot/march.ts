import { sitDown } from '../scripted.ts';

/** Dice that take a step under the plain roll, and dice that miss one. */
export const HIT = [6, 6];
export const MISS = [1, 1];

/**
 * Three factions with clocks on. Without `rules`, only the plot moves. `goals` are the Duke's, and
 * the two others have something to keep, far off, so that they roll nothing early.
 */
export function march(goals = [], { factions = {}, places = {}, people = {}, ...setup } = {}) {
  const waiting = [{ name: 'wait', clock: 1, due: 100_000 }];
  const plain = {
    duke: { leader: 'corvin', seat: 'hold', goals: goals.length > 0 ? goals : waiting },
    crown: { leader: 'maud', seat: 'castle', goals: waiting },
    abbey: { goals: waiting },
  };
  const table = sitDown({
    rules: [],
    clocks: true,
    ...setup,
    factions: Object.fromEntries(
      Object.keys({ ...plain, ...factions }).map((id) => [id, { ...plain[id], ...factions[id] }]),
    ),
    places: {
      hold: { holder: 'duke' },
      castle: { holder: 'crown' },
      ford: { holder: 'crown' },
      ...places,
    },
    people: {
      corvin: { faction: 'duke' },
      maud: { faction: 'crown' },
      gareth: { faction: 'crown' },
      wren: { member: true },
      ...people,
    },
  });
  return Object.assign(table, {
    goal: (faction = 'duke', number = 1) => table.world.factions[faction].goals[`goal-${number}`],
    feud: () => table.world.factions.duke.feuds?.crown ?? table.world.factions.crown.feuds?.duke,
    /** Plays turns until an event passes the test, and gives that turn. */
    until(test, orders = {}) {
      for (let turn = 0; turn < 30; turn++) {
        const played = table.play(orders);
        if (played.events.some(test)) return played;
      }
      throw new Error('It never happened.');
    },
    /** Sets the Duke's clock to its last step, and plays that step with these dice. */
    climax(faces = HIT, orders = {}) {
      const { id, clock } = Object.values(table.world.factions.duke.goals ?? {}).find(
        ({ pursued }) => pursued,
      ) ?? { id: 'goal-1', clock: 4 };
      table.play({ adjust: [{ faction: 'duke', clock: clock - 1 }] });
      const turn = table.game.calendar.turnOf(table.world.factions.duke.goals[id].next);
      while (table.world.turn + 1 < turn) table.play();
      const veto = orders.veto?.map((event) => `${turn}-${event}`);
      return table.play({ ...orders, veto }, faces);
    },
  });
}

export const told = ({ events }) =>
  events
    .map(({ kind, outcome }) => `${kind} ${outcome}`)
    .filter((each) => !['goal listed', 'goal pursued', 'feud scored'].includes(each));
