// What the GM has typed and not saved, kept by the browser so that no closed tab loses it.
import { signal } from '@preact/signals';
import { drawn } from './server.ts';

const keyOf = (name: string): string => `hearsay/${drawn['key']}/${name}`;

export function readDraft<Draft>(name: string): Draft | null {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? 'null');
  } catch {
    return null;
  }
}

const revision = signal(0);

export function hasDraft(name: string): boolean {
  // Reading the signal has a list drawn again when a draft comes or goes.
  return revision.value >= 0 && readDraft(name) !== null;
}

/** Null forgets it. */
export function keepDraft(name: string, draft: unknown): void {
  if ((readDraft(name) === null) !== (draft === null)) queueMicrotask(() => revision.value++);
  try {
    if (draft === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), JSON.stringify(draft));
  } catch {
    // The browser keeps nothing, or no more. The text is still on the page.
  }
}
