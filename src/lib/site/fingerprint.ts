import { createHash } from 'node:crypto';
import type { SitePath } from '../edition/index.ts';
import type { Content, Files } from './types.ts';

/** Names a file by its content: no cache keeps an old one, and no source name is published. */
export function addByContent(
  files: Files,
  folder: string,
  extension: string,
  content: Content,
): SitePath {
  const name = createHash('sha256').update(content).digest('hex').slice(0, 16);
  const path = `${folder}/${name}.${extension}`;
  files.set(path, () => content);
  return path;
}
