import { lookUp } from '../../../rules/ids.ts';
import { looseKey } from '../slug.ts';
import { choicesOf, type Shape } from './shape.ts';

/** Each gives back the text itself if it is something else, for the schema to refuse. */

export function yesOrNo(text: string): boolean | string {
  if (/^(true|yes|y|on|1)$/i.test(text)) return true;
  return /^(false|no|n|off|0)$/i.test(text) ? false : text;
}

export function numberIn(text: string): number | string {
  const plain = text.replace(/^[−–]/, '-');
  // Adding 0 turns -0 into 0.
  return /^[+-]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(plain) ? Number(plain) + 0 : text;
}

export function choiceIn(text: string, shape: Shape): unknown {
  const key = looseKey(text);
  const keys = [
    key,
    lookUp(shape.hints.synonyms ?? {}, key),
    String(yesOrNo(text)),
    String(numberIn(text)),
  ];
  const choices = choicesOf(shape);
  for (const wanted of keys) {
    const choice = choices.find(
      (other) => String(other) === wanted || looseKey(String(other)) === wanted,
    );
    if (choice !== undefined) return choice;
  }
  return text;
}
