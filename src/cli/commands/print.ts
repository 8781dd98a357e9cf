import { printCampaign, type PrintOptions } from '../../lib/publish/print.ts';
import { tidyUpOnSignals } from '../signals.ts';
import { count, progress, report, result } from '../terminal.ts';

export default async function print(folder: string, options: PrintOptions): Promise<void> {
  tidyUpOnSignals();
  const { out, handouts, problems } = await printCampaign(folder, {
    ...options,
    onProgress: progress,
  });
  report(problems);
  const pack = handouts.findLast((file) => file.startsWith('pack-'));
  const open =
    handouts.length > 1 && pack
      ? `For the next game night, open and print ${pack}.`
      : `Open ${handouts.length > 1 ? 'them' : handouts[0]} in any PDF viewer.`;
  result(
    `${count(handouts.length, 'PDF is', 'PDFs are')} in ${out}${options.gm ? ', for your eyes only' : ''}. ${open}`,
  );
}
