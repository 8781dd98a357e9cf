import { explain } from './failure.ts';
import { hearsay } from './program.ts';

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : explain(error)),
);

try {
  await hearsay().parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
