import { sortProblems, type Problem } from '../campaign/problems.ts';
import { openCampaign, type Opened } from './open.ts';
import { driftWarnings, printingsOf, staleRewrites, type Printing } from './printings.ts';
import { idleRewrites, tellChronicle, type Told } from './told.ts';

/** A campaign played, told, and held against what its players have seen. */
export interface Review {
  readonly opened: Opened;
  readonly told: Told;
  readonly printings: readonly Printing[];
  /** The warning that printed news has changed, if it has. It is not among `problems`. */
  readonly drift: readonly Problem[];
  readonly problems: readonly Problem[];
}

/** Throws a `CampaignError` if the campaign has an error. Writes nothing. */
export function reviewCampaign(folder: string): Review {
  const opened = openCampaign(folder);
  const told = tellChronicle(opened.chronicle, opened.book);
  const { printings, problems } = printingsOf(opened, told);
  return {
    opened,
    told,
    printings,
    drift: driftWarnings(opened, printings),
    problems: sortProblems([
      ...opened.problems,
      ...problems,
      ...idleRewrites(told),
      ...staleRewrites(opened, printings),
    ]),
  };
}
