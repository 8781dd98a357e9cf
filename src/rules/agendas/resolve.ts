import type { GameEvent, OrderPath, Roles } from '../events.ts';
import type { Id } from '../ids.ts';
import { merged } from '../merged.ts';
import type { StepAttempt, StepResult } from '../plot/contract.ts';
import type { Scene, Turn } from '../system.ts';
import { isHostile, keyOf, nextOrder } from './actions.ts';
import { prosper, suffer } from './fortunes.ts';
import type { Trial } from './questions.ts';
import { rollSave } from './save.ts';
import { SUCCESSES, type Outcome } from './successes.ts';
import { atOdds, foesOf, nameOf, othersThan } from './ties.ts';
import type { Action, Agendas, Kind, Result, SaveOrder } from './types.ts';

/** How many of its past actions a faction remembers. */
const MEMORY = 8;

type Sides = Pick<Roles, 'harmed' | 'gained' | 'openings'>;

/** An opposed bystander, idle if possible. Blame would give a hidden one away. */
function findBlame({ turn, actor, action, allies }: Trial): Id | undefined {
  const { world } = turn;
  const victim = isHostile(action) ? action.target : null;
  const opposed = othersThan(world, actor, action.target, ...allies).filter(
    (id) =>
      !world.factionProfile(id).hidden &&
      !world.atPeace(id, actor) &&
      (atOdds(world, id, actor) || (victim && world.attitude(id, victim) === 'friendly')),
  );
  const idle = opposed.filter((id) => !turn.stats(id).current);
  const suspects = idle.length > 0 ? idle : opposed;
  return suspects.length > 0 ? turn.dice(actor, 'policy').pick(suspects) : undefined;
}

/** An unpaid debt is asked for again later, or it would be the faction's every action. */
function putOffDebt({ actor, action }: Trial, scene: Scene<Agendas>): void {
  if (action.kind !== 'debt') return;
  const due = scene.today + 2 * scene.options.longest;
  const { debts } = scene.stats(actor);
  scene.spend(actor, {
    debts: debts.map((debt) => (debt.to === action.target ? { ...debt, due } : debt)),
  });
}

function block(trial: Trial, scene: Scene<Agendas>, named?: Id): 'blocked' {
  const { actor, action } = trial;
  const bystanders = othersThan(scene.world, actor, action.target);
  const blamed = bystanders.find((id) => id === named) ?? findBlame(trial);
  scene.assign({ others: blamed ? [blamed] : [] });
  scene.because(
    blamed
      ? `The new problem is the doing of ${nameOf(blamed)}, which opposes it.`
      : 'No opposed bystander is there to blame for the new problem.',
  );
  return 'blocked';
}

function fumble({ turn, actor, action }: Trial, scene: Scene<Agendas>): 'fumbled' {
  const { kind, target } = action;
  const letDown = target && (kind === 'pact' || kind === 'debt') ? [target] : [];
  const bystanders = othersThan(scene.world, actor, ...letDown);
  const foes = foesOf(scene.world, actor).filter((id) => bystanders.includes(id));
  const alone = foes.length === 0 && bystanders.length > 0;
  const openings = alone ? [turn.dice(actor, 'policy').pick(bystanders)] : foes;
  scene.assign({ harmed: [actor, ...letDown], openings });
  const { stability, debts } = scene.stats(actor);
  scene.set(actor, { stability: Math.max(0, stability - 1) });
  if (kind === 'debt') scene.set(actor, { debts: debts.filter(({ to }) => to !== target) });
  suffer(scene, actor);
  return 'fumbled';
}

/** Half a success moves nothing but feelings. */
function halfSucceed({ action }: Trial, scene: Scene<Agendas>): Outcome<Kind> {
  const { kind, target } = action;
  if (kind === 'opening') return 'profited';
  if (kind === 'debt') return 'blocked';
  if (target) scene.assign(kind === 'pact' ? { gained: [target] } : { harmed: [target] });
  return 'partial';
}

function applyResult(
  trial: Trial,
  scene: Scene<Agendas>,
  result: Result,
  given?: SaveOrder,
): Outcome<Kind> {
  if (result === 'fumble') return fumble(trial, scene);
  if (result === 'failure') return block(trial, scene, given?.blame);
  if (result === 'half') return halfSucceed(trial, scene);
  const { actor, action } = trial;
  const points = result === 'double' ? 2 : 1;
  return SUCCESSES[action.kind]({ scene, target: action.target ?? actor, points, ...trial });
}

