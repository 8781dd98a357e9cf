import * as z from 'zod';
import type { Problem } from '../campaign/problems.ts';
import { fingerprint } from '../chronicle/fingerprint.ts';
import type { StoredTurn } from '../chronicle/types.ts';
import { storedTurns, type ToldChronicle } from '../resolve/told.ts';
import { changedTurns } from './drift.ts';
import { noteLastLocked } from './last-locked.ts';
import { readJson } from './memory.ts';
import type { PlayedCampaign } from './replay.ts';
import { TurnStore } from './turn-store.ts';

/** The open turns as one run gave them to the players. */
export interface Printing {
  readonly store: TurnStore;
  /** From the first open turn on, since each follows from those before it. */
  readonly turns: readonly StoredTurn[];
  /** Those of them that players have had. */
  readonly given: readonly StoredTurn[];
  /** `news` gave it, so it counts only until `news` gives the same turns again. */
  readonly readOut: boolean;
  /** The given turns that would now reach players differently. */
  readonly changed: readonly number[];
}

/** A campaign with its news written, and held against what its players have had. */
export interface CheckedCampaign extends PlayedCampaign {
  readonly told: ToldChronicle;
  readonly printings: readonly Printing[];
  /** The warning that printed news has changed, if it has. It is not among `problems`. */
  readonly drift: readonly Problem[];
}

/** Lists the turns for which a store holds the last text that `news` gave. */
const readOutFile = (store: TurnStore): string => `${store.name}/read-out.json`;
const numberOf = ({ record }: StoredTurn): number => record.turn;

/** A warning for each run of copies that are damaged, or that need one that is damaged or lost. */
function unreadCopies(
  store: TurnStore,
  all: readonly number[],
  read: readonly StoredTurn[],
): Problem[] {
  const unread = new Set(all);
  for (const each of read) unread.delete(numberOf(each));
  return [...unread]
    .filter((turn) => !unread.has(turn - 1))
    .map((first) => {
      let last = first;
      while (unread.has(last + 1)) last++;
      const turns = last > first ? `turns ${first} to ${last}` : `turn ${first}`;
      const message = `This copy of a printed turn cannot be read, or the one before it is lost, so a change to ${turns} would go unnoticed. Put back what is lost, or delete the copies of ${turns}.`;
      return { file: store.fileOf(first), severity: 'warning', message };
    });
}

/** Oldest first. A copy that cannot be read is left out, with a warning. */
export function printingsOf(
  played: PlayedCampaign,
  told: ToldChronicle,
  isReadAgain: (turn: number) => boolean,
): { printings: Printing[]; problems: Problem[] } {
  const { files } = played.chronicle.campaign;
  const problems: Problem[] = [];
  const printings = TurnStore.printed(files)
    .stores()
    .map((store) => {
      const isOpen = (turn: number): boolean =>
        turn > played.locked.length && turn <= told.issues.length;
      const { turns } = store.readAll(isOpen);
      problems.push(...unreadCopies(store, store.turns().filter(isOpen), turns));
      const readOut = readJson(files, readOutFile(store), z.array(z.int()));
      const counted = readOut?.filter((turn) => !isReadAgain(turn));
      const given = turns.filter((turn) => counted?.includes(numberOf(turn)) ?? true);
      const changed = changedTurns(played, told, turns, given);
      return { store, turns, given, readOut: Boolean(readOut), changed };
    });
  return { printings, problems };
}

/** Keeps a copy of the open turns up to `through`, in the printing that they agree with. */
export function keepPrinted(checked: CheckedCampaign, through: number): void {
  const agreeing = checked.printings.findLast(({ readOut, changed }) => !readOut && !changed[0]);
  keepCopies(checked, through, agreeing);
}

/** The same for the turns that `news` gives, which take the place of what it gave for them before. */
export function keepReadOut(checked: CheckedCampaign, turns: readonly number[]): void {
  const { files } = checked.chronicle.campaign;
  const earlier = checked.printings.filter(({ readOut }) => readOut);
  // What was read before and still holds joins this reading, so that one printing has it all.
  const unchanged = earlier.flatMap(({ given, changed }) =>
    given.map(numberOf).filter((turn) => !changed.includes(turn)),
  );
  const all = [...turns, ...unchanged].filter((turn) => turn > checked.locked.length);
  const agreeing = earlier.findLast(({ changed }) => changed.length === 0);
  const store = all.length > 0 && keepCopies(checked, Math.max(...all), agreeing);
  const lists = new Map(earlier.map((printing) => [printing.store, printing.changed]));
  if (store) lists.set(store, all);
  for (const [each, list] of lists) {
    if (list.length > 0) files.write(readOutFile(each), JSON.stringify(list));
    else files.remove(each.name);
  }
}

function keepCopies(
  { chronicle: { campaign }, locked, told }: CheckedCampaign,
  through: number,
  into: Printing | undefined,
): TurnStore {
  const store = into?.store ?? TurnStore.printed(campaign.files).fresh();
  store.write(storedTurns(told, locked.length + 1).filter((turn) => numberOf(turn) <= through));
  noteLastLocked(campaign.files, locked.length, 'news');
  return store;
}

/** Leaves out each printing whose news another has too, as when one month is built and read out. */
export function distinct(printings: readonly Printing[]): Printing[] {
  const marked = printings.map((printing) => ({
    printing,
    marks: new Set(printing.turns.map(({ issue }) => fingerprint(issue))),
  }));
  const longestFirst = marked.toSorted((a, b) => b.marks.size - a.marks.size);
  return marked
    .filter(
      (each) =>
        each ===
        longestFirst.find((other) => [...each.marks].every((mark) => other.marks.has(mark))),
    )
    .map(({ printing }) => printing);
}
