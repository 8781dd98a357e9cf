import type { KnownFaction, KnownGoal, KnownStory, Noun } from '../../view/index.ts';
import { ISSUES_OF_REST } from '../events/memory.ts';
import { isPublic, same, WEIGHT, type NewsEvent } from '../events/news-event.ts';
import type { IssueContext } from '../issue-context.ts';
import { markOf } from '../phrases/phrase-index.ts';
import { words, type Maybe } from '../words/facts.ts';
import { isInhuman } from '../words/traits.ts';
import { mentions } from '../words/goal-facts.ts';
import { joined, type Passage } from '../words/tokens.ts';
import type { Draft } from './draft.ts';

/** A faction that has spoken is not heard again for this many issues. */
const SPEAKER_REST = 3;
const SIDES: Readonly<Record<string, readonly [actor: string, target?: string]>> = {
  win: ['won', 'lost'],
  loss: ['lost', 'won'],
  yield: ['lost', 'won'],
  draw: ['drew', 'drew'],
  quarrel: ['quarreled', 'quarreled'],
  accord: ['agreed', 'agreed'],
  gain: ['gained'],
  setback: ['suffered'],
  favor: ['helped', 'helped'],
  offense: ['crossed', 'crossed'],
};

/** How an event went for one of its factions. */
function sideOf({ tone, event }: NewsEvent, noun: Noun): string | undefined {
  const [actor, target] = SIDES[tone] ?? [];
  return same(event.actor, noun) ? actor : same(event.target, noun) ? target : undefined;
}

/** The weightiest of a faction's news, ground won or lost first. What the GM has reworded is not ours to speak of. */
function newsOf({ events, reworded }: IssueContext, { noun }: KnownFaction): NewsEvent | undefined {
  const rank = ({ weight, event }: NewsEvent): number =>
    weight + (event.transfers.length > 0 ? WEIGHT.news : 0);
  return events
    .filter((news) => isPublic(news.event) && !reworded.has(news.event.key) && sideOf(news, noun))
    .sort((a, b) => rank(b) - rank(a))[0];
}

function speakerOf({ turn: { closing } }: IssueContext, faction: KnownFaction): Noun | undefined {
  const people = [closing.person(faction.leader?.ref ?? null), ...closing.peopleOf(faction.ref)];
  return people.find((each) => each?.status === 'active' && !each.member)?.noun;
}

/** Nobody says "marry his daughter" of their own, or names themselves in their own goal. */
function canVoice(
  { phrases }: IssueContext,
  { name, faction }: KnownGoal,
  speaker?: Noun,
): boolean {
  const said = name?.name.split(/\P{L}+/u) ?? [];
  const own = (speaker?.name.split(' ') ?? []).filter(({ length }) => length > 3);
  const thirdPerson = [...phrases.list('aims.personal'), ...own];
  return !said.some((word) => thirdPerson.includes(word)) && !mentions(name?.name, faction);
}

/**
 * A faction's own side of its news, and of what is to come, from a named person.
 * One that the GM has `ordered` is given even with no such person, or no fresh words.
 */
export function briefingFrom(
  issue: IssueContext,
  faction: KnownFaction,
  ordered = false,
): Draft | null {
  const { turn, memory } = issue;
  const { noun } = faction;
  const [speaker, news] = [speakerOf(issue, faction), newsOf(issue, faction)];
  if (!speaker && !ordered) return null;
  const other = news && (same(news.event.actor, noun) ? news.event.target : news.event.actor);
  const plot = issue.plot(turn.turn, [noun, other ?? null]);
  const { nouns } = plot;
  const voiced = (goal: KnownGoal | null | undefined): Maybe =>
    goal && same(goal.faction, noun) && canVoice(issue, goal, speaker)
      ? plot.goal(goal)
      : undefined;
  const wounded = news?.event.costs.some(
    (cost) => cost.type === 'wounded' && same(cost.person, faction.leader),
  );
  const captive = issue.plans.find(({ kind, target }) => kind === 'hold' && same(target, noun));
  const writer = issue.writer(
    ['briefing'],
    {
      ...(news && issue.eventFacts(news)),
      goal: voiced(news?.event.progress?.goal),
      aim: voiced(faction.pursuing),
      person: nouns.name(
        captive?.person ?? (wounded && !same(speaker, faction.leader) ? faction.leader : null),
      ),
      side: words(news && sideOf(news, noun)),
      faction: nouns.name(noun),
      other: nouns.name(other),
      speaker: nouns.name(speaker),
    },
    noun.key,
  );
  const fresh = (part: string): Passage | null => {
    const line = writer.offers(part).find(({ mark }) => !memory.hasSpent(mark, ISSUES_OF_REST));
    return line ? writer.take(line) : ordered ? issue.freshest(writer, part) : null;
  };
  const deed = writer.write('deed');
  const [view, outlook] = [fresh('view'), fresh('outlook')];
  if (!ordered && (!outlook || (news && !view))) return null;
  return {
    channel: 'briefing',
    day: turn.until,
    kicker: writer.apart().write('kicker'),
    headline: writer.apart().write('headline'),
    paragraphs: [
      joined([deed, view ?? writer.write('greeting'), outlook ?? writer.write('warning')]),
    ],
    speaker: writer.apart().write('speaker'),
    about: [noun, speaker],
    matter: `briefing ${noun.key}`,
    marks: [markOf(`briefed ${noun.key}`), markOf('briefed')],
  };
}

/** The faction that the GM has left to speak for itself in a story. */
export const orderedSpeaker = (
  { turn }: IssueContext,
  { channel, from, body }: KnownStory,
): KnownFaction | undefined =>
  channel === 'briefing' && body.length === 0 ? turn.closing.faction(from?.ref ?? null) : undefined;

/** One faction speaks, if it has been through a turning point or has had dealings with the party. */
export function briefing(issue: IssueContext): Draft[] {
  const { turn, memory } = issue;
  if (turn.stories.some((story) => orderedSpeaker(issue, story))) return [];
  const { nearby } = turn.party ?? {};
  // Only a faction that the party has to do with writes in the issue after another has.
  const pause = memory.hasSpent(markOf('briefed'), 2) ? 3 : 0;
  const interest = (faction: KnownFaction): number => {
    const news = newsOf(issue, faction);
    const side = news && sideOf(news, faction.noun);
    // The loser has more to say.
    return (
      (news?.weight ?? 0) +
      (faction.met || nearby?.has(faction.noun.key) ? 3 : 0) +
      (side === 'lost' ? 0.5 : 0)
    );
  };
  const candidates = turn.closing
    .factions()
    .filter(({ status, nature }) => status === 'active' && !isInhuman(nature))
    .filter(({ noun }) => !nearby?.size || nearby.has(noun.key))
    .filter(({ ref }) => !memory.hasSpent(markOf(`briefed ${ref}`), SPEAKER_REST))
    .map((faction) => ({ faction, weight: interest(faction) }))
    .filter(({ weight }) => weight > WEIGHT.turningPoint + 1 + pause)
    .sort((a, b) => b.weight - a.weight);
  for (const { faction } of candidates) {
    const draft = briefingFrom(issue, faction);
    if (draft) return [draft];
  }
  return [];
}
