import type { VNode } from 'preact';
import { screenUrl } from '../../address.ts';
import { overview, useReading } from '../../state.ts';

const COLUMNS = { leader: 'Leader', seat: 'Seat', goals: 'First goal' } as const;

/** What the news is made from, and so where it is worth writing more. */
export function Factions(): VNode {
  const written = useReading('factions', {})?.result;
  const { title, entries } = overview.value;
  const factions = entries.filter(({ kind, born }) => kind === 'factions' && !born);
  return (
    <>
      <header class="desk-title">
        <h1>{title || 'The world'}</h1>
        <a class="desk-button" href={screenUrl('world/new/factions')}>
          Add a faction
        </a>
      </header>
      <p class="about">
        The news comes from factions that want something. Give each a leader, a seat and a goal, and{' '}
        <a href={screenUrl('world/attitudes')}>a rival</a>.
      </p>
      {factions.length === 0 && (
        <p>
          There is no faction yet. Add one, or{' '}
          <a href={screenUrl('world/more')}>import or generate some</a>.
        </p>
      )}
      {factions.length > 0 && written && (
        <table class="desk-table">
          <thead>
            <tr>
              {['Faction', ...Object.values(COLUMNS)].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {factions.map(({ ref, name, secret }) => (
              <tr key={ref}>
                <th scope="row">
                  <a href={screenUrl(`world/${ref}`)}>{name}</a>{' '}
                  {secret && <span class="gm-label">Secret</span>}
                </th>
                {(Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).map((field) => (
                  <td>
                    {written[ref]?.[field] || (
                      <a
                        class="lacking"
                        href={screenUrl(`world/${ref}`, { field })}
                        aria-label={`None yet: ${COLUMNS[field]} of ${name}`}
                      >
                        None yet
                      </a>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
