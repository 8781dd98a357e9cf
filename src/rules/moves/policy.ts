import type { Dice } from '../dice.ts';
import { named, type Id } from '../ids.ts';
import type { Match } from '../world-query.ts';
import type { Turn } from '../system.ts';
import { TRAITS, type Move, type Trait } from './events.ts';
import { obstacleTo } from './levels.ts';
import type { Choice } from './round.ts';
import { primeOf, testFor } from './tests.ts';
import {
  MAX_LEVEL,
  MAX_TRAITS,
  MOVES_A_TURN,
  type Intent,
  type Moves,
  type MovesStats,
} from './types.ts';
import { LOW } from './upkeep.ts';

/** What every faction can see as the turn opens. */
export interface Outlook {
  readonly active: readonly Id[];
  readonly matches: readonly Match[];
}

/** The faction that it has its eye on. */
interface Rival {
  readonly id: Id;
  /** The chance that it strikes at them in a month. */
  readonly anger: number;
  readonly why: string;
}

type Means = Pick<MovesStats, 'resource' | 'influence' | 'hp' | 'traits'>;

const TEMPERS = { calm: 0.5, restless: 1, savage: 2 };
const ANGER = { grudge: 0.7, hostile: 0.45, want: 0.12, envy: 0.08, wary: 0.005 };
/** The chance that it gives a whole turn to finishing an enemy who is failing. */
const RUTHLESSNESS = 0.6;
/** How much it cares to raise a stat, by its present value. Few strain for the very top. */
const HUNGER = [9, 9, 9, 3, 1, 0.4, 0.15, 0.05];
const MERCY_DAYS = 42;
const CURIOSITY = 1.5;
const BLOWS = ['attack-base', 'political-attack', 'destroy-resources'] as const;

const own = (move: Move, why: string): Choice => ({ move, target: null, trait: null, why });

/** What a faction in trouble does first, and so what its enemies expect of it. */
function remedyFor({ resource, influence, hp }: Means): Choice | null {
  if (hp <= LOW) return own('recruit', 'It is short of followers, and rebuilds.');
  if (influence <= LOW) return own('gain-influence', 'Its people are wavering, and it rebuilds.');
  if (resource > LOW) return null;
  const move = influence > LOW + 1 ? 'gain-resources' : 'gain-influence';
  return own(move, 'It cannot pay its way, and rebuilds. Resources cost Influence.');
}

/** A saboteur's guess, without spies. */
export function likelyMove(stats: MovesStats): Move {
  const blow = stats.resource > stats.influence ? 'attack-base' : 'political-attack';
  return remedyFor(stats)?.move ?? blow;
}

/** Its stats if the moves so far go well, so that it does not plan for the same thing twice. */
function hopedFor(stats: Means, moves: readonly Intent[]): Means {
  let { resource, influence, hp, traits } = stats;
  for (const { move, trait } of moves) {
    if (move === 'recruit') hp++;
    else if (move === 'gain-influence')
      influence += traits.includes('backpocket-politician') ? 2 : 1;
    else if (move === 'gain-resources') {
      resource += traits.includes('wealthy') ? 2 : 1;
      influence--;
    } else if (move === 'buy-trait' && trait) {
      resource--;
      traits = [...traits, trait];
    }
  }
  return { resource, influence, hp, traits };
}

export function chooseTrait(turn: Turn<Moves>, actor: Id, moves: readonly Intent[]): Trait {
  const { traits } = hopedFor(turn.stats(actor), moves);
  return turn.dice(actor, 'trait').pick(TRAITS.filter((trait) => !traits.includes(trait)));
}

/** Enemies first, then those who have what it wants, then the mightiest. Never a friend, or one with whom it is at peace. */
function rivalOf(turn: Turn<Moves>, outlook: Outlook, actor: Id, dice: Dice): Rival | null {
  const { world } = turn;
  const others = outlook.active.filter((id) => id !== actor && world.isFairGame(actor, id));
  if (others.length === 0) return null;
  const enemies = others.filter((id) => world.attitude(actor, id) === 'hostile');
  if (enemies.length > 0) {
    const { grudges } = turn.stats(actor);
    const owes = (id: Id): boolean => grudges.some(({ faction }) => faction === id);
    const weight = (id: Id): number => (owes(id) ? 3 : 1) + (turn.stats(id).hp <= LOW ? 3 : 0);
    const id = dice.pickWeighted(enemies, weight);
    return owes(id)
      ? { id, anger: ANGER.grudge, why: 'It has a blow to answer from' }
      : { id, anger: ANGER.hostile, why: 'It is hostile to' };
  }
  const coveted = others.filter((id) =>
    outlook.matches.some(({ wanter, provider }) => wanter === actor && provider === id),
  );
  if (coveted.length > 0) {
    return { id: dice.pick(coveted), anger: ANGER.want, why: 'It wants what is provided by' };
  }
  const id = dice.pickWeighted(others, (other) => 1 + primeOf(turn.stats(other)) ** 2);
  const ambitious = world.factionProfile(actor).goals.length > 0;
  return primeOf(turn.stats(id)) >= primeOf(turn.stats(actor))
    ? { id, anger: ANGER.envy * (ambitious ? 1.5 : 1), why: 'It feels overshadowed by' }
    : { id, anger: ANGER.wary, why: 'It is wary of' };
}

