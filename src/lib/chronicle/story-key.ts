import { fingerprint } from './fingerprint.ts';
import type { Story } from './issue.ts';

/** Under `veto` and `rewrite` it names one story, where an event's id names what happened. */
export const isStoryKey = (id: string): boolean => /^\d+-story-[\da-f]{6}$/.test(id);

/** It is made from Hearsay's wording, so it never passes to a story that the GM has not read. */
export function storyKey(turn: number, { channel, to, body, source }: Story): string {
  const rewrittenAs = source?.split('/rewritten/')[1] ?? '';
  if (isStoryKey(rewrittenAs)) return rewrittenAs;
  return `${turn}-story-${fingerprint([channel, to, body]).slice(0, 6)}`;
}
