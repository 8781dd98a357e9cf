import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { stream } from 'hono/streaming';
import { lookUp } from '../../rules/ids.ts';
import { preparePicture } from '../art/pictures.ts';
import { Assets } from '../campaign/assets.ts';
import { CampaignFolder } from '../campaign/folder.ts';
import { LIMITS } from '../campaign/limits.ts';
import { DiskFiles } from '../files/index.ts';
import type { FileAt } from '../site/live-site.ts';
import { packagePath } from '../site/package-files.ts';
import {
  announce,
  answer,
  fileResponse,
  keepEditionsApart,
  noStore,
  ownHostOnly,
} from '../site/serve.ts';
import type { Call, Message } from './call.ts';
import { CALLS } from './calls/index.ts';
import type { Desk } from './desk.ts';
import { downloads } from './downloads.ts';
import type { PlacedProblem } from './forms/place.ts';
import { looks, LOOKS_BASE } from './looks.ts';
import { gmFiles, PLAYERS_BASE, playersFiles, screenPage } from './pages.ts';
import { pickedFile, pickedName } from './picked.ts';
import { problemsIn } from './snapshot.ts';

/** No other site may frame a page or load a file, and no script runs but the desk's own. */
const guarded = secureHeaders({
  contentSecurityPolicy: {
    scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
    frameAncestors: ["'none'"],
    formAction: ["'self'"],
    baseUri: ["'none'"],
  },
  xFrameOptions: 'DENY',
  referrerPolicy: 'same-origin',
  strictTransportSecurity: false,
});

/** A browser names the page behind each POST, and no page can make it name another. */
function ownPagesOnly({ key }: Desk): MiddlewareHandler {
  return async (c, next) => {
    if (c.req.method === 'GET' || c.req.method === 'HEAD') return next();
    if (c.req.header('origin') !== `http://${c.req.header('host')}`)
      return c.text('The desk takes changes only from its own pages.', 403);
    if (c.req.header('hearsay-desk') !== key)
      return c.text('This address has another campaign now. Load the page again.', 409);
    return next();
  };
}

const limited = bodyLimit({
  maxSize: LIMITS.assetSize,
  onError: (c) =>
    c.text(`This is larger than ${LIMITS.assetSize / 1e6} MB. Save a smaller copy.`, 413),
});

/** Answers with a line of JSON for each step of the work, and last for its result or its problems. */
async function runCall(c: Context, desk: Desk): Promise<Response> {
  const call = lookUp(CALLS as unknown as Record<string, Call>, c.req.param('name') ?? '');
  const input = call?.input.safeParse(await c.req.json().catch(() => undefined));
  if (!call || !input?.success)
    return c.text('The desk does not know this request. Load the page again.', 400);
  c.header('Content-Type', 'application/x-ndjson');
  return stream(c, async (out) => {
    const send = (message: Message): Promise<unknown> => out.writeln(JSON.stringify(message));
    const progress = async (words: string): Promise<void> => {
      await send({ progress: words });
      // Lets the words out before work that keeps the process busy.
      await new Promise((resolve) => setTimeout(resolve));
    };
    try {
      await send({ result: (await call.run(input.data, desk, progress)) ?? null });
    } catch (error) {
      await send({ problems: problemsIn(error) });
    }
  });
}

async function picture(c: Context, { files }: Desk): Promise<Response> {
  const assets = new Assets(new CampaignFolder(files, () => undefined));
  const found = assets.find('image', c.req.query('name') ?? '', c.req.query('from') ?? '.');
  if (!('asset' in found)) return c.body(null, 204);
  const options = {
    maxWidth: c.req.query('size') === 'large' ? 1600 : 320,
    format: 'webp',
  } as const;
  const small = await preparePicture(files, found, options).catch(() => null);
  return small ? fileResponse(c, `.${small.extension}`, small.data) : c.body(null, 204);
}

export function deskApp(desk: Desk): Hono {
  const shipped = (c: Context, folder: string, name: string): Response | Promise<Response> => {
    const files = new DiskFiles(packagePath(folder));
    return files.list('.').includes(name) ? fileResponse(c, name, files.read(name)) : c.notFound();
  };
  /** A page that cannot be drawn gives way to the reasons, which can be mended there. */
  const wiki = (files: FileAt, base?: string) => async (c: Context) => {
    if (!desk.snapshot.exists) return c.redirect('/desk/start');
    const reasons = (error: unknown): PlacedProblem[] => desk.snapshot.place(problemsIn(error));
    return answer(c, files, base).catch((error) => c.html(screenPage(desk, reasons(error))));
  };
  const versions = (tell: (stamp: string) => void): (() => void) => {
    const follower = (): void => tell(`audience=gm&version=${desk.snapshot.version}`);
    follower();
    return desk.follow(follower);
  };
  return new Hono()
    .onError((error, c) =>
      c.text(
        problemsIn(error)
          .map(({ message }) => message)
          .join('\n'),
        500,
      ),
    )
    .use(ownHostOnly, noStore, guarded, ownPagesOnly(desk))
    .get('/@changes', (c) => announce(c, versions))
    .use(keepEditionsApart('gm'))
    .post('/@desk/call/:name', limited, (c) => runCall(c, desk))
    .post('/@desk/pick', limited, async (c) => {
      const name = pickedName.safeParse(c.req.query('name'));
      if (!name.success) return c.text('This file has a name that the desk cannot keep.', 400);
      desk.files.write(pickedFile(name.data), new Uint8Array(await c.req.arrayBuffer()));
      return c.body(null, 204);
    })
    .route('/@desk/download', downloads(desk))
    .get('/@desk/picture', (c) => picture(c, desk))
    .get('/@desk/code/:name', (c) => shipped(c, 'build/desk', c.req.param('name')))
    .get('/@desk/icon.svg', (c) => shipped(c, 'public', 'favicon.svg'))
    .get(`${LOOKS_BASE}:path{.+}`, (c) => answer(c, async (path) => looks().files.get(path)))
    .get('/desk/*', (c) => c.html(screenPage(desk)))
    .get(PLAYERS_BASE, wiki(playersFiles(desk), PLAYERS_BASE))
    .get(`${PLAYERS_BASE}:path{.+}`, wiki(playersFiles(desk), PLAYERS_BASE))
    .get('/:path{.+}?', wiki(gmFiles(desk)));
}
