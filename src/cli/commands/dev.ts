import { statSync } from 'node:fs';
import { refuse } from '../../lib/campaign/problems.ts';
import { previewCampaign, type PreviewOptions } from '../../lib/publish/preview.ts';
import { aside, report, result } from '../terminal.ts';

export default async function dev(folder: string, options: PreviewOptions): Promise<void> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    refuse(folder, 'There is no such folder.');
  aside('Starting the preview…');
  const { url } = await previewCampaign(folder, { ...options, onProblems: report });
  result(
    `Open ${url} for ${options.gm ? 'the GM edition' : "the players' wiki"}. It follows your files as you save them. Press Ctrl+C to stop.`,
  );
}
