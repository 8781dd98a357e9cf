import { setFlagsFromString } from 'node:v8';

/**
 * Together these take a third off a forecast. The rules are many small functions, which V8 spends
 * longer inlining than that saves, and it mistakes a turn's short-lived objects for lasting ones.
 */
export function tuneForPlay(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/** V8 would let the heap grow to four times what is in use before it clears anything away. */
export const keepHeapSmall = (): void => setFlagsFromString('--heap-growing-percent=50');
