import { join } from 'node:path';
import { sortProblems, stopOnErrors, type Problem } from '../campaign/problems.ts';
import { editionOf } from '../edition/compose.ts';
import { firstSeen } from '../edition/first-seen.ts';
import type { Edition } from '../edition/index.ts';
import { reviewCampaign, type ReviewOptions } from '../edition/review.ts';
import { DiskFiles, exclusively, type Files } from '../files/index.ts';
import { ifWritable, readMemory, remember } from '../history/memory.ts';
import { keepPrinted, type CheckedCampaign } from '../history/printings.ts';
import type { Handout } from '../print/handouts.ts';
import { letteringProblems } from '../print/lettering.ts';
import { cacheFor } from './drawings/cache.ts';
import { Drawings } from './drawings/drawings.ts';
import { DEFAULT_FOLDERS, replaceOutput, type Destination } from './output.ts';
import { keyedPages, makeLackingKeys, type MemberKey } from './own-pages.ts';

export interface OutputOptions extends Pick<ReviewOptions, 'systems'> {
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

export interface Built extends Output {
  /** What players can see that no earlier build showed them, as lines for the GM. */
  readonly firstSeen: readonly string[];
}

/** Writes an edition into an empty folder, and says what PDFs it made. */
type Draw = (
  edition: Edition,
  output: Files,
  members: readonly MemberKey[],
) => Promise<{ handouts: readonly Handout[]; problems: readonly Problem[] }>;

/** The steps that `build` and `print` share. */
export function publish(
  folder: string,
  kind: Destination['kind'],
  options: OutputOptions,
  draw: Draw,
): Promise<Built> {
  const audience = options.gm ? 'gm' : 'players';
  const out = options.out ?? join(folder, DEFAULT_FOLDERS[kind][audience]);
  const work = (): Promise<Built> => {
    const checked = reviewCampaign(folder, options);
    // Private letters are handed out on paper, and the wiki is for the whole table.
    const reader = kind === 'site' && !options.gm ? 'table' : audience;
    const { edition, problems } = editionOf(checked, reader, { forecast: kind === 'site' });
    return replaceOutput({ path: out, campaign: folder, audience, kind }, async (output) => {
      if (!options.gm) problems.push(...makeLackingKeys(checked.told));
      const members = options.gm ? [] : keyedPages(checked.told);
      const { handouts, problems: inDrawing } = await draw(edition, output, members);
      problems.push(...inDrawing);
      stopOnErrors(problems);
      // The wiki, a sheet and the book carry news up to today.
      const turns = handouts.map((each) => ('turn' in each ? each.turn : Infinity));
      const noted = options.gm
        ? null
        : kind === 'site'
          ? noteShown(checked, Infinity, edition)
          : noteShown(checked, Math.max(...turns), null);
      return {
        out,
        handouts: handouts.map(({ file }) => file),
        firstSeen: noted?.firstSeen ?? [],
        problems: sortProblems([...problems, ...(noted?.problems ?? [])]),
      };
    });
  };
  return exclusively(folder, work, options.onProgress);
}

/** A font that cannot be read is refused here, before anything tries to draw with it. */
export function drawingsOf(
  edition: Edition,
  folder: string,
): { drawings: Drawings; problems: readonly Problem[] } {
  const problems = letteringProblems(edition, folder);
  const cache = cacheFor(folder, edition.audience);
  return { drawings: new Drawings(edition, new DiskFiles(folder), cache), problems };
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
