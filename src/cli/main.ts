import { constants } from 'node:os';
import { explain } from './failure.ts';
import { hearsay } from './program.ts';

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : explain(error)),
);
// Leaving through `exit` lets half-written output be cleared away.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

try {
  await hearsay().parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
