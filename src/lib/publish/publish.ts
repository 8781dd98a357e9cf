import { join } from 'node:path';
import { sortProblems, stopOnErrors, type Problem } from '../campaign/problems.ts';
import { editionOf } from '../edition/compose.ts';
import { firstSeen } from '../edition/first-seen.ts';
import type { Edition } from '../edition/index.ts';
import { reviewCampaign, type ReviewOptions } from '../edition/review.ts';
import { DiskFiles, exclusively, MemoryFiles, type Changes, type Files } from '../files/index.ts';
import { ifWritable, readMemory, remember } from '../history/memory.ts';
import { keepPrinted, type CheckedCampaign } from '../history/printings.ts';
import type { Handout } from '../print/handouts.ts';
import { letteringProblems } from '../print/lettering.ts';
import { cacheFor } from './drawings/cache.ts';
import { Drawings } from './drawings/drawings.ts';
import { expectsDrawing } from './drawings/head-start.ts';
import { DrawingPool } from './drawings/pool.ts';
import type { Means } from './drawings/write.ts';
import { DEFAULT_FOLDERS, replaceOutput, type Destination } from './output.ts';
import { keyedPages, makeLackingKeys, type MemberKey } from './own-pages.ts';
import { marksOfEntries, withdrawHidden } from './since-hidden.ts';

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

/** What a run puts out. */
interface Plan {
  readonly edition: Edition;
  readonly handouts: readonly Handout[];
  readonly members: readonly MemberKey[];
}

export interface Publisher {
  readonly kind: Destination['kind'];
  handoutsOf(edition: Edition, members: readonly MemberKey[]): readonly Handout[];
  /** Writes into an empty folder, and gives its warnings. */
  draw(plan: Plan, means: Means): Promise<readonly Problem[]>;
}

interface Planned extends Plan, Pick<Built, 'firstSeen' | 'problems'> {
  /** To `.hearsay/`, once the players' output is drawn. */
  readonly notes: Changes;
}

function withPageMade({ member, key, page }: MemberKey): MemberKey {
  const made = page();
  return { member, key, page: () => made };
}

/** The plan for the players' wiki lets go of the chronicle, which in an old campaign is most of the memory. */
function plan(disk: Files, { kind, handoutsOf }: Publisher, options: OutputOptions): Planned {
  const draft = new MemoryFiles({}, disk);
  const checked = reviewCampaign(draft, options);
  const site = kind === 'site';
  // Private letters are handed out on paper, and the wiki is for the whole table.
  const reader = options.gm ? 'gm' : site ? 'table' : 'players';
  const { edition, problems } = editionOf(checked, reader, { forecast: site });
  const { campaign } = checked.chronicle;
  if (!options.gm)
    problems.push(
      ...makeLackingKeys(checked.told, disk),
      ...withdrawHidden(campaign, edition, kind),
    );
  const keyed = options.gm ? [] : keyedPages(checked.told);
  const members = site ? keyed.map(withPageMade) : keyed;
  const handouts = handoutsOf(edition, members);
  if (options.gm) return { edition, handouts, problems, members, firstSeen: [], notes: [] };
  // The wiki, a sheet and the book carry news up to today.
  const turns = handouts.map((each) => ('turn' in each ? each.turn : Infinity));
  const firstSeen = site
    ? noteShown(checked, Infinity, edition)
    : noteShown(checked, Math.max(...turns), null);
  return { edition, handouts, problems, members, firstSeen, notes: draft.changes };
}

/** The steps that `build` and `print` share. */
export function publish(
  folder: string,
  publisher: Publisher,
  options: OutputOptions,
): Promise<Built> {
  const [{ kind }, disk] = [publisher, new DiskFiles(folder)];
  const audience = options.gm ? 'gm' : 'players';
  const out = options.out ?? join(folder, DEFAULT_FOLDERS[kind][audience]);
  const pool = new DrawingPool();
  const work = async (): Promise<Built> => {
    if (pool.size > 0 && expectsDrawing(folder, cacheFor(folder, audience))) await pool.start();
    const planned = plan(disk, publisher, options);
    const shows = options.gm ? undefined : marksOfEntries(planned.edition);
    return replaceOutput({ path: out, campaign: folder, audience, kind, shows }, async (output) => {
      const problems = [...planned.problems, ...(await publisher.draw(planned, { output, pool }))];
      stopOnErrors(problems);
      problems.push(...ifWritable(() => disk.save(planned.notes)));
      return {
        out,
        handouts: planned.handouts.map(({ file }) => file),
        firstSeen: planned.firstSeen,
        problems: sortProblems(problems),
      };
    });
  };
  return exclusively(folder, work, options.onProgress).finally(() => pool.close());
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
): string[] {
  const { campaign } = checked.chronicle;
  const { lines = [], marks = [] } = site ? firstSeen(site, readMemory(campaign.files).shown) : {};
  keepPrinted(checked, through);
  remember(checked.chronicle, marks);
  return lines;
}
