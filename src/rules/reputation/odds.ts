// The site's calculator ships this file to browsers, so it imports nothing.

export const REACTIONS = ['hostile', 'negative', 'neutral', 'positive', 'friendly'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What a reaction is worth on the ask. Null: the faction will not listen. */
export const REACTION_BONUS: Readonly<Record<Reaction, number | null>> = {
  hostile: null,
  negative: null,
  neutral: 0,
  positive: 1,
  friendly: 2,
};

/** The scales of an ask, from 1 to 4. */
export const SCALES = ['Routine', 'Uncommon', 'Rare', 'Scarce'] as const;

const MAX_MODIFIER = 8;

const MODIFIERS = [
  [3, -3],
  [5, -2],
  [8, -1],
  [12, 0],
  [15, 1],
  [17, 2],
] as const;

const REACTION_TABLE = [
  [2, 'hostile'],
  [5, 'negative'],
  [8, 'neutral'],
  [11, 'positive'],
] as const;

export interface AskTerms {
  readonly scale: number;
  /** Everything added up, the reaction too. Positive helps. */
  readonly modifier: number;
  readonly reputation: number;
  readonly tag?: 'helps' | 'hinders' | undefined;
  readonly fumble?: 'ones' | 'tens' | undefined;
}

export interface AskOdds {
  /** From 0 to 1. A fumble is never a success. */
  readonly success: number;
  readonly fumble: number;
  /** How many d10s are rolled. */
  readonly dice: number;
}

export type Verdict = 'granted' | 'refused' | 'fumbled';

const total = (faces: readonly number[]): number => faces.reduce((sum, face) => sum + face, 0);
const fumbleFace = ({ fumble }: AskTerms): number => (fumble === 'tens' ? 10 : 1);

export function reactionModifier(reputation: number): number {
  return MODIFIERS.find(([upTo]) => reputation <= upTo)?.[1] ?? 3;
}

/** The highest d20 that finds someone who is hard to reach. A 1 always does, and a 20 never. */
export function contactTarget(reputation: number): number {
  return Math.max(1, Math.min(19, reputation));
}

export function reactionOf(score: number): Reaction {
  return REACTION_TABLE.find(([upTo]) => score <= upTo)?.[1] ?? 'friendly';
}

/** Reads 2d6. */
export function reactionFor(faces: readonly number[], reputation: number): Reaction {
  return reactionOf(total(faces) + reactionModifier(reputation));
}

export function askDice({ scale, tag }: Pick<AskTerms, 'scale' | 'tag'>): number {
  return Math.max(1, scale + (tag === 'helps' ? -1 : tag === 'hinders' ? 1 : 0));
}

/** The highest total of the dice that succeeds. */
export function askTarget({ reputation, modifier }: AskTerms): number {
  return reputation + Math.max(-MAX_MODIFIER, Math.min(MAX_MODIFIER, modifier));
}

/** Reads the d10s of an ask. */
export function judgeAsk(faces: readonly number[], terms: AskTerms): Verdict {
  if (faces.every((face) => face === fumbleFace(terms))) return 'fumbled';
  return total(faces) <= askTarget(terms) ? 'granted' : 'refused';
}

/** How many rolls of so many d10s give each total. */
function waysToRoll(dice: number): number[] {
  if (dice === 0) return [1];
  const fewer = waysToRoll(dice - 1);
  return Array.from({ length: dice * 10 + 1 }, (_, sum) =>
    total(fewer.slice(Math.max(0, sum - 10), sum)),
  );
}

/** The exact odds of an ask that the faction has agreed to hear. */
export function askOdds(terms: AskTerms): AskOdds {
  const dice = askDice(terms);
  const target = askTarget(terms);
  const low = total(waysToRoll(dice).filter((_, sum) => sum <= target));
  const fumbled = dice * fumbleFace(terms) <= target ? 1 : 0;
  return { success: (low - fumbled) / 10 ** dice, fumble: 1 / 10 ** dice, dice };
}
