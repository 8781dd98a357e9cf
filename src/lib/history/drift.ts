import { same } from '../../rules/changes.ts';
import { listed } from '../../rules/english.ts';
import type { Problem } from '../campaign/problems.ts';
import { plainProse, plainText } from '../campaign/prose.ts';
import { fingerprint } from '../chronicle/fingerprint.ts';
import { eventsTold, type Issue, type Story } from '../chronicle/issue.ts';
import { marksOf, rewrittenTexts } from '../chronicle/texts.ts';
import type { Chronicle, FixedTurn, StoredTurn } from '../chronicle/types.ts';
import { issueResolver } from '../resolve/slots.ts';
import { rewritten } from '../resolve/rewrite.ts';
import { storedTurns, type ToldChronicle } from '../resolve/told.ts';
import { Knowledge } from '../view/knowledge.ts';
import type { ResolvedIssue } from '../view/known-issue.ts';
import { eventKey } from '../view/event-key.ts';
import { replayWith, type PlayedCampaign } from './replay.ts';

/** The chronicle's first turns, with a printing's copies in place of the open ones. */
export function asPrinted(
  played: PlayedCampaign,
  told: ToldChronicle,
  turns: readonly StoredTurn[],
  through: number,
): FixedTurn[] {
  const copies = new Map(turns.map((turn) => [turn.record.turn, turn]));
  const open = storedTurns(told, played.locked.length + 1).map(
    (now) => copies.get(now.record.turn) ?? now,
  );
  return [...played.locked, ...open].slice(0, through);
}

const resolved = (knowledge: Knowledge, issue: Issue): ResolvedIssue =>
  issueResolver(knowledge).issue(rewritten(knowledge, issue));

const wordsOf = ({ headline, body, speaker }: Story<never>): string =>
  JSON.stringify([plainText(headline), plainProse(body), plainText(speaker)]);

/** A briefing or rumor about an event that the GM has reworded may give way, and another take its place. */
function readsTheSame(
  then: ResolvedIssue,
  now: ResolvedIssue,
  reworded: readonly string[],
): boolean {
  // A briefing does not list the events that it speaks of.
  const givesWay = ({ channel, events, source }: Story<never>): boolean =>
    channel === 'briefing'
      ? source === null && reworded.length > 0
      : channel === 'gossip' && events.some((key) => reworded.includes(key));
  const kept = then.stories.filter((story) => !givesWay(story)).map(wordsOf);
  const stillThere = now.stories.map(wordsOf).filter((words) => kept.includes(words));
  return (
    same(stillThere, kept) &&
    now.stories.length <= then.stories.length &&
    same(then.standings, now.standings)
  );
}

/** A month that was printed before its end may grow, so long as what was told stays true. */
function stillHappens({ record, issue }: StoredTurn, { knowledge }: ToldChronicle): boolean {
  const told = eventsTold(issue);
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

/** The turns of a printing that would now reach players differently. */
export function changedTurns(
  played: PlayedCampaign,
  told: ToldChronicle,
  turns: readonly StoredTurn[],
  given: readonly StoredTurn[],
): number[] {
  const over = (turn: number): boolean =>
    told.knowledge.turns[turn - 1]?.until === told.knowledge.turns[turn - 1]?.played.span.last;
  const suspects = given.filter(
    ({ issue }) => fingerprint(issue) !== fingerprint(told.issues[issue.turn - 1]),
  );
  if (suspects.length === 0) return [];
  // Renames and corrections show through either way, so both are compared as they would be shown.
  const through = Math.max(...suspects.map(({ issue }) => issue.turn));
  const { chronicle } = replayWith(played, asPrinted(played, told, turns, through), through);
  const then = new Knowledge(chronicle, 'players', played.book.standIns, null);
  return suspects
    .filter((copy) => {
      const { turn, until } = copy.record;
      if (until !== undefined || !over(turn)) return !stillHappens(copy, told);
      const rewrites = chronicle.campaign.turnFiles.get(turn)?.rewrite ?? [];
      return !readsTheSame(
        resolved(then, copy.issue),
        resolved(told.knowledge, told.issues[turn - 1] as Issue),
        rewrites.map(({ event }) => eventKey(event)),
      );
    })
    .map(({ record }) => record.turn);
}

export function turnsInWords(turns: readonly number[]): string {
  const sorted = [...new Set(turns)].sort((a, b) => a - b);
  const [first, last] = [sorted[0] ?? 0, sorted.at(-1) ?? 0];
  if (sorted.length > 2 && last - first + 1 === sorted.length) return `turns ${first} to ${last}`;
  return `${sorted.length > 1 ? 'turns' : 'turn'} ${listed(sorted.map(String), 'and')}`;
}

export const changedSince = (turns: readonly number[]): string =>
  `The news of ${turnsInWords(turns)} has changed since it was built, printed or read out for your players`;

export function driftWarnings(
  { campaign }: Chronicle,
  changed: readonly number[],
  onlyReadOut: boolean,
): Problem[] {
  if (changed.length === 0) return [];
  const message = `${changedSince(changed)}. To get the earlier news back, run "hearsay lock --as-printed". To keep the new, run "hearsay lock --as-now".${onlyReadOut ? ' Or read it again with "hearsay news".' : ''}`;
  return [{ file: campaign.settings.locate([]).file, severity: 'warning', message }];
}

/** Rewrites whose words were written for another outcome. */
export function staleRewrites(
  chronicle: Chronicle,
  printedTurns: readonly StoredTurn[],
): Problem[] {
  const { campaign } = chronicle;
  const copies = printedTurns.map(({ record }) => record);
  return chronicle.turns.flatMap(({ turn, events }) => {
    const file = campaign.turnFiles.get(turn);
    if (!file?.rewrite.length) return [];
    const marks = marksOf(rewrittenTexts(campaign, turn));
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
