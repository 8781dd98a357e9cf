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

/** Keeps choices in the address, so that they can be shared and survive Back. */
export function remember(choices: Readonly<Record<string, string>>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(choices)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(history.state, '', url);
}

/** For what should survive Back, and has no place in an address. */
export function keepForBack(name: string, value: unknown): void {
  history.replaceState({ ...history.state, [name]: value }, '');
}

export const keptForBack = <Value>(name: string): Value | undefined => history.state?.[name];
