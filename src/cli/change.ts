import { DiskFiles, exclusively, MemoryFiles, type Files } from '../lib/files/index.ts';
import { keepHeapSmall } from './tuning.ts';
import { progress, result } from './terminal.ts';

/** Edits the campaign in memory, and returns what it did as lines for the GM. */
type Step = (files: Files) => string[];

/** Saves all of each step or none of it, and only then prints its lines. */
export function changeCampaign(folder: string, ...steps: readonly Step[]): Promise<void> {
  keepHeapSmall();
  const disk = new DiskFiles(folder);
  function run(step: Step): void {
    const draft = new MemoryFiles({}, disk);
    const lines = step(draft);
    disk.save(draft.changes);
    if (lines.length > 0) result(...lines);
  }
  return exclusively(folder, () => steps.forEach(run), progress);
}
