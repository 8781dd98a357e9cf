import { signal } from '@preact/signals';

const ROOT = '/desk/';
export const PLAYERS = '/@players/';

const current = (): URL => new URL(location.href);

export const address = signal(current());

/** The address of a screen, such as `world/factions/salt-guild`. */
export function screenUrl(path: string, query?: Record<string, string>): string {
  const encoded = path.split('/').map(encodeURIComponent).join('/');
  return ROOT + encoded + (query ? `?${new URLSearchParams(query)}` : '');
}

/** The screen's name, and the rest of its path. Null on a page of the wiki. */
export function screenAt({ pathname }: URL): { name: string; rest: string } | null {
  if (!`${pathname}/`.startsWith(ROOT)) return null;
  const [name = '', ...rest] = pathname.slice(ROOT.length).split('/').filter(Boolean);
  try {
    return { name, rest: decodeURIComponent(rest.join('/')) };
  } catch {
    return { name, rest: '' };
  }
}

/** From one screen to another needs no new page. */
export function go(url: string, { replace = false } = {}): void {
  const target = new URL(url, location.href);
  if (!screenAt(target) || !screenAt(address.value)) return location.assign(target);
  history[replace ? 'replaceState' : 'pushState'](null, '', target);
  address.value = current();
  if (replace) return;
  scrollTo(0, 0);
  (document.querySelector<HTMLElement>('[data-arrive]') ?? document.querySelector('main'))?.focus({
    preventScroll: true,
  });
}

export function followLinks(): void {
  addEventListener('popstate', () => (address.value = current()));
  document.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    const arrival = link?.matches('.skip') && document.querySelector<HTMLElement>('[data-arrive]');
    if (arrival) {
      event.preventDefault();
      return arrival.focus();
    }
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link?.href || !isPlain || link.target || event.defaultPrevented) return;
    const target = new URL(link.href);
    const isHere = target.hash && target.pathname === location.pathname;
    if (
      target.origin !== location.origin ||
      isHere ||
      !screenAt(target) ||
      !screenAt(address.value)
    )
      return;
    event.preventDefault();
    go(link.href);
  });
}
