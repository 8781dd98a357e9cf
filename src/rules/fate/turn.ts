import { named, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { prepare, scheme } from './advantages.ts';
import { attack } from './attack.ts';
import { compel } from './compels.ts';
import { byInitiative, conflictsOf, conflictWith, makePeace, openConflict } from './conflicts.ts';
import { concede } from './defeat.ts';
import { heal } from './healing.ts';
import { overcome } from './overcome.ts';
import { chooseAction } from './policy.ts';
import { allPresent } from './presence.ts';
import { chooseConcession, chooseExit, chooseTactic } from './tactics.ts';
import type { Fate, Intent } from './types.ts';

const pairOf = (a: Id, b: Id): string => [a, b].sort().join(' ');

/**
 * Who has acted this turn, and which orders are left. An order is unseen until its day, so that
 * adding one never changes what came before it.
 */
export class FateTurn {
  private readonly turn: Turn<Fate>;
  private readonly pending: Set<Intent>;
  private readonly acted = new Set<Id>();
  private readonly exchanged = new Set<string>();

  constructor(turn: Turn<Fate>) {
    this.turn = turn;
    const why = 'The GM ordered it.';
    this.pending = new Set(
      turn.orders.actions.map((given, at) => ({ ...given, why, order: ['fate', 'actions', at] })),
    );
  }

  schedule(): void {
    const { turn } = this;
    for (const intent of this.pending) {
      turn.on(intent.date ?? turn.span.first, () => this.obey(intent));
    }
    if (turn.orders.skip) return;
    // On the first day, after the GM's adjustments have said who is on stage.
    turn.on(turn.span.first, () => {
      for (const faction of turn.world.active()) {
        const day = turn.dice(faction, 'policy').between(turn.span.first, turn.span.last);
        turn.on(day, () => this.actUnordered(faction));
      }
    });
  }

  private actUnordered(faction: Id): void {
    const { turn } = this;
    if (!turn.world.isActive(faction)) return;
    for (const { foe } of conflictsOf(turn, faction)) {
      const conflict = conflictWith(turn, faction, foe);
      if (!conflict || this.exchanged.has(pairOf(faction, foe))) continue;
      const exit = chooseExit(turn, faction, conflict);
      if (exit) {
        this.beginExchange(faction, foe);
        this.perform(exit, exit.against ?? foe);
      } else this.exchange(faction, foe);
      if (!turn.world.isActive(faction)) return;
    }
    const intent = this.acted.has(faction) ? null : chooseAction(turn, faction);
    if (intent) this.begin(intent);
  }

  private canObey(intent: Intent): boolean {
    const { faction, against, for: friend, payer, defender, present = [], order } = intent;
    const members = [payer, defender?.payer, ...present];
    return allPresent(this.turn, order ?? [], { factions: [faction, against, friend], members });
  }

  private obey(intent: Intent): void {
    if (this.pending.delete(intent) && this.canObey(intent)) this.begin(intent);
  }

  /** Plays an action, as part of its conflict's exchange if that is still to come. */
  private begin(intent: Intent): void {
    const { turn } = this;
    const { faction, action, against } = intent;
    if (action === 'attack' && against && !conflictWith(turn, faction, against)) {
      this.acted.add(faction);
      if (!openConflict(turn, intent, against)) return;
    }
    const foe = against ?? conflictsOf(turn, faction)[0]?.foe ?? null;
    const isDue =
      foe && conflictWith(turn, faction, foe) && !this.exchanged.has(pairOf(faction, foe));
    const ends = action === 'concede' || action === 'peace';
    if (isDue && !ends) this.exchange(faction, foe, intent);
    else if (this.perform(intent, foe)) this.acted.add(faction);
  }

  /** The first order of today that a faction can follow in its conflict with `foe`. */
  private takeOrder(faction: Id, foe: Id, only?: Intent['action']): Intent | undefined {
    const { span, today } = this.turn;
    for (const intent of this.pending) {
      const { against = foe, date = span.first, action } = intent;
      if (intent.faction !== faction || against !== foe || date > today) continue;
      if (action !== (only ?? action)) continue;
      this.pending.delete(intent);
      if (this.canObey(intent)) return intent;
    }
    return undefined;
  }

  private beginExchange(a: Id, b: Id): void {
    this.exchanged.add(pairOf(a, b));
    this.acted.add(a).add(b);
  }

  /** Each side acts once, in order of initiative. `lead` is the action of `a`, if it is settled. */
  private exchange(a: Id, b: Id, lead?: Intent): void {
    const { turn } = this;
    this.beginExchange(a, b);
    for (const faction of byInitiative(turn, a, b)) {
      const foe = faction === a ? b : a;
      const conflict = turn.world.isActive(faction) && conflictWith(turn, faction, foe);
      if (!conflict) {
        if (faction === a && lead?.order)
          turn.complain(
            lead.order,
            'The other side has the initiative, and the conflict is over before this.',
          );
        return;
      }
      const settled = (faction === a ? lead : undefined) ?? this.takeOrder(faction, foe);
      if (settled && this.perform(settled, foe)) continue;
      const next = settled && this.takeOrder(faction, foe);
      const now = conflictWith(turn, faction, foe) ?? conflict;
      if (next) this.perform(next, foe);
      else if (!turn.orders.skip)
        this.perform({ ...chooseTactic(turn, faction, now), cause: now.last }, foe);
    }
  }

  /** Concession comes before the roll. An attack that was settled at the table is past that. */
  private concedesTo(intent: Intent, target: Id): boolean {
    const { turn } = this;
    const conflict = conflictWith(turn, target, intent.faction);
    if (!conflict) return false;
    const settled =
      (intent.dice ?? intent.outcome ?? intent.shifts ?? intent.defender) !== undefined;
    const hasOrders = turn.orders.actions.some(
      ({ faction, date = turn.span.first }) => faction === target && date <= turn.today,
    );
    const concession =
      this.takeOrder(target, intent.faction, 'concede') ??
      (settled || hasOrders || turn.orders.skip ? null : chooseConcession(turn, target, conflict));
    if (concession) concede(turn, concession, conflict);
    return !conflictWith(turn, target, intent.faction);
  }

  /** False if the faction still has its action, as after refusing a compel. */
  private perform(intent: Intent, foe: Id | null): boolean {
    const { turn } = this;
    const { faction, action, against, order } = intent;
    const conflict = foe ? conflictWith(turn, faction, foe) : undefined;
    if (action === 'compel') return compel(turn, intent, conflict ? foe : null);
    if (action === 'prepare') prepare(turn, intent);
    else if (action === 'overcome') overcome(turn, intent);
    else if (action === 'heal') heal(turn, intent);
    else if (action === 'scheme' && against) scheme(turn, intent, against);
    else if (action === 'pass') return true;
    else if (!conflict) {
      const whom = against ? ` with ${named('factions', against)}` : '';
      const message = `${named('factions', faction)} is in no conflict${whom} on this day, so this is skipped.`;
      turn.complain(order ?? [], message);
    } else if (action === 'concede') concede(turn, intent, conflict);
    else if (action === 'peace') makePeace(turn, intent, conflict);
    else if (!this.concedesTo(intent, conflict.foe)) attack(turn, intent, conflict);
    return true;
  }
}
