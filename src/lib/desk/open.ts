import { pathToFileURL } from 'node:url';
import { refuse } from '../campaign/problems.ts';
import { PORTS, serve, type PreviewOptions, type Serving } from '../publish/preview.ts';
import { watchCampaign } from '../publish/watch.ts';
import { packagePath } from '../site/package-files.ts';
import { deskApp } from './app.ts';
import { Desk } from './desk.ts';
import { PICKED_FOLDER } from './picked.ts';

/** An open page gets its new words before the warnings are worked out. */
const REPORT_DELAY_MS = 300;

/** Serves the GM edition with its controls, on this computer. The folder need not exist yet. */
export async function openDesk(
  folder: string,
  { port = PORTS.gm, onProblems }: PreviewOptions = {},
): Promise<Serving> {
  // Tests and `npm run hearsay` run the source, which may have changed since it was compiled.
  if (import.meta.url.endsWith('.ts'))
    await import(pathToFileURL(packagePath('scripts/compile-desk.ts')).href);
  const desk = new Desk(folder);
  const { files } = desk;
  if (files.stat('.')?.kind === 'file')
    refuse(folder, 'This is a file. Name a folder for the campaign.');
  // Only a folder that is there can be watched.
  if (!files.has('.'))
    files.save([
      ['.keep', ''],
      ['.keep', null],
    ]);
  if (files.has(PICKED_FOLDER)) files.remove(PICKED_FOLDER);
  if (onProblems) {
    let later: NodeJS.Timeout | undefined;
    desk.follow(() => {
      const { snapshot } = desk;
      clearTimeout(later);
      later = setTimeout(() => onProblems(snapshot.problems), REPORT_DELAY_MS).unref();
    });
    onProblems(desk.snapshot.problems);
  }
  return serve(deskApp(desk), port, await watchCampaign(folder, (changed) => desk.notice(changed)));
}
