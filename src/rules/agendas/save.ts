import { sum } from '../dice.ts';
import type { Scene } from '../system.ts';
import { modifiersFor, type Trial } from './questions.ts';
import type { Agendas, Result, SaveOrder } from './types.ts';

const RESULT_WORDS: Readonly<Record<Result, string>> = {
  fumble: 'a Fumble',
  failure: 'a Failure',
  half: 'half a success',
  success: 'a success',
  double: 'a double success',
};

/** A natural 2 or 12 ignores the modifier. */
export function saveResult(natural: number, modifier: number): Result {
  const total = natural === 2 || natural === 12 ? natural : natural + modifier;
  if (total <= 2) return 'fumble';
  if (total <= 6) return 'failure';
  if (total === 7) return 'half';
  return total <= 11 ? 'success' : 'double';
}

const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`);

export function rollSave(trial: Trial, scene: Scene<Agendas>, given?: SaveOrder): Result {
  const { turn, actor, action } = trial;
  if (action.sure) {
    scene.because("A new faction's first action is fulfilled without a Save.");
    return 'success';
  }
  const modifiers = modifiersFor(trial, given?.answers);
  if (given?.modifier) modifiers.push({ value: given.modifier, why: "The GM's modifier" });
  for (const { value, why } of modifiers) scene.because(`${why} (${signed(value)}).`);
  const modifier = sum(modifiers.map(({ value }) => value));
  const call = { for: actor, sides: 6, count: 2, modifier, given: given?.dice };
  const natural = sum(scene.roll(turn.dice(actor, 'save'), call));
  const result = given?.result ?? saveResult(natural, modifier);
  const source = given?.result ? 'The GM chose' : `${natural} at ${signed(modifier)} is`;
  scene.because(`${source} ${RESULT_WORDS[result]}.`);
  return result;
}
