import { writeOutIds } from '../campaign/edit.ts';
import { refuse, stopOnErrors } from '../campaign/problems.ts';
import { conflictsWith } from './conflicts.ts';
import { lockedStore } from './locked.ts';
import type { StoredTurn } from '../chronicle/types.ts';
import { remember } from './memory.ts';
import { replayWith } from '../edition/open.ts';
import { asPrinted, discardPrinted, turnsInWords, type Printing } from './printings.ts';
import type { Review } from '../edition/review.ts';
import { storedTurns, tellChronicle } from '../resolve/told.ts';

export interface LockChoice {
  /** The default is the last month that is over. */
  readonly through?: number | undefined;
  /** Where printed news has changed: keep it as `now`, as `printed`, or as that printing had it. */
  readonly keep?: 'now' | 'printed' | number | undefined;
}

export interface Locking {
  readonly turns: readonly number[];
  /** The files that got ids written into them. */
  readonly edited: readonly string[];
}

function describe({ number, store, changed }: Printing): string {
  const time = store.files.stat(store.fileOf(changed[0] ?? 0))?.modified.toLocaleString();
  return `\n    hearsay lock --as-printed ${number}   (${time}; differs in ${turnsInWords(changed)})`;
}

/** The printing to lock, or null for the turns as they are now. */
function choose(
  file: string,
  differing: readonly Printing[],
  keep: LockChoice['keep'],
): Printing | null {
  const [only] = differing;
  if (keep === 'now' || (!only && typeof keep !== 'number')) return null;
  if (keep === 'printed' && only && differing.length === 1) return only;
  const chosen = differing.find(({ number }) => number === keep);
  if (chosen) return chosen;
  if (!only) refuse(file, `There is no printing ${keep} that differs from the news as it is now.`);
  const changed = turnsInWords(differing.flatMap((printing) => printing.changed));
  const printed =
    differing.length > 1
      ? differing.map(describe).join('')
      : '\n    hearsay lock --as-printed   (as your players saw it)';
  return refuse(
    file,
    `The news of ${changed} has changed since it was built or printed for your players, so nothing was locked. Pick which is history:${printed}\n    hearsay lock --as-now   (as your files have it now)`,
  );
}

function printedTurns({ opened, told }: Review, printing: Printing, through: number): StoredTurn[] {
  const last = Math.min(through, printing.turns.at(-1)?.record.turn ?? 0);
  // A month that was printed before its end keeps its events, and has its news written in full.
  const fixed = asPrinted(opened, told, printing.turns, last).map(({ record, issue }) => ({
    record,
    issue: record.until === undefined ? issue : null,
  }));
  stopOnErrors(conflictsWith(opened.chronicle.campaign, fixed));
  const { chronicle, problems } = replayWith(opened, fixed, through);
  stopOnErrors(problems);
  return storedTurns(tellChronicle(chronicle, opened.book, null), opened.locked.length + 1);
}

/** Fixes turns as history. Each step is safe to be stopped after, and to be done again. */
export function lockTurns(review: Review, { through: asked, keep }: LockChoice = {}): Locking {
  const { opened, told, printings } = review;
  const { campaign } = opened.chronicle;
  const { file } = campaign.settings.locate([]);
  const over = told.knowledge.turns.filter(
    ({ played, until }) => until === played.span.last,
  ).length;
  const through = asked ?? over;
  if (through > Math.max(over, opened.locked.length)) {
    const played = over > 0 ? `The last that can be locked is ${over}.` : 'No month is over yet.';
    refuse(file, `Turn ${through} has not been played to its end. ${played}`);
  }
  const differing = printings.filter(({ changed }) =>
    changed.some((turn) => turn <= through || keep !== undefined),
  );
  const printing = choose(file, differing, keep);
  if (printing && printing.changed.every((turn) => turn > through)) {
    refuse(
      file,
      `Only a month that is over can be locked, and ${turnsInWords(printing.changed)} is not among those. Undo your edit to get the earlier news back, or move "today" on to the month's end first.`,
    );
  }
  const turns = (
    printing ? printedTurns(review, printing, through) : storedTurns(told, opened.locked.length + 1)
  ).filter(({ record }) => record.turn <= through);
  const edited = turns.length > 0 ? writeOutIds(campaign) : [];
  if (turns.length > 0) remember(campaign);
  for (const turn of turns) lockedStore(campaign.files).write(turn);
  discardPrinted(
    printings,
    through,
    differing.filter((each) => each !== printing),
  );
  return { turns: turns.map(({ record }) => record.turn), edited };
}
