import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { realPath } from '../files/index.ts';
import { DEFAULT_FOLDERS } from './output.ts';

/** Editors save in several steps. */
const SETTLE_MS = 30;
const OUTPUT: string[] = Object.values(DEFAULT_FOLDERS).flatMap(Object.values);

/** Calls `changed` with the files of a save, once it has settled. Returns how to stop. */
export async function watchCampaign(
  folder: string,
  changed: (files: readonly string[]) => void,
): Promise<() => Promise<void>> {
  const root = realPath(folder);
  const partsOf = (path: string): string[] => relative(root, path).split(sep);
  const ignored = (path: string): boolean => {
    const parts = partsOf(path);
    const skipped = parts.some((part) => part.startsWith('.') || part === 'node_modules');
    return skipped || OUTPUT.includes(parts[0] ?? '');
  };
  const watcher = watch(root, { ignored, ignoreInitial: true, followSymlinks: false });
  const files: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  const soon = (path: string): void => {
    files.push(partsOf(path).join('/'));
    clearTimeout(timer);
    timer = setTimeout(() => changed(files.splice(0)), SETTLE_MS);
  };
  // A file that cannot be watched cannot be read either, and the campaign's check says so.
  watcher
    .on('add', soon)
    .on('change', soon)
    .on('unlink', soon)
    .on('error', () => soon(root));
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
