import type { Subject } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Scene, Turn } from '../system.ts';
import { claimAid, rewardAid, rollAid } from './aid.ts';
import type { MOVES_EVENTS, Trait } from './events.ts';
import { obstacleTo, shift } from './levels.ts';
import { tieIsSecret } from './members.ts';
import { pendingOf, planOf, type Aid, type Declared, type Round } from './round.ts';
import {
  bearGrudge,
  laySabotage,
  plantSpy,
  reportToLeader,
  springTrap,
  trapFor,
} from './sabotage.ts';
import { scoreOf, testFor, type RolledMove, type Test } from './tests.ts';
import type { Moves } from './types.ts';

/** A move whose dice have been read. */
interface Attempt {
  readonly round: Round;
  readonly scene: Scene<Moves>;
  readonly declared: Declared;
  readonly actor: Id;
  /** The actor itself, for a move without a target. */
  readonly target: Id;
  readonly won: boolean;
  readonly margin: number;
}

const yieldOf = ({ scene, actor }: Attempt, trait: Trait): number =>
  scene.stats(actor).traits.includes(trait) ? 2 : 1;

function grow(
  attempt: Attempt,
  stat: 'resource' | 'influence' | 'hp',
  by: number,
): 'gained' | 'failed' {
  const { scene, actor, won } = attempt;
  if (!won) return 'failed';
  shift(scene, actor, stat, by);
  scene.assign({ gained: [actor] });
  return 'gained';
}

/** A blow answers the last harm that its target did the actor. One that lands settles the score. */
function strike({ round, scene, actor, target, won }: Attempt): boolean {
  const { grudges } = scene.stats(actor);
  const fresh = round.turn.events.findLast(
    ({ system, vetoed, harmed, actor: culprit }) =>
      culprit === target && system !== 'moves' && !vetoed && harmed.includes(actor),
  );
  const grudge = grudges.find(({ faction }) => faction === target);
  scene.assign({ cause: fresh?.id ?? grudge?.event ?? null });
  if (!won) return false;
  scene.assign({ harmed: [target] });
  scene.set(actor, { grudges: grudges.filter((each) => each !== grudge) });
  bearGrudge(scene, target, actor);
  return true;
}

/** What the actor wants and its target provides. */
function wantAtStake({ scene, actor, target }: Attempt): Subject | undefined {
  return scene.world
    .matches()
    .find(({ wanter, provider }) => wanter === actor && provider === target)?.want;
}

/** An asset of the target's to tell of. Its own stream keeps the count of assets from the dice. */
function assetAtStake({ round, scene, actor, target }: Attempt): Subject | null {
  const assets = scene.world.subjects(target, 'assets');
  return assets.length > 0 ? round.turn.dice(actor, 'asset').pick(assets) : null;
}

const EFFECTS: {
  [Kind in RolledMove]: (attempt: Attempt) => keyof (typeof MOVES_EVENTS)[Kind] & string;
} = {
  sabotage: ({ round, scene, declared, target, won }) =>
    laySabotage(round, scene, declared, target, won),

  recruit: (attempt) =>
    grow(attempt, 'hp', yieldOf(attempt, 'recruiter') + Math.floor(attempt.margin / 3)),

  'destroy-resources'(attempt) {
    const { scene, target, declared } = attempt;
    const { trait } = declared;
    scene.assign(
      trait ? { topic: trait } : { subject: assetAtStake(attempt) ?? wantAtStake(attempt) },
    );
    if (!strike(attempt)) return 'failed';
    if (!trait) shift(scene, target, 'resource', -1);
    else scene.set(target, { traits: scene.stats(target).traits.filter((each) => each !== trait) });
    return trait ? 'stripped' : 'destroyed';
  },

  'attack-base'(attempt) {
    const { scene, actor, target } = attempt;
    if (!strike(attempt)) return 'failed';
    shift(scene, target, 'hp', -1);
    if (scene.stats(target).hp > 0) return 'won';
    const { world } = scene;
    const foes = world.active().filter((id) => world.attitude(id, target) === 'hostile');
    scene.assign({ openings: foes.filter((id) => id !== actor) });
    return 'routed';
  },

  'political-attack'(attempt) {
    if (!strike(attempt)) return 'failed';
    shift(attempt.scene, attempt.target, 'influence', -1);
    return 'won';
  },

  espionage({ round, scene, actor, target, won }) {
    if (won) plantSpy(round, scene, actor, target);
    return won ? 'learned' : 'failed';
  },

  'find-resources'(attempt) {
    const { scene, actor, target, won } = attempt;
    if (!won) return 'failed';
    scene.set(actor, { scouted: [...new Set([...scene.stats(actor).scouted, target])] });
    scene.assign({ subject: assetAtStake(attempt) });
    return 'found';
  },

  'gain-resources'(attempt) {
    shift(attempt.scene, attempt.actor, 'influence', -1);
    return grow(attempt, 'resource', yieldOf(attempt, 'wealthy'));
  },

  'gain-influence': (attempt) =>
    grow(attempt, 'influence', yieldOf(attempt, 'backpocket-politician')),
};

