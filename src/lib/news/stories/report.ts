import type { KnownFaction } from '../../view/index.ts';
import { doersIn, goalMark } from '../events/event-facts.ts';
import { ISSUES_OF_REST } from '../events/memory.ts';
import { entriesIn, sidesIn, WEIGHT, type NewsEvent } from '../events/news-event.ts';
import type { Episode, StoryPlan } from '../events/story-plans.ts';
import type { IssueContext } from '../issue-context.ts';
import { hashOf, markOf, type Variant } from '../phrases/phrase-index.ts';
import { words } from '../words/facts.ts';
import { sentenceCount } from '../words/pronouns.ts';
import { hasWords, joined, namesIn, type Passage } from '../words/tokens.ts';
import type { Writer } from '../words/writer.ts';
import type { Draft } from './draft.ts';
import { angleOf, tellEpisode } from './episode.ts';
import { contextOf } from './context.ts';
import { isEcho, rankOf, turnTo } from './scenes.ts';

/** A story of no more sentences is one paragraph. */
const PARAGRAPH = 3;

export interface Report extends Draft {
  /** Its deed could only be told in words that were printed lately. */
  readonly stale: boolean;
}

const standing = ({ turn }: IssueContext): KnownFaction[] =>
  turn.opening.factions().filter(({ status }) => status === 'active');

/** Which of the standing factions is one side of an event, counted from 1. 0 if none. */
const seatOf = (issue: IssueContext, { event }: NewsEvent, side = 0): number =>
  standing(issue).findIndex(({ noun }) => noun.key === sidesIn(event)[side]?.key) + 1;

/** Each faction starts from another line, so that no story's words depend on the other stories. */
function reporterOf(issue: IssueContext, news: NewsEvent): Writer {
  const { progress } = news.event;
  const seat = seatOf(issue, news) + seatOf(issue, news, 1) * 5;
  const sceneOf = (key: string): string | undefined => /^scenes\.(?!blows\.)[^.]+/.exec(key)?.[0];
  const aheadFor = (key: string): number => {
    const scene = sceneOf(key);
    return scene && progress ? rankOf(issue, progress.goal, scene) : 0;
  };
  const roundFor = (key: string): number => issue.turn.turn + (sceneOf(key) ? aheadFor(key) : seat);
  return issue.reporter(news.branches, {}, { roundFor, aheadFor });
}

/**
 * At most one line of color. Each issue deals the lines out among the factions beforehand, so that
 * no story's flourish depends on which other stories there are.
 */
function flourishOf(issue: IssueContext, writer: Writer, news: NewsEvent): Passage | null {
  const { turn, memory, spent } = issue;
  const [seat, hands] = [seatOf(issue, news), standing(issue).length + 1];
  const isDealt = ({ mark, key }: Variant): boolean =>
    key.includes('.angles.') || hashOf(`${mark} ${turn.turn}`) % hands === seat;
  const line = writer
    .offers(...(news.event.fallen.length > 0 ? ['epitaph'] : ['detail', 'voice']))
    .filter(({ mark }) => !memory.hasSpent(mark, ISSUES_OF_REST) && !spent.has(mark))
    .find(isDealt);
  if (line) spent.add(line.mark);
  return line ? writer.take(line) : null;
}

/** One line for the sheet of each faction in a story. */
function latelyOf(issue: IssueContext, news: NewsEvent): NonNullable<Draft['lately']> {
  const { actor, target, key, text, rewritten } = news.event;
  if (rewritten) return [];
  const clause = issue.clause(news);
  const plain: Passage | null = text
    ? [{ type: 'verbatim', line: text, phrase: false }]
    : clause && [...clause, '.'];
  return [actor, target].flatMap((noun) => {
    const writer = issue.writer(news.branches, issue.eventFacts(news), key);
    const line = writer.write(noun === actor ? 'did' : 'underwent') ?? plain;
    return noun?.ref && hasWords(line) ? [{ faction: noun.ref, text: line }] : [];
  });
}

/** Equal for two events that would read alike. */
export const likenessMark = ({
  event: { kind, outcome, actor, target, subject },
}: NewsEvent): string =>
  markOf(`like ${kind} ${outcome} ${actor?.key} ${target?.key} ${subject?.name}`);

