import { sortProblems, stopOnErrors, type Problem } from '../campaign/problems.ts';
import type { Campaign } from '../campaign/types.ts';
import type { FilesOrPath } from '../files/index.ts';
import { driftWarnings, staleRewrites } from '../history/drift.ts';
import { keyProblems } from '../history/player-keys.ts';
import { printingsOf, type CheckedCampaign } from '../history/printings.ts';
import { idleRewrites, storyVetoProblems, tellChronicle } from '../resolve/told.ts';
import { openCampaign, type OpenOptions } from './open.ts';
import { languageNote } from './phrasebook.ts';

function emptyPaperNote({ factions, settings }: Campaign): Problem[] {
  if (factions.length > 0 || settings.turns === 0) return [];
  const message =
    'The campaign has no factions, so there is no news. Write some, or run "hearsay generate factions 5".';
  return [{ ...settings.locate([]), severity: 'notice', message }];
}

export interface ReviewOptions extends Pick<OpenOptions, 'systems' | 'cache'> {
  /** What `news` gave for a turn is not held against it when it is about to be read again. */
  readonly isReadAgain?: (turn: number) => boolean;
}

/** Throws a `CampaignError` if the campaign has an error, and writes nothing. */
export function reviewCampaign(
  location: FilesOrPath,
  { systems, cache, isReadAgain = () => false }: ReviewOptions = {},
): CheckedCampaign {
  const played = openCampaign(location, { systems, cache });
  const { chronicle, book } = played;
  const told = tellChronicle(chronicle, book);
  const vetoProblems = storyVetoProblems(told);
  stopOnErrors(vetoProblems);
  const { printings, problems } = printingsOf(played, told, isReadAgain);
  const given = printings.flatMap((printing) => printing.given);
  const changed = printings.flatMap((printing) => printing.changed);
  const onlyReadOut = printings.every((each) => each.readOut || each.changed.length === 0);
  return {
    ...played,
    told,
    printings,
    drift: driftWarnings(chronicle, changed, onlyReadOut),
    problems: sortProblems([
      ...played.problems,
      ...problems,
      ...(printings.length + played.locked.length === 0
        ? languageNote(chronicle.campaign, book)
        : []),
      ...emptyPaperNote(chronicle.campaign),
      ...vetoProblems,
      ...idleRewrites(told),
      ...keyProblems(chronicle.campaign),
      ...staleRewrites(chronicle, given),
    ]),
  };
}
