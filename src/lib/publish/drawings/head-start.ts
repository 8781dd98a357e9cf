import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DrawingCache } from './cache.ts';
import { stampsIn } from './version.ts';

export const STAMPS_ENTRY = 'stamps';

/** An edit to one of these nearly always shows in a PDF, where one to any other seldom does. */
const IN_PRINT = ['campaign.yaml', 'factions.yaml', 'factions', 'turns'];

/**
 * Guesses, before a campaign is read, that something will have to be drawn, so that a worker can
 * get ready meanwhile. A wrong guess only costs time.
 */
export function expectsDrawing(folder: string, cache: DrawingCache): boolean {
  try {
    const paths = IN_PRINT.map((name) => join(folder, name)).filter(existsSync);
    const stamps = Buffer.from(paths.flatMap(stampsIn).join('\n'));
    if (cache.readBytes(STAMPS_ENTRY)?.equals(stamps)) return false;
    cache.writeBytes(STAMPS_ENTRY, stamps);
    return true;
  } catch {
    // Reading the campaign says what is wrong with it.
    return false;
  }
}
