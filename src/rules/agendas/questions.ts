import { sum } from '../dice.ts';
import { named, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { CLEAR_LEAD } from './action-table.ts';
import { isHostile, keyOf } from './actions.ts';
import { CAPABILITIES } from './schemas.ts';
import { foesOf, nameOf, othersThan } from './ties.ts';
import type { Action, Agendas, Answers } from './types.ts';

const MIGHTY = 1.5;
const FEEBLE = 0.5;
/** The rules cannot read a strength or a weakness, so chance says whether it bears on an action. */
const BEARING_ODDS = 1 / 3;

/** An action that has fallen due. */
export interface Trial {
  readonly turn: Turn<Agendas>;
  readonly actor: Id;
  readonly action: Action;
  /** Those of its allies who are still with it. */
  readonly allies: readonly Id[];
}

export interface Modifier {
  readonly value: number;
  readonly why: string;
}

type Finding = readonly [answer: 'yes' | 'no' | 'unclear', why: string];

function knowledge({ turn, actor, action: { kind, subject } }: Trial): Finding {
  const { role, unsuited } = turn.stats(actor);
  if (role.includes(kind)) return ['yes', 'its role covers this kind of action'];
  if (unsuited.includes(kind)) return ['no', 'it is unsuited to this kind of action'];
  const own = subject?.owner.startsWith('factions/') && subject.list !== 'actions';
  if (own) return ['yes', `this comes of one of its own ${subject?.list}`];
  return ['unclear', 'nothing says that this is or is not its business'];
}

function power({ turn: { world }, actor, action, allies }: Trial): Finding {
  const ours = sum([actor, ...allies].map((id) => world.strength(id)));
  if (!action.target || !isHostile(action)) {
    if (ours >= MIGHTY) return ['yes', 'it is far stronger than an average faction'];
    return ours <= FEEBLE ? ['no', 'it is weak'] : ['unclear', 'it is neither mighty nor weak'];
  }
  const theirs = world.strength(action.target);
  const side = allies.length > 0 ? 'with its allies it' : 'it';
  const enemy = nameOf(action.target);
  if (ours >= theirs * CLEAR_LEAD) return ['yes', `${side} is clearly stronger than ${enemy}`];
  if (theirs >= ours * CLEAR_LEAD) return ['no', `${side} is clearly weaker than ${enemy}`];
  return ['unclear', `${side} is about a match for ${enemy}`];
}

function precedent({ turn, actor, action }: Trial): Finding {
  const field = action.kind === 'build' && CAPABILITIES.find((each) => each === action.topic);
  if (field) {
    const others = othersThan(turn.world, actor);
    const lead = (id: Id): number => turn.stats(id)[field] - turn.stats(actor)[field];
    const model = others.find((id) => lead(id) > 0);
    if (model) return ['yes', `${nameOf(model)} has gone further in ${field}`];
    if (others.length > 0 && others.every((id) => lead(id) < 0)) {
      return ['no', `it is already ahead of everyone in ${field}`];
    }
  } else if (action.subject?.list !== 'actions' || action.again) {
    const key = keyOf(action);
    const model = turn.world
      .factions()
      .find((id) =>
        (turn.stats(id).attempts ?? []).some((attempt) => attempt.done && attempt.key === key),
      );
    if (model) return ['yes', `${nameOf(model)} has done the like`];
  }
  return ['unclear', 'nobody recalls the like'];
}

function foreign({ turn, actor, action: { kind, topic } }: Trial): Finding {
  const stats = turn.stats(actor);
  if (stats.foreign.includes(kind)) return ['yes', 'it relies on foreign methods for this'];
  if (topic === 'technology' && stats.technology === 0) {
    return ['yes', 'it has no technology of its own'];
  }
  return ['unclear', 'nothing says where its methods come from'];
}

function opposition({ turn, actor, action }: Trial): Finding {
  const { world } = turn;
  const able = (id: Id | undefined): id is Id =>
    id !== undefined && world.isActive(id) && world.strength(id) * 2 >= world.strength(actor);
  const { target, obstacle } = action;
  if (isHostile(action) && able(target)) return ['yes', `${nameOf(target)} can fight back`];
  if (able(obstacle)) return ['yes', `${nameOf(obstacle)} blocked the first try`];
  const foes = foesOf(world, actor);
  const plotter = foes.find((id) => {
    const { current } = turn.stats(id);
    return current?.target === actor && isHostile(current) && able(id);
  });
  if (plotter) return ['yes', `${nameOf(plotter)} is working against it`];
  if (foes.length === 0 && !isHostile(action)) return ['no', 'no faction is hostile to it'];
  return ['unclear', 'its enemies are not placed to interfere'];
}

const QUESTIONS = [
  { key: 'knowledge', title: 'Institutional knowledge', yes: 1, ask: knowledge },
  { key: 'power', title: 'Power', yes: 1, ask: power },
  { key: 'precedent', title: 'Precedent', yes: 1, ask: precedent },
  { key: 'foreign', title: 'Foreign', yes: -1, ask: foreign },
  { key: 'opposition', title: 'Opposition', yes: -1, ask: opposition },
] as const;

function leaderFacts({ turn, actor, action: { kind } }: Trial): Modifier[] {
  const { world } = turn;
  const leader = world.leaderOf(actor);
  // The facts in a faction's stats are those of the leader whom the GM gave it.
  const first = world.factionProfile(actor).start.leader;
  const written = !first || first === leader ? turn.stats(actor).facts : [];
  const placed = written.map(({ fact, helps, hinders }) => ({
    value: Number(helps.includes(kind)) - Number(hinders.includes(kind)),
    why: `The leader's fact "${fact.name}"`,
  }));
  const loose = (['strengths', 'weaknesses'] as const).flatMap((list) =>
    (leader ? world.personProfile(leader)[list] : [])
      .filter(() => turn.dice(actor, 'facts').chance(BEARING_ODDS))
      .map(({ name }) => ({
        value: list === 'strengths' ? 1 : -1,
        why: `"${name}", of the ${list} of ${named('people', leader ?? '')}, bears on it`,
      })),
  );
  return [...placed, ...loose].filter(({ value }) => value !== 0);
}

function debts({ turn, actor, action: { kind, target } }: Trial): Modifier[] {
  if (kind === 'debt') return [];
  const burdens = turn.stats(actor).debts.flatMap(({ to, due = Infinity }) => {
    if (!turn.world.isActive(to) || (to !== target && due >= turn.today)) return [];
    return { value: -1, why: `It ${to === target ? 'owes' : 'is late in paying'} ${nameOf(to)}` };
  });
  if (!target) return burdens;
  const holds = turn.stats(target).debts.filter(({ to }) => to === actor);
  return [...burdens, ...holds.map(() => ({ value: 1, why: `${nameOf(target)} is in its debt` }))];
}

/** The five questions, then the leader's facts, then debts. */
export function modifiersFor(trial: Trial, given: Answers = {}): Modifier[] {
  const questions = QUESTIONS.map(({ key, title, yes, ask }) => {
    const told = given[key] ?? trial.action.answers?.[key];
    const [answer, why] = told ? [told, 'the GM says so'] : ask(trial);
    const value = answer === 'unclear' ? 0 : answer === 'yes' ? yes : -yes;
    return { value, why: `${title}: ${answer}, as ${why}` };
  });
  return [...questions, ...leaderFacts(trial), ...debts(trial)];
}
