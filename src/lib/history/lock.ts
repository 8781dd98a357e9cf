import { refuse, stopOnErrors } from '../campaign/problems.ts';
import type { StoredTurn } from '../chronicle/types.ts';
import { storedTurns, tellChronicle } from '../resolve/told.ts';
import { conflictsWith } from './conflicts.ts';
import { asPrinted, changedSince, turnsInWords } from './drift.ts';
import { noteLastLocked } from './last-locked.ts';
import { fixIdentities, stopIfUnsure } from './item-ids.ts';
import { distinct, type CheckedCampaign, type Printing } from './printings.ts';
import { replayWith } from './replay.ts';
import { TurnStore } from './turn-store.ts';

export interface LockChoice {
  /** The default is the last turn that is over. */
  readonly through?: number | undefined;
  /** Where printed news has changed: keep it as `now`, as `printed`, or as that printing had it. */
  readonly keep?: 'now' | 'printed' | number | undefined;
}

export interface Locking {
  readonly turns: readonly number[];
  /** The files that got ids written into them. */
  readonly edited: readonly string[];
}

function describe({ store, changed, readOut }: Printing): string {
  const time = store.files.stat(store.fileOf(changed[0] ?? 0))?.modified.toLocaleString();
  return `\n    hearsay lock --as-printed ${store.number}   (${readOut ? 'read out' : 'built or printed'} ${time}; differs in ${turnsInWords(changed)})`;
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
  const chosen = differing.find(({ store }) => store.number === keep);
  if (chosen) return chosen;
  if (!only) refuse(file, `There is no printing ${keep} that differs from the news as it is now.`);
  const printed =
    differing.length > 1
      ? differing.map(describe).join('')
      : `\n    hearsay lock --as-printed   (as ${only.readOut ? '"hearsay news" last gave it' : 'your players saw it'})`;
  return refuse(
    file,
    `${changedSince(differing.flatMap(({ changed }) => changed))}, so nothing was locked. Pick which is history:${printed}\n    hearsay lock --as-now   (as your files have it now)`,
  );
}

function printedTurns(checked: CheckedCampaign, printing: Printing, through: number): StoredTurn[] {
  const last = Math.min(through, printing.given.at(-1)?.record.turn ?? 0);
  // A turn that was printed before its end keeps its events, and has its news written in full.
  const fixed = asPrinted(checked, checked.told, printing.turns, last).map(({ record, issue }) => ({
    record,
    issue: record.until === undefined ? issue : null,
  }));
  stopOnErrors(conflictsWith(checked.chronicle.campaign, fixed));
  // Later turns' files were read by the dates that they have now, so they wait if those move.
  const { calendar } = checked.chronicle.campaign;
  const moves = fixed.at(-1)?.record.span.last !== calendar.spanOf(last).last && last > 0;
  const { chronicle, problems } = replayWith(checked, fixed, moves ? last : through);
  stopOnErrors(problems);
  stopIfUnsure(chronicle.identities, checked.locked.length);
  return storedTurns(tellChronicle(chronicle, checked.book, null), checked.locked.length + 1);
}

/** Fixes turns as history. Each step is safe to be stopped after, and to be done again. */
export function lockTurns(
  checked: CheckedCampaign,
  { through: asked, keep }: LockChoice = {},
): Locking {
  const { locked, told, printings } = checked;
  const { campaign } = checked.chronicle;
  const { file } = campaign.settings.locate([]);
  stopIfUnsure(checked.chronicle.identities, locked.length);
  const over = told.knowledge.turns.filter(
    ({ played, until }) => until === played.span.last,
  ).length;
  const through = asked ?? over;
  if (through > Math.max(over, locked.length)) {
    const played = over > 0 ? `The last that can be locked is ${over}.` : 'No turn is over yet.';
    refuse(file, `Turn ${through} has not been played to its end. ${played}`);
  }
  const differing = printings.filter(({ changed }) =>
    changed.some((turn) => turn <= through || keep !== undefined),
  );
  const printing = choose(file, distinct(differing), keep);
  if (printing && printing.changed.every((turn) => turn > through)) {
    refuse(
      file,
      `Only a turn that is over can be locked, and ${turnsInWords(printing.changed)} is not among those. Undo your edit to get the earlier news back, or move "today" on to the turn's end first.`,
    );
  }
  const turns = (
    printing ? printedTurns(checked, printing, through) : storedTurns(told, locked.length + 1)
  ).filter(({ record }) => record.turn <= through);
  const reached = locked.length + turns.length;
  const edited = fixIdentities(checked.chronicle, locked, turns);
  TurnStore.locked(campaign.files).write(turns, locked.at(-1));
  noteLastLocked(campaign.files, reached, 'lock');
  const rejected = differing.filter((each) => each !== printing);
  for (const each of printings) each.store.discard(rejected.includes(each) ? Infinity : through);
  return { turns: turns.map(({ record }) => record.turn), edited };
}