/** None that would put the story in one place, if its scene is set in another. */
function kickerOf(story: Writer, text: Passage): Passage | null {
  const placesIn = (passage: Passage | null): string[] =>
    namesIn(passage).flatMap(({ ref }) => (ref?.startsWith('places/') ? ref : []));
  const kicker = story.apart().write('kicker');
  const [[place], told] = [placesIn(kicker), placesIn(text)];
  return !place || told.length === 0 || told.includes(place) ? kicker : null;
}

/** Passages as paragraphs, with none left as a lone short one. */
function paragraphed(passages: readonly Passage[]): Passage[] {
  const paragraphs: Passage[] = [];
  for (const passage of passages.filter(hasWords)) {
    const whole = joined([paragraphs.at(-1), passage]);
    if (sentenceCount(whole) <= PARAGRAPH) paragraphs.splice(-1, 1, whole);
    else paragraphs.push(passage);
  }
  return paragraphs;
}

/** What happened, in order; what now stands; and why it matters. */
export function report(issue: IssueContext, plan: StoryPlan): Report {
  const { chief, top, episodes, weight } = plan;
  const [root] = chief;
  const { key, day, text, rewritten, system, kind, outcome } = root.event;
  const plain = turnTo(issue, reporterOf(issue, root), root);
  const angle = angleOf(issue, plain, `${system}.${kind}.${outcome}`, key);
  const story = angle ? plain.with({}, [angle, ...root.branches]) : plain;
  const writerOf = ([first]: Episode): Writer =>
    first === root ? story : turnTo(issue, story, first);

  const told = episodes.map((episode, index) => {
    const writer = writerOf(episode);
    const bridge = index > 0 ? writer.with({ side: words('later') }).write('bridge') : null;
    const { text, aftermath } = tellEpisode(issue, writer, episode);
    return { text: joined([bridge, text]), aftermath };
  });
  const ours = !text && !rewritten;
  const work = episodes.findLast(([{ event }]) => event.kind === 'step' || event.kind === 'climax');
  const [focus] = work ?? chief;
  // The GM's account of a climax has the last word on it.
  const explained = ours && !chief.some(({ event }) => event.text);
  const context = explained ? contextOf(issue, plan, focus, writerOf([focus])) : [];
  const atTop = top === root || angle || text ? story : turnTo(issue, story, top);
  const aftermath = told.map((each) => each.aftermath());
  const closing = joined([context, ...aftermath]);
  const hasRoom = ours && weight > WEIGHT.news && sentenceCount(closing) < PARAGRAPH;
  const flourish = hasRoom ? flourishOf(issue, atTop, top) : null;

  // The headline is of what came first, unless something greater is told in the same breath.
  const minor =
    top.event.kind === 'clock' || (root.event.progress && top.weight < WEIGHT.memorable);
  const [headed, teller] =
    minor || atTop === story || atTop.apart().write('after') ? [root, story] : [top, atTop];
  // Like the deed, it names the leaders of the day, and not those who have replaced them since.
  const heads = teller.with(doersIn(issue, headed));
  const heading = heads.apart();
  const fell = top.event.fallen.length > 0 ? heading.write('fall-headline') : null;
  const events = [...chief, ...episodes.filter((each) => each !== chief).flat()];
  const paragraphs = paragraphed([
    ...told.map((each) => each.text),
    joined([context, flourish, ...aftermath]),
  ]);
  return {
    channel: 'crier',
    day,
    // An omen is always told, but has changed nothing and should not lead.
    weight: top.event.kind === 'omen' ? WEIGHT.story : weight,
    kicker: kickerOf(story, paragraphs.flat()),
    headline:
      fell ??
      heads.partner('headlines', 'deed') ??
      heading.write('headline') ??
      heading.with({}, ['fallback']).write('headline'),
    deck: ours ? atTop.apart().write('deck') : null,
    paragraphs,
    about: events.flatMap(entriesIn),
    lately: latelyOf(issue, text ? root : top),
    events,
    marks: [
      likenessMark(root),
      ...events.flatMap(({ goal }) => (goal && story.hasSaid(goal.key) ? goalMark(goal) : [])),
    ],
    stale: ours && isEcho(issue, story.apart().write('deed')),
  };
}