/** Adds the bystanders whom the GM names, and the enemies of a faction that has been hurt. */
function castBystanders(trial: Trial, scene: Scene<Agendas>, cast: Sides, given?: SaveOrder): void {
  const { world } = scene;
  const { actor, action, allies } = trial;
  const join = (known: readonly Id[], more: readonly Id[] = []): Id[] => [
    ...new Set([...known, ...more.filter((id) => id !== actor && world.isActive(id))]),
  ];
  const harmed = join(cast.harmed, given?.offends);
  const gained = join(cast.gained, given?.benefits);
  const victim = action.target && cast.harmed.includes(action.target) ? action.target : null;
  const rivals = victim && isHostile(action) ? foesOf(world, victim) : [];
  const openings = join(cast.openings, [...rivals, ...(given?.tempts ?? [])]).filter(
    (id) => ![...harmed, ...gained, ...allies].includes(id),
  );
  scene.assign({ harmed, gained, openings });
}

/** The GM's order for this Save. One that names a bystander who cannot be one is refused. */
function saveOrder({ turn, actor, action }: Trial): { given?: SaveOrder; order?: OrderPath } {
  const next = nextOrder(turn, 'saves', ({ faction }) => faction === actor);
  if (!next) return {};
  const { blame, offends, benefits, tempts } = next.given;
  const misfit = [...(blame ? [blame] : []), ...offends, ...benefits, ...tempts].find(
    (id) => !turn.world.isActive(id) || id === actor || (id === blame && id === action.target),
  );
  if (!misfit) return next;
  const message = `${nameOf(misfit)} is no bystander of this action, so this order is refused. Name another faction, or none.`;
  turn.complain(next.order, message, 'error');
  return {};
}

/** Rolls a Save as the GM may have settled it, and has `apply` say what comes of it. */
function playSave<Came>(
  trial: Trial,
  bare: Scene<Agendas>,
  apply: (scene: Scene<Agendas>, result: Result, given?: SaveOrder) => Came,
): Came {
  const { turn, actor, action } = trial;
  const { given, order } = saveOrder(trial);
  let sides: Sides = { harmed: [], gained: [], openings: [] };
  const scene: Scene<Agendas> = {
    ...bare,
    assign(changed) {
      sides = { ...sides, ...changed };
      bare.assign(changed);
    },
  };
  bare.assign({ order });
  const result = rollSave(trial, scene, given);
  const done = result !== 'fumble' && result !== 'failure';
  const attempt = { key: keyOf(action), day: turn.today, done };
  scene.set(actor, { attempts: [...(scene.stats(actor).attempts ?? []), attempt].slice(-MEMORY) });
  const came = apply(scene, result, given);
  castBystanders(trial, scene, sides, given);
  return came;
}

/** A Save for a step of a goal. Half a success takes the step, and gains nothing else. */
export function rollStep(
  turn: Turn<Agendas>,
  bare: Scene<Agendas>,
  { faction: actor, opponent, goal: subject }: StepAttempt,
  begun?: Action,
): StepResult {
  const unset = { kind: 'goal', id: bare.id, due: turn.today, set: [turn.number, 0] } as const;
  const action: Action = merged(begun ?? unset, { subject, ...(opponent && { target: opponent }) });
  const trial: Trial = { turn, actor, action, allies: [] };
  return playSave(trial, bare, (scene, result, given) => {
    if (result === 'half') return 'success';
    if (result === 'fumble') fumble(trial, scene);
    else if (result === 'failure') block(trial, scene, given?.blame);
    else prosper(scene, actor, { points: result === 'double' ? 2 : 1 });
    return result === 'fumble' ? 'disaster' : result === 'failure' ? 'failure' : 'success';
  });
}

/** Rolls the Save for an action that has fallen due, and applies what comes of it. */
export function resolveAction(turn: Turn<Agendas>, actor: Id, action: Action): GameEvent {
  const { world } = turn;
  const { kind, target, subject, topic, cause, place, secret } = action;
  if (action.goal) {
    return turn.takeStep(actor, { cause, secret }, (scene, attempt) => {
      scene.spend(actor, { current: null });
      return rollStep(turn, scene, attempt, action);
    });
  }
  const allies = (action.allies ?? []).filter(
    (id) => world.isActive(id) && turn.stats(id).current?.id === action.id,
  );
  const trial: Trial = { turn, actor, action, allies };
  const roles = { actor, target, others: allies, subject, topic, cause, secret };
  const where = place && world.has('places', place) ? place : null;
  return turn.play(kind, { place: where, person: world.leaderOf(actor), ...roles }, (bare) =>
    playSave(trial, bare, (scene, result, given) => {
      for (const faction of [actor, ...allies]) scene.spend(faction, { current: null });
      putOffDebt(trial, scene);
      return applyResult(trial, scene, result, given);
    }),
  );
}