function aimed(move: Move, { id, why }: Rival, trait: Trait | null = null): Choice {
  return { move, target: id, trait, why: `${why} ${named('factions', id)}.` };
}

/**
 * The text counts sessions, so with short turns a faction could be gone in three weeks. Its rivals
 * leave it its last followers while their quarrel is young.
 */
function spares({ world, calendar, span, stats }: Turn<Moves>, actor: Id, rival: Id): boolean {
  if (!calendar.isHurried || stats(rival).hp > LOW + 1) return false;
  const since = world.feud(actor, rival)?.since ?? calendar.spanOf(1).first;
  return span.first - since < MERCY_DAYS;
}

/** The better its dice stand against the DL, the likelier a blow. */
function blowAt(turn: Turn<Moves>, actor: Id, rival: Rival, dice: Dice): Choice | null {
  const [ours, theirs] = [turn.stats(actor), turn.stats(rival.id)];
  const legal = BLOWS.filter(
    (move) =>
      !obstacleTo(turn, actor, aimed(move, rival)) &&
      !(move === 'attack-base' && spares(turn, actor, rival.id)),
  );
  if (legal.length === 0) return null;
  const move = dice.pickWeighted(legal, (blow) => {
    const test = testFor(blow, ours, theirs);
    return 1.5 ** (test.dice - test.dl);
  });
  const strips = move === 'destroy-resources' && theirs.traits.length > 0 && dice.chance(0.3);
  return aimed(move, rival, strips ? dice.pick(theirs.traits) : null);
}

/** Scatters an enemy's last followers, and wrecks its efforts to find more. */
function finishOff(turn: Turn<Moves>, { id, anger }: Rival): Choice[] {
  const prey = { id, anger, why: 'It means to finish off' };
  return Array.from({ length: MOVES_A_TURN }, (_, index) =>
    aimed(index < turn.stats(id).hp ? 'attack-base' : 'sabotage', prey),
  );
}

function offensive(turn: Turn<Moves>, actor: Id, rival: Rival, dice: Dice): Choice[] {
  const dares = (chance: number): boolean =>
    dice.chance(turn.calendar.pacedChance(turn.number, chance * TEMPERS[turn.options.temper]));
  const { hp } = turn.stats(rival.id);
  const enemy = turn.world.attitude(actor, rival.id) === 'hostile';
  const failing = hp <= LOW + 1 && !turn.world.factionProfile(rival.id).protected;
  if (enemy && failing && !spares(turn, actor, rival.id) && dares(RUTHLESSNESS))
    return finishOff(turn, rival);
  if (!dares(rival.anger)) return [];
  if (enemy && dice.chance(0.2)) return [aimed('espionage', rival), aimed('sabotage', rival)];
  const lead = primeOf(turn.stats(actor)) - primeOf(turn.stats(rival.id));
  const blows = enemy && lead > 0 ? 2 : 1;
  return Array.from({ length: blows }, () => blowAt(turn, actor, rival, dice) ?? []).flat();
}

/** With no blow to strike, it builds up what it lacks, or keeps watch on its rival. */
function routine(
  turn: Turn<Moves>,
  actor: Id,
  rival: Rival | null,
  moves: readonly Intent[],
  dice: Dice,
): Choice {
  const now = turn.stats(actor);
  const { resource, influence, hp, traits } = hopedFor(now, moves);
  const room = traits.length < MAX_TRAITS && Math.min(resource, now.resource) > LOW + 2;
  const fresh = (move: Move): number => (moves.some((each) => each.move === move) ? 0.3 : 1);
  const weights: Partial<Record<Move, number>> = {
    recruit: HUNGER[hp - 1] ?? 0.02,
    'gain-influence': now.influence < MAX_LEVEL ? (HUNGER[influence] ?? 0) : 0,
    'gain-resources': influence > LOW + 1 ? (HUNGER[resource] ?? 0) : 0,
    'buy-trait': room ? 0.4 / (1 + traits.length * 2) : 0,
    espionage: rival ? CURIOSITY * fresh('espionage') : 0,
    'find-resources': rival ? CURIOSITY * fresh('find-resources') : 0,
  };
  const move = dice.pickWeighted(Object.keys(weights) as Move[], (each) => weights[each] ?? 0);
  if (rival && (move === 'espionage' || move === 'find-resources')) return aimed(move, rival);
  if (move !== 'buy-trait') return own(move, 'It builds up its strength.');
  return { ...own(move, 'It has Resource to spare.'), trait: chooseTrait(turn, actor, moves) };
}

/** Fills the turn's moves after those that were ordered. A weak faction rebuilds, and strikes nobody. */
export function chooseMoves(
  turn: Turn<Moves>,
  outlook: Outlook,
  actor: Id,
  ordered: readonly Choice[],
): Choice[] {
  const dice = turn.dice(actor, 'plan');
  const stats = turn.stats(actor);
  const rival = rivalOf(turn, outlook, actor, dice);
  const attacks = rival && !remedyFor(stats) ? offensive(turn, actor, rival, dice) : [];
  const moves = [...ordered, ...attacks].slice(0, MOVES_A_TURN);
  while (moves.length < MOVES_A_TURN) {
    const remedy = remedyFor(hopedFor(stats, moves));
    const usable = remedy && !obstacleTo(turn, actor, remedy);
    moves.push(usable ? remedy : routine(turn, actor, rival, moves, dice));
  }
  return moves.slice(ordered.length);
}
