import type { Day } from '../../rules/calendar.ts';
import type { GameEvent } from '../../rules/events.ts';
import { refTo, type EntryRef } from '../../rules/ids.ts';
import type { Reveal } from '../campaign/types.ts';
import type { Chronicle, ChronicleTurn } from '../chronicle/types.ts';
import { characterOf, type Audience } from './audience.ts';
import { secrecyJudge } from './event-secrecy.ts';
import type { When } from './dossier-types.ts';
import { WorldHistory } from './world-history.ts';
import { Secrets } from './secrets.ts';
import { KnowledgeAt } from './knowledge-at.ts';
import type { StandIns } from './types.ts';

/** A turn as far as the audience has come. */
export interface ReachedTurn {
  readonly played: ChronicleTurn;
  readonly until: Day;
  readonly events: readonly GameEvent[];
  /** How many events came before it. */
  readonly at: number;
}

/** What one audience knows of a chronicle, today and at each earlier instant. */
export class Knowledge {
  readonly gm: boolean;
  /** Set where the audience is one party member. */
  readonly character: EntryRef | null;
  private readonly audience: Audience;
  readonly chronicle: Chronicle;
  readonly standIns: StandIns;
  readonly worldHistory: WorldHistory;
  readonly turns: readonly ReachedTurn[];
  /** The last day that the audience has reached: the eve of play, before any turn. */
  readonly today: Day;
  /** In order of date. */
  readonly reveals: readonly Reveal[];
  /** The reveal behind each event in which a hidden change came out. */
  readonly revealBehind = new Map<GameEvent, Reveal>();
  readonly now: KnowledgeAt;
  /** By what was hidden at a lock, which most turns share, and then by how many reveals are out. */
  private readonly secrets = new Map<object | undefined, Secrets[]>();

  constructor(chronicle: Chronicle, audience: Audience, standIns: StandIns, today: Day | null) {
    const { campaign, turns, pending } = chronicle;
    this.audience = audience;
    this.gm = audience === 'gm';
    this.character = characterOf(audience, campaign);
    this.chronicle = chronicle;
    this.standIns = standIns;
    const last = campaign.calendar.spanOf(turns.length).last;
    this.today = Math.min(today ?? last, last);
    this.reveals = turns
      .flatMap(({ turn }) => campaign.turnFiles.get(turn) ?? [])
      .flatMap(({ reveal, privateReveal }) => [
        ...reveal,
        ...privateReveal.filter(({ only }) =>
          only.some((id) => refTo('people', id) === this.character),
        ),
      ])
      .filter(({ date }) => date <= this.today)
      .sort((a, b) => a.date - b.date);
    this.worldHistory = new WorldHistory(chronicle.start, campaign.systems);
    const isSecret = secrecyJudge(chronicle);
    this.turns = turns.map((played) => {
      const { length: at } = this.worldHistory;
      const until = Math.min(played.span.last, this.today);
      const due = played.events.filter(({ day }) => day <= until);
      const reveals = this.reveals.filter(({ date }) => date >= played.span.first && date <= until);
      // The sort is stable, so a day's reveals follow its events.
      const steps = [...due, ...reveals.map((reveal) => ({ day: reveal.date, reveal }))];
      for (const step of steps.sort((a, b) => a.day - b.day)) {
        if ('reveal' in step) this.bringOut(step.reveal, played.turn);
        else this.worldHistory.add(step, !this.gm && isSecret(played, step));
      }
      const events = this.worldHistory.events.slice(at);
      if (until === played.span.last) this.worldHistory.close(played.world);
      return { played, until, events, at };
    });
    if (this.today === last) for (const event of pending) this.worldHistory.add(event, false);
    this.now = new KnowledgeAt(
      this,
      new Secrets(chronicle, this.reveals),
      turns.length,
      this.worldHistory.length,
    );
  }

  /** What another audience knows on the same day. */
  for(audience: Audience): Knowledge {
    if (audience === this.audience) return this;
    return new Knowledge(this.chronicle, audience, this.standIns, this.today);
  }

  /** Whether the audience gets what is sent to one party member alone. */
  getsPrivate(to: EntryRef | null): boolean {
    return this.character ? to === this.character : this.audience !== 'table';
  }

  /** For what no player may have any part of. It is not even worked out for them. */
  gmOnly<Value>(make: () => Value): Value | null {
    return this.gm ? make() : null;
  }

  /** As things stood on a day of a turn, after `at` events. */
  knownAt(turn: number, day: Day, at: number): KnowledgeAt {
    const hidden = this.turns[turn - 1]?.played.fixed?.record.inputs.hidden;
    const out = this.reveals.findLastIndex(({ date }) => date <= day) + 1;
    const known = this.secrets.get(hidden) ?? [];
    this.secrets.set(hidden, known);
    const secrets = (known[out] ??= new Secrets(
      this.chronicle,
      this.reveals.slice(0, out),
      hidden,
    ));
    return new KnowledgeAt(this, secrets, turn, at);
  }

  /** As things stood when a day was over. */
  evening(turn: number, day: Day): KnowledgeAt {
    const { at = 0, events = [] } = this.turns[turn - 1] ?? {};
    return this.knownAt(turn, day, at + events.findLastIndex((event) => event.day <= day) + 1);
  }

  /** Today's entries, with the covers that they still had on an earlier day. */
  recalling(turn: number, day: Day): KnowledgeAt {
    return new KnowledgeAt(this, this.evening(turn, day).secrets, this.now.turn, this.now.at);
  }

  when(day: Day): When {
    const { calendar } = this.chronicle.campaign;
    const { year, month } = calendar.dateOf(day);
    return {
      day,
      turn: calendar.turnOf(day),
      text: calendar.format(day),
      month: calendar.monthName(month),
      year,
    };
  }

  private bringOut(reveal: Reveal, turn: number): void {
    const { part, date } = reveal;
    const event = part?.type === 'change' && this.worldHistory.reveal(part.fact, turn, date);
    if (event) this.revealBehind.set(event, reveal);
  }
}
