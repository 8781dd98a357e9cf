import type { VNode } from 'preact';
import { act, overview } from '../state.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export default function Changes(): VNode {
  const { changes } = overview.value;
  return (
    <div class="desk-page">
      <h1>Changes</h1>
      <p class="about">
        What was done at this desk, the latest first. Undoing one keeps what came after it.
      </p>
      <ol class="desk-changes">
        {changes.toReversed().map(({ id, label, time, undone }) => (
          <li key={id}>
            <time dateTime={time}>{WHEN.format(new Date(time))}</time>
            {undone ? <s>{label}</s> : <span>{label}</span>}
            <button
              type="button"
              class="desk-button small"
              onClick={() => void act('undo', { id, undone: !undone })}
            >
              {undone ? 'Redo' : 'Undo'}
              <span class="unseen">: {label}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
