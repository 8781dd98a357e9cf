import type { VNode } from 'preact';
import { address, PLAYERS, screenAt, screenUrl } from '../address.ts';
import { SCREENS } from '../screens.ts';
import { act, overview } from '../state.ts';
import { ProblemList } from './ProblemList.tsx';

/** More than so many wait on the screen of problems. */
const MOST_SHOWN = 3;
const NO_PAGE = '#no-page';

/** The page of the GM edition that the GM is looking at, or writing. */
function wikiPath(): string {
  const { pathname } = address.value;
  const screen = screenAt(address.value);
  if (screen) return overview.value.entries.find(({ ref }) => ref === screen.rest)?.url ?? '/';
  return pathname.startsWith(PLAYERS) ? pathname.slice(PLAYERS.length - 1) : pathname;
}

function playersUrl(): string {
  const path = wikiPath();
  const isHidden =
    path.startsWith('/gm/') ||
    overview.value.entries.some(({ url, secret }) => url === path && secret);
  return PLAYERS + (isHidden ? NO_PAGE : path.slice(1));
}

function Link({ name, children }: { name: string; children: string }): VNode {
  const isHere = screenAt(address.value)?.name === name;
  return (
    <a href={screenUrl(name)} aria-current={isHere ? 'page' : undefined}>
      {children}
    </a>
  );
}

function Warnings(): VNode | null {
  const { problems } = overview.value;
  const weighty = problems.filter(({ severity }) => severity !== 'notice');
  const isListed =
    screenAt(address.value)?.name === 'problems' || document.querySelector('[data-failure]');
  if (weighty.length === 0 || isListed) return null;
  const first = weighty.toSorted(
    (a, b) =>
      Number(b.severity === 'error' || !!b.stops) - Number(a.severity === 'error' || !!a.stops),
  );
  return (
    <aside class="desk-warnings" aria-label="Problems">
      <ProblemList problems={first.slice(0, MOST_SHOWN)} />
      {weighty.length > MOST_SHOWN && (
        <a href={screenUrl('problems')}>And {weighty.length - MOST_SHOWN} more</a>
      )}
    </aside>
  );
}

export function Bar(): VNode {
  const { exists, problems, changes } = overview.value;
  const last = changes.findLast(({ undone }) => !undone);
  if (location.pathname.startsWith(PLAYERS)) {
    return (
      <nav class="desk-bar players" aria-label="The desk">
        <strong>As players see it</strong>
        {location.hash === NO_PAGE && <p>They have no such page, so this is their first one.</p>}
        <span class="gap" />
        <a href={wikiPath()}>Back to the GM edition</a>
      </nav>
    );
  }
  return (
    <>
      <nav class="desk-bar" aria-label="The desk">
        <strong>GM only</strong>
        {!exists && <Link name="start">Start</Link>}
        {exists && (
          <>
            <a href={wikiPath()} aria-current={screenAt(address.value) ? undefined : 'true'}>
              Wiki
            </a>
            {Object.entries(SCREENS).map(
              ([name, { title, inBar }]) => inBar && <Link name={name}>{title}</Link>,
            )}
            <a href="/gm/">Reports</a>
          </>
        )}
        <span class="gap" />
        {problems.length > 0 && <Link name="problems">{`Problems (${problems.length})`}</Link>}
        {last && (
          <button
            type="button"
            title={last.label}
            onClick={() => void act('undo', { id: last.id, undone: true }, { doing: 'Undoing' })}
          >
            Undo<span class="unseen">: {last.label}</span>
          </button>
        )}
        {changes.length > 0 && <Link name="changes">Changes</Link>}
        {exists && <a href={playersUrl()}>As players see it</a>}
        <Link name="help">Help</Link>
      </nav>
      <Warnings />
    </>
  );
}
