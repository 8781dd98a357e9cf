import type { Move, Trait } from './events.ts';
import type { Level, MovesStats } from './types.ts';

const POINTS = [1, 2, 3, 0, 0, 1];

type Attribute = Level | 'prime';

/** The attribute that rolls, then the target's that sets the DL. A Normal Test has no target. */
const TESTS = {
  faction: ['prime', 'prime'],
  resource: ['resource', 'resource'],
  influence: ['influence', 'influence'],
  'influence-resource': ['influence', 'resource'],
  'resource-influence': ['resource', 'influence'],
  normal: ['prime', null],
} as const satisfies Record<string, readonly [Attribute, Attribute | null]>;

export type RolledMove = Exclude<Move, 'buy-trait'>;

/** Each move's test, and the trait that gives it advantage. */
const ROLLS: Readonly<Record<RolledMove, readonly [keyof typeof TESTS, Trait?]>> = {
  sabotage: ['faction', 'master-saboteur'],
  recruit: ['normal'],
  'destroy-resources': ['faction', 'arsonist'],
  'attack-base': ['resource', 'enforcer'],
  'political-attack': ['influence', 'politically-savvy'],
  espionage: ['resource-influence', 'spy-ring'],
  'find-resources': ['influence-resource'],
  'gain-resources': ['normal'],
  'gain-influence': ['normal'],
};

export interface Test {
  readonly dice: number;
  /** The score to reach. */
  readonly dl: number;
}

export function primeOf({ resource, influence }: MovesStats): number {
  return Math.max(resource, influence);
}

const levelOf = (stats: MovesStats, attribute: Attribute): number =>
  attribute === 'prime' ? primeOf(stats) : stats[attribute];

export function scoreOf(faces: readonly number[]): number {
  return faces.reduce((score, face) => score + (POINTS[face - 1] ?? 0), 0);
}

export function normalTest(stats: MovesStats): Test {
  return { dice: primeOf(stats), dl: primeOf(stats) + 1 };
}

/** Advantage is one more die, however many reasons there are for it. */
export function testFor(
  move: RolledMove,
  ours: MovesStats,
  theirs: MovesStats | null,
  scouted = false,
): Test {
  const [test, trait] = ROLLS[move];
  const [rolls, against] = TESTS[test];
  if (!against || !theirs) return normalTest(ours);
  const advantage = scouted || (trait !== undefined && ours.traits.includes(trait));
  return { dice: levelOf(ours, rolls) + Number(advantage), dl: levelOf(theirs, against) };
}
