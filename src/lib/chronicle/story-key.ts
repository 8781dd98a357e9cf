import { fingerprint } from './fingerprint.ts';
import type { Story } from './issue.ts';

/** Under `veto` and `rewrite` it names one story, where an event's id names what happened. */
export const isStoryKey = (id: string): boolean => /^\d+-story-[\da-f]{6}$/.test(id);

/** A story that was stored without its `matter` is locked, so its words serve as well. */
export function storyKey(turn: number, { channel, to, body, source, matter }: Story): string {
  const rewrittenAs = source?.split('/rewritten/')[1] ?? '';
  if (isStoryKey(rewrittenAs)) return rewrittenAs;
  return `${turn}-story-${(matter ?? fingerprint([channel, to, body])).slice(0, 6)}`;
}
