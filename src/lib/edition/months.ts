import { periodOf } from '../../rules/pace.ts';
import { turnName } from '../../rules/turn-names.ts';
import type { Issue, Story } from '../chronicle/issue.ts';
import { issueResolver } from '../resolve/slots.ts';
import type { ToldChronicle } from '../resolve/told.ts';
import { articleMaker, secretArticles } from '../view/articles.ts';
import { Confidences } from '../view/confidences.ts';
import type { Knowledge } from '../view/knowledge.ts';
import type { KnownIssues } from '../view/known-issue.ts';
import { recapsOf } from '../view/recaps.ts';
import { reportOf } from '../view/report.ts';
import { lettersFrom } from './letters.ts';
import type { Article, Month } from './types.ts';

/** Makes the months of a told chronicle for one reader. */
export class MonthBuilder {
  /** By an article's id, its lines for the pages of the factions in it. */
  readonly factionLines = new Map<string, Story<never>['lately']>();
  readonly resolver: KnownIssues;
  private readonly told: ToldChronicle;
  private readonly reader: Knowledge;
  private readonly confidences: Confidences;
  private readonly articleOf: (story: Story<never>) => Article | null;

  constructor(told: ToldChronicle, reader: Knowledge) {
    this.told = told;
    this.reader = reader;
    this.confidences = new Confidences(told.knowledge, reader);
    this.resolver = issueResolver(told.knowledge, reader.now);
    this.articleOf = articleMaker(told.knowledge, reader);
  }

  /** Months must be made in order. */
  month(issue: Issue): Month {
    const { told, reader } = this;
    const { turn } = issue;
    const { played, until = 0 } = told.knowledge.turns[turn - 1] ?? {};
    if (!played) throw new RangeError(`Turn ${turn} is not played.`);
    const { stories, dateline, standings, ahead } = this.resolver.issue(issue);
    for (const { id, lately } of stories) this.factionLines.set(id, lately);
    const articles = stories.flatMap((story) => this.articleOf(story) ?? []);
    const { calendar } = told.knowledge.chronicle.campaign;
    const month: Month = {
      turn,
      number: reader.chronicle.campaign.settings.newsletter.first + turn - 1,
      period: periodOf(calendar.paceOf(turn)),
      name: turnName(calendar, turn),
      dateline,
      state: until < played.span.last ? 'running' : played.fixed ? 'locked' : 'open',
      articles: [...articles.filter((each) => !each.private), ...secretArticles(reader, turn)],
      letters: lettersFrom(
        reader.chronicle.campaign.settings,
        turn,
        articles.filter((each) => each.private),
        this.confidences.of(turn),
      ),
      recaps: recapsOf(reader, turn, until),
      standings,
      ahead: ahead.map(({ day, text }) => ({ when: reader.when(day), text })),
      report: null,
    };
    if (!reader.gm) return month;
    const heard = told.view.turns[turn - 1]?.heard ?? new Set();
    let report: Month['report'] | undefined;
    // It words every event of its turn, and the desk shows one turn at a time.
    const get = (): Month['report'] =>
      (report ??= reportOf(reader, told.knowledge.chronicle, played, heard));
    return Object.defineProperty(month, 'report', { get });
  }
}
