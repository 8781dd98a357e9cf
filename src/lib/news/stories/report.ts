import type { KnownFaction, KnownPast, Noun } from '../../view/index.ts';
import { isMemorable, ISSUES_OF_REST, type Printed } from '../events/memory.ts';
import { entriesIn, sidesIn, WEIGHT, type NewsEvent } from '../events/news-event.ts';
import { topOf, type StoryPlan } from '../events/story-plans.ts';
import { goalMark, type IssueContext } from '../issue-context.ts';
import { hashOf, markOf, type Variant } from '../phrases/phrase-index.ts';
import { flag, number, verbatim, words } from '../words/facts.ts';
import { hasWords, joined, type Passage } from '../words/tokens.ts';
import type { Writer } from '../words/writer.ts';
import type { Draft } from './draft.ts';
import { angleOf, tellEpisode, turnTo } from './episode.ts';

/** An event that has been recalled is left alone for this many issues. */
const RECALL_REST = 6;

const marked = (passage: Passage | null, mark: string): Passage | null =>
  hasWords(passage) ? [{ type: 'mark', mark }, ...passage] : null;

const standing = ({ turn }: IssueContext): KnownFaction[] =>
  turn.opening.factions().filter(({ status }) => status === 'active');

/** Which of the standing factions an event is chiefly about, counted from 1. 0 if none. */
const seatOf = (issue: IssueContext, { event }: NewsEvent): number =>
  standing(issue).findIndex(({ noun }) => noun.key === sidesIn(event)[0]?.key) + 1;

/** Something from the campaign's history that touches the story, and has not been told lately. */
function pastOf(issue: IssueContext, writer: Writer, { event }: NewsEvent): Passage | null {
  const { history, calendar } = issue.view;
  const nouns = [event.actor, event.target].filter((noun) => noun !== null);
  const shared = (past: KnownPast): Noun[] =>
    nouns.filter(({ ref }) => ref && past.about.includes(ref));
  const markFor = ({ day }: KnownPast): string => markOf(`past ${day}`);
  const touches = (past: KnownPast): boolean => shared(past).length > 1;
  const past = history.findLast(
    (each) =>
      each.day <= event.day &&
      touches(each) &&
      !issue.memory.hasSpent(markFor(each), ISSUES_OF_REST),
  );
  if (!past) return null;
  const { year } = calendar.dateOf(past.day);
  const years = calendar.dateOf(event.day).year - year;
  const fields = {
    text: verbatim(past.text),
    named: flag(past.name.length),
    of: issue.plot().nouns.names(shared(past)),
    year: words(String(year)),
    years: years > 1 && year > 0 ? number(issue.phrases, years) : undefined,
  };
  const line = writer.with({ past: { ...verbatim(past.name, true), fields } }).write('past');
  return marked(line, markFor(past));
}

