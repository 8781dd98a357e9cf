import { explain } from './failure.ts';
import { hearsay } from './program.ts';

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : explain(error)),
);

// Ctrl+D at a question closes the input, and leaves nothing more to wait for.
const abandon = (): never => process.exit(130);
process.once('beforeExit', abandon);

try {
  await hearsay().parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
process.off('beforeExit', abandon);
