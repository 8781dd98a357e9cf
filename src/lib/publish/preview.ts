import { once } from 'node:events';
import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { CampaignError, stopOnErrors, type Problem } from '../campaign/problems.ts';
import { composeEdition } from '../edition/compose.ts';
import { handoutPath } from '../edition/index.ts';
import { DiskFiles, realPath } from '../files/index.ts';
import { siteHandouts } from '../print/handouts.ts';
import { letteringProblems } from '../print/lettering.ts';
import { LiveSite } from '../site/live-site.ts';
import { prepareSite } from '../site/prepare.ts';
import { listen, previewApp } from '../site/serve.ts';
import { DEFAULT_FOLDERS } from './output.ts';

export interface PreviewOptions {
  readonly gm?: boolean | undefined;
  readonly port?: number | undefined;
  /** Hears the problems of each reading of the campaign. */
  readonly onProblems?: (problems: readonly Problem[]) => void;
}

/** Far apart, so that a preview whose port is taken does not move to the other's. */
const PORTS = { players: 4321, gm: 4421 };
/** Editors save in several steps. */
const SETTLE_MS = 30;
const OUTPUT: string[] = Object.values(DEFAULT_FOLDERS).flatMap(Object.values);

/** Calls `changed` once a save has settled. Returns how to stop. */
async function watchCampaign(folder: string, changed: () => void): Promise<() => Promise<void>> {
  const root = realPath(folder);
  const ignored = (path: string): boolean => {
    const parts = relative(root, path).split(sep);
    const skipped = parts.some((part) => part.startsWith('.') || part === 'node_modules');
    return skipped || OUTPUT.includes(parts[0] ?? '');
  };
  const watcher = watch(root, { ignored, ignoreInitial: true, followSymlinks: false });
  let timer: NodeJS.Timeout | undefined;
  const soon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLE_MS);
  };
  // A file that cannot be watched cannot be read either, and the campaign's check says so.
  watcher.on('all', soon).on('error', soon);
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}

/** Serves the wiki on this computer, and follows the campaign's files. It writes nothing. */
export async function previewCampaign(
  folder: string,
  { gm, port, onProblems }: PreviewOptions = {},
): Promise<{ url: string; close(): Promise<void> }> {
  const audience = gm ? 'gm' : 'players';
  const files = new DiskFiles(folder);
  const stopWatching = await watchCampaign(folder, () => live.refresh());
  const live = new LiveSite({
    audience,
    async load(script) {
      const { edition, problems } = composeEdition(files, { audience: gm ? 'gm' : 'table' });
      stopOnErrors(letteringProblems(edition, folder));
      onProblems?.(problems);
      const handouts = siteHandouts(edition);
      const prepared = await prepareSite({ ...edition, base: '/' }, files, handouts, [script]);
      for (const handout of handouts) {
        prepared.files.set(handoutPath(handout.file), async () => {
          const { printHandout } = await import('../print/print.ts');
          return (await printHandout(edition, folder, handout)).data;
        });
      }
      return prepared;
    },
    onError(error) {
      if (error instanceof CampaignError) return onProblems?.(error.problems);
      const message = `Hearsay could not show this campaign: ${error}`;
      onProblems?.([{ file: folder, severity: 'error', message }]);
    },
  });
  const { server, url } = await listen(previewApp(live), port ?? PORTS[audience]).catch((error) =>
    stopWatching().then(() => Promise.reject(error)),
  );
  return {
    url,
    async close() {
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), stopWatching()]);
    },
  };
}
