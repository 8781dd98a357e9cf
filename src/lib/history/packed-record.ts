import { applyChange, draftOf, readStat, same, type DraftWorld } from '../../rules/changes.ts';
import { NO_ROLES, type Change, type GameEvent } from '../../rules/events.ts';
import type { Id } from '../../rules/ids.ts';
import type { World } from '../../rules/world.ts';
import { fingerprint } from '../chronicle/fingerprint.ts';
import type { Inputs, StoredTurn, TurnRecord } from '../chronicle/types.ts';
import { patchBetween, patched, replacement, type Patch } from './patch.ts';

/** `to` is a patch of `from`, which is left out where it is what the world held. */
type PackedChange = readonly [of: Change['of'], id: Id, stat: string, to: Patch, from?: unknown];

type PackedEvent = Partial<Omit<GameEvent, 'changes'>> & {
  readonly changes?: readonly PackedChange[];
};

/** A record less all that the turn before it has, so that its size owes nothing to the campaign's age. */
export interface PackedRecord extends Omit<TurnRecord, 'inputs' | 'world' | 'events'> {
  /** A fingerprint of its whole inputs and closing world. */
  readonly mark: string;
  /** The mark of the turn that it is packed against. Without one it stands alone. */
  readonly follows?: string | undefined;
  readonly inputs?: Patch | undefined;
  /** What the events' changes do not account for. */
  readonly world?: Patch | undefined;
  readonly events: readonly PackedEvent[];
}

const NO_WORLD: World = { turn: 0, factions: {}, places: {}, people: {}, born: {} };

/** What an event has wherever its packed form is silent, in the order in which play writes it. */
const blankEvent = (turn: number): GameEvent => ({
  id: '',
  turn,
  day: 0,
  system: '',
  kind: '',
  outcome: '',
  factions: [],
  ...NO_ROLES,
  rolls: [],
  changes: [],
  reasons: [],
  vetoed: false,
});

function packChange(change: Change, world: DraftWorld): PackedChange {
  const { of, id, stat, from, to } = change;
  const expected = same(from, readStat(world, of, id, stat));
  applyChange(world, change);
  const patch = patchBetween(from, to) ?? replacement(to);
  return expected ? [of, id, stat, patch] : [of, id, stat, patch, from];
}

function unpackChange([of, id, stat, to, stated]: PackedChange, world: DraftWorld): Change {
  const from = stated === undefined ? readStat(world, of, id, stat) : stated;
  const change = { of, id, stat, from, to: patched(from, to) };
  applyChange(world, change);
  return change;
}

/** It stands alone unless the turn `before` has a mark. */
export function packRecord(record: TurnRecord, before?: StoredTurn): PackedRecord {
  const { inputs, world, events, ...own } = record;
  const base = before?.mark ? before.record : undefined;
  const draft = draftOf(base?.world ?? own.start ?? NO_WORLD);
  const blank = blankEvent(own.turn);
  const packed = events.map((event) => {
    const changes = event.changes.map((change) => packChange(change, draft));
    const fields = Object.entries({ ...event, changes });
    return Object.fromEntries(
      fields.filter(([key, value]) => !same(value, blank[key as keyof GameEvent])),
    );
  });
  return {
    ...own,
    mark: fingerprint([inputs, world]),
    follows: before?.mark,
    inputs: patchBetween(base?.inputs, inputs),
    world: patchBetween(draft, world),
    events: packed,
  };
}

/** `before` is the record that it follows, if it follows one. */
export function unpackRecord(packed: PackedRecord, before?: TurnRecord): TurnRecord {
  const { turn, span, paced, until, versions, start, born } = packed;
  const draft = draftOf(before?.world ?? start ?? NO_WORLD);
  const blank = blankEvent(turn);
  const events = packed.events.map((event) => ({
    ...blank,
    ...event,
    changes: event.changes?.map((change) => unpackChange(change, draft)) ?? blank.changes,
  }));
  const inputs = patched(before?.inputs, packed.inputs) as Inputs;
  const world = patched(draft, packed.world) as World;
  return { turn, span, paced, until, versions, inputs, start, events, born, world };
}

/** A record that was stored whole, made to share in memory what the one before it has too. */
export function sharingWith(before: TurnRecord | undefined, record: TurnRecord): TurnRecord {
  const shared = <Part>(old: Part | undefined, part: Part): Part =>
    patched(old, patchBetween(old, part)) as Part;
  return {
    ...record,
    inputs: shared(before?.inputs, record.inputs),
    world: shared(before?.world, record.world),
  };
}
