import type { Calculator } from './calculator.ts';
import { askCalculator } from './reputation/calculator.ts';

/** Apart from the registry, so that the site's script does not carry the whole of the rules. */
export const CALCULATORS: Readonly<Record<string, Calculator>> = { ask: askCalculator };
