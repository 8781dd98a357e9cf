import { doersIn } from '../events/event-facts.ts';
import { WEIGHT, type NewsEvent } from '../events/news-event.ts';
import type { StoryPlan } from '../events/story-plans.ts';
import type { IssueContext } from '../issue-context.ts';
import { goalIn } from '../words/goal-facts.ts';
import { hasWords, joined, type Passage } from '../words/tokens.ts';
import type { Writer } from '../words/writer.ts';
import { brokenPactOf, originOf, pastOf, reasonOf, RECALL_REST, ruinOf } from './recall.ts';
import { turnTo } from './scenes.ts';

/**
 * Why a story matters, with at most one look back. A struggle that has ended says how it began. One
 * that goes on says whose aim it is, when it will be settled, and what hangs on it.
 */
export function contextOf(
  issue: IssueContext,
  { chief, top, episodes, weight }: StoryPlan,
  focus: NewsEvent,
  writer: Writer,
): Passage {
  const goal = focus.event.progress && goalIn(issue.turn.closing, focus.event.progress.goal);
  const parts = (...names: string[]): Passage => joined(names.map((part) => writer.aside(part)));
  const ending = chief.find(({ event }) => event.feud?.ending ?? event.fallen.length);
  const origin = (): Passage | null => (ending ? originOf(issue, writer, ending) : null);
  // An ending answers the history behind it, even if the first step recalled that.
  const history = (): Passage | null => pastOf(issue, writer, focus, RECALL_REST);
  if (goal && goal.status !== 'open') {
    const recalled = goal.status === 'achieved' ? history() : null;
    const began = recalled ?? writer.with(doersIn(issue, focus)).write('began');
    return joined([began ?? origin(), parts('upshot', 'rivalry')]);
  }
  if (ending) {
    const unsettled = turnTo(issue, writer, ending).aside('unsettled');
    const began = (ending.event.fallen.length > 0 ? history() : null) ?? origin();
    return joined([began ?? ruinOf(issue, writer, ending), unsettled]);
  }
  const looksBack = weight >= WEIGHT.story && episodes.length === 1;
  const great = goal ?? top.weight >= WEIGHT.turningPoint;
  const past = looksBack && great ? pastOf(issue, writer, focus) : null;
  const broken = brokenPactOf(issue, writer, focus);
  if (broken) return joined([broken, parts('deadline')]);
  const aim = parts('aim', 'deadline', 'retry');
  if (past) return joined([aim, past]);
  const reason = (): Passage | null => (looksBack ? reasonOf(issue, writer, focus) : null);
  // A goal says more than a grudge does.
  const first = focus.goal ? parts('stakes') : reason();
  const matter = hasWords(first) ? first : focus.goal ? reason() : parts('stakes');
  return joined([aim, matter, parts('rivalry')]);
}
