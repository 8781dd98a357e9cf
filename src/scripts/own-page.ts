import { sealedFile, unseal } from '../lib/site/sealed.ts';
import { find } from './page.ts';

type Failure = 'noKey' | 'wrongKey' | 'failed' | 'insecure';

async function open(key: string): Promise<{ html: string } | { failure: Failure }> {
  if (!key) return { failure: 'noKey' };
  if (!isSecureContext) return { failure: 'insecure' };
  let sealed: ArrayBuffer;
  try {
    const response = await fetch(await sealedFile(key), { cache: 'no-cache' });
    if (response.status >= 500) return { failure: 'failed' };
    sealed = await response.arrayBuffer();
  } catch {
    return { failure: 'failed' };
  }
  // Hosts answer for a missing file in many ways, and none of them can be unsealed.
  return unseal(key, new Uint8Array(sealed)).then(
    (html) => ({ html }),
    () => ({ failure: 'wrongKey' }),
  );
}

/** A link within the page would take the key's place in the address. */
function keepKey(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
  const target = href?.startsWith('#') && document.getElementById(href.slice(1));
  if (!target) return;
  event.preventDefault();
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus();
}

export async function startOwnPage(page: HTMLElement): Promise<void> {
  document.addEventListener('click', keepKey);
  addEventListener('hashchange', () => location.reload());
  // A chat program may take the stop after a link for a part of it.
  const opened = await open(location.hash.toLowerCase().replace(/[^a-z\d]/g, ''));
  if ('html' in opened) page.innerHTML = opened.html;
  else find(page, '[role=status]').textContent = page.dataset[opened.failure] ?? '';
}
