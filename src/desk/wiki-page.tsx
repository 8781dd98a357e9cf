// A page of the wiki gets its controls, and follows the campaign without being loaded again.
import { Idiomorph } from 'idiomorph';
import { render } from 'preact';
import { PLAYERS } from './address.ts';
import { WIKI_CONTROLS } from './wiki-controls.tsx';

const SLOT = 'desk-slot';
const SITE_SCRIPT = 'script[src*="/scripts/"]';
const slots = new Set<HTMLElement>();

export function addControls(): void {
  if (location.pathname.startsWith(PLAYERS)) return;
  for (const slot of slots) if (!slot.isConnected && slots.delete(slot)) render(null, slot);
  for (const [index, { selector, Control }] of WIKI_CONTROLS.entries()) {
    for (const element of document.querySelectorAll<HTMLElement>(`main ${selector}`)) {
      const slot =
        element.querySelector<HTMLElement>(`:scope > .${SLOT}[data-control="${index}"]`) ??
        element.appendChild(document.createElement(SLOT));
      slot.className = `desk ${SLOT}`;
      slot.dataset['control'] = `${index}`;
      slots.add(slot);
      render(<Control key={element.id} element={element} />, slot);
    }
  }
}

const isSlot = (node: Node): boolean => node instanceof Element && node.matches(SLOT);

function swapStyles(fresh: Document): void {
  const sheetsOf = (page: Document): HTMLLinkElement[] => [
    ...page.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]'),
  ];
  const [[old], [first]] = [sheetsOf(document), sheetsOf(fresh)];
  if (!old || !first || old.getAttribute('href') === first.getAttribute('href')) return;
  first.onload = () => old.remove();
  old.after(first);
  document.documentElement.dataset['genre'] = fresh.documentElement.dataset['genre'];
}

/** The site's own script has read these once, so it starts again on copies that have no listeners. */
async function restartWidgets(): Promise<void> {
  for (const widget of document.querySelectorAll('main :is(form, .zoom, [data-map])')) {
    if (!widget.isConnected || widget.closest(SLOT)) continue;
    const copy = widget.cloneNode(true) as Element;
    for (const slot of copy.querySelectorAll(SLOT)) slot.remove();
    widget.replaceWith(copy);
  }
  const script = document.querySelector<HTMLScriptElement>(SITE_SCRIPT);
  if (script) await import(`${script.src}?${performance.now()}`);
}

let asked = 0;

export async function updatePage(): Promise<void> {
  const mine = ++asked;
  const html = await fetch(location.href).then(
    (response) => response.text(),
    () => '',
  );
  const fresh = new DOMParser().parseFromString(html, 'text/html');
  // While the campaign cannot be drawn, the last page stays beneath the reasons.
  if (mine !== asked || !fresh.querySelector(SITE_SCRIPT)) return;
  document.title = fresh.title;
  swapStyles(fresh);
  const callbacks = {
    beforeNodeMorphed: (node: Node) => !isSlot(node),
    beforeNodeRemoved: (node: Node) => !isSlot(node),
    beforeAttributeUpdated: (name: string) => name !== 'open',
  };
  for (const part of ['.site-head', 'main', '.site-foot']) {
    const [old, next] = [document.querySelector(part), fresh.querySelector(part)];
    if (old && next) await Idiomorph.morph(old, next, { ignoreActiveValue: true, callbacks });
  }
  await restartWidgets();
  addControls();
}
