import { sortProblems, type Problem } from '../campaign/problems.ts';
import { firstSeen } from '../edition/first-seen.ts';
import type { Edition } from '../edition/index.ts';
import { DiskFiles } from '../files/index.ts';
import { ifWritable, readMemory, remember } from '../history/memory.ts';
import { keepPrinted, type CheckedCampaign } from '../history/printings.ts';
import type { Handout } from '../print/handouts.ts';
import { printHandout } from '../print/print.ts';

export interface OutputOptions {
  /** The folder to replace. */
  readonly out?: string | undefined;
  /** The GM edition, in place of the players'. */
  readonly gm?: boolean | undefined;
  readonly onProgress?: ((message: string) => void) | undefined;
}

export interface Output {
  /** The folder that was written. */
  readonly out: string;
  /** The names of the PDFs. */
  readonly handouts: readonly string[];
  /** Warnings and notices. */
  readonly problems: readonly Problem[];
}

export async function drawHandouts(
  edition: Edition,
  folder: string,
  handouts: readonly Handout[],
  into: string,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  const out = new DiskFiles(into, { flush: false });
  for (const handout of handouts) {
    const printed = await printHandout(edition, folder, handout);
    out.write(handout.file, printed.data);
    problems.push(...printed.problems);
    // Lets the site's own work go on between two PDFs.
    await new Promise(setImmediate);
  }
  return sortProblems(problems);
}

/**
 * Notes what the players are about to get: their open turns through `through`, and with a `site`
 * all that it shows. Returns what they see for the first time.
 */
export function noteShown(
  checked: CheckedCampaign,
  through: number,
  site: Edition | null,
): { firstSeen: string[]; problems: Problem[] } {
  const { campaign } = checked.chronicle;
  const { lines = [], marks = [] } = site ? firstSeen(site, readMemory(campaign.files).shown) : {};
  const problems = ifWritable(() => {
    keepPrinted(checked, through);
    remember(checked.chronicle, marks);
  });
  return { firstSeen: lines, problems };
}
