import type { Text } from '../view/dossier-types.ts';

export const secretIf = (secret: boolean, ...children: Text): Text =>
  secret ? [{ type: 'secret', children }] : children;

/** An interface text whose slots hold more than plain words. */
export function filled(wording: string, slots: Readonly<Record<string, Text>>): Text {
  return wording.split(/(\{\w+\})/).flatMap((part) => {
    const slot = Object.entries(slots).find(([name]) => part === `{${name}}`);
    return slot ? slot[1] : part || [];
  });
}
