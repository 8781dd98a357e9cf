import { readFileSync } from 'node:fs';
import { lookUp } from '../../rules/ids.ts';

const TEMPLATES = new URL('../../../templates/', import.meta.url);

/** A file of `templates/`, with each `__SLOT__` filled. */
export function template(name: string, slots: Readonly<Record<string, string>> = {}): string {
  return readFileSync(new URL(name, TEMPLATES), 'utf8').replace(
    /__([A-Z]+)__/g,
    (whole, slot: string) => lookUp(slots, slot.toLowerCase()) ?? whole,
  );
}

/** A value that YAML reads back as the same text, in a list or out of one. */
export function yamlText(text: string): string {
  return /^\p{L}[\p{L}\p{M}\p{N} '’.-]*(?<! )$/u.test(text) && !/^(null|true|false)$/i.test(text)
    ? text
    : JSON.stringify(text);
}
