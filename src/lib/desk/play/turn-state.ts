import { refuse } from '../../campaign/problems.ts';
import type { Month } from '../../edition/index.ts';
import { monthNumbered } from '../../edition/lookup.ts';
import type { Snapshot, Sound } from '../snapshot.ts';

export const isHandedOut = ({ checked }: Sound, number: number): boolean =>
  checked.printings.some(({ given }) => given.some(({ record }) => record.turn === number));

export function unlockedMonth(snapshot: Snapshot, number: number): Month {
  const month = monthNumbered(snapshot.sound().edition, number);
  if (month.state === 'locked')
    refuse('', `Turn ${number} is locked, so what happened in it stands. You can still reword it.`);
  return month;
}
