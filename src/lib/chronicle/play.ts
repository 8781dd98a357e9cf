import type { Complaint, GameEvent, OrderPath } from '../../rules/events.ts';
import type { Game } from '../../rules/game.ts';
import { amendWorld, startWorld, type Amendment } from '../../rules/gm/admit.ts';
import { isBornId, type Id } from '../../rules/ids.ts';
import { systemsOn } from '../../rules/system.ts';
import { playTurn } from '../../rules/turn.ts';
import type { World } from '../../rules/world.ts';
import type { Problem, Source } from '../campaign/problems.ts';
import type { Campaign, Reveal } from '../campaign/types.ts';
import { nameBirths, type BirthNames } from './births.ts';
import { EntryIndex } from './entry-index.ts';
import { writtenInGoal } from './goal-orders.ts';
import { Identities } from './identities.ts';
import { spell } from './log-words.ts';
import { migrated } from './record.ts';
import { gameOf, rosterOf } from './roster.ts';
import { isStoryKey } from './story-key.ts';
import type { Chronicle, ChronicleTurn, FixedTurn, RememberedItems } from './types.ts';
import { amendmentsBetween, writtenAfter, writtenOf } from './written-state.ts';

interface PlayOptions {
  /** From turn 1 on, without a gap. */
  readonly fixed: readonly FixedTurn[];
  readonly names: BirthNames;
  readonly through: number;
  /** The first turn that may have clocks. */
  readonly clocksFrom?: number;
  readonly remembered?: RememberedItems | undefined;
}

/** Takes out the places and people that the GM has deleted. History does not name them. */
function withoutDeleted(world: World, { roster }: Game): World {
  const kept = <State>(states: Readonly<Record<Id, State>>, profiles: object): Record<Id, State> =>
    Object.fromEntries(
      Object.entries(states).filter(
        ([id]) => Object.hasOwn(profiles, id) || Object.hasOwn(world.born, id),
      ),
    );
  return {
    ...world,
    places: kept(world.places, roster.places),
    people: kept(world.people, roster.people),
  };
}

/**
 * A copy to keep, in less memory: a list that has grown holds room for more, and a reason is a
 * chain of the pieces that it was joined from. `reasons` has one copy of each that was met before.
 */
function compacted(event: GameEvent, reasons: Map<string, string>): GameEvent {
  for (const reason of event.reasons) if (!reasons.has(reason)) reasons.set(reason, reason);
  return {
    ...event,
    factions: event.factions.slice(),
    rolls: event.rolls.slice(),
    changes: event.changes.slice(),
    reasons: event.reasons.map((reason) => reasons.get(reason) ?? reason),
  };
}

function unknownEvents(campaign: Campaign, { turn, events, fixed }: ChronicleTurn): Complaint[] {
  const file = campaign.turnFiles.get(turn);
  if (!file) return [];
  const ids = events.map(({ id }) => id);
  const named = [
    ...(fixed ? [] : file.orders.veto).map((id, index) => ({ id, order: ['veto', index] })),
    ...file.rewrite.map(({ event: id }) => ({ id, order: ['rewrite', id] })),
  ];
  const listing = ids.length > 0 ? `Its events are:\n    ${ids.join('\n    ')}` : 'It has none.';
  return named
    .filter(({ id }) => !ids.includes(id) && !isStoryKey(id))
    .map(({ id, order }) => ({
      severity: 'error',
      order,
      message: `Turn ${turn} has no event "${id}". ${listing}`,
    }));
}

/** Where the GM wrote an order: in a turn's file, or in a faction's goal. */
function sourceOf(
  campaign: Campaign,
  identities: Identities,
  turn: number,
  order: OrderPath,
): Source {
  const written = writtenInGoal(campaign, identities, order);
  if (written) return written.faction.locate(['goals', written.index, ...written.path]);
  return campaign.turnFiles.get(turn)?.locate(order) ?? { file: `turns/${turn}.yaml` };
}

/** Takes the fixed turns as they are, and plays the rest. */
export function playCampaign(
  campaign: Campaign,
  { fixed: stored, names, through, remembered, clocksFrom = 1 }: PlayOptions,
): { chronicle: Chronicle; problems: Problem[] } {
  const fixed = stored.map((each) => ({
    ...each,
    record: migrated(each.record, campaign.systems),
  }));
  const identities = new Identities(campaign, fixed, remembered);
  let game = gameOf(campaign, identities);
  const start = fixed[0]?.record.start ?? startWorld(game);
  const turns: ChronicleTurn[] = [];
  const complaints = new Map<number, readonly Complaint[]>();
  const reveals: Reveal[] = [];
  const reasons = new Map<string, string>();
  // Only public names are avoided, or the wording of a secret would show in the choice.
  const taken = new Set(
    [...campaign.factions, ...campaign.people]
      .filter(({ secrecy, id }) => secrecy === 'public' && !isBornId(id))
      .map(({ name }) => name),
  );
  let world = start;
  let written = writtenOf(game.roster, start);
  const edits = (): Amendment[] => amendmentsBetween(written, writtenOf(game.roster, world), world);

  for (let turn = 1; turn <= through; turn++) {
    const file = campaign.turnFiles.get(turn);
    const kept = fixed[turn - 1];
    if (kept) {
      const { span, events, born, inputs } = kept.record;
      const then = {
        ...game,
        options: inputs.options,
        clocks: inputs.options.clocks === true,
        systems: systemsOn(campaign.systems, inputs.rules),
      };
      turns.push({ turn, span, events, born, world: kept.record.world, game: then, fixed: kept });
      for (const { name } of [...born.factions, ...born.people]) taken.add(name);
      if (turn === Math.min(fixed.length, through)) world = withoutDeleted(kept.record.world, game);
      written = inputs.written;
    } else {
      const now = turn < clocksFrom ? { ...game, clocks: false } : game;
      const played = playTurn(now, world, file?.orders, edits());
      written = writtenAfter(game.roster, played.world);
      world = played.world;
      const born = nameBirths(world, names, taken, now);
      const span = game.calendar.spanOf(turn);
      const events = played.events.map((event) => compacted(event, reasons));
      turns.push({ turn, span, events, born, world, game: now, fixed: null });
      complaints.set(turn, played.complaints);
    }
    if (file?.reveal.length) {
      reveals.push(...file.reveal);
      game = { ...game, roster: rosterOf(campaign, identities, reveals, game.roster) };
    }
  }

  let pending: readonly GameEvent[] = [];
  if (turns.length > 0) ({ world, events: pending } = amendWorld(game, world, edits()));
  const entryIndex = new EntryIndex(
    campaign,
    turns.map(({ born }) => born),
  );
  const problems = turns.flatMap((turn) =>
    [...(complaints.get(turn.turn) ?? []), ...unknownEvents(campaign, turn)].map(
      ({ severity, order, message }): Problem => ({
        ...sourceOf(campaign, identities, turn.turn, order),
        severity,
        message: spell(entryIndex, message),
      }),
    ),
  );
  return {
    chronicle: { campaign, game, entryIndex, identities, start, turns, pending, world, clocksFrom },
    problems,
  };
}
