import { sortProblems, type Problem } from '../campaign/problems.ts';
import type { FilesOrPath } from '../files/index.ts';
import { openCampaign, type OpenedCampaign } from './open.ts';
import { driftWarnings, printingsOf, staleRewrites, type Printing } from '../history/printings.ts';
import { idleRewrites, tellChronicle, type ToldChronicle } from '../resolve/told.ts';

/** A campaign played, told, and held against what its players have seen. */
export interface Review {
  readonly opened: OpenedCampaign;
  readonly told: ToldChronicle;
  readonly printings: readonly Printing[];
  /** The warning that printed news has changed, if it has. It is not among `problems`. */
  readonly drift: readonly Problem[];
  readonly problems: readonly Problem[];
}

/** Throws a `CampaignError` if the campaign has an error. Writes nothing. */
export function reviewCampaign(location: FilesOrPath): Review {
  const opened = openCampaign(location);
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
