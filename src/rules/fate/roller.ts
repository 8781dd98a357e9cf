import { sum, type Dice } from '../dice.ts';
import { signed, upperFirst } from '../english.ts';
import { named, type Id } from '../ids.ts';
import type { Scene } from '../system.ts';
import type { RollOrder } from './orders.ts';
import { aspectsInReach, freeInvokes, useFreeInvoke, type Purse } from './points.ts';
import { ratingOf, totalOf, type Skill, type Use } from './skills.ts';
import type { Fate } from './types.ts';

/** One side of a roll. */
export interface Side {
  readonly id: Id;
  readonly name: string;
  readonly modifier: number;
  /** What makes up the modifier, for the log. */
  readonly basis: string;
  /** The faction whose aspects it invokes. Null for a character, who pays their own way. */
  readonly faction: Id | null;
  readonly foe: Id | null;
  readonly given: RollOrder;
}

export function sideOf(
  scene: Scene<Fate>,
  faction: Id,
  { skill, use, foe }: { skill: Skill; use: Use; foe: Id | null },
  given: RollOrder = {},
): Side {
  const rating = ratingOf(scene.stats(faction), skill, use);
  const swap = rating.skill === skill ? '' : ` in place of ${upperFirst(skill)}`;
  const stunt = rating.bonus ? `, stunt ${signed(rating.bonus)}` : '';
  const basis = `${upperFirst(rating.skill)} ${signed(rating.rank)}${swap}${stunt}`;
  const name = named('factions', faction);
  return { id: faction, name, modifier: totalOf(rating), basis, faction, foe, given };
}

/** Dice this bad are worth more rerolled than an invoke's +2. */
const WORTH_A_REROLL = -3;

/** A side's roll, from the throw to its last invoke. */
export class Roller {
  private readonly scene: Scene<Fate>;
  private readonly dice: Dice;
  private readonly side: Side;
  private readonly purse: Purse | null;
  private thrown: number;
  private bonus = 0;
  private paid = 0;

  /** Without a purse, nobody pays for an invoke. */
  constructor(scene: Scene<Fate>, dice: Dice, side: Side, purse: Purse | null = null) {
    this.purse = purse;
    this.scene = scene;
    this.dice = dice;
    this.side = side;
    this.thrown = this.throw(side.given.dice);
  }

  get total(): number {
    return this.thrown + this.side.modifier + this.bonus;
  }

  /** Makes the invokes that the GM ordered, and returns how many could not be made. */
  obey(): number {
    const { rerolls = 0, invokes = 0 } = this.side.given;
    let short = 0;
    for (let made = 0; made < rerolls + invokes; made++) {
      if (!this.invoke(made < rerolls ? 'a reroll' : '+2')) short++;
    }
    return short;
  }

  /** Policy: invokes just enough to reach a total, if it can for `budget` fate points or fewer. */
  reach(goal: number, budget: number): void {
    if (goal <= this.total || !this.decides()) return;
    const limit = this.paid + budget;
    const needed = (): number => Math.ceil((goal - this.total) / 2);
    const inHand = (): number => this.free() + Math.min(limit - this.paid, this.payable());
    if (needed() > 1 && this.thrown <= WORTH_A_REROLL && inHand() > 0) this.invoke('a reroll');
    if (needed() > inHand()) return;
    for (let left = needed(); left > 0; left--) this.invoke('+2');
  }

  /** Policy: adds up to `count` free invokes to a roll that has already won. */
  press(count: number): void {
    this.reach(this.total + 2 * Math.min(count, this.free()), 0);
  }

  /** The policy leaves alone a roll that was made or settled at the table. */
  private decides(): boolean {
    const { dice, invokes, rerolls } = this.side.given;
    return (dice ?? invokes ?? rerolls) === undefined;
  }

  private free(): number {
    const { id, faction, foe } = this.side;
    return faction === id ? freeInvokes(this.scene, faction, foe) : 0;
  }

  private payable(): number {
    const { faction, foe, given } = this.side;
    if (!faction || !this.purse) return 0;
    const unused = aspectsInReach(this.scene, faction, foe) - this.paid;
    if (this.scene.stats(faction).allegiance === 'allegiant') return given.payer ? unused : 0;
    return Math.min(unused, this.purse.count(faction, foe));
  }

  /** Says what was invoked and who paid; null if there is nothing to invoke or to pay with. */
  private pay(): string | null {
    const { scene } = this;
    const { faction, foe, given } = this.side;
    if (!faction) return 'an aspect, for a fate point of their own';
    if (this.free() > 0) return useFreeInvoke(scene, faction, foe);
    if (this.payable() < 1) return null;
    this.paid++;
    const { allegiance } = scene.stats(faction);
    if (allegiance === 'allegiant' && given.payer) {
      this.purse?.involve(given.payer, faction, foe);
      return `an aspect, for a fate point from ${named('people', given.payer)}`;
    }
    this.purse?.spend(faction, foe);
    const payer = allegiance === 'controlled' ? named('factions', faction) : 'the GM';
    return `an aspect, for a fate point from ${payer}`;
  }

  private invoke(effect: '+2' | 'a reroll'): boolean {
    const what = this.pay();
    if (!what) return false;
    this.scene.because(`${this.side.name} invokes ${what}: ${effect}.`);
    if (effect === '+2') this.bonus += 2;
    else this.thrown = this.throw();
    return true;
  }

  /** A Fate die is logged as a d3, whose faces 1, 2 and 3 stand for −1, 0 and +1. */
  private throw(atTable?: readonly number[]): number {
    const { id, name, modifier, basis } = this.side;
    const given = atTable?.map((face) => face + 2);
    const faces = this.scene.roll(this.dice, { for: id, sides: 3, count: 4, modifier, given });
    const thrown = sum(faces) - 8;
    this.scene.because(`${name}: dice ${signed(thrown)}, ${basis}.`);
    return thrown;
  }
}
