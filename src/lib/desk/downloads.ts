import { zipSync } from 'fflate';
import { Hono } from 'hono';
import type { Files } from '../files/index.ts';
import { DEFAULT_FOLDERS, outputFiles } from '../publish/output.ts';
import { fileResponse } from '../site/serve.ts';
import type { Desk } from './desk.ts';

const WIKI = DEFAULT_FOLDERS.site.players;

function zipOf(files: Files, names: readonly string[]): Uint8Array {
  return zipSync(Object.fromEntries(names.map((name) => [name, files.read(`${WIKI}/${name}`)])));
}

/** What the last build or print has made, and nothing else that lies in their folders. */
export function downloads(desk: Desk): Hono {
  return new Hono()
    .get('/wiki.zip', (c) => {
      const names = outputFiles(desk.files, WIKI);
      return names[0] ? fileResponse(c, 'wiki.zip', zipOf(desk.files, names)) : c.notFound();
    })
    .get('/:audience{players|gm}/:name', (c) => {
      const { audience, name } = c.req.param();
      const folder = DEFAULT_FOLDERS.handouts[audience === 'gm' ? 'gm' : 'players'];
      if (!outputFiles(desk.files, folder).includes(name)) return c.notFound();
      return fileResponse(c, name, desk.files.read(`${folder}/${name}`));
    });
}
