import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Options } from '../../parts/Options.tsx';
import { act, overview, useReading, type Overview } from '../../state.ts';

type Faction = Overview['entries'][number];

const ATTITUDES = { hostile: 'Hostile', friendly: 'Friendly', neutral: 'Neutral', none: 'Not set' };
const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Attitudes(): VNode {
  const written = useReading('factions', {})?.result;
  const [chosen, setChosen] = useState<keyof typeof ATTITUDES>('hostile');
  const [both, setBoth] = useState(true);
  const [secret, setSecret] = useState(false);
  // The grid is one stop for the Tab key, and the arrows move within it.
  const [stop, setStop] = useState('0 1');
  const factions = overview.value.entries.filter(({ kind, born }) => kind === 'factions' && !born);
  const between = (of: Faction, toward: Faction): { is: string; secret: boolean } | undefined =>
    Object.entries(written?.[of.ref]?.attitudes ?? {}).find(
      ([name]) => name === toward.reference,
    )?.[1];

  function set(of: Faction, toward: Faction): void {
    const pairs = [[of, toward] as const, ...(both ? [[toward, of] as const] : [])];
    const cells = pairs.map(([a, b]) => ({
      of: a.ref,
      toward: b.ref,
      was: between(a, b)?.is ?? '',
    }));
    void act('setAttitudes', { cells, is: chosen === 'none' ? null : chosen, secret });
  }
  function move(event: KeyboardEvent, row: number, column: number): void {
    const [down, right] = STEPS[event.key] ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    const far = row + down === column + right ? 2 : 1;
    document
      .querySelector<HTMLElement>(`[data-cell="${row + far * down} ${column + far * right}"]`)
      ?.focus();
  }
  function cell(of: Faction, toward: Faction, row: number, column: number): VNode {
    const { is = '', secret: isSecret = false } = between(of, toward) ?? {};
    const place = `${row} ${column}`;
    return (
      <button
        type="button"
        data-cell={place}
        class={`${is} ${isSecret ? 'hidden' : ''}`}
        tabIndex={place === stop ? 0 : -1}
        aria-label={`${of.name} toward ${toward.name}: ${is || 'not set'}${isSecret ? ', secret' : ''}`}
        onFocus={() => setStop(place)}
        onKeyDown={(event) => move(event, row, column)}
        onClick={() => set(of, toward)}
      >
        {is}
        {isSecret && <small> secret</small>}
      </button>
    );
  }

  return (
    <>
      <header class="desk-title">
        <h1>Attitudes</h1>
      </header>
      <p class="about">
        Each row says how a faction regards the others. Choose an attitude, then the squares that
        should have it.
      </p>
      <div class="desk-row wraps desk-tools">
        <Options legend="Attitude" options={ATTITUDES} value={chosen} onChange={setChosen} />
        <label class="desk-check">
          <input type="checkbox" checked={both} onChange={() => setBoth(!both)} /> Both ways
        </label>
        <label class="desk-check">
          <input type="checkbox" checked={secret} onChange={() => setSecret(!secret)} /> Secret
        </label>
      </div>
      {factions.length < 2 && <p>This takes at least two factions.</p>}
      {factions.length > 1 && written && (
        <div class="desk-grid">
          <table>
            <thead>
              <tr>
                <td />
                {factions.map(({ name }) => (
                  <th scope="col">{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {factions.map((of, row) => (
                <tr key={of.ref}>
                  <th scope="row">{of.name}</th>
                  {factions.map((toward, column) => (
                    <td>{row !== column && cell(of, toward, row, column)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}
