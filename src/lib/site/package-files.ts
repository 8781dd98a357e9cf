import { fileURLToPath } from 'node:url';

/** This file is as deep under `build/` as it is under `src/`. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}
