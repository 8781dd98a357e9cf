import type { Dice } from '../dice.ts';
import type { OrderPath, Roles } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Scene, Turn } from '../system.ts';
import { lower, raise, scoreFor, type Which } from './scores.ts';
import type { Intrigue, IntrigueKind, IntrigueStats, RollOrder } from './types.ts';

interface SoloRow {
  /** The d6 must beat this. */
  readonly beat: (stats: IntrigueStats) => number;
  readonly score: Which;
}

interface ContestRow {
  readonly adds: Which;
  readonly loses: Which;
  readonly gains: Which | null;
}

const D20: readonly (readonly [upTo: number, kind: IntrigueKind])[] = [
  [2, 'consolidate'],
  [4, 'respect'],
  [6, 'undermine'],
  [8, 'reinforce'],
  [11, 'struggle'],
  [15, 'usurp'],
  [19, 'aggression'],
  [20, 'new-faction'],
];

const SOLO = {
  consolidate: { beat: ({ power }) => power, score: 'power' },
  respect: { beat: ({ presence }) => presence, score: 'presence' },
  undermine: { beat: () => 4, score: 'highest' },
  reinforce: { beat: () => 4, score: 'highest' },
} as const satisfies Record<string, SoloRow>;

const CONTESTS = {
  struggle: { adds: 'power', loses: 'highest', gains: null },
  usurp: { adds: 'presence', loses: 'highest', gains: 'lowest' },
  aggression: { adds: 'highest', loses: 'lowest', gains: 'highest' },
} as const satisfies Record<string, ContestRow>;

/** One roll on the table, with whatever the GM has settled beforehand. */
export interface Intriguing {
  /** Keeps this roll's dice apart from the other rolls of the turn. */
  readonly name: string;
  readonly given: RollOrder;
  readonly order: OrderPath | null;
  readonly cause: string | null;
}

/** What each row needs once the d20 has been read. */
interface Row {
  readonly turn: Turn<Intrigue>;
  readonly given: RollOrder;
  readonly dice: Dice;
  readonly roles: Partial<Roles>;
  readonly logTable: (scene: Scene<Intrigue>) => void;
}

function playSolo(row: Row, kind: keyof typeof SOLO, actor: Id): void {
  const { turn, given, dice } = row;
  turn.play(kind, { actor, ...row.roles }, (scene) => {
    row.logTable(scene);
    const stats = scene.stats(actor);
    const [face = 0] = scene.roll(dice, { for: actor, sides: 6, given: given.dice });
    const score = scoreFor(stats, SOLO[kind].score, dice);
    const bites = given.outcome
      ? (given.outcome === 'won') !== (kind === 'undermine')
      : face > SOLO[kind].beat(stats);
    scene.because(`It takes a d6 above ${SOLO[kind].beat(stats)}.`);
    scene.assign({ topic: score });
    if (!bites) return kind === 'undermine' ? 'held' : 'failed';
    if (kind !== 'undermine') {
      raise(scene, actor, score);
      scene.assign({ gained: [actor] });
      return 'gained';
    }
    lower(scene, actor, score, null);
    scene.assign({ harmed: [actor] });
    return 'weakened';
  });
}

function playContest(row: Row, kind: keyof typeof CONTESTS, actor: Id, target: Id): void {
  const { turn, given, dice } = row;
  const { adds, loses, gains }: ContestRow = CONTESTS[kind];
  turn.play(kind, { actor, target, ...row.roles }, (scene) => {
    row.logTable(scene);
    const score = (faction: Id, which: Which): keyof IntrigueStats =>
      scoreFor(scene.stats(faction), which, dice);
    const [ours = 0, theirs = 0] = [actor, target].map((faction, side) => {
      const bonus = scene.stats(faction)[score(faction, adds)];
      const faces = given.dice?.slice(side, side + 1);
      const [face = 0] = scene.roll(dice, { for: faction, sides: 6, given: faces });
      scene.because(`${named('factions', faction)}: ${face} + ${bonus} (${adds}).`);
      return face + bonus;
    });
    const outcome = given.outcome ?? (ours > theirs ? 'won' : ours < theirs ? 'lost' : 'draw');
    if (outcome === 'draw') {
      for (const faction of [actor, target]) lower(scene, faction, score(faction, loses), null);
      scene.assign({ harmed: [actor, target] });
      return outcome;
    }
    const [winner, loser] = outcome === 'won' ? [actor, target] : [target, actor];
    if (gains) raise(scene, winner, score(winner, gains));
    if (kind === 'usurp') {
      // Only an Usurp that the GM has ordered for that very place can take a seat.
      const prize = (given.kind ?? given.table) && given.place;
      if (prize && scene.world.holdings(loser).includes(prize)) scene.takePlace(prize, winner);
      else scene.seize(winner, loser);
    }
    lower(scene, loser, score(loser, loses), gains ? winner : null);
    scene.assign({ harmed: [loser], gained: gains ? [winner] : [] });
    return outcome;
  });
}

