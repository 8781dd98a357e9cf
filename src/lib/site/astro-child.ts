import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASTRO_ENV, copyFolder, createAstroRoot } from './astro-root.ts';
import { packagePath } from './package-files.ts';
import type { Site } from './types.ts';

/** Astro in a process of its own, waiting for the one site that it will draw. */
export interface AstroChild {
  draw(site: Site, outDir: string): Promise<void>;
}

/** Astro takes seconds to start and needs no campaign for that, so start it before all else. */
export async function withAstro<Result>(
  use: (astro: AstroChild) => Promise<Result>,
): Promise<Result> {
  const { root, config, remove } = createAstroRoot();
  const child = fork(packagePath('src/lib/site/astro-process.js'), [JSON.stringify(config)], {
    cwd: root,
    env: { ...process.env, ...ASTRO_ENV, NODE_ENV: 'production' },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let failure: unknown = new Error('The pages could not be drawn: Astro was stopped.');
  child.on('message', (report) => (failure = Object.assign(new Error(), report)));
  const ended = once(child, 'close').then(
    ([code]) => code === 0,
    (error) => ((failure = error), false),
  );
  async function draw(site: Site, outDir: string): Promise<void> {
    // A long message would stall whenever this process is busy drawing PDFs.
    const file = join(root, 'site.json');
    writeFileSync(file, JSON.stringify(site));
    child.send(file, () => {});
    if (!(await ended)) throw failure;
    copyFolder(join(root, 'dist'), outDir);
  }
  try {
    return await use({ draw });
  } finally {
    child.kill();
    await ended;
    remove();
  }
}
