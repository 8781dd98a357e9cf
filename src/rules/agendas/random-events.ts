import { sum, type Dice } from '../dice.ts';
import type { OrderPath, Roles, Roll } from '../events.ts';
import type { Id } from '../ids.ts';
import type { Scene, Turn } from '../system.ts';
import { rollAction, seekerOf } from './action-table.ts';
import { setAction } from './actions.ts';
import { loseChiefAdvantage, suffer } from './fortunes.ts';
import { foesOf, nameOf, othersThan } from './ties.ts';
import type { Agendas, Aim, EventOrder } from './types.ts';

/** One event can veil another faction, which rolls another event. */
const MAX_EVENTS_A_TURN = 3;
const FIELDS = ['technology', 'culture', 'economy'] as const;

/** A row of the table, about to be played. */
interface Row {
  readonly turn: Turn<Agendas>;
  readonly dice: Dice;
  readonly given: EventOrder;
  readonly roles: Partial<Roles>;
  readonly logTable: (scene: Scene<Agendas>) => void;
}

/** The GM's choice, or else the highest score, with ties left to chance. */
function foremost(row: Row, among: readonly Id[], score: (id: Id) => number): Id {
  const { dice, given } = row;
  if (given.faction) return given.faction;
  const best = Math.max(...among.map(score));
  return dice.pick(among.filter((id) => score(id) === best));
}

/** A move for a brand-new agenda, which owes nothing to what the faction did before. */
function randomMove({ turn, given }: Row, scene: Scene<Agendas>, faction: Id): Aim {
  const { choice, rolls } = rollAction(seekerOf(turn, faction, true), given.details?.[0]);
  for (const roll of rolls) scene.note(roll);
  if (choice) scene.because(choice.why);
  return { ...(choice?.aim ?? { kind: 'goal', topic: 'renown' }), cause: scene.id };
}

const idleIn = (turn: Turn<Agendas>): Id[] =>
  turn.world.active().filter((id) => !turn.stats(id).current);
const busyIn = (turn: Turn<Agendas>): Id[] =>
  turn.world.active().filter((id) => turn.stats(id).current);

function development(row: Row): void {
  const { turn, dice, given } = row;
  const faces = [0, 1].map((index) => {
    const drawn = dice.roll(6);
    return given.details?.[index] ?? drawn;
  });
  const [first = 1, second = 1] = faces;
  const topic = FIELDS[Math.ceil(first / 2) - 1] ?? 'economy';
  const actor = foremost(row, turn.world.active(), (id) => turn.stats(id)[topic]);
  turn.play('development', { ...row.roles, actor, topic }, (scene) => {
    row.logTable(scene);
    scene.note({ for: 'details', sides: 6, faces, ...(given.details && { atTable: true }) });
    scene.because(`${nameOf(actor)} is the most developed in ${topic}.`);
    const born = scene.bear({ stats: { [topic]: Math.max(3, scene.stats(actor)[topic]) } });
    scene.assign({ target: born, harmed: [actor], gained: born ? [born] : [] });
    loseChiefAdvantage(scene, actor, topic);
    return second <= 3 ? 'common' : 'niche';
  });
}

function desire(row: Row): void {
  const { turn, dice } = row;
  const { world } = turn;
  const actor = foremost(row, idleIn(turn), (id) => -turn.stats(id).interest);
  turn.play('desire', { ...row.roles, actor }, (scene) => {
    row.logTable(scene);
    scene.because(`${nameOf(actor)} is the least interesting idle faction.`);
    const aim = randomMove(row, scene, actor);
    const partner = aim.kind === 'pact' ? aim.target : null;
    const free = othersThan(world, actor, partner);
    const cold = free.filter((id) => world.isFairGame(actor, id));
    const pool = [cold, free].find((ids) => ids.length > 0) ?? othersThan(world, actor);
    const target = (!partner && aim.target) || dice.pick(pool);
    scene.assign({ target, harmed: [target] });
    scene.set(actor, { interest: Math.min(5, scene.stats(actor).interest + 1) });
    setAction(turn, scene, actor, aim);
    return 'kindled';
  });
}

function upstart(row: Row): void {
  const { turn } = row;
  const old = turn.world.active();
  turn.play('upstart', row.roles, (scene) => {
    row.logTable(scene);
    const born = scene.bear();
    if (!born) throw new RangeError('A new faction was rolled where none may arise.');
    const aim = randomMove(row, scene, born);
    const rivals = old.filter((id) => old.length === 1 || aim.kind !== 'pact' || id !== aim.target);
    const frightened = foremost(row, rivals, (id) =>
      id === aim.target ? Infinity : -scene.world.strength(id),
    );
    scene.because(`${nameOf(frightened)} has the most to fear from it.`);
    scene.setAttitude(frightened, born, 'hostile');
    const place = scene.world.faction(born).seat;
    scene.assign({
      target: born,
      others: [frightened],
      harmed: [frightened],
      gained: [born],
      place,
    });
    setAction(turn, scene, born, { ...aim, sure: true, firm: true }, turn.today);
    return 'risen';
  });
}

