import seedrandom from 'seedrandom';

/** One stream of chance. */
export interface Dice {
  /** A die that the rules name. Systems roll through `Scene.roll`, which logs it. */
  roll(sides: number): number;
  /** A whole number from `min` to `max`, for what no printed rule rolls. */
  between(min: number, max: number): number;
  chance(odds: number): boolean;
  /** An even pick. Among strings, adding or removing a loser never changes the winner. */
  pick<Choice>(choices: readonly Choice[]): Choice;
  /** A pick in proportion to `weight`. At least one weight must be above 0. */
  pickWeighted<Choice>(choices: readonly Choice[], weight: (choice: Choice) => number): Choice;
}

/** What a stream is for. Two keys that differ give unrelated dice. */
export type StreamKey = readonly (string | number)[];
export type DiceSource = (key: StreamKey) => Dice;

const UINT32 = 2 ** 32;

/** A number strictly between 0 and 1 that depends only on the ticket and the draw. */
function lot(ticket: string, draw: number): number {
  let hash = draw;
  for (let index = 0; index < ticket.length; index++) {
    hash = Math.imul(hash ^ ticket.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (((hash ^ (hash >>> 16)) >>> 0) + 0.5) / UINT32;
}

/** Seeding costs as much as a hundred draws, so it waits for the first draw that decides anything. */
function lazyRandom(seed: string, key: StreamKey): { draw(): number; skip(): void } {
  let random: (() => number) | undefined;
  let skipped = 0;
  return {
    draw() {
      random ??= seedrandom.alea(JSON.stringify([seed, ...key]));
      for (; skipped > 0; skipped--) random();
      return random();
    },
    skip: () => void skipped++,
  };
}

export function seededDice(seed: string): DiceSource {
  return (key) => {
    const { draw: random, skip } = lazyRandom(seed, key);
    const between = (min: number, max: number): number =>
      min + Math.floor(random() * (max - min + 1));

    // Each choice draws its own lot, so a new faction leaves the others' luck alone.
    function pickWeighted<Choice>(
      choices: readonly Choice[],
      weight: (choice: Choice) => number,
    ): Choice {
      const draw = Math.floor(random() * UINT32);
      let winner = -1;
      let lowest = Infinity;
      choices.forEach((choice, index) => {
        const ticket = typeof choice === 'string' ? choice : `#${index}`;
        const score = -Math.log(lot(ticket, draw)) / Math.max(0, weight(choice));
        if (score < lowest) [winner, lowest] = [index, score];
      });
      if (winner < 0) throw new RangeError('There is nothing to pick from.');
      return choices[winner] as Choice;
    }

    function pick<Choice>(choices: readonly Choice[]): Choice {
      if (choices.length !== 1) return pickWeighted(choices, () => 1);
      skip();
      return choices[0] as Choice;
    }

    return {
      roll: (sides) => between(1, sides),
      between,
      chance: (odds) => random() < odds,
      pick,
      pickWeighted,
    };
  };
}

export function sum(faces: readonly number[]): number {
  return faces.reduce((total, face) => total + face, 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
