import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { streamSSE } from 'hono/streaming';
import { lookup } from 'mrmime';
import { urlTo, type Edition } from '../edition/index.ts';
import type { Content } from '../files/index.ts';
import { RELOAD_SCRIPT, type FileAt, type LiveSite } from './live-site.ts';
import { otherEditionPage, problemPage } from './notices.ts';
import { bundled } from './renderer.ts';

const LOCAL_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;
const CONFIRM_GM = '/@gm';

/** Another site could otherwise point its own name at this computer, and read the GM edition. */
export const ownHostOnly: MiddlewareHandler = async (c, next) =>
  LOCAL_HOST.test(c.req.header('host') ?? '') ? next() : c.text('Open this at localhost.', 403);

export const noStore: MiddlewareHandler = (c, next) => {
  c.header('Cache-Control', 'no-store');
  return next();
};

/** A browser that has shown the players' wiki on a port must ask for the GM edition there. */
export function keepEditionsApart(audience: Edition['audience']): MiddlewareHandler {
  return async (c, next) => {
    // All the ports of a host share its cookies.
    const cookie = `hearsay-players-${new URL(c.req.url).port}`;
    if (audience !== 'gm') setCookie(c, cookie, '1', { httpOnly: true });
    if (audience !== 'gm' || !getCookie(c, cookie)) return next();
    if (c.req.path !== CONFIRM_GM) return c.html(otherEditionPage(CONFIRM_GM), 403);
    deleteCookie(c, cookie);
    return c.redirect('/');
  };
}

export function fileResponse(
  c: Context,
  name: string,
  content: Content,
  status: 200 | 404 = 200,
): Response {
  const type = lookup(name) ?? 'application/octet-stream';
  return c.body(Buffer.from(content), status, {
    'Content-Type': type.replace(/^text\/.*/, '$&; charset=utf-8'),
  });
}

/** Answers with the site's own files alone: no address is ever looked up on the disk. */
export async function answer(c: Context, fileAt: FileAt, base = '/'): Promise<Response> {
  const path = c.req.param('path') ?? '';
  const file = path.replace(/(^|\/)$/, '$1index.html');
  const make = await fileAt(file);
  if (make) return fileResponse(c, file, await make());
  if (await fileAt(`${path}/index.html`))
    return c.redirect(urlTo({ base }, `${path}/`) + new URL(c.req.url).search);
  return fileResponse(c, '404.html', (await (await fileAt('404.html'))?.()) ?? '', 404);
}

/** Tells an open page of each new version. `follow` returns how to stop. */
export function announce(c: Context, follow: LiveSite['follow']): Response {
  return streamSSE(c, async (stream) => {
    const stop = follow((data) => void stream.writeSSE({ data }));
    await new Promise<void>((resolve) => stream.onAbort(resolve));
    stop();
  });
}

export function previewApp(live: LiveSite): Hono {
  return new Hono()
    .use(ownHostOnly)
    .use(noStore)
    .get(RELOAD_SCRIPT, (c) => fileResponse(c, RELOAD_SCRIPT, bundled('scripts/live-reload.js')))
    .get('/@changes', (c) => announce(c, (follower) => live.follow(follower)))
    .use(keepEditionsApart('players'))
    .get('/:path{.+}?', (c) => {
      const { fileAt, script } = live.version;
      return answer(c, fileAt).catch((error) => {
        live.report(error);
        return c.html(problemPage(script), 500);
      });
    });
}

/** Listens on this computer only. If the port is taken, the next free one is used; 0 is any. */
export async function listen(app: Hono, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    return listen(app, port + 1);
  }
  return { server, url: `http://localhost:${(server.address() as AddressInfo).port}/` };
}
