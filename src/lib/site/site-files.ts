import { createHash } from 'node:crypto';
import type { SitePath } from '../edition/index.ts';
import type { Content, Files } from '../files/index.ts';

/** A file is made only when it is written, or asked for in the preview. */
export type SiteFiles = Map<SitePath, () => Content | Promise<Content>>;

/** Enough to keep the threads that compress pictures busy, and few enough to spare memory. */
const AT_ONCE = 4;

/** Names a file by its content: no cache keeps an old one, and no source name is published. */
export function addByContent(
  files: SiteFiles,
  folder: string,
  extension: string,
  content: Content,
): SitePath {
  const name = createHash('sha256').update(content).digest('hex').slice(0, 16);
  const path = `${folder}/${name}.${extension}`;
  files.set(path, () => content);
  return path;
}

/** Waits for all before it fails, so that nothing writes to a folder that is being removed. */
export async function allFinished(tasks: readonly (Promise<unknown> | null)[]): Promise<void> {
  for (const result of await Promise.allSettled(tasks)) {
    if (result.status === 'rejected') throw result.reason;
  }
}

export async function writeSiteFiles(files: SiteFiles, out: Files): Promise<void> {
  const queue = files.entries();
  const work = async (): Promise<void> => {
    for (const [path, make] of queue) {
      out.write(path, await make());
      // Lets the drawing workers' answers in.
      await new Promise(setImmediate);
    }
  };
  await allFinished(Array.from({ length: AT_ONCE }, work));
}
