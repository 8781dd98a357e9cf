import { sum } from '../dice.ts';
import { SEVERITIES, type FateStats, type Severity } from './stats.ts';

const WORTH: Readonly<Record<Severity, number>> = { mild: 2, moderate: 4, severe: 6 };

/** One way to absorb a hit. */
export interface Absorption {
  /** 0 for none. */
  readonly box: number;
  /** Mildest first. */
  readonly takes: readonly Severity[];
}

const worthOf = (slots: readonly Severity[]): number => sum(slots.map((slot) => WORTH[slot]));

export function boxesOf({ stress }: FateStats): number[] {
  return Array.from({ length: stress }, (_, index) => index + 1);
}

export function freeBoxes(stats: FateStats): number[] {
  return boxesOf(stats).filter((box) => !stats.marked.includes(box));
}

/** Mildest first. */
export function freeSlots({ consequences, suffered }: FateStats): Severity[] {
  return SEVERITIES.flatMap((severity) =>
    consequences
      .filter((slot) => slot === severity)
      .slice(suffered.filter((taken) => taken.severity === severity).length),
  );
}

/** The biggest hit that stress alone can absorb. */
export const bestBox = (stats: FateStats): number => freeBoxes(stats).at(-1) ?? 0;

/** The biggest hit that does not take the faction out. */
export const capacityOf = (stats: FateStats): number => bestBox(stats) + worthOf(freeSlots(stats));

/**
 * The cheapest way to absorb a hit that agrees with what has been `chosen`: it spares consequences
 * first, and high boxes next. Null if there is no way.
 */
export function absorb(
  stats: FateStats,
  shifts: number,
  chosen: { box?: number | undefined; takes?: readonly Severity[] | undefined } = {},
): Absorption | null {
  const boxes = [0, ...freeBoxes(stats)].filter((box) => box === (chosen.box ?? box));
  const wanted = chosen.takes?.toSorted().join();
  const sets = freeSlots(stats)
    .reduce<Severity[][]>((all, slot) => [...all, ...all.map((set) => [...set, slot])], [[]])
    .filter((set) => wanted === undefined || set.join() === wanted)
    .sort((a, b) => a.length - b.length || worthOf(a) - worthOf(b));
  for (const takes of sets) {
    const box = boxes.find((each) => each + worthOf(takes) >= shifts);
    if (box !== undefined) return { box, takes };
  }
  return null;
}

export function withBox({ marked }: FateStats, box: number): readonly number[] {
  return box > 0 ? [...marked, box].sort((a, b) => a - b) : marked;
}
