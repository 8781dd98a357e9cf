import { plainText } from '../campaign/prose.ts';
import type { Text } from '../view/dossier-types.ts';
import type { Month } from './types.ts';

/** What to put after the date of a coming holiday. A festival's date is its name, and once is enough. */
export function afterDate({ when, text }: Month['ahead'][number]): Text {
  const name = `${when.month}.`;
  if (plainText(text) === name) return [];
  const [first, ...rest] = text;
  const repeats = typeof first === 'string' && first.startsWith(name);
  return repeats ? [first.slice(name.length).trimStart(), ...rest] : text;
}
