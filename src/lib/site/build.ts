import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Edition, Problem } from '../edition/index.ts';
import { ASTRO_ENV, copyFolder, createAstroRoot, type AstroRoot } from './astro-root.ts';
import { packagePath } from './package-files.ts';
import type { Site, SiteHandout } from './types.ts';
import { allFinished, writeFiles } from './write-files.ts';

export interface BuildOptions {
  readonly edition: Edition;
  /** The campaign's folder, for its pictures and fonts. */
  readonly folder: string;
  /** Files are added to it, and none is removed. */
  readonly outDir: string;
  readonly handouts: readonly SiteHandout[];
  readonly onProgress?: ((message: string) => void) | undefined;
}

interface Astro {
  draw(site: Site): Promise<void>;
  stop(): Promise<unknown>;
}

function startAstro({ root, config }: AstroRoot): Astro {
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
  return {
    async draw(site) {
      // A long message would stall whenever this process is busy drawing PDFs.
      const file = join(root, 'site.json');
      writeFileSync(file, JSON.stringify(site));
      child.send(file, () => {});
      if (!(await ended)) throw failure;
    },
    stop() {
      child.kill();
      return ended;
    },
  };
}

/** Writes the whole site but its PDFs. Astro draws the pages on one core, and the rest is made here. */
export async function buildSite(options: BuildOptions): Promise<Problem[]> {
  const { edition, folder, outDir, handouts, onProgress } = options;
  const project = createAstroRoot();
  const astro = startAstro(project);
  try {
    onProgress?.('Drawing the pages');
    // Loaded only now, while Astro starts.
    const { prepareSite } = await import('./prepare.ts');
    const { searchIndexOf } = await import('./search-index.ts');
    const { site, files, problems } = await prepareSite(edition, folder, handouts);
    await allFinished([
      astro.draw(site).then(() => copyFolder(join(project.root, 'dist'), outDir)),
      searchIndexOf(site).then((index) => writeFiles(index, outDir)),
      writeFiles(files, outDir),
    ]);
    return [...problems];
  } finally {
    await astro.stop();
    project.remove();
  }
}
