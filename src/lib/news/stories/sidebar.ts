import { compareText, turnDates, type Issue } from '../../view/index.ts';
import type { IssueContext } from '../issue-context.ts';
import { verbatim, words, type Facts } from '../words/facts.ts';
import { STRONG, WEAK } from '../words/traits.ts';
import type { Passage } from '../words/tokens.ts';
import { Typesetter } from '../words/typesetter.ts';

const LEVELS: readonly (readonly [from: number, level: string])[] = [
  [1.7, 'mighty'],
  [STRONG, 'strong'],
  [0.95, 'middling'],
  [WEAK + 0.001, 'modest'],
  [-Infinity, 'weak'],
];
/** A change in strength that people would notice. */
const NOTICEABLE = 0.04;

function trendOf(now: number, before: number | undefined): string {
  if (before === undefined) return 'new';
  if (Math.abs(now - before) < NOTICEABLE) return 'steady';
  return now > before ? 'rising' : 'falling';
}

const paper = (issue: IssueContext, part: string, facts: Facts): Passage | null =>
  issue.writer(['paper'], facts, '', 0).write(part);

/** Empty where players see no stats, since even the order would tell them who is strongest. */
export function standings(issue: IssueContext): Issue['standings'] {
  const { view, turn, phrases } = issue;
  if (view.stats === 'none') return [];
  return turn.closing
    .factions()
    .filter(({ status }) => status === 'active')
    .sort((a, b) => b.strength - a.strength || compareText(a.ref, b.ref))
    .map(({ ref, strength }) => {
      const standing = paper(issue, 'standing', {
        level: words(LEVELS.find(([from]) => strength >= from)?.[1]),
        trend: words(trendOf(strength, turn.opening.faction(ref)?.strength)),
      });
      return { faction: ref, words: new Typesetter(phrases).plain(standing) };
    });
}

/** The dates of a turn that is not one month stand in for `{month}`, so any dateline suits any pace. */
export function dateline(issue: IssueContext): string {
  const { turn, view } = issue;
  const { dates, year } = turnDates(view.calendar, turn.turn);
  const isMonth = dates === view.calendar.monthName(view.calendar.dateOf(turn.span.first).month);
  const own = isMonth ? {} : { month: words(dates), year: words(year) };
  const line = paper(issue, 'dateline', { ...issue.commonFacts(turn.span.first), ...own });
  return new Typesetter(issue.phrases).plain(line);
}

export function ahead(issue: IssueContext): Issue['ahead'] {
  return issue.turn.holidaysAhead.map(({ day, name, text }) => {
    const facts = { ...issue.commonFacts(day), holiday: words(name), text: verbatim(text) };
    return { day, text: new Typesetter(issue.phrases).set(paper(issue, 'ahead', facts)) };
  });
}
