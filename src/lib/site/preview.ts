import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { handoutPath, urlTo, type Edition, type SitePath } from '../edition/index.ts';
import { showSite } from './current.ts';
import { prepareSite } from './prepare.ts';
import { problemPage } from './problem-page.ts';
import { pagePaths, SEARCH_INDEX } from './routes.ts';
import { searchIndexOf } from './search-index.ts';
import type { Content, Files, Site, SiteHandout } from './types.ts';

/** Where a site comes from. */
export interface SiteSource {
  readonly folder: string;
  /** Reads the campaign afresh. Throws a `CampaignError` when it has a mistake. */
  compose(): Edition;
  handoutsOf(edition: Edition): readonly SiteHandout[];
  handout(edition: Edition, file: string): Promise<Uint8Array | null>;
}

interface Shown {
  readonly site: Site;
  readonly files: Files;
  readonly pages: ReadonlySet<SitePath>;
  search?: Promise<Files>;
}

/** Astro puts this script in each page. Ours takes its place, and Vite serves nothing. */
const RELOAD_SCRIPT = '/@vite/client';
const CHANGES = '/@changes';
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
  '.xml': 'application/xml',
};

/** A hidden tab lets go of its connection, because a browser keeps only six to one server. */
const reloadScript = (version: string): string => `let changes;
function listen() {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource('${CHANGES}');
  changes.onmessage = ({ data }) => data === '${version}' || location.reload();
}
document.addEventListener('visibilitychange', listen);
listen();`;

function send(response: ServerResponse, status: number, extension: string, body: Content): void {
  const type = TYPES[extension] ?? 'application/octet-stream';
  response.writeHead(status, { 'Content-Type': type }).end(body);
}

function decoded(pathname: string): SitePath | null {
  try {
    return decodeURIComponent(pathname.slice(1));
  } catch {
    return null;
  }
}

/** The site as the campaign now stands. It answers for its own pages and files, and no others. */
export class Preview {
  readonly #source: SiteSource;
  readonly #listeners = new Set<ServerResponse>();
  #state: Promise<Shown | { readonly error: unknown }> = Promise.resolve({ error: null });
  #version = '';

  constructor(source: SiteSource) {
    this.#source = source;
  }

  /** Reads the campaign again. Requests wait until `afterwards` has brought Astro up to date. */
  async refresh(afterwards?: () => Promise<void>): Promise<void> {
    this.#state = this.#state.then(() => this.#load(afterwards)).catch((error) => ({ error }));
    await this.#state;
    this.#version = randomUUID();
    for (const listener of this.#listeners) listener.write(`data: ${this.#version}\n\n`);
  }

  async #load(afterwards?: () => Promise<void>): Promise<Shown> {
    const source = this.#source;
    const edition = source.compose();
    const handouts = source.handoutsOf(edition);
    const { site, files } = await prepareSite({ ...edition, base: '/' }, source.folder, handouts);
    for (const { file } of handouts) {
      files.set(handoutPath(file), async () => (await source.handout(edition, file)) ?? '');
    }
    showSite(site);
    await afterwards?.();
    return { site, files, pages: new Set(pagePaths(edition)) };
  }

  /** `drawPage` hands the request to Astro. */
  answer(request: IncomingMessage, response: ServerResponse, drawPage: () => void): void {
    this.#answer(request, response, drawPage).catch((error) =>
      send(response, 500, '.html', problemPage(error, RELOAD_SCRIPT)),
    );
  }

  async #answer(
    request: IncomingMessage,
    response: ServerResponse,
    drawPage: () => void,
  ): Promise<void> {
    // Another site could otherwise point its own name at this machine, and read the GM edition.
    if (!LOCAL_HOST.test(request.headers.host ?? '')) {
      return send(response, 403, '.txt', 'Open this preview at localhost.');
    }
    response.setHeader('Cache-Control', 'no-store');
    const [pathname = '', query] = (request.url ?? '').split('?');
    if (pathname === RELOAD_SCRIPT) return send(response, 200, '.js', reloadScript(this.#version));
    if (pathname === CHANGES) return this.#listen(response);
    const shown = await this.#state;
    if ('error' in shown) throw shown.error;

    const path = decoded(pathname) ?? '404';
    const searching = path.startsWith(SEARCH_INDEX);
    const files = searching ? await (shown.search ??= searchIndexOf(shown.site)) : shown.files;
    const make = files.get(path);
    if (make) return send(response, 200, extname(path), await make());
    const url = (page: SitePath): string => urlTo(shown.site.edition, page);
    if (shown.pages.has(`${path}/`)) {
      response.writeHead(302, { Location: url(`${path}/`) + (query ? `?${query}` : '') }).end();
      return;
    }
    // Only an address of our own making goes on, so Vite never sees one that names a file.
    request.url = url(shown.pages.has(path) ? path : '404/');
    Object.assign(request, { originalUrl: request.url });
    drawPage();
  }

  #listen(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.write(`data: ${this.#version}\n\n`);
    this.#listeners.add(response);
    response.on('close', () => this.#listeners.delete(response));
  }
}
