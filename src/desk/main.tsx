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

let shown = drawn['version'];

async function showPage(version: string): Promise<void> {
  if (version === shown) return;
  shown = version;
  await updatePage();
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
    addControls();
    effect(() => {
      if (!overview.value.exists) location.assign(screenUrl('start'));
      else void showPage(overview.value.version);
    });
  }
  effect(() => {
    // Work in hand reads the overview itself when it ends.
    const isIdle = work.value === null;
    if (!isIdle || !announced.value || announced.value === overview.peek().version) return;
    // The page comes first, since the overview waits for the month ahead.
    void (screen ? refresh() : showPage(announced.value).then(refresh));
  });
  followLinks();
  document.addEventListener('visibilitychange', listen);
  listen();
}
