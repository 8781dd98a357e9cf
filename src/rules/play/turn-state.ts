import type { Day, Span } from '../calendar.ts';
import { draftOf, type DraftWorld } from '../changes.ts';
import type { Dice } from '../dice.ts';
import type { Complaint, GameEvent, Roles } from '../events.ts';
import type { Game } from '../game.ts';
import type { Id } from '../ids.ts';
import type { Adjustment, TurnOrders } from '../orders.ts';
import type { World } from '../world.ts';
import { TurnQuery } from './turn-query.ts';

/** One turn in play: what every system's steps share. */
export class TurnState {
  readonly game: Game;
  readonly file: TurnOrders;
  readonly draft: DraftWorld;
  readonly world: TurnQuery;
  readonly number: number;
  readonly span: Span;
  readonly events: GameEvent[] = [];
  readonly complaints: Complaint[] = [];
  /** The attitudes that have moved their one step this turn. */
  readonly swayed = new Set<string>();
  today: Day;
  /** Set by the turn, since a goal's `then` plays adjustments and an adjustment can move a goal. */
  adjustClock: (faction: Id, adjustment: Adjustment, roles: Partial<Roles>) => void = () =>
    undefined;
  /** By actor, who has few. */
  private readonly streams = new Map<string, { system: string; purpose: string; dice: Dice }[]>();
  private readonly eventIds = new Set<string>();

  constructor(game: Game, before: World, file: TurnOrders) {
    this.game = game;
    this.file = file;
    this.draft = draftOf(before);
    this.number = this.draft.turn = before.turn + 1;
    this.world = new TurnQuery(this.draft, game.roster, game.systems);
    this.span = game.calendar.spanOf(this.number);
    this.today = this.span.first;
  }

  dice(system: string, actor: string, purpose: string): Dice {
    const streams = this.streams.get(actor);
    const begun = streams?.find((each) => each.purpose === purpose && each.system === system);
    if (begun) return begun.dice;
    const { all = 0, [system]: own = 0 } = this.file.reroll;
    const dice = this.game.dice([this.number, system, actor, purpose, all, own]);
    const stream = { system, purpose, dice };
    if (!streams?.push(stream)) this.streams.set(actor, [stream]);
    return dice;
  }

  /** Turn, kind and factions, with a count after a repeat. */
  claimEventId(kind: string, factions: readonly string[]): string {
    const stem = factions.reduce((start, id) => `${start}-${id}`, `${this.number}-${kind}`);
    let id = stem;
    for (let count = 2; this.eventIds.has(id); count++) id = `${stem}-${count}`;
    this.eventIds.add(id);
    return id;
  }
}
