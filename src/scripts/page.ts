export function find<Found extends Element = HTMLElement>(
  within: ParentNode,
  selector: string,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`This page has no ${selector}.`);
  return found;
}

/** Pages carry their interface words in attributes, with the `{slots}` still open. */
export function fill(text = '', slots: Readonly<Record<string, string | number>>): string {
  return text.replace(/\{(\w+)\}/g, (whole, slot: string) => String(slots[slot] ?? whole));
}

/** Keeps a form's choices in the address, so that they can be shared and survive Back. */
export function remember(form: HTMLFormElement): void {
  const chosen = [...new FormData(form)].filter(([, value]) => value !== '');
  const query = new URLSearchParams(chosen as [string, string][]).toString();
  history.replaceState(null, '', query ? `?${query}` : location.pathname);
}
