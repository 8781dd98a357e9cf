import { plainProse, plainText } from '../campaign/prose.ts';
import type { Problem } from '../campaign/problems.ts';
import { fingerprint } from '../chronicle/fingerprint.ts';
import type { Issue } from '../chronicle/issue.ts';
import type { Files } from '../files/index.ts';
import { TurnStore } from './turn-store.ts';
import { marksOf, ownTexts } from '../chronicle/texts.ts';
import type { FixedTurn, StoredTurn } from '../chronicle/types.ts';
import { eventKey } from '../view/known-event.ts';
import { rewritten } from '../resolve/rewrite.ts';
import { IssueResolver } from '../resolve/issue.ts';
import { Knowledge } from '../view/knowledge.ts';
import { MEMORY_FOLDER } from './memory.ts';
import { replayWith, type OpenedCampaign } from '../edition/open.ts';
import { storedTurns, type ToldChronicle } from '../resolve/told.ts';

/** The open turns as one run put them out for the players. */
export interface Printing {
  readonly number: number;
  readonly store: TurnStore;
  readonly turns: readonly StoredTurn[];
  /** The turns that would now reach players differently. */
  readonly changed: readonly number[];
}

const printedStore = (files: Files): TurnStore =>
  new TurnStore(files, `${MEMORY_FOLDER}/printed`, 'json');

/** The chronicle's first turns, with a printing's copies in place of the open ones. */
export function asPrinted(
  opened: OpenedCampaign,
  told: ToldChronicle,
  turns: readonly StoredTurn[],
  through: number,
): FixedTurn[] {
  const copies = new Map(turns.map((turn) => [turn.record.turn, turn]));
  const open = storedTurns(told, opened.locked.length + 1).map(
    (now) => copies.get(now.record.turn) ?? now,
  );
  return [...opened.locked, ...open].slice(0, through);
}

function wording(knowledge: Knowledge, issue: Issue): string {
  const { stories, standings } = new IssueResolver(knowledge).issue(rewritten(knowledge, issue));
  const words = stories.map(({ headline, body, speaker }) => [
    plainText(headline),
    plainProse(body),
    plainText(speaker),
  ]);
  return JSON.stringify([words, standings]);
}

/** A month that was printed before its end may grow, so long as what was told stays true. */
function stillHappens({ record, issue }: StoredTurn, { knowledge }: ToldChronicle): boolean {
  const told = new Set(issue.stories.flatMap(({ events }) => events));
  const now = knowledge.turns[record.turn - 1]?.played.events ?? [];
  return record.events
    .filter(({ id }) => told.has(eventKey(id)))
    .every(({ id, outcome, day }) =>
      now.some(
        (event) =>
          event.id === id && event.outcome === outcome && event.day === day && !event.vetoed,
      ),
    );
}

function changedTurns(
  opened: OpenedCampaign,
  told: ToldChronicle,
  turns: readonly StoredTurn[],
): number[] {
  const over = (turn: number): boolean =>
    told.knowledge.turns[turn - 1]?.until === told.knowledge.turns[turn - 1]?.played.span.last;
  const suspects = turns.filter(
    ({ issue }) => fingerprint(issue) !== fingerprint(told.issues[issue.turn - 1]),
  );
  if (suspects.length === 0) return [];
  // Renames and corrections show through either way, so both are compared as they would be shown.
  const through = Math.max(...suspects.map(({ issue }) => issue.turn));
  const { chronicle } = replayWith(opened, asPrinted(opened, told, turns, through), through);
  const then = new Knowledge(chronicle, 'players', opened.book.standIns, null);
  return suspects
    .filter((copy) => {
      const { turn, until } = copy.record;
      if (until !== undefined || !over(turn)) return !stillHappens(copy, told);
      return wording(then, copy.issue) !== wording(told.knowledge, told.issues[turn - 1] as Issue);
    })
    .map(({ record }) => record.turn);
}

