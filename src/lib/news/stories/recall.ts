import {
  soundsPlural,
  withoutThe,
  type KnownGoal,
  type KnownPast,
  type Line,
  type Noun,
} from '../../view/index.ts';
import { isHostile, isMemorable, ISSUES_OF_REST } from '../events/memory.ts';
import { betrayalsIn, isAmongFriends, same, type NewsEvent } from '../events/news-event.ts';
import { isClash } from '../events/tone.ts';
import type { IssueContext } from '../issue-context.ts';
import { markOf } from '../phrases/phrase-index.ts';
import { claiming, flag, number, verbatim, words, type Maybe } from '../words/facts.ts';
import { lowerFirst } from '../words/goal-words.ts';
import { plainWords, recased } from '../words/lines.ts';
import { marked, type Passage } from '../words/tokens.ts';
import type { Writer } from '../words/writer.ts';
import { turnTo } from './scenes.ts';

/** An event that has been recalled is left alone for this many issues. */
export const RECALL_REST = 6;

/** "Ys Morrow" of "renew the wards on Ys Morrow" */
const namesIn = (words: string): string[] =>
  words.match(/(?<= )\p{Lu}[\p{L}-]{2,}(?: \p{Lu}[\p{L}-]+)*/gu) ?? [];

/** Not its opponent's, whose past is mostly with others. */
function namesInGoal(goal: KnownGoal | null): string[] {
  return [
    ...namesIn(goal?.name?.name ?? '').filter((name) => !goal?.opponent?.name.includes(name)),
    ...(goal?.place ? [withoutThe(goal.place.name)] : []),
  ];
}

/** One plain sentence of the GM's, to follow "when". Unknown if its first word could be a name. */
function asClause({ phrases, turn }: IssueContext, text: Line): Maybe {
  const sentence = plainWords(text);
  const [word = ''] = sentence.split(' ');
  if (
    /[.!?] |[,;:]/.test(sentence) ||
    phrases
      .list('aims.clause-words')
      .some((each) => each.length > 3 && sentence.includes(` ${each} `))
  )
    return undefined;
  const isName = turn.closing
    .factions()
    .some(({ noun, leader }) => `${noun.name} ${leader?.name}`.split(' ').includes(word));
  const small = ['grammar.articles', 'grammar.numbers'].some((list) =>
    phrases.list(list).includes(word.toLowerCase()),
  );
  if (small || (soundsPlural(word) && !isName)) return verbatim(recased(text, lowerFirst), true);
  return isName || /^\p{Lu}\S* \p{Lu}/u.test(sentence) ? verbatim(text, true) : undefined;
}

/** Something from the campaign's history that touches the story, and has not been told lately. */
export function pastOf(
  issue: IssueContext,
  writer: Writer,
  { event }: NewsEvent,
  rest = ISSUES_OF_REST,
): Passage | null {
  const { history, calendar } = issue.view;
  const among = (past: KnownPast, sides: readonly (Noun | null)[]): Noun[] =>
    sides.flatMap((side) => (side?.ref && past.about.includes(side.ref) ? side : []));
  const shared = (past: KnownPast): Noun[] => among(past, [event.actor, event.target]);
  const bears = (past: KnownPast, goal: KnownGoal | null | undefined): boolean => {
    if (!goal) return false;
    const theirs = among(past, [goal.faction, goal.opponent]);
    const quarrel = past.about.filter((ref) => ref.startsWith('factions/')).length > 1;
    const named = namesInGoal(goal).some((name) => plainWords(past.text).includes(name));
    return theirs.length > 1 || (named && (!quarrel || same(theirs[0], goal.faction)));
  };
  // Of the goals that it bears on, each has its turn, so that no issue tells it twice.
  const isOurs = (past: KnownPast): boolean => {
    const all = [...issue.openingGoals.values()].filter((goal) => bears(past, goal));
    const dealt = all[issue.turn.turn % all.length]?.faction ?? event.actor;
    const goal = event.progress?.goal;
    return goal
      ? bears(past, goal) && same(dealt, event.actor)
      : !all[0] && shared(past).length > 1;
  };
  const markFor = ({ day }: KnownPast): string => markOf(`past ${day}`);
  const past = history.findLast(
    (each) => each.day <= event.day && !issue.memory.hasSpent(markFor(each), rest) && isOurs(each),
  );
  if (!past) return null;
  const [then, now] = [calendar.dateOf(past.day), calendar.dateOf(event.day)];
  // Nineteen months are not yet "two years".
  const years = Math.floor(
    0.25 +
      now.year -
      then.year +
      (past.precision === 'year' ? 0 : (now.month - then.month) / calendar.shape.months.length),
  );
  const fields = {
    text: verbatim(past.text),
    clause: asClause(issue, past.text),
    // "The death of King Aldric. King Aldric died…"
    named: flag(
      past.name.length > 0 &&
        !namesIn(plainWords(past.name)).some((name) => plainWords(past.text).includes(name)),
    ),
    of: issue.plot().nouns.names(shared(past)),
    year: words(String(then.year)),
    since: past.precision === 'year' ? undefined : issue.dates.since(past.day, event.day),
    years: years > 1 && then.year > 0 ? number(issue.phrases, years) : undefined,
  };
  const line = writer.with({ past: { ...verbatim(past.name, true), fields } }).write('past');
  return marked(line, markFor(past));
}

