import { plainProse, plainText, type Edition } from '../../src/lib/edition/index.ts';
import { ISSUES_OF_REST } from '../../src/lib/news/events/memory.ts';
import type { Phrasebook } from '../../src/lib/news/index.ts';
import type { ToldChronicle } from '../../src/lib/resolve/told.ts';
import type { KnownEvent } from '../../src/lib/view/index.ts';

const GAME_TERMS =
  /\b(d6|d20|hit points?|fate points?|stress box|stats?|modifier|NPC|GM|faction|clock)\b/;
const EMPTY_SLOT =
  /[{}<>[\]|]|\b(undefined|null|NaN)\b| [,.;:!?](?!\.)| {2}|“”|^\s|,[,.]|[^.]\.\.(?!\.)/;
const DOUBLED_WORD = /\b(the|an?|its|their) (the|an?) |\b(on|of|to|at|by|from) \3 /i;
const NO_LINE_FITS = /^There was (business between|news of)|^News of /;

/** Each text with a game term, an empty slot, a doubled small word, or the words of last resort. */
export function blemishes({ months, storylines, storySoFar }: Edition): string[] {
  const articles = months.flatMap((month) => [...month.articles, ...month.letters]);
  const lines = [
    ...articles.flatMap(({ headline, body }) => [
      plainText(headline) || '[no headline]',
      ...plainProse(body).split(/\n+|(?<=\.) /),
    ]),
    ...[storySoFar, ...storylines.flatMap(({ title, summary }) => [title, summary])].map(plainText),
  ];
  return lines.filter((line) =>
    [GAME_TERMS, EMPTY_SLOT, DOUBLED_WORD, NO_LINE_FITS].some((fault) => fault.test(line)),
  );
}

/** The lines of flourishes and rumors that come back too soon, and rumors that do so word for word. */
export function repeats(
  { issues }: ToldChronicle,
  { phrases }: Phrasebook,
  edition: Edition,
): string[] {
  const lines = new Map(
    phrases
      .keys()
      .filter((key) => /\.(detail|voice|epitaph|rumor-\w+)$|^gossip\.(plan|idle-)/.test(key))
      .flatMap((key) => phrases.variants(key).map(({ mark, text }) => [mark, text] as const)),
  );
  const lastHeard = new Map<string, number>();
  return issues.flatMap(({ turn, spent }) => {
    const rumors = (edition.months[turn - 1]?.articles ?? [])
      .filter(({ channel }) => channel === 'gossip')
      .map(({ body }) => plainProse(body));
    return [...spent.flatMap((mark) => lines.get(mark) ?? []), ...rumors].filter((text) => {
      const early = turn - (lastHeard.get(text) ?? -Infinity) <= ISSUES_OF_REST;
      lastHeard.set(text, turn);
      return early;
    });
  });
}

function isTurningPoint({
  fallen,
  transfers,
  costs,
  progress,
  feud,
  day,
  kind,
  outcome,
}: KnownEvent): boolean {
  const ended = progress?.goal.ended === day || feud?.ended === day;
  const changed = [fallen, transfers, costs].some(({ length }) => length > 0);
  return ended || changed || (kind === 'reaction' && outcome === 'joined');
}

/** The turning points that players could hear of, and that no story or rumor tells. */
export function untold({ view, issues }: ToldChronicle): string[] {
  const told = new Set(issues.flatMap(({ stories }) => stories.flatMap(({ events }) => events)));
  return view.turns
    .flatMap(({ events }) => events)
    .filter((event) => isTurningPoint(event) && !told.has(event.key))
    .map(({ turn, system, kind, outcome }) => `turn ${turn}: ${system}.${kind}.${outcome}`);
}

/** How many stories, and how many hooks, an issue has on average. */
export function averages({ months }: Edition): { stories: number; hooks: number } {
  const articles = months.flatMap((month) => month.articles);
  const stories = articles.filter(({ channel, rank }) => channel === 'crier' && rank !== 'brief');
  const hooks = articles.filter(({ channel }) => channel === 'hook');
  return { stories: stories.length / months.length, hooks: hooks.length / months.length };
}