/** Oldest first. A copy that cannot be read is left out, with a warning. */
export function printingsOf(
  opened: OpenedCampaign,
  told: ToldChronicle,
): { printings: Printing[]; problems: Problem[] } {
  const all = printedStore(opened.chronicle.campaign.files);
  const problems: Problem[] = [];
  const printings = all.numbers().map((number) => {
    const store = all.inner(number);
    const open = store
      .turns()
      .filter((turn) => turn > opened.locked.length && turn <= told.issues.length);
    const { turns, problems: damage } = store.readAll(open);
    const message =
      'This copy of a printed turn cannot be read, so it is passed over. You can delete it.';
    problems.push(...damage.map(({ file }): Problem => ({ file, severity: 'warning', message })));
    return { number, store, turns, changed: changedTurns(opened, told, turns) };
  });
  return { printings, problems };
}

export function turnsInWords(turns: readonly number[]): string {
  const sorted = [...new Set(turns)].sort((a, b) => a - b);
  const [first, last] = [sorted[0] ?? 0, sorted.at(-1) ?? 0];
  if (sorted.length === 1) return `turn ${first}`;
  if (sorted.length > 2 && last - first + 1 === sorted.length) return `turns ${first} to ${last}`;
  return `turns ${sorted.slice(0, -1).join(', ')} and ${last}`;
}

export function driftWarnings(
  { chronicle }: OpenedCampaign,
  printings: readonly Printing[],
): Problem[] {
  const changed = printings.flatMap((printing) => printing.changed);
  if (changed.length === 0) return [];
  const message = `The news of ${turnsInWords(changed)} has changed since it was built or printed for your players. To get the earlier news back, run "hearsay lock --as-printed". To keep the new, run "hearsay lock --as-now".`;
  return [{ file: chronicle.campaign.settings.locate([]).file, severity: 'warning', message }];
}

/** Rewrites whose words were written for another outcome. */
export function staleRewrites(
  { chronicle }: OpenedCampaign,
  printings: readonly Printing[],
): Problem[] {
  const { campaign } = chronicle;
  const copies = printings.flatMap(({ turns }) => turns.map(({ record }) => record));
  return chronicle.turns.flatMap(({ turn, events }) => {
    const file = campaign.turnFiles.get(turn);
    if (!file?.rewrite.length) return [];
    const marks = marksOf(ownTexts(campaign, turn));
    return file.rewrite.flatMap(({ event: id, outcome: stated, text, headline }): Problem[] => {
      const outcome = events.find((event) => event.id === id)?.outcome;
      const source = `turns/${turn}/rewritten/${id}`;
      const printed = copies
        .filter(
          (copy) =>
            copy.turn === turn && (copy.inputs.texts[source] ?? marks[source]) === marks[source],
        )
        .map((copy) => copy.events.find((event) => event.id === id)?.outcome);
      const earlier = stated ?? printed.find((each) => each && each !== outcome);
      if (!earlier || earlier === outcome || !(text ?? headline)) return [];
      const message = `This event's outcome was "${earlier}" and is now "${outcome}". Check that your words still fit, then give them "outcome: ${outcome}".`;
      return [{ ...file.locate(['rewrite', id]), severity: 'warning', message }];
    });
  });
}

/** Keeps a copy of the open turns up to `through`, with the printing that they agree with. */
export function keepPrinted(
  opened: OpenedCampaign,
  told: ToldChronicle,
  printings: readonly Printing[],
  through: number,
): void {
  const turns = storedTurns(told, opened.locked.length + 1).filter(
    ({ record }) => record.turn <= through,
  );
  const agreeing = printings.findLast(({ changed }) => changed.length === 0);
  const store = agreeing?.store ?? printedStore(opened.chronicle.campaign.files).fresh();
  for (const turn of turns) {
    const kept = agreeing?.turns.find(({ record }) => record.turn === turn.record.turn);
    if (fingerprint(kept ?? null) !== fingerprint(turn)) store.write(turn);
  }
}

/** Clears away the copies of turns that are now locked, and the printings that the GM has rejected. */
export function discardPrinted(
  printings: readonly Printing[],
  through: number,
  rejected: readonly Printing[],
): void {
  for (const printing of printings) {
    const { store } = printing;
    const whole = rejected.includes(printing) || store.turns().every((turn) => turn <= through);
    if (whole) store.files.remove(store.name);
    else
      for (const turn of store.turns().filter((each) => each <= through))
        store.files.remove(store.fileOf(turn));
  }
}
