import { Calendar, type CalendarShape } from './calendar.ts';
import { seededDice } from './dice.ts';
import type { Game } from './game.ts';
import type { Id } from './ids.ts';
import { adjustmentSchema, askSchema, deedSchema, type TurnOrders } from './orders.ts';
import { SYSTEMS } from './registry.ts';
import {
  PLAIN_FACTION,
  PLAIN_PERSON,
  PLAIN_PLACE,
  type FactionProfile,
  type FactionState,
  type PersonProfile,
  type PlaceProfile,
  type Stats,
} from './world.ts';

/** A profile and its starting state in one object, with anything left out. */
type Sketch<Profile extends { start: object }> = Partial<Omit<Profile, 'start'> & Profile['start']>;

export interface GameSetup {
  readonly rules: readonly string[];
  readonly seed?: string;
  /** By system. */
  readonly options?: Readonly<Record<string, object>>;
  readonly births?: boolean;
  readonly calendar?: CalendarShape;
  readonly factions?: Readonly<Record<Id, Sketch<FactionProfile>>>;
  readonly places?: Readonly<Record<Id, Sketch<PlaceProfile>>>;
  readonly people?: Readonly<Record<Id, Sketch<PersonProfile>>>;
}

function overlay<Shape extends object>(plain: Shape, sketch: object): Shape {
  const given = Object.entries(sketch).filter(([key]) => key in plain);
  return { ...plain, ...Object.fromEntries(given) };
}

function fillIn<Profile extends { start: object }>(
  plain: Profile,
  sketches: Readonly<Record<Id, Sketch<Profile>>> = {},
): Record<Id, Profile> {
  return Object.fromEntries(
    Object.entries(sketches).map(([id, sketch]) => [
      id,
      { ...overlay(plain, sketch), start: overlay(plain.start, sketch) },
    ]),
  );
}

/** Makes a game from plain data, without a campaign folder. Stats and options are checked. */
export function createGame(setup: GameSetup): Game {
  const unknown = setup.rules.find((rule) => !SYSTEMS.some(({ id }) => id === rule));
  if (unknown) throw new RangeError(`There is no rule system called "${unknown}".`);
  const systems = SYSTEMS.filter(({ id }) => setup.rules.includes(id));
  const checked = (given: FactionState['stats'] = {}): Record<string, Stats> =>
    Object.fromEntries(
      systems.map(({ id, schemas }) => [id, schemas.stats.parse(given[id] ?? {})]),
    );
  const factions = Object.entries(setup.factions ?? {}).map(([id, sketch]) => [
    id,
    { ...sketch, stats: checked(sketch.stats) },
  ]);
  return {
    systems,
    options: Object.fromEntries(
      systems.map(({ id, schemas }) => [id, schemas.options.parse(setup.options?.[id] ?? {})]),
    ),
    births: setup.births ?? true,
    calendar: new Calendar(setup.calendar),
    roster: {
      factions: fillIn(PLAIN_FACTION, Object.fromEntries(factions)),
      places: fillIn(PLAIN_PLACE, setup.places),
      people: fillIn(PLAIN_PERSON, setup.people),
    },
    dice: seededDice(setup.seed ?? 'hearsay'),
  };
}

/** A turn file's keys, with ids for names and days for dates. Other keys are systems' blocks. */
export interface OrdersSetup extends Partial<Pick<TurnOrders, 'veto' | 'reroll'>> {
  readonly deeds?: readonly object[];
  readonly asks?: readonly object[];
  readonly adjust?: readonly object[];
  readonly [system: string]: unknown;
}

/** Checks a turn's orders, and fills in their defaults. */
export function createOrders(game: Game, setup: OrdersSetup = {}): TurnOrders {
  const { deeds = [], asks = [], adjust = [], veto = [], reroll = {}, ...blocks } = setup;
  const stray = Object.keys(blocks).find((key) => !game.systems.some(({ id }) => id === key));
  if (stray) throw new RangeError(`"${stray}" is no order, and no rule system of this game.`);
  return {
    deeds: deeds.map((deed) => deedSchema.parse(deed)),
    asks: asks.map((ask) => askSchema.parse(ask)),
    adjust: adjust.map((adjustment) => adjustmentSchema.parse(adjustment)),
    veto,
    reroll,
    systems: Object.fromEntries(
      game.systems.map(({ id, schemas }) => [id, schemas.orders.parse(blocks[id] ?? {})]),
    ),
  };
}
