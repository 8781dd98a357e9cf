import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { screenUrl } from '../address.ts';
import { capital } from '../forms/words.ts';
import type { Result } from '../server.ts';
import { useReading } from '../state.ts';
import { Ask } from './play/Ask.tsx';
import { Clocks } from './play/Clocks.tsx';
import { Unread } from './play/Unread.tsx';

type Standing = Result<'table'>;
type Rumor = Standing['rumors'][number];

/** The rest are folded away, so that the screen stays one screen. */
const MOST_DUE = 5;

/** None comes twice until all have come. */
function Rumors({ rumors }: Pick<Standing, 'rumors'>): VNode {
  const [rolled, setRolled] = useState<readonly Rumor[]>([]);
  const fresh = rumors.filter(({ id }) => rolled.every((rumor) => rumor.id !== id));
  const rumor = rolled.at(-1);
  function roll(): void {
    const left = fresh.length > 0 ? fresh : rumors;
    const [die = 0] = crypto.getRandomValues(new Uint32Array(1));
    setRolled([...(left === fresh ? rolled : []), left[die % left.length] as Rumor]);
  }
  if (rumors.length === 0) return <p class="about">No rumor is going around.</p>;
  return (
    <div class="desk-stack">
      <div class="desk-row wraps">
        <button type="button" class="desk-button" onClick={roll}>
          Roll a rumor
        </button>
        <span class="about">
          {fresh.length} of {rumors.length} untold
        </span>
      </div>
      <div role="status">
        {rumor && (
          <div class="desk-drawn">
            <p class="words">
              <q>{rumor.paragraphs.join(' ')}</q>
            </p>
            {rumor.speaker && <p class="about">— {rumor.speaker}</p>}
            <p>
              <span class="gm-label">{capital(rumor.truth)}</span> {rumor.note}
            </p>
          </div>
        )}
      </div>
    </div>
  );
}

function Due({ due }: Pick<Standing, 'due'>): VNode {
  return (
    <ul class="desk-dated">
      {due.map(({ when, who, what, weighty }) => (
        <li>
          <p class="about">{when.text}</p>
          <p>
            {weighty && <span class="gm-label">Turning point</span>}
            {who && <strong>{who}:</strong>} {what}
          </p>
        </li>
      ))}
    </ul>
  );
}

export default function Table(): VNode {
  const { result, problems } = useReading('table', {}) ?? {};
  if (!result) return <Unread title="At the table" problems={problems} />;
  const { today, turn, day, clocks, due, rumors, askForm } = result;
  const first = due.filter(({ weighty }, index) => weighty || index < MOST_DUE);
  const later = due.filter((each) => !first.includes(each));
  return (
    <div class="desk-page desk-wide desk-at-table">
      <header class="desk-title">
        <h1>At the table</h1>
        <p class="about">{today ?? 'Play has not begun.'}</p>
      </header>
      <div class="desk-panels">
        <div>
          <h2>Clocks</h2>
          <Clocks clocks={clocks} turn={turn} day={day} />
          <h2>What falls due</h2>
          {due.length > 0 ? <Due due={first} /> : <p class="about">Nothing has a date yet.</p>}
          {later.length > 0 && (
            <details class="desk-fold">
              <summary>Later ({later.length})</summary>
              <Due due={later} />
            </details>
          )}
        </div>
        <div>
          <h2>A rumor</h2>
          <Rumors rumors={rumors} />
          <h2>An ask</h2>
          {askForm ? (
            <Ask asks={askForm} />
          ) : (
            <p class="about">
              None of this campaign’s rules has asks. Turn on Reputation in{' '}
              <a href={screenUrl('world/settings', { field: 'rules' })}>the settings</a>.
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
