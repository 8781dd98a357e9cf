import { once } from 'node:events';
import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { watch, type FSWatcher } from 'chokidar';
import type { Connect } from 'vite';
import { handoutPath } from '../edition/index.ts';
import { showSite } from './current.ts';
import { prepareSite } from './prepare.ts';
import { Preview, type SiteSource } from './preview.ts';
import { searchIndexOf } from './search-index.ts';
import type { PreparedSite } from './types.ts';
import { writeFiles } from './write-files.ts';

/** Editors save in several steps. */
const SETTLE_MS = 30;
const OUTPUT = /^(dist|handouts)(-gm)?$/;

function watchCampaign(folder: string): FSWatcher {
  const ignored = (path: string): boolean => {
    const parts = relative(folder, path).split(sep);
    const skipped = parts.some((part) => part.startsWith('.') || part === 'node_modules');
    return skipped || OUTPUT.test(parts[0] ?? '');
  };
  return watch(folder, { ignored, ignoreInitial: true, followSymlinks: false });
}

/** Has Astro's development server show a campaign, and follow its files. */
export function previewing(source: SiteSource): AstroIntegration {
  const preview = new Preview(source);
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let refresh = (): void => {};
  let dataStore = '';
  let handlers: Connect.ServerStackItem[] = [];
  const gate: Connect.NextHandleFunction = (request, response, next) =>
    preview.answer(request, response, next);
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(refresh, SETTLE_MS);
  };
  return {
    name: 'hearsay:preview',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) => {
        if (command === 'dev') updateConfig({ vite: { server: { hmr: false, ws: false } } });
      },
      'astro:config:done': ({ config }) => {
        dataStore = fileURLToPath(new URL('.astro/data-store.json', config.root));
      },
      'astro:server:setup': async ({ server, refreshContent }) => {
        server.middlewares.use(gate);
        handlers = server.middlewares.stack;
        refresh = () =>
          void preview.refresh(async () => {
            await refreshContent?.({});
            // Vite would notice a moment later, after a waiting request had got the old entries.
            server.watcher.emit('change', dataStore);
          });
        // For work on the design, from the checkout.
        server.watcher.on('change', (file) => file.includes(`${sep}src${sep}`) && changed());
        watcher = watchCampaign(source.folder);
        await Promise.all([once(watcher, 'ready'), preview.refresh()]);
        // A file that cannot be watched cannot be read either, and the campaign's check says so.
        watcher.on('all', changed).on('error', changed);
      },
      'astro:server:start': () => {
        // Astro has since put handlers in front, which meet a malformed address with a stack trace.
        const place = handlers.findIndex(({ handle }) => handle === gate);
        handlers.unshift(...handlers.splice(place, 1));
      },
      'astro:server:done': async () => {
        clearTimeout(timer);
        await watcher?.close();
      },
    },
  };
}

/** Has `astro build` write a campaign's whole site, PDFs too. */
export function building(source: SiteSource): AstroIntegration {
  let prepared: PreparedSite;
  return {
    name: 'hearsay:build',
    hooks: {
      'astro:config:setup': async ({ command }) => {
        if (command !== 'build') return;
        const edition = source.compose();
        prepared = await prepareSite(edition, source.folder, source.handoutsOf(edition));
        showSite(prepared.site);
      },
      'astro:build:done': async ({ dir }) => {
        const { site, files } = prepared;
        for (const { file } of site.handouts) {
          files.set(
            handoutPath(file),
            async () => (await source.handout(site.edition, file)) ?? '',
          );
        }
        await writeFiles(new Map([...files, ...(await searchIndexOf(site))]), fileURLToPath(dir));
      },
    },
  };
}
