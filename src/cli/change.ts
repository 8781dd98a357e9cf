import { DiskFiles, exclusively, MemoryFiles, type Files } from '../lib/files/index.ts';
import { progress, result } from './terminal.ts';

/** Has `change` edit the campaign in memory, saves all of that or none, and prints what it returns. */
export function changeCampaign(folder: string, change: (files: Files) => string[]): Promise<void> {
  const work = (): void => {
    const disk = new DiskFiles(folder);
    const draft = new MemoryFiles({}, disk);
    const lines = change(draft);
    disk.save(draft.changes);
    result(...lines);
  };
  return exclusively(folder, work, progress);
}
