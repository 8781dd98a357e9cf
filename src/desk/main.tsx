import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { followLinks, screenUrl } from './address.ts';
import { Bar } from './parts/Bar.tsx';
import { Screen } from './parts/Screen.tsx';
import { Status } from './parts/Status.tsx';
import { drawn } from './server.ts';
import { overview, refresh, work } from './state.ts';
import { addControls, updatePage } from './wiki-page.tsx';

let changes: EventSource | undefined;
const announced = signal<string | null>(null);

/** A hidden tab lets go of its connection, because a browser keeps only six to one server. */
function listen(): void {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource('/@changes');
  changes.onmessage = ({ data }) => {
    const served = new URLSearchParams(data);
    if (served.get('audience') === 'gm') announced.value = served.get('version');
  };
}

function newPart(): HTMLElement {
  return Object.assign(document.createElement('div'), { className: 'desk desk-part' });
}

const problems = await refresh();
const screen = document.getElementById('desk-screen');
if (problems) screen?.append(problems.map(({ message }) => message).join('\n'));
else {
  const [bar, status] = [newPart(), newPart()];
  document.querySelector('.gm-band')?.remove();
  document.querySelector('.skip')?.after(bar);
  document.body.append(status);
  render(<Bar />, bar);
  render(<Status />, status);
  const failure = screen?.dataset['failure'];
  if (screen) render(<Screen failure={failure ? JSON.parse(failure) : undefined} />, screen);
  else {
    let shown = drawn['version'];
    addControls();
    effect(() => {
      if (!overview.value.exists) location.assign(screenUrl('start'));
      else if (overview.value.version !== shown) void updatePage();
      shown = overview.value.version;
    });
  }
  effect(() => {
    // Work in hand reads the overview itself when it ends.
    const isIdle = work.value === null;
    if (isIdle && announced.value && announced.value !== overview.peek().version) void refresh();
  });
  followLinks();
  document.addEventListener('visibilitychange', listen);
  listen();
}
