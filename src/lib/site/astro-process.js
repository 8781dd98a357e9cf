// Runs Astro for build.ts. It is JavaScript so that it runs as it is, compiled package or not.
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import process from 'node:process';
import { setFlagsFromString } from 'node:v8';

// Astro's compiler is WebAssembly, and is done before optimizing it could pay off.
setFlagsFromString('--liftoff-only');
// See cli/commands/build.ts.
setFlagsFromString('--heap-growing-percent=50');

const config = JSON.parse(process.argv[2]);

function leave() {
  process.chdir('..');
  rmSync(config.root, { recursive: true, force: true });
  process.exit(1);
}

// A parent that was killed cannot tidy up.
process.on('disconnect', leave).on('SIGINT', leave);

// See current.ts.
globalThis.hearsaySite = once(process, 'message').then(([file]) => {
  globalThis.hearsaySite = JSON.parse(readFileSync(file, 'utf8'));
  return globalThis.hearsaySite;
});

try {
  const { build } = await import('astro');
  await build(config);
  process.exit(0);
} catch ({ message, code, stack }) {
  process.send({ message, code, stack }, () => process.exit(1));
}
