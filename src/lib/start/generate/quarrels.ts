import type { Dice } from '../../../rules/dice.ts';
import { midSentence } from '../../../rules/english.ts';
import type { Cast, NewGoal, Newcomer } from './cast.ts';
import type { Mark, Power } from './stage.ts';
import { fill, type Aim, type GeneratorWords } from './words.ts';

const KINDS: Readonly<Record<Aim, Pick<NewGoal, 'kind' | 'kills'>>> = {
  take: { kind: 'take' },
  // Only the GM decides that a person dies.
  depose: { kind: 'destroy', kills: false },
  turn: { kind: 'win' },
  ally: { kind: 'win' },
  destroy: { kind: 'destroy' },
};

/** Gives new factions goals that collide, with each other's and with those already there. */
export class Quarrels {
  private readonly cast: Cast;
  private readonly words: GeneratorWords;
  private readonly dice: Dice;
  private readonly established: readonly Power[];
  /** How many newcomers have business with each faction, so that none gets it all. */
  private readonly attention = new Map<Power, number>();

  constructor(cast: Cast, words: GeneratorWords, dice: Dice, established: readonly Power[]) {
    this.cast = cast;
    this.words = words;
    this.dice = dice;
    this.established = established;
  }

  /** Newcomers pair off as rivals. Each then has designs on a third party, and an aim of its own. */
  settle(newcomers: readonly Newcomer[]): void {
    const rivals = newcomers.map((_, index) => newcomers[index ^ 1]);
    const opening = this.dice.between(0, 1);
    newcomers.forEach((one, index) => {
      const other = rivals[index];
      if (other && index % 2 === 0) this.pairOff(one, other, opening + index / 2, newcomers);
    });
    newcomers.forEach((one, index) => {
      const rival = rivals[index];
      const victim = this.outsider(one, newcomers, rival);
      if (victim) this.moveAgainst(one, victim, !rival);
      if (one.entry.goals.length === 0) this.aim(one, 'take', this.cast.prize());
      const against = (rival ?? victim)?.key;
      const name = this.cast.choose(one.archetype.goals);
      if (name) one.entry.goals.push({ name, kind: 'other', ...(against && { against }) });
    });
    for (const one of newcomers) this.befriend(one, newcomers);
  }

  private aim({ entry }: Newcomer, aim: Aim, target: Mark): void {
    const pattern = this.cast.choose(this.words.goals[aim]) ?? '{aim}';
    const { kind, ...more } = KINDS[aim];
    const name = fill(pattern, { aim: midSentence(target.name) });
    entry.goals.push({ name, kind, target: target.key, ...more });
  }

  /** One of the campaign's own, if it has any, that the newcomer has no dealings with yet. */
  private outsider(one: Newcomer, newcomers: readonly Power[], rival?: Power): Power | null {
    const strangers = (powers: readonly Power[]): Power[] =>
      powers.filter((each) => each !== one && each !== rival && !one.entry.attitudes.has(each.key));
    const pool = [this.established, newcomers].map(strangers).find(({ length }) => length > 0);
    if (!pool) return null;
    const heed = (power: Power): number => this.attention.get(power) ?? 0;
    const least = Math.min(...pool.map(heed));
    const chosen = this.dice.pick(pool.filter((power) => heed(power) === least));
    this.attention.set(chosen, least + 1);
    return chosen;
  }

  private pairOff(one: Newcomer, other: Newcomer, round: number, all: readonly Power[]): void {
    const both = [one, other];
    one.entry.attitudes.set(other.key, 'hostile');
    other.entry.attitudes.set(one.key, 'hostile');
    const plot = (['siege', 'race', 'courtship', 'vendetta'] as const)[round % 4];
    const third = plot === 'race' || plot === 'courtship' ? this.outsider(one, all, other) : null;
    if (plot === 'courtship' && third) {
      for (const each of both) {
        this.aim(each, 'ally', third);
        each.entry.attitudes.set(third.key, 'friendly');
      }
    } else if (plot === 'vendetta' && one.deputy && other.leader) {
      this.aim(one, 'depose', other.leader);
      this.aim(other, 'turn', one.deputy);
    } else if (plot === 'siege' && one.leader) {
      const outpost = this.cast.prize();
      other.entry.holds.push(outpost.key);
      this.aim(one, 'take', outpost);
      this.aim(other, 'depose', one.leader);
    } else {
      const held = third?.outposts[0];
      const prize = held ?? this.cast.prize();
      for (const each of both) {
        this.aim(each, 'take', prize);
        if (held) each.entry.attitudes.set(third.key, 'hostile');
      }
    }
  }

  /** `first`: it is the newcomer's first goal, which is too soon to destroy anyone. */
  private moveAgainst(one: Newcomer, victim: Power, first: boolean): void {
    const { entry } = one;
    const ways = [
      ...[...victim.covets, ...victim.outposts].map((place) => ['take', place] as const),
      ['depose', victim.leader] as const,
      ['turn', victim.deputy] as const,
      ['destroy', first || victim.protected ? null : victim] as const,
    ].filter((way): way is readonly [Aim, Mark] & typeof way => {
      const key = way[1]?.key;
      return !!key && !entry.holds.includes(key) && entry.goals.every((it) => it.target !== key);
    });
    entry.attitudes.set(victim.key, 'hostile');
    if (ways.length === 0) return;
    const [aim, target] = this.dice.pickWeighted(ways, ([each]) => (each === 'take' ? 3 : 1));
    this.aim(one, aim, target);
  }

  /** It warms to an enemy of its enemy, and wants what somebody else has. */
  private befriend({ entry, key, provides }: Newcomer, newcomers: readonly Newcomer[]): void {
    const foes = [...entry.attitudes].filter(([, is]) => is === 'hostile').map(([foe]) => foe);
    const friend = newcomers.find(
      ({ key: theirs, entry: { attitudes } }) =>
        theirs !== key &&
        !entry.attitudes.has(theirs) &&
        attitudes.get(key) !== 'hostile' &&
        foes.some((foe) => attitudes.get(foe) === 'hostile'),
    );
    if (friend) entry.attitudes.set(friend.key, 'friendly');
    const offered = [...this.established, ...newcomers].flatMap((power) => power.provides);
    const want = this.cast.choose(offered.filter((each) => !provides.includes(each)));
    if (want) entry.wants.push(want);
  }
}
