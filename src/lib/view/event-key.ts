import { seededDice } from '../../rules/dice.ts';

/** Stands for an event's id, which can name a secret. Locked stories store it, so it never changes. */
export function eventKey(id: string): string {
  const dice = seededDice('')([id]);
  return [0, 1]
    .map(() =>
      dice
        .between(0, 36 ** 6 - 1)
        .toString(36)
        .padStart(6, '0'),
    )
    .join('');
}
