import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Value } from '../../lib/desk/forms/field.ts';
import { FormContext } from './control.ts';

/** What the rules take a goal to be. Words that are not saved have not been read. */
export function GoalReading({ words }: { words: Value }): VNode | null {
  const goal = useContext(FormContext).readings.find(({ name }) => name === words);
  return goal ? <p class="about">Read as: {goal.reading}</p> : null;
}
