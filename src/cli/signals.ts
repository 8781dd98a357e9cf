import { constants } from 'node:os';

/**
 * Has Ctrl+C leave through `exit`, so that half-written files are cleared away. Only for commands
 * that have some: a handler must wait for the work in hand, where a bare signal stops it at once.
 */
export function tidyUpOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
