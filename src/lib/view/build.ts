import type { GameEvent } from '../../rules/events.ts';
import { noteOn } from '../../rules/registry.ts';
import { WORLD } from '../../rules/table/table.ts';
import { isConcealed, orderBehind } from './discretion.ts';
import { eventKey, hear } from './hearing.ts';
import { KnownMoment } from './moment.ts';
import {
  announcementOf,
  knownHistory,
  knownHolidays,
  knownRumor,
  knownStory,
  quote,
} from './own-words.ts';
import type { Sight } from './sight.ts';
import type { KnownEvent, KnownTurn, View } from './types.ts';
import type { Watch, WatchedTurn } from './watch.ts';

/** For each event so far, the key of the nearest one up its chain of causes that was heard of. */
type Trail = Map<string, string | null>;

function hearEvents(watch: Watch, { played, events, at }: WatchedTurn, trail: Trail): KnownEvent[] {
  const { campaign } = watch.chronicle;
  const file = campaign.turnFiles.get(played.turn);
  return events.flatMap((event: GameEvent, index) => {
    const cause = trail.get(event.cause ?? '') ?? null;
    const { notice } = noteOn(event);
    const hushed = event.vetoed || watch.ledger.unseen.has(event);
    trail.set(event.id, hushed ? null : cause);
    const order = orderBehind(campaign, played, event).now;
    if (hushed || notice === 'none' || order?.quiet) return [];
    const [before, after] = [0, 1].map((step) =>
      watch.sight(played.turn, event.day, at + index + step),
    ) as [Sight, Sight];
    if (isConcealed(event, after, Boolean(order?.text))) {
      trail.set(event.id, null);
      return [];
    }
    // One adjustment can be several events, and its text is told with the first that is heard.
    const path = event.system === WORLD ? event.order?.join('/') : undefined;
    const source = `turns/${played.turn}/${path}`;
    const text = path && !trail.has(source) ? quote(after, source, file?.texts[path] ?? []) : [];
    trail.set(source, null).set(event.id, eventKey(event.id));
    const rewrite = file?.rewrite.find((each) => each.event === event.id);
    return hear(event, before, after, {
      notice,
      cause,
      text: text.length > 0 ? text : null,
      major: event.kind === 'deed' && Boolean(order?.major),
      rewritten: Boolean(rewrite?.headline ?? rewrite?.text),
      gossipOnly: Boolean(rewrite?.gossip),
    });
  });
}

function knownTurn(watch: Watch, watched: WatchedTurn, trail: Trail): KnownTurn {
  const { played, until, at } = watched;
  const { turn, span, fixed } = played;
  const { turnFiles, calendar } = watch.chronicle.campaign;
  const file = turnFiles.get(turn);
  const on = (day: number): Sight => watch.evening(turn, day);
  const opening = watch.sight(turn, span.first, at);
  return {
    turn,
    span,
    until,
    told: fixed?.issue ?? null,
    events: hearEvents(watch, watched, trail),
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
    opening: new KnownMoment(opening),
    closing: new KnownMoment(on(until)),
  };
}

/** All that the news may draw on, from the players' watch. */
export function viewOf(watch: Watch): View {
  const { campaign, game } = watch.chronicle;
  const { title, genre, stats, gossip } = campaign.settings;
  // Seen from before play, or a later reveal would reword an earlier month.
  const outset = watch.sight(0, -Infinity, 0);
  const trail: Trail = new Map();
  return {
    title,
    genre,
    stats,
    gossip,
    calendar: campaign.calendar,
    party: outset.party(),
    history: knownHistory(outset),
    rumors: campaign.rumors.flatMap((rumor, index) => knownRumor(outset, '', rumor, index)),
    turns: watch.turns.map((watched) => knownTurn(watch, watched, trail)),
    dice: (key) => game.dice(['wording', ...key]),
  };
}
