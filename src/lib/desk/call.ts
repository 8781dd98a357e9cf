import type * as z from 'zod';
import type { Desk } from './desk.ts';
import type { PlacedProblem } from './forms/place.ts';

/** Something that a page can ask of the server: a reading, or the work behind a button. */
export interface Call<Input extends z.ZodType = z.ZodType, Result = unknown> {
  readonly input: Input;
  /** Awaiting `progress` gets its words to the page before the work goes on. */
  run(
    input: z.output<Input>,
    desk: Desk,
    progress: (words: string) => Promise<void>,
  ): Result | Promise<Result>;
}

export function call<Input extends z.ZodType, Result>(
  input: Input,
  run: Call<Input, Result>['run'],
): Call<Input, Result> {
  return { input, run };
}

/** One line of a call's answer. */
export type Message =
  | { readonly progress: string }
  | { readonly result: unknown }
  | { readonly problems: readonly PlacedProblem[] };
