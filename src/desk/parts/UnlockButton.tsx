import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, work } from '../state.ts';

/** It asks first, since news that players have had may come out differently. */
export function UnlockButton({ from }: { from: number }): VNode {
  const [isAsking, setAsking] = useState(false);
  function unlock({ detail }: MouseEvent): void {
    if (work.value || detail > 1) return;
    setAsking(!isAsking);
    if (isAsking) void act('unlock', { from }, { doing: 'Unlocking' });
  }
  return (
    <>
      <button type="button" class="desk-button" onClick={unlock} onBlur={() => setAsking(false)}>
        {isAsking ? 'Yes, unlock' : `Unlock turn ${from}`}
      </button>
      <span class="desk-asking" role="status">
        {isAsking &&
          `Turn ${from} and all later turns are played afresh, and may differ from what players had. Undo locks them again.`}
      </span>
    </>
  );
}
