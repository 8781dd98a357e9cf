import { statSync } from 'node:fs';
import { refuse } from '../../lib/campaign/problems.ts';
import { previewCampaign } from '../../lib/publish/preview.ts';
import { aside, report, result } from '../terminal.ts';

interface Options {
  readonly gm?: boolean;
  readonly port?: number;
}

export default async function dev(folder: string, { gm, port }: Options): Promise<void> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    refuse(folder, 'There is no such folder.');
  aside('Starting the preview…');
  const start = gm ? (await import('../../lib/desk/open.ts')).openDesk : previewCampaign;
  const { url } = await start(folder, { port, onProblems: report });
  result(
    `Open ${url} for ${gm ? 'the GM edition' : "the players' wiki"}. It follows your files as you save them. Press Ctrl+C to stop.`,
  );
}
