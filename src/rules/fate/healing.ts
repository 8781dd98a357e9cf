import type { Item } from '../fields.ts';
import type { OrderPath } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Context, Scene, Turn } from '../system.ts';
import { rollContest } from './contest.ts';
import { overcomes } from './overcome.ts';
import { sideOf } from './roller.ts';
import type { Skill } from './skills.ts';
import { SEVERITIES, type Consequence, type Severity, type Trouble } from './stats.ts';
import type { Fate, Intent } from './types.ts';

export const HEALING_DIFFICULTY: Readonly<Record<Severity, number>> = {
  mild: 6,
  moderate: 8,
  severe: 10,
};
const REMEDY: Readonly<Record<Trouble, Skill>> = {
  scandal: 'rapport',
  desertion: 'contacts',
  debt: 'resources',
  discord: 'bureaucracy',
};

/** The consequences that have yet to be renamed, mildest first. */
export function openWounds(context: Context<Fate>, faction: Id): Consequence[] {
  const open = context.stats(faction).suffered.filter(({ wait }) => wait === null);
  return SEVERITIES.flatMap((severity) => open.filter((wound) => wound.severity === severity));
}

export function healsItself(context: Context<Fate>, faction: Id): boolean {
  return context.stats(faction).stunts.some(({ heals }) => heals);
}

function rename(
  scene: Scene<Fate>,
  faction: Id,
  severity: Severity,
  to: { wait: number; name: Item | null },
): void {
  const { suffered } = scene.stats(faction);
  const renamed = suffered.find((wound) => wound.severity === severity && wound.wait === null);
  scene.set(faction, {
    suffered: suffered.map((wound) => (wound === renamed ? { ...wound, ...to } : wound)),
  });
}

/** The consequence that an order heals: the one named, or the mildest. Tells the GM if none. */
export function woundToHeal(
  turn: Turn<Fate>,
  patient: Id,
  { consequence, order }: { consequence?: Severity | undefined; order: OrderPath | null },
): Consequence | undefined {
  const wound = openWounds(turn, patient).find((w) => w.severity === (consequence ?? w.severity));
  const what = consequence ? `${consequence} consequence` : 'consequence';
  const message = `${named('factions', patient)} has no ${what} to heal on this day.`;
  if (!wound) turn.complain(order ?? [], message);
  return wound;
}

/** The session, scenario or arc in hand has to end, and then a whole one. */
export function beginHealing(
  scene: Scene<Fate>,
  patient: Id,
  severity: Severity,
  name: Item | undefined,
): void {
  rename(scene, patient, severity, { wait: 2, name: name ?? null });
  scene.assign({ gained: [patient] });
}

export function heal(turn: Turn<Fate>, intent: Intent): void {
  const { faction: actor, for: patient = actor, order, secret } = intent;
  const name = named('factions', patient);
  if (patient === actor && !healsItself(turn, actor)) {
    const message = `${name} cannot heal itself without a stunt that has "heals: true". Have another faction heal it, with "for".`;
    return turn.complain(order ?? [], message);
  }
  const wound = woundToHeal(turn, patient, intent);
  if (!wound) return;
  const { severity, trouble: topic, cause } = wound;
  const target = patient === actor ? null : patient;
  const skill = intent.skill ?? REMEDY[topic];
  turn.play('heal', { actor, target, topic, cause, order, secret }, (scene) => {
    scene.because(intent.why);
    const margin = rollContest(turn, scene, {
      acting: sideOf(scene, actor, { skill, use: 'overcome', foe: null }, intent),
      opposition: HEALING_DIFFICULTY[severity],
      given: intent,
    });
    if (!overcomes(scene, actor, null, margin)) return 'failed';
    beginHealing(scene, patient, severity, intent.aspect);
    return target ? 'helped' : 'recovering';
  });
}

/** Renames the consequences that heal of themselves at a milestone. */
export function healByTime(turn: Turn<Fate>, actor: Id, severities: readonly Severity[]): void {
  for (const { severity, trouble: topic, cause } of openWounds(turn, actor)) {
    if (!severities.includes(severity)) continue;
    turn.play('heal', { actor, topic, cause }, (scene) => {
      scene.because(`A ${severity} consequence heals of itself at this milestone.`);
      rename(scene, actor, severity, { wait: 1, name: null });
      return 'recovering';
    });
  }
}

/** Counts down the waits of these severities, and removes each consequence whose wait is over. */
export function waitOut(turn: Turn<Fate>, actor: Id, severities: readonly Severity[]): void {
  for (const wound of turn.stats(actor).suffered) {
    const { severity, trouble: topic, wait, cause } = wound;
    if (wait === null || !severities.includes(severity)) continue;
    turn.play('heal', { actor, topic, cause }, (scene) => {
      const left = wait > 1 ? [{ ...wound, wait: wait - 1 }] : [];
      const suffered = scene.stats(actor).suffered.flatMap((w) => (w === wound ? left : [w]));
      scene.set(actor, { suffered });
      return wait > 1 ? 'waiting' : 'mended';
    });
  }
}
