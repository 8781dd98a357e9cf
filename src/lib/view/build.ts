import { isPlotEvent } from '../../rules/plot/events.ts';
import { GOAL_ORDERS } from '../../rules/plot/script.ts';
import { isWorldEvent } from '../../rules/world-events.ts';
import { eventsTold } from '../chronicle/issue.ts';
import { orderBehind } from '../chronicle/order-behind.ts';
import { eventKey } from './event-key.ts';
import { isConcealed } from './event-secrecy.ts';
import { hear } from './known-event.ts';
import { WorldAt } from './known-world.ts';
import {
  announcementOf,
  knownHistory,
  knownHolidays,
  knownRumor,
  knownStory,
  quote,
} from './own-words.ts';
import { knownPartyPlace } from './party-place.ts';
import { toldOnly } from './told-only.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { KnownTurn, View } from './types.ts';
import type { Knowledge, ReachedTurn } from './knowledge.ts';

/** For each event so far, the key of the nearest one up its chain of causes that was heard of. */
type HeardCauses = Map<string, string | null>;

function hearEvents(
  knowledge: Knowledge,
  { played, events, at }: ReachedTurn,
  heardCauses: HeardCauses,
): Pick<KnownTurn, 'events' | 'heard'> {
  const { campaign } = knowledge.chronicle;
  const file = campaign.turnFiles.get(played.turn);
  const locked = played.fixed?.issue;
  const remembered = locked && new Set([...eventsTold(locked), ...locked.spent]);
  const heard = new Set<string>();
  const known = events.flatMap((happened, index) => {
    const event = happened.vetoed ? null : knowledge.worldHistory.asSeen(happened);
    const cause = heardCauses.get(happened.cause ?? '') ?? null;
    heardCauses.set(happened.id, event && cause);
    if (!event) return [];
    const { now: order, text: written } = orderBehind(knowledge.chronicle, event);
    const reveal = knowledge.revealBehind.get(happened);
    const notice = reveal ? 'story' : knowledge.now.noteOn(event).notice;
    // An adjustment that only restores what was believed all along would show that it was not so.
    const stale = isWorldEvent(event) && event.changes.length === 0 && happened.changes.length > 0;
    const ofSystem = !isWorldEvent(event) && !isPlotEvent(event);
    const worded = ofSystem && written.length > 0 && !order?.secret;
    if ((notice === 'none' && !worded) || order?.quiet || (stale && !order?.text)) return [];
    const after = knowledge.knownAt(played.turn, event.day, at + index + 1);
    // A revealed change is told as an event only where no announcement can tell it.
    if (reveal && (!reveal.announce || announcementOf(after, reveal).length > 0)) return [];
    if (isConcealed(event, after, Boolean(order?.text))) {
      heardCauses.set(event.id, null);
      return [];
    }
    // One order can be several events, and its text is told with the first that is heard.
    const omen = isPlotEvent(event) && event.kind === 'omen';
    const path = isWorldEvent(event) || omen || worded ? event.order?.join('/') : undefined;
    const source = event.order?.[0] === GOAL_ORDERS ? `${path}` : `turns/${played.turn}/${path}`;
    const text = path && !heardCauses.has(source) ? quote(after, source, written) : [];
    if (omen && text.length === 0) return [];
    const onlyByText = worded && text.length > 0 && notice !== 'story' && notice !== 'brief';
    const told = worded && text.length > 0 ? 'story' : notice;
    if (told === 'none') return [];
    heardCauses.set(source, null);
    const key = eventKey(event.id);
    if (!onlyByText) heardCauses.set(event.id, key);
    heard.add(key);
    if (remembered && !remembered.has(key)) return [];
    const before = knowledge.knownAt(played.turn, event.day, at + index);
    const rewrite = file?.rewrite.find((each) => each.event === event.id);
    const whole = hear(event, before, after, {
      notice: told,
      cause,
      text: text.length > 0 ? text : null,
      major: isWorldEvent(event) && event.kind === 'deed' && Boolean(order?.major),
      rewritten: Boolean(rewrite?.headline ?? rewrite?.text),
      gossipOnly: Boolean(rewrite?.gossip),
    });
    return onlyByText ? toldOnly(whole, written, Boolean(order?.place)) : whole;
  });
  return { events: known, heard };
}

function knownTurn(
  knowledge: Knowledge,
  reached: ReachedTurn,
  heardCauses: HeardCauses,
): KnownTurn {
  const { played, until, at } = reached;
  const { turn, span, fixed } = played;
  const { turnFiles, calendar } = knowledge.chronicle.campaign;
  const file = turnFiles.get(turn);
  const on = (day: number): KnowledgeAt => knowledge.evening(turn, day);
  const opening = knowledge.knownAt(turn, span.first, at);
  const closing = new WorldAt(on(until));
  return {
    turn,
    span,
    until,
    told: fixed?.issue ?? null,
    ...hearEvents(knowledge, reached, heardCauses),
    stories:
      file?.news.flatMap(({ date }, index) =>
        date <= until ? knownStory(on(date), file, index) : [],
      ) ?? [],
    rumors: (file?.rumors ?? []).flatMap((rumor, index) => {
      const day = rumor.date ?? span.first;
      return day <= until ? knownRumor(on(day), `turns/${turn}/`, rumor, index) : [];
    }),
    announcements: (file?.reveal ?? []).flatMap((reveal) =>
      reveal.date <= until ? announcementOf(on(reveal.date), reveal) : [],
    ),
    holidays: knownHolidays(opening, span),
    holidaysAhead: knownHolidays(opening, calendar.spanOf(turn + 1)),
    opening: new WorldAt(opening),
    party: knownPartyPlace(on(until), closing),
    closing,
  };
}

/** All that the news may draw on, from the table's knowledge. */
export function viewOf(knowledge: Knowledge): View {
  const { campaign, game } = knowledge.chronicle;
  const { title, genre, tone, stats, gossip } = campaign.settings;
  // Seen from before play, or a later reveal would reword an earlier month.
  const outset = knowledge.knownAt(0, -Infinity, 0);
  const heardCauses: HeardCauses = new Map();
  return {
    title,
    genre,
    tone,
    stats,
    gossip,
    calendar: campaign.calendar,
    party: outset.party(),
    history: knownHistory(outset),
    rumors: campaign.rumors.flatMap((rumor, index) => knownRumor(outset, '', rumor, index)),
    turns: knowledge.turns.map((reached) => knownTurn(knowledge, reached, heardCauses)),
    dice: (key) => game.dice(['wording', ...key]),
  };
}
