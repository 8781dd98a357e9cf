import { createHash } from 'node:crypto';

/** A short mark of plain data, from which the data cannot be read. */
export function fingerprint(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}
