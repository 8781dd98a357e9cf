import { effect } from '@preact/signals';
import { render } from 'preact';
import { followLinks } from './address.ts';
import { Bar } from './parts/Bar.tsx';
import { Screen } from './parts/Screen.tsx';
import { Status } from './parts/Status.tsx';
import { drawn } from './server.ts';
import { overview, refresh, work } from './state.ts';
import { addControls, updatePage } from './wiki-page.tsx';

let changes: EventSource | undefined;

/** A hidden tab lets go of its connection, because a browser keeps only six to one server. */
function listen(): void {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource('/@changes');
  changes.onmessage = ({ data }) => {
    const served = new URLSearchParams(data);
    const isNew =
      served.get('audience') === 'gm' && served.get('version') !== overview.value.version;
    // Work in hand reads the overview itself when it ends.
    if (isNew && work.value === null) void refresh();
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
      if (overview.value.version !== shown) void updatePage();
      shown = overview.value.version;
    });
  }
  followLinks();
  document.addEventListener('visibilitychange', listen);
  listen();
}
