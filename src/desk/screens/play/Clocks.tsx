import type { VNode } from 'preact';
import type { Clock } from '../../../lib/desk/play/clocks.ts';
import { act } from '../../state.ts';

interface Props {
  readonly clocks: readonly Clock[];
  readonly turn: number;
  /** The day on which a tick is recorded. Null if none can be. */
  readonly day: number | null;
}

const colorOf = (name: string | null): string => (name ? `var(--${name})` : 'none');

export function Clocks({ clocks, turn, day }: Props): VNode {
  if (clocks.length === 0) return <p class="about">No faction has a goal under way.</p>;
  const button = ({ faction, factionName, filled, clock }: Clock, by: 1 | -1): VNode | null => {
    const isIdle = filled === (by > 0 ? clock : 0);
    return day === null ? null : (
      <button
        type="button"
        class="desk-button desk-tick"
        aria-label={`${by > 0 ? 'Advance' : 'Set back'} the clock of ${factionName}`}
        aria-disabled={isIdle}
        onClick={() => void (isIdle || act('tick', { turn, day, faction, by }))}
      >
        {by > 0 ? '+' : '−'}
      </button>
    );
  };
  return (
    <ul class="desk-clocks">
      {clocks.map((clock) => (
        <li key={clock.faction}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            {clock.dial.map(({ d, fill, stroke, weight }) => (
              <path d={d} fill={colorOf(fill)} stroke={colorOf(stroke)} stroke-width={weight} />
            ))}
          </svg>
          <div>
            <strong>{clock.factionName}</strong>
            <p>
              {clock.name} {clock.secret && <span class="gm-label">Secret</span>}
            </p>
            <p class="about">
              {clock.filled} of {clock.clock}
              {clock.next && ` · Next: ${clock.next}`}
            </p>
          </div>
          {button(clock, -1)}
          {button(clock, 1)}
        </li>
      ))}
    </ul>
  );
}