/** One look back: at how the thread began if it has ended, or else at what led here. */
function recallOf(
  issue: IssueContext,
  story: Writer,
  { chief, top, rest }: StoryPlan,
): Passage | null {
  const { memory, turn } = issue;
  const [root] = chief;
  const ending = chief.find(({ event }) => event.feud?.ending);
  const began = memory.beginningOf(ending?.event.feud?.key ?? '');
  if (ending && began) {
    const facts = { cause: issue.recollection(began, ending) };
    return turnTo(issue, story, ending).with(facts).write('origin');
  }
  const markFor = ({ event }: Printed): string => markOf(`recalled ${event.key}`);
  const fit = (earlier: Printed | undefined): Printed | undefined =>
    earlier &&
    isMemorable(earlier) &&
    turn.turn - earlier.event.turn <= ISSUES_OF_REST &&
    !memory.hasSpent(markFor(earlier), RECALL_REST)
      ? earlier
      : undefined;
  // Whatever an event answers is worth a word, however small it was.
  const cause = memory.printedEvent(root.event.cause);
  const earlier =
    cause ?? (top.event.fallen.length > 0 ? undefined : fit(memory.highlightOf(top.thread)));
  if (rest.length > 0 && !cause) return null;
  const writer = turnTo(issue, story, root);
  if (!earlier) return top.weight >= WEIGHT.turningPoint ? pastOf(issue, writer, top) : null;
  const facts = { [cause ? 'cause' : 'last']: issue.recollection(earlier, root) };
  return marked(writer.with(facts).write('why'), markFor(earlier));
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
    .sort((a, b) => Number(b.key.includes('.angles.')) - Number(a.key.includes('.angles.')))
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

/** What happened, what now stands, and why it matters. */
export function report(issue: IssueContext, plan: StoryPlan): Draft {
  const { chief, top, rest, weight } = plan;
  const [root] = chief;
  const { key, day, text, rewritten, system, kind, outcome } = root.event;
  const plain = issue.reporter(root, seatOf(issue, root));
  const angle = angleOf(issue, plain, `${system}.${kind}.${outcome}`, key);
  const story = angle ? plain.with({}, [angle, ...root.branches]) : plain;
  const atTop = (): Writer => (top === root || angle || text ? story : turnTo(issue, story, top));

  const ours = !text && !rewritten;
  const { text: opening, aftermath } = tellEpisode(issue, story, chief);
  // The GM's account of a climax has the last word on it.
  const parts = !ours
    ? []
    : chief.some(({ event }) => event.text)
      ? []
      : ['stands', 'rivalry', 'stakes'];
  const upshot = (): Passage => joined(parts.map((part) => atTop().aside(part)));
  // What now stands follows the weightiest event.
  const state = chief.includes(top) ? upshot() : null;
  const others = rest.map((episode, index) => {
    const [first] = episode;
    const before = rest[index - 1]?.[0].event.day ?? day;
    const side = words(
      first.event.day < before ? 'earlier' : first.event.day > before ? 'later' : null,
    );
    const writer = turnTo(issue, story, first).with({ side });
    const bridge = writer.write('bridge');
    const told = tellEpisode(issue, writer, episode);
    const news = topOf(episode);
    const great = news !== top && news.event.progress && news.weight >= WEIGHT.memorable;
    const matters = great ? turnTo(issue, story, news).aside('stakes') : null;
    return joined([
      bridge,
      told.text,
      episode.includes(top) ? upshot() : matters,
      told.aftermath(),
    ]);
  });
  const full = ours && weight >= WEIGHT.story;
  // What a faction has to work with is worth saying once in a long while.
  const meansMark = markOf(`means ${root.event.actor?.key}`);
  const unsaid = full && rest.length === 0 && !issue.memory.hasSpent(meansMark, ISSUES_OF_REST);
  const means = unsaid ? marked(atTop().aside('means'), meansMark) : null;
  const recall = full ? recallOf(issue, story, plan) : null;
  const first = joined([opening, state, means]);
  const last = joined(chief.includes(top) ? [recall, ...others, aftermath()] : [...others, recall]);
  const flourish = ours && weight > WEIGHT.news ? flourishOf(issue, atTop(), top) : null;

  const heading = atTop().apart();
  const fell = top.event.fallen.length > 0 ? heading.write('fall-headline') : null;
  const events = [root, ...chief.slice(1), ...rest.flat()];
  return {
    channel: 'crier',
    day,
    weight,
    kicker: story.apart().write('kicker'),
    headline: fell ?? heading.write('headline') ?? heading.with({}, ['fallback']).write('headline'),
    deck: ours ? atTop().apart().write('deck') : null,
    paragraphs:
      hasWords(last) && weight >= WEIGHT.memorable && chief.includes(top)
        ? [joined([first, flourish]), last]
        : [joined([first, last, flourish])],
    about: events.flatMap(entriesIn),
    lately: latelyOf(issue, text ? root : top),
    events,
    marks: [
      likenessMark(root),
      ...events
        .flatMap(({ goal, loser }) => [
          goal,
          issue.turn.closing.faction(loser?.ref ?? null)?.pursuing,
        ])
        .flatMap((goal) => (goal && story.hasSaid(goal.key) ? goalMark(goal) : [])),
    ],
  };
}
