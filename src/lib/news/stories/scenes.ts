import type { KnownGoal } from '../../view/index.ts';
import { doersIn } from '../events/event-facts.ts';
import type { NewsEvent } from '../events/news-event.ts';
import type { IssueContext } from '../issue-context.ts';
import { goalIn, stageOf } from '../words/goal-facts.ts';
import { generalScenes } from '../words/goal-sorts.ts';
import { marksIn, type Passage } from '../words/tokens.ts';
import type { Writer } from '../words/writer.ts';

/** Which part of a scene tells each outcome of work on a goal. */
const BEATS: Readonly<Record<string, string>> = {
  'step.blocked': 'stall',
  'step.fumbled': 'rout',
  'clock.looming': 'last',
  'climax.repulsed': 'fail',
  'climax.withstood': 'fail',
  'climax.achieved': 'win',
};

/** Readers notice a deed in the same words within so many issues. */
const ECHO = 11;

export function isEcho({ memory }: IssueContext, deed: Passage | null): boolean {
  // The first mark is the line's own, and the rest are of the small phrases within it.
  const [mark] = marksIn(deed);
  return mark !== undefined && memory.hasSpent(mark, ECHO);
}

function beatOf(issue: IssueContext, news: NewsEvent): string | undefined {
  const { kind, outcome, progress } = news.event;
  if (!progress || `${kind}.${outcome}` !== 'step.advanced') return BEATS[`${kind}.${outcome}`];
  // A siege that has been lifted since is not told as closing in.
  const stages = [progress.goal, goalIn(issue.turn.closing, progress.goal)].map(stageOf);
  if (stages.every((stage) => stage === 'last')) return 'last';
  return progress.from === 0 && !issue.memory.knowsGoal(progress.goal.key) ? 'first' : 'more';
}

/** A goal whose steps the GM has written is told in those words alone. */
const isWritten = ({ event }: NewsEvent): boolean =>
  Boolean(event.progress?.step) && event.outcome !== 'achieved';

/** The story goes on to one of its events, as a scene if there is one that can tell it. */
export function turnTo(issue: IssueContext, story: Writer, news: NewsEvent): Writer {
  const plain = story.turnTo(news.branches, issue.eventFacts(news));
  const { progress } = news.event;
  const beat = beatOf(issue, news);
  if (!progress || !beat) return plain;
  const scenes = issue.plot().goals.scenes(progress.goal);
  const beats = isWritten(news) ? [] : scenes.map((scene) => `${scene}.${beat}`);
  const then = plain.with(doersIn(issue, news));
  const deeds = beats.map((each) => then.apart().with({}, [each]).write('deed'));
  const general = generalScenes(issue.phrases);
  const best = deeds.findIndex(Boolean);
  // An echo is better than a general scene, which may not suit a goal that has its own.
  const mayReplace = (scene = ''): boolean =>
    !general.includes(scene) || general.includes(scenes[best] ?? '');
  const fresh = deeds.findIndex(
    (deed, index) => deed && mayReplace(scenes[index]) && !isEcho(issue, deed),
  );
  const start = fresh < 0 || beat === 'win' ? best : fresh;
  if (start < 0) return plain;
  const told = scenes
    .filter((scene, index) => index === start || !general.includes(scene))
    .flatMap((scene) => (scenes.indexOf(scene) < start ? [scene] : [`${scene}.${beat}`, scene]));
  return plain.with({}, [...told, ...news.branches]);
}

/**
 * How many goals that were in hand when the turn began share a scene with this one, and come before it.
 * They draw different lines by it, and no line depends on whether the others are in the news.
 */
export function rankOf({ openingScenes }: IssueContext, goal: KnownGoal, scene: string): number {
  const alike = [...openingScenes].filter(([, scenes]) => scenes.includes(scene));
  return Math.max(
    0,
    alike.findIndex(([faction]) => faction === goal.faction.key),
  );
}
