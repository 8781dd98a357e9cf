import type { KnownEvent, Noun } from '../../view/index.ts';
import { doersIn } from '../events/event-facts.ts';
import { betrayalsIn, same, WEIGHT, type NewsEvent } from '../events/news-event.ts';
import type { Episode } from '../events/story-plans.ts';
import type { IssueContext } from '../issue-context.ts';
import { hashOf } from '../phrases/phrase-index.ts';
import { claiming, flag } from '../words/facts.ts';
import { joined, type Passage } from '../words/tokens.ts';
import type { Writer } from '../words/writer.ts';
import { turnTo } from './scenes.ts';

/** One of a campaign's `angles` for some branch, or null for the plain telling. */
export function angleOf(
  issue: IssueContext,
  writer: Writer,
  branch: string,
  key: string,
): string | null {
  const fits = (each: string): boolean => writer.apart().with({}, [each]).write('deed') !== null;
  const angles = issue.phrases.anglesOf(branch).filter(fits);
  const choices = fits(branch) || angles.length === 0 ? [...angles, null] : angles;
  return choices[hashOf(key) % choices.length] ?? null;
}

function transfersOf(
  issue: IssueContext,
  writer: Writer,
  event: KnownEvent,
  deed: Passage,
): Passage[] {
  const told = deed.flatMap((token) =>
    typeof token === 'object' && token.type === 'claim' && token.claim.type === 'passed'
      ? token.claim.places
      : [],
  );
  const groups = new Map<string, KnownEvent['transfers']>();
  for (const transfer of event.transfers) {
    const key = `${transfer.from?.key} ${transfer.to?.key}`;
    if (!told.some((place) => same(place, transfer.place)))
      groups.set(key, [...(groups.get(key) ?? []), transfer]);
  }
  const { nouns } = issue.plot();
  return [...groups.values()].map((moves) => {
    const places = moves.map(({ place }) => place);
    const { from = null, to = null } = moves[0] ?? {};
    const claim = { type: 'passed', event: event.key, places, from, to } as const;
    const lands = claiming(nouns.names(places), claim);
    const facts = { lands, faction: nouns.name(to), former: nouns.name(from) };
    const passing = writer.with(facts);
    return joined([passing.write('transfer'), passing.aside('left')]);
  });
}

/** What an event changed for good, unless its deed has said so. None of it is ever left out. */
function upshotOf(
  issue: IssueContext,
  writer: Writer,
  { event }: NewsEvent,
  deed: Passage,
): Passage {
  const plot = issue.plot();
  // That a loser is the weaker is said only where nothing worse is. People come last, before their heirs.
  const costs = event.costs
    .filter(({ type }) => type !== 'place' && type !== 'fall')
    .filter(({ type }) => type !== 'weakened' || event.costs.length === 1)
    .sort((a, b) => Number('person' in a) - Number('person' in b));
  const leaderOf = (faction: Noun | null): Noun | null | undefined =>
    event.before.faction(faction?.ref ?? null)?.leader;
  const standing = (noun: Noun): boolean => !event.fallen.some((each) => same(each, noun));
  const [betrayal] = betrayalsIn(event).filter(({ faction }) => standing(faction));
  const turned = betrayal && {
    faction: plot.nouns.name(betrayal.faction),
    other: plot.nouns.name(betrayal.toward, betrayal.faction),
    attitude: { is: betrayal.now },
  };
  return joined([
    event.fallen.length > 0 ? writer.write('fall') : null,
    event.born.length > 0 ? writer.write('birth') : null,
    ...transfersOf(issue, writer, event, deed),
    writer.aside('gains'),
    ...costs.map((cost) =>
      writer
        .with({
          ...plot.cost(cost),
          led: flag('person' in cost && same(cost.person, leaderOf(cost.of))),
          sought: flag('person' in cost && same(cost.person, event.progress?.goal.target)),
        })
        .write(`costs.${cost.type}`),
    ),
    turned && writer.with(turned).write('turned'),
  ]);
}

function tellEvent(
  issue: IssueContext,
  writer: Writer,
  news: NewsEvent,
  follows: boolean,
): Passage {
  const { event, tone } = news;
  if (event.text) return [{ type: 'verbatim', line: event.text, phrase: false }];
  const then = writer.with(doersIn(issue, news));
  const deed =
    (follows ? then.write('follow') : null) ??
    then.write('deed') ??
    writer.with({}, ['fallback']).write('deed') ??
    [];
  return [
    { type: 'claim', claim: { type: 'tone', event: event.key, tone } },
    ...joined([deed, upshotOf(issue, writer, news, deed)]),
  ];
}

const isTick = ({ event, weight }: NewsEvent): boolean =>
  event.kind === 'clock' && weight < WEIGHT.memorable && !event.order;

/** It belongs with the blow, and before any peace that followed. */
const isBloodshed = ({ event: { kind, outcome } }: NewsEvent): boolean =>
  kind === 'casualty' && (outcome === 'wounded' || outcome === 'captured');

/** The deed, its sides, place and outcome, with what came of it, and then its aftermath. */
export function tellEpisode(
  issue: IssueContext,
  opening: Writer,
  episode: Episode,
): { text: Passage; aftermath: () => Passage } {
  const [root] = episode;
  // Beside a turning point it is no news that a clock has moved by one, and else only once.
  const great = episode.some(
    (news) => news.weight >= WEIGHT.turningPoint && news.event.kind !== 'clock',
  );
  const tick = great ? undefined : episode.slice(1).find(isTick);
  const rest = episode.slice(1).filter((news) => !isTick(news) || news === tick);
  const told = tellEvent(issue, opening, root, false);
  // The GM's text tells the whole of what the GM ordered.
  if (root.event.text)
    return { text: joined([told, opening.write('sequel')]), aftermath: () => [] };
  const writerOf = (news: NewsEvent): Writer =>
    turnTo(issue, opening, news).with({
      decided: flag(root.event.kind === 'climax' || root.event.transfers.length > 0),
      own: flag(same(news.event.actor, root.winner ?? root.event.actor)),
    });
  const later = rest.filter((news) => !news.event.text && writerOf(news).apart().write('after'));
  // What is left to a loser follows the loss of its place, and otherwise ends the telling.
  const ours = !root.event.rewritten && !rest.some(({ event }) => event.text);
  const stands = (news: NewsEvent, writer: Writer): Passage | null =>
    ours && news.event.transfers.length > 0
      ? writer.with(doersIn(issue, news)).aside('stands')
      : null;
  const opened = joined([told, stands(root, opening)]);
  const follows = rest
    .filter((news) => !later.includes(news))
    .sort((a, b) => Number(isBloodshed(b)) - Number(isBloodshed(a)))
    .flatMap((news) => [
      tellEvent(issue, writerOf(news), news, true),
      stands(news, writerOf(news)),
    ]);
  const quiet =
    ours && [root, ...rest].every(({ event }) => !event.transfers.length && !event.feud?.ending);
  return {
    text: joined([opened, ...follows, quiet ? opening.aside('stands') : null]),
    aftermath: () => joined(later.map((news) => writerOf(news).write('after'))),
  };
}
