import type { Day } from '../../rules/calendar.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Reveal } from '../campaign/types.ts';
import type { Chronicle, ChronicleTurn } from '../chronicle/types.ts';
import { secrecyJudge } from './event-secrecy.ts';
import type { Audience, When } from './dossier-types.ts';
import { WorldHistory } from './world-history.ts';
import { Secrets } from './secrets.ts';
import { KnowledgeAt, type Vantage } from './knowledge-at.ts';
import type { StandIns } from './types.ts';

/** A turn as far as the audience has come. */
export interface ReachedTurn {
  readonly played: ChronicleTurn;
  readonly until: Day;
  readonly events: readonly GameEvent[];
  /** How many events came before it. */
  readonly at: number;
}

/** One audience's place in a chronicle, from which any earlier instant can be seen. */
export class Knowledge implements Vantage {
  readonly audience: Audience;
  readonly chronicle: Chronicle;
  readonly standIns: StandIns;
  readonly worldHistory: WorldHistory;
  readonly turns: readonly ReachedTurn[];
  /** The last day that the audience has reached: the eve of play, before any turn. */
  readonly today: Day;
  /** In order of date. */
  readonly reveals: readonly Reveal[];
  readonly now: KnowledgeAt;
  private readonly secrets = new Map<string, Secrets>();

  constructor(chronicle: Chronicle, audience: Audience, standIns: StandIns, today: Day | null) {
    const { campaign, turns, pending } = chronicle;
    this.audience = audience;
    this.chronicle = chronicle;
    this.standIns = standIns;
    const last = campaign.calendar.spanOf(turns.length).last;
    this.today = Math.min(today ?? last, last);
    this.reveals = turns
      .flatMap(({ turn }) => campaign.turnFiles.get(turn)?.reveal ?? [])
      .filter(({ date }) => date <= this.today)
      .sort((a, b) => a.date - b.date);
    this.worldHistory = new WorldHistory(chronicle.start);
    const isSecret = secrecyJudge(chronicle);
    this.turns = turns.map((played) => {
      const { length: at } = this.worldHistory;
      const until = Math.min(played.span.last, this.today);
      const events = played.events.filter(({ day }) => day <= until);
      for (const event of events)
        this.worldHistory.add(event, audience === 'gm' || !isSecret(played, event));
      if (until === played.span.last) this.worldHistory.close(played.world);
      return { played, until, events, at };
    });
    if (this.today === last) for (const event of pending) this.worldHistory.add(event, true);
    this.now = new KnowledgeAt(
      this,
      new Secrets(chronicle, this.reveals),
      turns.length,
      this.worldHistory.length,
    );
  }

  /** As things stood on a day of a turn, after `at` events. */
  knownAt(turn: number, day: Day, at: number): KnowledgeAt {
    const fixed = this.turns[turn - 1]?.played.fixed;
    const out = this.reveals.findLastIndex(({ date }) => date <= day) + 1;
    const key = `${fixed ? turn : ''} ${out}`;
    let secrets = this.secrets.get(key);
    if (!secrets) {
      secrets = new Secrets(
        this.chronicle,
        this.reveals.slice(0, out),
        fixed?.record.inputs.hidden,
      );
      this.secrets.set(key, secrets);
    }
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
}
