import { loadCampaign, type LoadOptions } from '../campaign/load.ts';
import { CampaignError, stopOnErrors, type Problem } from '../campaign/problems.ts';
import { nearest } from '../campaign/suggest.ts';
import type { Campaign } from '../campaign/types.ts';
import { filesAt, type FilesOrPath } from '../files/index.ts';
import { putOutBeforeClocks } from '../history/before-clocks.ts';
import { conflictsWith } from '../history/conflicts.ts';
import { lateEdits } from '../history/late-edits.ts';
import { lengthsOf, readLocked } from '../history/locked.ts';
import { playCampaign } from '../chronicle/play.ts';
import { readMemory } from '../history/memory.ts';
import type { PlayedCampaign } from '../history/replay.ts';
import { phrasebookOf } from './phrasebook.ts';
import { ART_WORDS } from './words/art.ts';
import { PERIOD_WORDS } from './words/periods.ts';
import { PLOT_WORDS } from './words/plot.ts';
import { PRINT_WORDS } from './words/print.ts';
import { SITE_WORDS } from './words/site.ts';

export interface OpenOptions extends Pick<LoadOptions, 'systems' | 'cache'> {
  /** These two ask "what if?" of the open turns. */
  readonly turns?: number | undefined;
  readonly seed?: string | undefined;
}

function unknownWords({ settings }: Campaign): Problem[] {
  const paced = [...PERIOD_WORDS.values()].flatMap((wordings) => Object.values(wordings));
  const known: readonly string[] = [
    ...paced,
    ...SITE_WORDS,
    ...PRINT_WORDS,
    ...ART_WORDS,
    ...PLOT_WORDS,
  ];
  return Object.keys(settings.words)
    .filter((word) => !known.includes(word))
    .map((word) => {
      const meant = nearest(word, known);
      return {
        ...settings.locate(['words', word]),
        severity: 'warning',
        message: `No page or handout says "${word}".${meant ? ` Did you mean "${meant}"?` : ''}`,
      };
    });
}

/** Runs a step, and keeps its problems instead of stopping, so that all are reported at once. */
function attempt<Result>(problems: Problem[], step: () => Result): Result | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}

/** Throws a `CampaignError` with every problem if there is an error among them. */
export function openCampaign(location: FilesOrPath, options: OpenOptions = {}): PlayedCampaign {
  const files = filesAt(location);
  const problems: Problem[] = [];
  const remembered = attempt(problems, () => readMemory(files));
  const formerSecrets = remembered?.formerSecrets;
  const locked = attempt(problems, () => readLocked(files)) ?? [];
  const lockedTurns = lengthsOf(locked);
  const loaded = attempt(problems, () =>
    loadCampaign(files, {
      systems: options.systems,
      cache: options.cache,
      formerSecrets,
      lockedTurns,
    }),
  );
  if (!loaded) throw new CampaignError(problems);
  const { settings } = loaded.campaign;
  const campaign = {
    ...loaded.campaign,
    settings: { ...settings, seed: options.seed ?? settings.seed },
  };
  const { book, problems: phrasing } = phrasebookOf(campaign);
  problems.push(
    ...loaded.problems,
    ...phrasing,
    ...unknownWords(campaign),
    ...conflictsWith(campaign, locked),
  );
  stopOnErrors(problems);

  const { kept, clocksFrom, problems: notices } = putOutBeforeClocks(campaign, locked);
  const through = options.turns ?? settings.turns;
  const { chronicle, problems: inPlay } = playCampaign(campaign, {
    fixed: [...locked, ...kept],
    clocksFrom,
    names: book.births,
    through,
    remembered,
  });
  // Orders were written for the campaign's own dice, so a trial forgives those that miss.
  const forgiving = campaign.settings.seed !== settings.seed || through > settings.turns;
  problems.push(
    ...notices,
    ...inPlay.map((problem): Problem =>
      forgiving ? { ...problem, severity: 'warning' } : problem,
    ),
    ...lateEdits(
      chronicle,
      locked.slice(0, through).map(({ record }) => record),
    ),
  );
  stopOnErrors(problems);
  return { chronicle, book, locked, problems };
}
