import { setFlagsFromString } from 'node:v8';

/** V8 would let the heap grow to four times what is in use before it clears anything away. */
export const keepHeapSmall = (): void => setFlagsFromString('--heap-growing-percent=50');
