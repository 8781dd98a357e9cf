import { seededDice } from '../../rules/dice.ts';

/** Every goal and feud is asked for its key at every instant, and seeding dice is slow. */
const keys = new Map<string, string>();

/** Stands for an event's id, which can name a secret. Locked stories store it, so it never changes. */
export function eventKey(id: string): string {
  let key = keys.get(id);
  if (!key) {
    const dice = seededDice('')([id]);
    const half = (): string =>
      dice
        .between(0, 36 ** 6 - 1)
        .toString(36)
        .padStart(6, '0');
    keys.set(id, (key = half() + half()));
  }
  return key;
}
