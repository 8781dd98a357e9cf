import { setFlagsFromString } from 'node:v8';
import { buildCampaign } from '../../lib/publish/build.ts';
import { keepHeapSmall } from '../tuning.ts';
import { tidyUpOnSignals } from '../signals.ts';
import { again, count, progress, report, result } from '../terminal.ts';

export default async function build(
  folder: string,
  options: { readonly out?: string; readonly gm?: boolean },
): Promise<void> {
  tidyUpOnSignals();
  keepHeapSmall();
  // A build ends too soon to repay the sixth of its time that V8 would spend on inlining.
  setFlagsFromString('--no-turbo-inlining');
  progress('Playing the turns');
  const { out, handouts, firstSeen, problems } = await buildCampaign(folder, {
    ...options,
    onProgress: progress,
  });
  report(problems);
  if (firstSeen.length > 0)
    result('Players see for the first time:', ...firstSeen.map((line) => `  ${line}`));
  const what = `${options.gm ? 'The GM edition, which is for your eyes only,' : 'The wiki'} is in ${out}, with ${count(handouts.length, 'PDF')}.`;
  result(`${what} To view it, run: ${again('dev', folder, ...(options.gm ? ['--gm'] : []))}`);
}
