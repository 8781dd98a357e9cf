import type { Day } from '../../rules/calendar.ts';
import type { Problem } from '../campaign/problems.ts';
import type { Issue } from '../chronicle/issue.ts';
import { recordOf } from '../chronicle/record.ts';
import { isStoryKey } from '../chronicle/story-key.ts';
import type { Chronicle, StoredTurn } from '../chronicle/types.ts';
import { tell, type Phrasebook } from '../news/index.ts';
import { viewOf } from '../view/build.ts';
import { partedByVeto, rewritten, storyKeyed, storyOf } from './rewrite.ts';
import type { View } from '../view/types.ts';
import { Knowledge } from '../view/knowledge.ts';

/** A chronicle with its news, as far as the players have come. */
export interface ToldChronicle {
  readonly knowledge: Knowledge;
  readonly view: View;
  /** One for each turn. */
  readonly issues: readonly Issue[];
  /** One for each open turn, with only the stories that the GM has vetoed by their keys. */
  readonly struck: readonly Issue[];
}

export function tellChronicle(
  chronicle: Chronicle,
  book: Phrasebook,
  today: Day | null = chronicle.campaign.settings.today,
): ToldChronicle {
  const knowledge = new Knowledge(chronicle, 'table', book.standIns, today);
  const view = viewOf(knowledge);
  const open = tell(view, book).map((issue) => partedByVeto(knowledge, issue));
  const drafts = [
    ...chronicle.turns.flatMap(({ fixed }) => fixed?.issue ?? []),
    ...open.map(({ kept }) => kept),
  ];
  const issues = drafts.sort((a, b) => a.turn - b.turn).map((issue) => rewritten(knowledge, issue));
  return { knowledge, view, issues, struck: open.map(({ struck }) => struck) };
}

/** Each turn as it would be stored. */
export function storedTurns({ knowledge, issues }: ToldChronicle, from: number): StoredTurn[] {
  return knowledge.turns.slice(from - 1).map(({ played, until }) => {
    const issue = issues[played.turn - 1] as Issue;
    const unfinished = until < played.span.last ? until : undefined;
    return { record: recordOf(knowledge.chronicle, played, issue, unfinished), issue };
  });
}

/** The story keys under a turn's `veto` that strike nothing out. */
export function idleStoryVetoes({ knowledge, struck }: ToldChronicle, turn: number): string[] {
  const issue = struck.find((each) => each.turn === turn);
  const veto = knowledge.chronicle.campaign.turnFiles.get(turn)?.orders.veto ?? [];
  return issue ? veto.filter((key) => isStoryKey(key) && !storyKeyed(issue, key)) : [];
}

export function storyVetoProblems(told: ToldChronicle): Problem[] {
  const { turnFiles, settings } = told.knowledge.chronicle.campaign;
  // The talk of a running turn changes from day to day, and that must not stop `today` moving.
  const severity = settings.today === null ? 'error' : 'warning';
  return [...turnFiles.values()].flatMap(({ turn, orders, locate }) =>
    idleStoryVetoes(told, turn).map((key): Problem => ({
      ...locate(['veto', orders.veto.indexOf(key)]),
      severity,
      message: `Turn ${turn} has no story "${key}", so its veto stops nothing. Remove the veto, and read the issue again.`,
    })),
  );
}

/** Rewrites of stories that have since left the issue. */
function lapsedRewrites({ knowledge, issues }: ToldChronicle): Problem[] {
  const { turns, campaign } = knowledge.chronicle;
  const message =
    'The story that you rewrote here has changed or gone, so your words are not used.';
  return issues.flatMap((issue) => {
    const file = campaign.turnFiles.get(issue.turn);
    if (!file || turns[issue.turn - 1]?.fixed) return [];
    return file.rewrite
      .filter(({ event }) => isStoryKey(event) && !storyKeyed(issue, event))
      .filter(({ event }) => !file.orders.veto.includes(event))
      .map(({ event }): Problem => ({
        ...file.locate(['rewrite', event]),
        severity: 'warning',
        message,
      }));
  });
}

/** Rewrites that have no story to replace. */
export const idleRewrites = (told: ToldChronicle): Problem[] => [
  ...lapsedRewrites(told),
  ...untoldRewrites(told),
];

function untoldRewrites({ knowledge, issues }: ToldChronicle): Problem[] {
  return knowledge.turns.flatMap(({ played, events }) => {
    const file = knowledge.chronicle.campaign.turnFiles.get(played.turn);
    const issue = issues[played.turn - 1];
    if (!file || !issue) return [];
    return file.rewrite
      .filter(({ event }) => events.some(({ id, vetoed }) => id === event && !vetoed))
      .flatMap(({ event, gossip }): Problem[] => {
        const channel = storyOf(issue, event, false)?.channel;
        const at = { ...file.locate(['rewrite', event]), severity: 'warning' } as const;
        if (!channel) {
          return [
            {
              ...at,
              message: `Players hear nothing of this event, so there is no story to rewrite. To tell it anyway, write it under "news".`,
            },
          ];
        }
        if (!played.fixed || !gossip || channel !== 'crier') return [];
        return [
          {
            ...at,
            message: `Turn ${played.turn} is locked with this event in the paper, so it cannot become gossip only.`,
          },
        ];
      });
  });
}
