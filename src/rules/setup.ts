import * as z from 'zod';
import { Calendar, type CalendarShape } from './calendar.ts';
import { seededDice } from './dice.ts';
import type { Game } from './game.ts';
import type { Id } from './ids.ts';
import { adjustmentSchema, deedSchema, feudSchema, type TurnOrders } from './orders.ts';
import { PLAIN_GOAL, type Goal } from './plot/types.ts';
import { SYSTEMS } from './registry.ts';
import { extraKeys, extraValues, systemsOn, type RuleSystem } from './system.ts';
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

type FactionSketch = Omit<Sketch<FactionProfile>, 'goals'> & {
  readonly goals?: readonly (Partial<Goal> & Pick<Goal, 'name'>)[];
};

export interface GameSetup {
  readonly rules: readonly string[];
  /** Those that `rules` can name. The default is the built-in ones. */
  readonly systems?: readonly RuleSystem[];
  readonly seed?: string;
  /** By system. */
  readonly options?: Readonly<Record<string, object>>;
  readonly births?: boolean;
  readonly clocks?: boolean;
  readonly calendar?: CalendarShape;
  readonly factions?: Readonly<Record<Id, FactionSketch>>;
  readonly places?: Readonly<Record<Id, Sketch<PlaceProfile>>>;
  readonly people?: Readonly<Record<Id, Sketch<PersonProfile> & Stats>>;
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
  const systems = systemsOn(setup.systems ?? SYSTEMS, setup.rules);
  const unknown = setup.rules.find((rule) => !systems.some(({ id }) => id === rule));
  if (unknown) throw new RangeError(`There is no rule system called "${unknown}".`);
  const checked = (given: FactionState['stats'] = {}): Record<string, Stats> =>
    Object.fromEntries(
      systems.map(({ id, schemas }) => [id, schemas.stats.parse(given[id] ?? {})]),
    );
  const factions = Object.entries(setup.factions ?? {}).map(([id, sketch]) => [
    id,
    {
      ...sketch,
      goals: (sketch.goals ?? []).map((goal, index) => ({
        ...PLAIN_GOAL,
        id: `goal-${index + 1}`,
        ...goal,
      })),
      stats: checked(sketch.stats),
    },
  ]);
  const people = Object.entries(setup.people ?? {}).map(([id, sketch]) => [
    id,
    { scores: extraValues(systems, 'person', sketch), ...sketch },
  ]);
  return {
    systems,
    options: Object.fromEntries(
      systems.map(({ id, schemas }) => [id, schemas.options.parse(setup.options?.[id] ?? {})]),
    ),
    births: setup.births ?? true,
    clocks: setup.clocks ?? true,
    calendar: new Calendar(setup.calendar),
    roster: {
      factions: fillIn(PLAIN_FACTION, Object.fromEntries(factions)),
      places: fillIn(PLAIN_PLACE, setup.places),
      people: fillIn(PLAIN_PERSON, Object.fromEntries(people)),
    },
    dice: seededDice(setup.seed ?? 'hearsay'),
  };
}

/** A turn file's keys, with ids for names and days for dates. Other keys are the systems'. */
export interface OrdersSetup extends Partial<Pick<TurnOrders, 'veto' | 'reroll'>> {
  readonly deeds?: readonly object[];
  readonly adjust?: readonly object[];
  readonly feuds?: readonly object[];
  readonly [system: string]: unknown;
}

/** Checks a turn's orders, and fills in their defaults. */
export function createOrders({ systems }: Game, setup: OrdersSetup = {}): TurnOrders {
  const { deeds = [], adjust = [], feuds = [], veto = [], reroll = {}, ...rest } = setup;
  // A built-in system's extra keys are allowed, and do nothing, while it is off.
  const known = [...SYSTEMS, ...systems];
  const blocks = systems.map(({ id, schemas }) => [id, schemas.orders.parse(rest[id] ?? {})]);
  const read = { ...z.object(extraKeys(known, 'turn')).parse(rest), ...Object.fromEntries(blocks) };
  const stray = Object.keys(rest).find((key) => !Object.hasOwn(read, key));
  if (stray) throw new RangeError(`"${stray}" is no order, and no rule system of this game.`);
  const deed = deedSchema(extraKeys(known, 'deed'));
  return {
    deeds: deeds.map((each) => deed.parse(each)),
    adjust: adjust.map((adjustment) => adjustmentSchema.parse(adjustment)),
    feuds: feuds.map((feud) => feudSchema.parse(feud)),
    veto,
    reroll,
    systems: read,
  };
}
