import type { Day } from '../calendar.ts';
import { compareText, named, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { membershipOf, partyLeader } from './members.ts';
import { chooseMoves, chooseTrait, type Outlook } from './policy.ts';
import { makeMove } from './resolve.ts';
import { planOf, type Declared, type Round } from './round.ts';
import { armTraps, reportToLeader } from './sabotage.ts';
import { primeOf } from './tests.ts';
import { MOVES_A_TURN, type Moves } from './types.ts';

type Undated = Omit<Declared, 'actor' | 'day' | 'state' | 'roll'>;

/** By Prime, then by the other attribute, then by id. */
function inOrder(turn: Turn<Moves>, factions: readonly Id[]): Id[] {
  const ranked = factions.map((id) => {
    const stats = turn.stats(id);
    return { id, prime: primeOf(stats), both: stats.resource + stats.influence };
  });
  ranked.sort((a, b) => b.prime - a.prime || b.both - a.both || compareText(a.id, b.id));
  return ranked.map(({ id }) => id);
}

function orderedMoves(turn: Turn<Moves>, actor: Id): Undated[] {
  const moves: Undated[] = [];
  turn.orders.orders.forEach((given, index) => {
    if (given.faction !== actor) return;
    const order = ['moves', 'orders', index];
    if (moves.length === MOVES_A_TURN) {
      const message = `${named('factions', actor)} has only three moves in a turn. Take one out.`;
      return turn.complain(order, message, 'error');
    }
    const { move, against: target = null } = given;
    const trait = given.trait ?? (move === 'buy-trait' ? chooseTrait(turn, actor, moves) : null);
    moves.push({ move, target, trait, given, order, why: 'It has orders.' });
  });
  return moves;
}

function movesOf(turn: Turn<Moves>, outlook: Outlook, actor: Id): Undated[] {
  const ordered = orderedMoves(turn, actor);
  if (turn.orders.skip || turn.orders.rest.includes(actor)) return ordered;
  const leader = turn.world.leaderOf(actor) && partyLeader(turn, actor);
  if (leader && ordered.length === 0) {
    const message = `${named('people', leader)} leads ${named('factions', actor)}, and has given it no orders for turn ${turn.number}, so it chooses its own moves. List them under "orders" in that turn's "moves".`;
    turn.complain(['moves'], message);
  }
  // A dated order takes the place of the last move, so that the earlier ones stay as they were.
  const dated = ordered.filter(({ given }) => given?.date !== undefined);
  const undated = ordered.filter((move) => !dated.includes(move));
  const chosen = chooseMoves(turn, outlook, actor, undated)
    .slice(0, MOVES_A_TURN - ordered.length)
    .map((choice) => ({ given: null, order: null, ...choice }));
  return [...undated, ...chosen, ...dated];
}

function declare(round: Round, actor: Id, moves: readonly Declared[]): void {
  const { turn } = round;
  const { traps, spied } = turn.stats(actor);
  const { vetoed } = turn.play('plan', { actor }, (scene) => {
    scene.set(actor, { plan: planOf(moves) });
    if (spied.length > 0)
      scene.set(actor, { spied: spied.filter((at) => at.turn === turn.number) });
    if (traps.length > 0) scene.set(actor, { traps: armTraps(turn, actor, moves) });
    return 'made';
  });
  if (vetoed) return;
  round.moves.set(actor, moves);
  for (const declared of moves) turn.on(declared.day, () => makeMove(round, declared));
}

/** Each member gets a letter for each different move. */
function confide({ turn, moves }: Round, actor: Id, members: readonly Id[]): void {
  for (const member of members.filter((id) => membershipOf(turn, actor, id))) {
    const told = new Map(moves.get(actor)?.map((each) => [`${each.move} ${each.target}`, each]));
    for (const { move: topic, target } of told.values()) {
      if (target && !turn.world.isActive(target)) continue;
      turn.play('confide', { actor, target, member, topic }, () => (target ? 'aimed' : 'own'));
    }
  }
}

/** Every faction declares before any move is made. The moves then spread over the month in order. */
export function declareMoves(round: Round, active: readonly Id[]): void {
  const { turn } = round;
  const { first, last } = turn.span;
  const outlook = { active, matches: turn.world.matches() };
  const days = turn.dice('table', 'days');
  const dayOf = (slot: number): Day => {
    const share = (slot + days.between(0, 99) / 100) / (active.length * MOVES_A_TURN);
    return first + Math.floor(share * (last - first + 1));
  };
  inOrder(turn, active).forEach((actor, place) => {
    const slots = Array.from({ length: MOVES_A_TURN }, (_, at) => dayOf(place * MOVES_A_TURN + at));
    const moves = movesOf(turn, outlook, actor).map(
      ({ move, target, trait, why, given, order }, index): Declared => {
        const day = given?.date ?? slots[index] ?? last;
        return { actor, move, target, trait, why, given, order, day, state: 'pending', roll: null };
      },
    );
    if (moves.length > 0) declare(round, actor, moves);
  });
  const members = turn.world.members();
  for (const actor of members.length > 0 ? active : []) {
    confide(round, actor, members);
    for (const { faction } of turn.stats(actor).spied) reportToLeader(round, actor, faction);
  }
  turn.orders.orders.forEach(({ faction }, index) => {
    if (active.includes(faction)) return;
    const message = `${named('factions', faction)} is not active as this turn opens, so it makes no moves.`;
    turn.complain(['moves', 'orders', index], message);
  });
}
