import type { Attributes } from '../svg.ts';

/** A run of turns, both ends included, through which something stays the same. */
export interface TurnRange<Value> {
  readonly from: number;
  until: number;
  readonly value: Value;
}

/** The turns that a map holds, and the one that it opens on. */
export interface Period {
  readonly turns: readonly number[];
  readonly shown: number;
}

/** Turns for which `valueAt` gives nothing are left out. */
export function rangesOf<Value>(
  { turns }: Period,
  valueAt: (turn: number) => Value | null,
): TurnRange<Value>[] {
  const spans: TurnRange<Value>[] = [];
  for (const turn of turns) {
    const [last, value] = [spans.at(-1), valueAt(turn)];
    if (last?.value === value && last.until === turn - 1) last.until = turn;
    else if (value) spans.push({ from: turn, until: turn, value });
  }
  return spans;
}

/** What the slider reads. Something that is always there needs none of it. */
export function timing({ turns, shown }: Period, { from, until }: TurnRange<unknown>): Attributes {
  if (until - from + 1 === turns.length) return {};
  return {
    'data-from': from,
    'data-until': until,
    display: from <= shown && shown <= until ? undefined : 'none',
  };
}