function crisis(row: Row): void {
  const { turn, dice } = row;
  const actor = foremost(row, busyIn(turn), (id) => turn.stats(id).ambition);
  const spared = othersThan(turn.world, actor);
  const half = Math.ceil(turn.world.active().length / 2);
  const others = Array.from({ length: half }, () =>
    spared.splice(spared.indexOf(dice.pick(spared)), 1),
  ).flat();
  turn.play('crisis', { ...row.roles, actor }, (scene) => {
    row.logTable(scene);
    scene.because(`${nameOf(actor)} is the most ambitious busy faction.`);
    scene.assign({ others: others.sort(), harmed: [actor, ...others], openings: spared });
    scene.set(actor, { current: null });
    for (const faction of [actor, ...others]) suffer(scene, faction);
    return 'public';
  });
}

function shortage(row: Row): void {
  const { turn } = row;
  const actor = foremost(row, turn.world.active(), (id) => -turn.stats(id).stability);
  const roles = { ...row.roles, actor, harmed: [actor], openings: foesOf(turn.world, actor) };
  turn.play('shortage', roles, (scene) => {
    row.logTable(scene);
    scene.because(`${nameOf(actor)} is the least stable faction.`);
    loseChiefAdvantage(scene, actor);
    return 'struck';
  });
}

const hasCompany = (turn: Turn<Agendas>): boolean => turn.world.active().length > 1;

/** No published table has a row for 12. With one faction active, a shortage can always be. */
const TABLE: readonly {
  readonly upTo: number;
  readonly play: (row: Row) => void;
  readonly can: (turn: Turn<Agendas>) => boolean;
  /** Whom it can befall, if not every active faction. */
  readonly among?: (turn: Turn<Agendas>) => Id[];
}[] = [
  { upTo: 2, play: development, can: (turn) => turn.canBear() },
  { upTo: 4, play: desire, can: hasCompany, among: idleIn },
  { upTo: 9, play: upstart, can: (turn) => turn.canBear() },
  { upTo: 10, play: crisis, can: hasCompany, among: busyIn },
  { upTo: 11, play: shortage, can: () => true },
];

const KINDS = ['development', 'desire', 'upstart', 'crisis', 'shortage'];

interface Occasion {
  readonly cause?: string;
  readonly given?: EventOrder;
  readonly order?: OrderPath;
}

const rowOf = (faces: readonly number[]): (typeof TABLE)[number] | undefined =>
  TABLE.find(({ upTo }) => sum(faces) <= upTo);

function canBefall(turn: Turn<Agendas>, row: (typeof TABLE)[number], faction?: Id): boolean {
  const among = row.among?.(turn) ?? turn.world.active();
  return row.can(turn) && (faction ? among.includes(faction) : among.length > 0);
}

/** Why an order cannot be carried out. A 12 from the table is rolled again, like any other. */
function faultIn(turn: Turn<Agendas>, { faction, dice }: EventOrder): string | null {
  if (faction && !turn.world.isActive(faction)) return `${nameOf(faction)} is not active`;
  const row = dice && rowOf(dice);
  if (!row || canBefall(turn, row, faction)) return null;
  return faction && canBefall(turn, row)
    ? `The row of these dice cannot befall ${nameOf(faction)}`
    : 'The row of these dice cannot happen';
}

/** A newcomer that finds nothing to do rolls an event in its turn, so a birth ends the chain. */
function hasHadEnough({ events, world, number }: Turn<Agendas>): boolean {
  const played = events.filter(({ system, kind }) => system === 'agendas' && KINDS.includes(kind));
  const born = world.factions((_, id) => world.state.born[id]?.turn === number);
  return played.length >= MAX_EVENTS_A_TURN || born.length > 0;
}

export function rollRandomEvent(turn: Turn<Agendas>, occasion: Occasion): void {
  const { cause, order, given = {} } = occasion;
  const fault = faultIn(turn, given);
  if (order && fault)
    return turn.complain(order, `${fault} on this day, so this event is skipped.`);
  if (turn.world.active().length === 0 || (!order && hasHadEnough(turn))) return;
  const dice = turn.dice('table', 'random event');
  const rolls: Roll[] = [];
  const logTable = (scene: Scene<Agendas>): void => {
    for (const roll of rolls) scene.note(roll);
    if (rolls.length > 1) scene.because('A 12, or a row without a candidate, is rolled again.');
  };
  for (let told = given.dice; ; told = undefined) {
    const drawn = [dice.roll(6), dice.roll(6)];
    const faces = told ?? drawn;
    rolls.push({ for: 'table', sides: 6, faces, ...(told && { atTable: true }) });
    const row = rowOf(faces);
    if (row && canBefall(turn, row, given.faction)) {
      return row.play({ turn, dice, given, roles: { cause, order }, logTable });
    }
  }
}