function testOf(turn: Turn<Moves>, { actor, target }: Declared, move: RolledMove): Test {
  const ours = turn.stats(actor);
  const scouted = move === 'sabotage' && ours.scouted.some((id) => id === target);
  return testFor(move, ours, target ? turn.stats(target) : null, scouted);
}

/** Each move is rolled once, when its own faction or one that gangs up first needs the score. */
function scoreFor(
  turn: Turn<Moves>,
  scene: Scene<Moves>,
  declared: Declared,
  move: RolledMove,
): number {
  const { actor, given, order } = declared;
  if (declared.roll) {
    scene.note(declared.roll);
    return scoreOf(declared.roll.faces);
  }
  const { dice: count } = testOf(turn, declared, move);
  if (order && given?.dice && given.dice.length !== count) {
    const mended = given.dice.length > count ? 'The rest are ignored' : 'The rest are rolled';
    const message = `${named('factions', actor)} has ${count} dice for this move on this day, not ${given.dice.length}. ${mended}.`;
    turn.complain([...order, 'dice'], message);
  }
  const call = { for: actor, sides: 6, count, given: given?.dice };
  const faces = scene.roll(turn.dice(actor, 'moves'), call);
  declared.roll = { for: actor, sides: 6, faces, ...(given?.dice && { atTable: true }) };
  return scoreOf(faces);
}

/** A move that a faction chose itself is dropped once the two sides have made peace. */
function obstacleFor(turn: Turn<Moves>, declared: Declared): string | null {
  const { actor, target, order } = declared;
  const bound = !order && target && turn.world.atPeace(actor, target);
  return bound ? 'The two have made peace.' : obstacleTo(turn, actor, declared);
}

/** The same move against the same target, once for each faction, where either side has Gangup. */
function partnersFor({ turn, moves }: Round, { actor, move, target }: Declared): Declared[] {
  if (!target) return [];
  const gangsUp = (faction: Id): boolean => turn.stats(faction).traits.includes('gangup');
  const goesAhead = (other: Declared): boolean =>
    other.state === 'made' ||
    (other.state === 'pending' && !trapFor(turn, other) && !obstacleFor(turn, other));
  return [...moves].flatMap(([faction, theirs]) => {
    if (faction === actor || !turn.world.isActive(faction)) return [];
    if (!gangsUp(actor) && !gangsUp(faction)) return [];
    return (
      theirs.find((other) => other.move === move && other.target === target && goesAhead(other)) ??
      []
    );
  });
}

function rollMove(round: Round, declared: Declared, move: RolledMove, open: Opening): boolean {
  const { turn } = round;
  const { actor, target, given, order } = declared;
  const helpers: Aid[] = claimAid(round, declared);
  let won = false;
  const event = turn.play(move, { actor, target, order }, (scene) => {
    open(scene);
    const { dl } = testOf(turn, declared, move);
    let score = scoreFor(turn, scene, declared, move);
    const partners = partnersFor(round, declared);
    scene.assign({ others: partners.map((partner) => partner.actor) });
    for (const partner of partners) {
      const added = scoreFor(turn, scene, partner, move);
      scene.because(`Gangup: ${named('factions', partner.actor)} adds ${added}.`);
      score += added;
    }
    for (const aid of helpers) score += rollAid(turn, scene, aid);
    const known = helpers.find(({ member }) => !tieIsSecret(scene, actor, member));
    if (known) scene.assign({ member: known.member });
    scene.because(`It scores ${score} against DL ${dl}.`);
    if (given?.outcome) scene.because('The GM chose the outcome.');
    won = given?.outcome ? given.outcome === 'won' : score >= dl;
    const margin = Math.max(0, score - dl);
    return EFFECTS[move]({ round, scene, declared, actor, target: target ?? actor, won, margin });
  });
  if (event.vetoed) return false;
  for (const aid of helpers) rewardAid(turn, aid, event, won);
  if (won && target && move === 'espionage') reportToLeader(round, actor, target);
  return true;
}

/** What every move does first: it logs its reason and leaves the plan. */
type Opening = (scene: Scene<Moves>) => void;

export function makeMove(round: Round, declared: Declared): void {
  const { turn } = round;
  const { actor, move, trait, order } = declared;
  declared.state = 'void';
  if (!turn.world.isActive(actor)) {
    const message = `${named('factions', actor)} is no longer active when this move falls due.`;
    if (order) turn.complain(order, message);
    return;
  }
  const open: Opening = (scene) => {
    scene.because(declared.why);
    scene.spend(actor, { plan: planOf(pendingOf(round, actor)) });
  };
  const obstacle = obstacleFor(turn, declared);
  if (obstacle) {
    if (order) turn.complain(order, `This move fizzles. ${obstacle}`);
    turn.play('fizzle', { actor, topic: move }, (scene) => {
      open(scene);
      scene.because(obstacle);
      return 'impossible';
    });
  } else if (springTrap(round, declared)) {
    return;
  } else if (move !== 'buy-trait') {
    if (rollMove(round, declared, move, open)) declared.state = 'made';
  } else if (trait) {
    turn.play(move, { actor, topic: trait, gained: [actor], order }, (scene) => {
      open(scene);
      shift(scene, actor, 'resource', -1);
      scene.set(actor, { traits: [...scene.stats(actor).traits, trait] });
      return 'bought';
    });
  }
}
