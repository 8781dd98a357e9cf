import { once } from 'node:events';
import type { Hono } from 'hono';
import type { PictureSource, PreparedPicture } from '../art/pictures.ts';
import { LoadCache } from '../campaign/load-cache.ts';
import { CampaignError, type Problem } from '../campaign/problems.ts';
import { editionOf } from '../edition/compose.ts';
import type { Edition } from '../edition/index.ts';
import { reviewCampaign } from '../edition/review.ts';
import { DiskFiles } from '../files/index.ts';
import { siteHandouts } from '../print/handouts.ts';
import { letteringProblems } from '../print/lettering.ts';
import { LiveSite } from '../site/live-site.ts';
import { addOwnPages } from '../site/own-pages.ts';
import { prepareSite, type Extras, type PreparedSite } from '../site/prepare.ts';
import { listen, previewApp } from '../site/serve.ts';
import { cacheFor } from './drawings/cache.ts';
import { Drawings } from './drawings/drawings.ts';
import { siteTasks } from './drawings/tasks.ts';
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

const resized = new Map<string, { stamp: string; picture: Promise<PreparedPicture> }>();

/** The site is prepared at each save, which is too often to read every picture. */
function picturesInMemory({ campaign, picture: resize }: Drawings): PictureSource {
  return (source, options) => {
    const info = campaign.stat(source.asset);
    const key = JSON.stringify([campaign.root, source.asset, options]);
    const stamp = `${info?.modified.getTime()} ${info?.size}`;
    const known = resized.get(key);
    if (known?.stamp === stamp) return known.picture;
    const picture = resize(source, options);
    resized.set(key, { stamp, picture });
    return picture;
  };
}

/** A site whose PDFs and cards are drawn only when they are asked for. */
export async function previewSite(
  edition: Edition,
  folder: string,
  extras: Extras,
): Promise<PreparedSite> {
  // It refuses a font of the campaign's that cannot be read. Its warnings are not wanted here.
  if (edition.fonts.length > 0) letteringProblems(edition, folder);
  const drawings = new Drawings(edition, new DiskFiles(folder), cacheFor(folder, edition.audience));
  const [handouts, resize] = [siteHandouts(edition), picturesInMemory(drawings)];
  const served = { ...extras, inEveryScript: true };
  const prepared = await prepareSite(edition, drawings.campaign, handouts, served, resize);
  for (const [path, task] of siteTasks(edition, handouts))
    prepared.files.set(path, async () => (await drawings.get(task)).data);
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

/** Serves the players' wiki on this computer, and follows the campaign's files. It changes none. */
export async function previewCampaign(
  folder: string,
  { port = PORTS.players, onProblems }: PreviewOptions = {},
): Promise<Serving> {
  const stopWatching = await watchCampaign(folder, () => live.refresh());
  const cache = new LoadCache();
  const live = new LiveSite({
    async load(script) {
      const checked = reviewCampaign(folder, { cache });
      const { edition, problems } = editionOf(checked, 'table');
      onProblems?.(problems);
      const prepared = await previewSite({ ...edition, base: '/' }, folder, { scripts: [script] });
      await addOwnPages(prepared, keyedPages(checked.told));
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
