import { clamp } from '../../rules/dice.ts';
import { periodThrough } from '../../rules/pace.ts';
import { forPlayers, sortProblems, stopOnErrors, type Problem } from '../campaign/problems.ts';
import type { Forecast } from '../chronicle/forecast-types.ts';
import { forecastOf } from '../chronicle/forecast.ts';
import type { Issue } from '../chronicle/issue.ts';
import type { Chronicle } from '../chronicle/types.ts';
import type { FilesOrPath } from '../files/index.ts';
import type { CheckedCampaign } from '../history/printings.ts';
import { replayWith, type PlayedCampaign } from '../history/replay.ts';
import { storiesSoFar } from '../news/index.ts';
import { undealtRumors } from '../view/articles.ts';
import { Censor } from '../view/censor.ts';
import type { Audience } from '../view/audience.ts';
import type { Knowledge } from '../view/knowledge.ts';
import { openFeuds } from '../view/open-feuds.ts';
import { standingsOf } from '../view/standings.ts';
import { timelineOf } from '../view/timeline.ts';
import { MonthBuilder } from './months.ts';
import { pagesOf } from './pages.ts';
import { endedGoals } from './goal-lines.ts';
import { reviewCampaign, type ReviewOptions } from './review.ts';
import {
  storedTurns,
  storyVetoProblems,
  tellChronicle,
  type ToldChronicle,
} from '../resolve/told.ts';
import type { Edition, Month } from './types.ts';

/** The month after the present one, as the dice and its turn file have it so far. */
function monthAhead(
  played: PlayedCampaign,
  told: ToldChronicle,
  reader: Knowledge,
): { month: Month; problems: Problem[] } {
  const fixed = storedTurns(told, 1).map(({ record, issue }) => ({
    record,
    issue: record.until === undefined ? issue : null,
  }));
  const turn = fixed.length + 1;
  const { chronicle, problems } = replayWith(played, fixed, turn);
  const ahead = tellChronicle(chronicle, played.book, null);
  const builder = new MonthBuilder(ahead, reader);
  const issue = ahead.issues[turn - 1] as Issue;
  builder.resolver.catchUpFor([issue], told.issues);
  const month = builder.month(issue);
  return {
    month: Object.assign(month, { state: 'ahead' }),
    problems: [...problems, ...storyVetoProblems(ahead)]
      .filter(({ file }) => file === chronicle.campaign.turnFiles.get(turn)?.locate([]).file)
      .map((problem) => ({ ...problem, severity: 'warning' })),
  };
}

/** Fewer futures for a larger world, so that the GM edition stays quick. */
function forecastFor(chronicle: Chronicle): Forecast | null {
  const standing = Object.values(chronicle.world.factions).filter(
    ({ status }) => status !== 'fallen',
  );
  if (standing.length === 0) return null;
  const runs = clamp(Math.round(80 / standing.length) * 10, 10, 100);
  return forecastOf(chronicle, { turns: 6, runs });
}

/** The sources of the rumors in the settings that some issue has carried. */
function dealtRumors({ view, issues }: ToldChronicle): Set<string> {
  const spent = new Set(issues.flatMap((issue) => issue.spent));
  return new Set(view.rumors.filter(({ key }) => spent.has(key)).map(({ source }) => source));
}

interface Composed {
  edition: Edition;
  problems: Problem[];
}

/** `forecast: false` spares the GM edition its slowest part, which only the site shows. */
export const editionOf = (...asked: Parameters<typeof editionToToday>): Composed =>
  editionToToday(...asked).whole();

/** An edition without the GM's month ahead. `whole` plays and tells that too. */
export function editionToToday(
  checked: CheckedCampaign,
  audience: Audience,
  { forecast = true } = {},
): Composed & { whole(): Composed } {
  const { chronicle, book, told } = checked;
  const { settings, css } = chronicle.campaign;
  const gm = audience === 'gm';
  const problems = checked.problems.filter(({ hides }) => !hides);
  if (!gm) stopOnErrors(forPlayers(problems));
  const reader = told.knowledge.for(audience);
  const builder = new MonthBuilder(told, reader);
  const months = told.issues.map((issue) => builder.month(issue));
  const rumors = undealtRumors(reader, dealtRumors(told));
  const articles = [...months.flatMap((month) => month.articles), ...rumors];
  const published = new Set(articles.map(({ id }) => id));
  const standings = standingsOf(
    reader,
    months.findLast((month) => month.standings.length > 0)?.standings ?? [],
  );
  const soFar = storiesSoFar(
    told.view,
    book,
    new Map(told.issues.map((issue) => [issue.turn, issue])),
  );
  const pages = pagesOf(reader, articles, builder.factionLines, standings);
  const edition: Edition = {
    audience: gm ? 'gm' : 'players',
    title: settings.title,
    summary: new Censor(reader.now).line(settings.summary),
    genre: settings.genre,
    paper: settings.paper,
    language: settings.language,
    // The GM edition is read from a folder, and must never pass for the published site.
    site: gm ? null : settings.site,
    base: settings.site && !gm ? new URL(settings.site).pathname : '/',
    indexed: settings.indexed && !gm,
    stats: reader.now.statsShown,
    newsletter: {
      title: settings.newsletter.title ?? book.newsletterTitle(settings.title),
      motto: settings.newsletter.motto,
    },
    period: periodThrough(reader.chronicle.campaign.calendar, months.length + 1),
    words: settings.words,
    css,
    fonts: settings.fonts,
    map: settings.map,
    terrain: settings.terrain,
    today: months.length > 0 ? reader.when(reader.today) : null,
    party: { name: reader.now.party().name, pages: chronicle.campaign.party.pages },
    guide: chronicle.game.systems.flatMap(({ guide }) => guide ?? []),
    ...pages,
    standings,
    feuds: openFeuds(reader),
    months,
    rumors,
    storySoFar: builder.resolver.title(soFar.summary),
    storylines: soFar.storylines
      .map(({ id, title, summary, stories }) => ({
        id,
        title: builder.resolver.title(title),
        summary: builder.resolver.title(summary),
        articles: stories.filter((story) => published.has(story)),
      }))
      .filter((storyline) => storyline.articles.length > 1),
    timeline: timelineOf(reader, months, endedGoals(settings, pages.factions)),
    forecast: forecast ? reader.gmOnly(() => forecastFor(chronicle)) : null,
  };
  const present = { edition, problems: sortProblems([...problems, ...checked.drift]) };
  const whole = (): Composed => {
    const ahead = reader.gmOnly(() => monthAhead(checked, told, reader));
    if (!ahead) return present;
    return {
      edition: { ...edition, months: [...months, ahead.month] },
      problems: sortProblems([...present.problems, ...ahead.problems]),
    };
  };
  return { ...present, whole };
}

/**
 * Reads, plays and tells a campaign for one audience, and writes nothing. Throws a `CampaignError`
 * if the campaign has an error; `problems` holds the warnings and notices.
 */
export function composeEdition(
  folder: FilesOrPath,
  { audience = 'players', systems }: { audience?: Audience } & Pick<ReviewOptions, 'systems'> = {},
): Composed {
  return editionOf(reviewCampaign(folder, { systems }), audience);
}