function playNewFaction({ turn, given, dice, roles, logTable }: Row): void {
  turn.play('new-faction', roles, (scene) => {
    logTable(scene);
    const faces = given.dice?.map((face) => Math.ceil(face / 2));
    const [presence, power] = scene.roll(dice, { for: 'scores', sides: 3, count: 2, given: faces });
    const born = scene.bear({ stats: { presence, power } });
    if (!born) return 'idle';
    scene.assign({ target: born, gained: [born], place: scene.world.faction(born).seat });
    return 'born';
  });
}

function canObey(turn: Turn<Intrigue>, { given, order }: Intriguing): boolean {
  const absent = [given.faction, given.against].find((id) => id && !turn.world.isActive(id));
  if (order && absent) {
    turn.complain(
      order,
      `${named('factions', absent)} is not active on this day, so this roll is skipped.`,
    );
    return false;
  }
  if (order && given.faction && given.faction === given.against) {
    turn.complain(order, 'A faction cannot act against itself.', 'error');
    return false;
  }
  return true;
}

const isContest = (kind: IntrigueKind): kind is keyof typeof CONTESTS => kind in CONTESTS;

const rowOf = (face: number): IntrigueKind =>
  D20.find(([upTo]) => face <= upTo)?.[1] ?? 'new-faction';

/** What in an order a row could not carry out. */
function misfit(
  { faction, against, outcome, place }: RollOrder,
  kind: IntrigueKind,
): string | null {
  if (isContest(kind)) return null;
  if (against || outcome === 'draw') return `The row "${kind}" has no second faction`;
  const aimed = kind === 'new-faction' && (faction ?? outcome ?? place);
  return aimed ? 'The row "new-faction" takes no "faction", "outcome" or "place"' : null;
}

function obstacleTo(turn: Turn<Intrigue>, kind: IntrigueKind): string | null {
  if (kind === 'new-faction') return turn.canBear() ? null : 'No new faction may arise';
  return turn.world.active().length < (isContest(kind) ? 2 : 1)
    ? 'Too few factions are active'
    : null;
}

export function rollOnTable(turn: Turn<Intrigue>, roll: Intriguing): void {
  if (!canObey(turn, roll)) return;
  const { name, given, order, cause } = roll;
  const dice = turn.dice(name, 'table');
  let drawn = dice.roll(20);
  // Where the GM leaves the row open, the d20 chooses among those that suit the rest of the order.
  while (!given.kind && !given.table && misfit(given, rowOf(drawn))) drawn = dice.roll(20);
  const face = given.table ?? drawn;
  const kind = given.kind ?? rowOf(face);
  const fault = order && (misfit(given, kind) ?? (given.kind && obstacleTo(turn, kind)));
  if (fault) return turn.complain(order, `${fault}, so this roll is skipped.`);
  const logTable = (scene: Scene<Intrigue>): void => {
    if (given.kind) scene.because('The GM chose the row.');
    else
      scene.note({ for: 'table', sides: 20, faces: [face], ...(given.table && { atTable: true }) });
    if (given.outcome) scene.because('The GM chose the outcome.');
  };
  const row: Row = { turn, given, dice, roles: { order, cause }, logTable };
  if (kind === 'new-faction') return playNewFaction(row);

  // One that works in hiding is in no chance contest, unless an order leaves nobody else.
  const all = turn.world.active();
  const open = all.filter((id) => !turn.world.isLurking(id));
  const active = !isContest(kind) || (order && open.length < 2) ? all : open;
  if (active.length < (isContest(kind) ? 2 : 1)) {
    turn.play(kind, row.roles, (scene) => {
      logTable(scene);
      return 'idle';
    });
    return;
  }
  const besides = (taken: Id | undefined): Id[] => active.filter((id) => id !== taken);
  const picks = turn.dice(name, 'factions');
  if (!isContest(kind)) return playSolo(row, kind, given.faction ?? picks.pick(active));
  const actor = given.faction ?? picks.pick(besides(given.against));
  playContest(row, kind, actor, given.against ?? picks.pick(besides(actor)));
}
