import { once } from 'node:events';
import type { Hono } from 'hono';
import { CampaignError, stopOnErrors, type Problem } from '../campaign/problems.ts';
import { editionOf } from '../edition/compose.ts';
import { handoutPath, type Edition } from '../edition/index.ts';
import { reviewCampaign } from '../edition/review.ts';
import { DiskFiles } from '../files/index.ts';
import { siteHandouts } from '../print/handouts.ts';
import { letteringProblems } from '../print/lettering.ts';
import { LiveSite } from '../site/live-site.ts';
import { addOwnPages } from '../site/own-pages.ts';
import { prepareSite, type Extras, type PreparedSite } from '../site/prepare.ts';
import { listen, previewApp } from '../site/serve.ts';
import { keyedPages } from './own-pages.ts';
import { watchCampaign } from './watch.ts';

export interface PreviewOptions {
  readonly port?: number | undefined;
  /** Hears the problems of each reading of the campaign. */
  readonly onProblems?: (problems: readonly Problem[]) => void;
}

export interface Serving {
  readonly url: string;
  close(): Promise<void>;
}

/** Far apart, so that a preview whose port is taken does not move to the other's. */
export const PORTS = { players: 4321, gm: 4421 };

/** A site whose PDFs are drawn only when they are asked for. */
export async function previewSite(
  edition: Edition,
  folder: string,
  extras: Extras,
): Promise<PreparedSite> {
  stopOnErrors(letteringProblems(edition, folder));
  const handouts = siteHandouts(edition);
  const prepared = await prepareSite(edition, new DiskFiles(folder), handouts, extras);
  for (const handout of handouts) {
    prepared.files.set(handoutPath(handout.file), async () => {
      const { printHandout } = await import('../print/print.ts');
      return (await printHandout(edition, folder, handout)).data;
    });
  }
  return prepared;
}

/** The watching ends with the server, also if that cannot start. */
export async function serve(
  app: Hono,
  port: number,
  stopWatching: () => Promise<void>,
): Promise<Serving> {
  const { server, url } = await listen(app, port).catch((error) =>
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

/** Serves the players' wiki on this computer, and follows the campaign's files. It writes nothing. */
export async function previewCampaign(
  folder: string,
  { port = PORTS.players, onProblems }: PreviewOptions = {},
): Promise<Serving> {
  const stopWatching = await watchCampaign(folder, () => live.refresh());
  const live = new LiveSite({
    async load(script) {
      const checked = reviewCampaign(folder);
      const { edition, problems } = editionOf(checked, 'table');
      onProblems?.(problems);
      const prepared = await previewSite({ ...edition, base: '/' }, folder, { scripts: [script] });
      await addOwnPages(prepared, new DiskFiles(folder), keyedPages(checked.told));
      return prepared;
    },
    onError(error) {
      if (error instanceof CampaignError) return onProblems?.(error.problems);
      const message = `Hearsay could not show this campaign: ${error}`;
      onProblems?.([{ file: folder, severity: 'error', message }]);
    },
  });
  return serve(previewApp(live), port, stopWatching);
}
