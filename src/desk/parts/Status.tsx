import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { address } from '../address.ts';
import { act, outcome, work } from '../state.ts';
import { ProblemList } from './ProblemList.tsx';

/** Undo stays in the bar after this. Problems stay until they are closed. */
const SHOWN_MS = 8000;
const MOST_SHOWN = 5;

/** What the desk is doing, and then what came of it. */
export function Status(): VNode {
  const { change, problems = [] } = outcome.value ?? {};
  const close = (): void => void (outcome.value = null);
  useEffect(() => {
    const timer = problems.length === 0 ? setTimeout(close, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [outcome.value]);
  useEffect(() => void (problems.length > 0 && close()), [address.value]);
  return (
    <div class="desk-status" role="status">
      {work.value && (
        <div class="busy">
          <progress aria-label={work.value} /> {work.value}…
        </div>
      )}
      {!work.value && outcome.value && (
        <div>
          <p>
            <span>
              {change
                ? `${change.undone ? 'Undone: ' : ''}${change.label}.`
                : 'That could not be done.'}
            </span>
            {change && (
              <button
                type="button"
                class="desk-button small"
                onClick={() => void act('undo', { id: change.id, undone: !change.undone })}
              >
                {change.undone ? 'Redo' : 'Undo'}
              </button>
            )}
            <button type="button" class="desk-icon" aria-label="Close" onClick={close}>
              ×
            </button>
          </p>
          <ProblemList problems={problems.slice(0, MOST_SHOWN)} />
        </div>
      )}
    </div>
  );
}