/** How a fight that has ended began. */
export function originOf(issue: IssueContext, story: Writer, ending: NewsEvent): Passage | null {
  const first = issue.memory.firstBlowOf(ending.thread);
  if (!first || first.event.rewritten || first.event.text) return null;
  // Readers who never heard of that blow are told only when it was.
  const heard = flag(first.clipping);
  const claim = { type: 'began', event: first.event.key } as const;
  const cause = claiming(issue.recollection(first, ending), claim);
  return turnTo(issue, story, ending).with({ cause, heard }).write('origin');
}

/** The last defeat that readers heard of, for a faction that has fallen by nobody's hand. */
export function ruinOf(issue: IssueContext, writer: Writer, ending: NewsEvent): Passage | null {
  const defeat = ending.winner
    ? undefined
    : issue.memory.defeatOf(ending.event.fallen[0]?.key ?? '');
  const last = issue.recollection(defeat, ending);
  return last ? turnTo(issue, writer, ending).with({ last }).write('ruin') : null;
}

/** The pact or peace that a move has broken, if readers heard of it, or else the friendship. */
export function brokenPactOf(issue: IssueContext, writer: Writer, news: NewsEvent): Passage | null {
  const last = issue.memory.highlightOf(news.thread);
  const submitted = last?.event.costs.some(({ type }) => type === 'submits');
  const peace = last?.tone === 'accord' || last?.event.feud?.ending || submitted ? last : undefined;
  const mark = markOf(`broken ${peace?.event.key ?? news.thread}`);
  const isFirst =
    !issue.memory.firstBlowOf(news.thread) &&
    issue.events.find((each) => each.thread === news.thread && isHostile(each)) === news;
  // Where an attitude has turned, the story has said so already.
  const friends = isFirst && isAmongFriends(news.event) && betrayalsIn(news.event).length === 0;
  if (!(peace ? isClash(news.tone) : friends) || issue.memory.hasSpent(mark)) return null;
  return marked(writer.with({ last: issue.recollection(peace, news) }).write('broken'), mark);
}

/** What an event answers, or else the last great thing between its two sides. */
export function reasonOf(issue: IssueContext, writer: Writer, news: NewsEvent): Passage | null {
  const { memory, turn } = issue;
  const cause = memory.printedEvent(news.event.cause);
  const earlier = cause ?? memory.highlightOf(news.thread);
  const mark = markOf(`recalled ${earlier?.event.key}`);
  const remembered =
    earlier && isMemorable(earlier) && turn.turn - earlier.event.turn <= ISSUES_OF_REST;
  if (!(cause ?? remembered) || memory.hasSpent(mark, RECALL_REST)) return null;
  const facts = { [cause ? 'cause' : 'last']: issue.recollection(earlier, news) };
  return marked(writer.with(facts).write('why'), mark);
}
