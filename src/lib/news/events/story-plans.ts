import { isPublic, sidesIn, WEIGHT, type NewsEvent } from './news-event.ts';

/** An event, and then all that followed from it at once. */
export type Episode = readonly [NewsEvent, ...NewsEvent[]];

/** What one story will tell. Nothing in it depends on the other stories of the issue. */
export interface StoryPlan {
  /** What it is chiefly about. */
  readonly chief: Episode;
  /** Its weightiest event, which makes the headline. */
  readonly top: NewsEvent;
  /** That and the thread's other news, in order. */
  readonly episodes: readonly Episode[];
  readonly weight: number;
  /** It is printed however full the page is. */
  readonly needed: boolean;
}

export const topOf = (episode: Episode): NewsEvent =>
  episode.reduce((top, each) => (each.weight > top.weight ? each : top));

/** The heaviest counts in full, so that many small things never outweigh a great one. */
function combined(weights: readonly number[]): number {
  const [most = 0, ...others] = weights.toSorted((a, b) => b - a);
  return most + others.reduce((total, weight) => total + weight, 0) / 10;
}

const weightOf = (episode: Episode): number => combined(episode.map(({ weight }) => weight));

const isOwnWords = ({ event }: NewsEvent): boolean => Boolean(event.text) || event.rewritten;

/** Too small to tell beside something else. */
const isTrifle = ({ weight, event }: NewsEvent): boolean =>
  weight < WEIGHT.news && !event.progress && event.kind !== 'feud' && !event.order;

/** A trifle stays only as the opening that explains what a goal, a person or a feud came to. */
function withoutTrifles(episode: Episode): Episode {
  const [first, ...rest] = episode.filter(
    (news, index) => !isTrifle(news) || (index === 0 && news.event.plan),
  );
  if (!first) return [topOf(episode)];
  const { cause, system, outcome } = first.event;
  // A slight does not explain a surrender.
  const blow = episode.find(
    ({ event }) => event.key === cause && event.system !== system && outcome !== 'won',
  );
  return blow ? [blow, first, ...rest] : [first, ...rest];
}

function episodesOf(events: readonly NewsEvent[]): Episode[] {
  const episodes: [NewsEvent, ...NewsEvent[]][] = [];
  const homes = new Map<string | null, NewsEvent[]>();
  for (const news of events) {
    const { key, cause, day, order, rewritten } = news.event;
    const caused = homes.get(cause);
    const follows = caused?.[0]?.event.day === day && !isOwnWords(caused[0]);
    // One item of a turn file can be several events, which its text tells together.
    const home = homes.get(order && `order ${order}`) ?? (follows ? caused : undefined);
    if (!home || rewritten) episodes.push([news]);
    else home.push(news);
    const own = home && !rewritten ? home : (episodes.at(-1) as NewsEvent[]);
    homes.set(key, own);
    if (order && news.event.text && !home) homes.set(`order ${order}`, own);
  }
  return episodes.map(withoutTrifles);
}

function planOf(episodes: readonly Episode[], isNeeded: (episode: Episode) => boolean): StoryPlan {
  // Of two that weigh the same, the later is the news.
  const [chief, ...others] = episodes.toReversed().sort((a, b) => weightOf(b) - weightOf(a)) as [
    Episode,
    ...Episode[],
  ];
  const isLasting = (episode: Episode): boolean =>
    weightOf(episode) >= WEIGHT.turningPoint ||
    episode.some(({ event }) => event.order ?? event.feud?.ending);
  // One blow stands for the rest, and a goal's latest step for the one before, unless it was waited for.
  const rest = others.filter(
    (each) => isNeeded(each) && (isLasting(each) || each[0].event.plan !== null),
  );
  const told = episodes.filter((each) => each === chief || rest.includes(each));
  return {
    chief,
    top: topOf(chief),
    episodes: told,
    weight: combined(told.map(weightOf)),
    needed: episodes.some(isNeeded),
  };
}

/** A turn's public events as stories, the weightiest first. `isAwaited`: a hook has promised it. */
export function planStories(
  events: readonly NewsEvent[],
  isAwaited: (news: NewsEvent) => boolean,
): StoryPlan[] {
  const isNeeded = (episode: Episode): boolean =>
    episode.some(
      (news) =>
        news.weight >= WEIGHT.memorable ||
        isAwaited(news) ||
        (news.event.kind === 'feud' && news.event.feud?.ending) ||
        news.event.born.length + news.event.fallen.length > 0 ||
        (news.event.order && !isUnseen(news)),
    );
  const threads = new Map<string, Episode[]>();
  const fallen = new Set(events.flatMap(({ event }) => event.fallen.map(({ key }) => key)));
  const episodes = episodesOf(events.filter(({ event }) => isPublic(event)));
  const works = episodes.flatMap(([root]) =>
    root.event.progress && root.weight >= WEIGHT.story ? root : [],
  );
  for (const episode of episodes) {
    const [root] = episode;
    const { key: own, kind, progress } = root.event;
    // A step that only came before a fall would bury it.
    const ended =
      kind === 'step' ? undefined : sidesIn(root.event).find(({ key }) => fallen.has(key));
    // Where a goal between two factions has moved, their other blows are told only if they must be.
    const between = progress ? [] : works.filter(({ thread }) => thread === root.thread);
    if (between.length > 0 && !isNeeded(episode) && !isOwnWords(root)) continue;
    const climax = between.find(
      ({ event }) => event.kind === 'climax' && event.day >= root.event.day,
    );
    // A deed stands alone, so that making it secret later withdraws no other news.
    const key =
      isOwnWords(root) || kind === 'deed' || kind === 'return'
        ? `own ${own}`
        : (ended?.key ?? (climax ?? root).event.progress?.goal.key ?? root.thread);
    threads.set(key, [...(threads.get(key) ?? []), episode]);
  }
  return [...threads.values()]
    .map((thread) => planOf(thread, isNeeded))
    .filter(({ weight, needed }) => needed || weight >= WEIGHT.filler)
    .sort((a, b) => b.weight - a.weight);
}

const isUnseen = ({ event: { actor, target }, weight }: NewsEvent): boolean =>
  Boolean(actor?.masked && !target && weight === 0);
