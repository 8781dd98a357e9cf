import type { AskChances } from '../../rules/asks.ts';
import { sameName } from '../../rules/english.ts';
import { isBornId, type Id } from '../../rules/ids.ts';
import type { LoadOptions } from '../campaign/load.ts';
import { refuse, type Problem } from '../campaign/problems.ts';
import type { Campaign } from '../campaign/types.ts';
import { logEntry, type LogEntry } from '../chronicle/log.ts';
import type { Chronicle } from '../chronicle/types.ts';
import { openCampaign } from '../edition/open.ts';
import type { FilesOrPath } from '../files/index.ts';
import { openDays, type OpenDay, type Postponement } from './open-day.ts';
import { tryAsk, writeAsk, type AskingSystem, type Trial } from './trial.ts';

/** An ask as a turn file has it, with names as the GM types them, and without a date. */
export interface AskRequest {
  readonly of: string;
  readonly for: string;
  readonly scale: number;
  readonly spend?: boolean | undefined;
  readonly [key: string]: unknown;
}

export interface WeighedAsk {
  readonly faction: { readonly id: Id; readonly name: string };
  readonly turn: number;
  readonly date: string;
  /** Why that is not today, if it is not. */
  readonly postponed: Postponement | null;
  readonly chances: AskChances;
}

export interface RecordedAsk extends WeighedAsk, LogEntry {
  readonly event: string;
  readonly outcome: string;
  readonly file: string;
  /** Warnings about the ask, such as a secret's name in it. */
  readonly problems: readonly Problem[];
}

type Options = Pick<LoadOptions, 'systems'>;

function askingSystem({ systems, settings }: Campaign): AskingSystem {
  const able = systems.filter((system): system is AskingSystem => system.asking !== undefined);
  const advice = able.map(({ id }) => ` Add ${id} to "rules".`).join('');
  return (
    able.find(({ id }) => settings.rules.includes(id)) ??
    refuse(settings.locate([]).file, `None of this campaign's rules has asks.${advice}`)
  );
}

/** Whether all but the ask happens as before, up to the end of its day. */
function changesNothingElse(before: Chronicle, { chronicle, event }: Trial): boolean {
  const [then, now] = [before, chronicle].map(({ turns }) =>
    turns[event.turn - 1]?.events
      .filter((each) => each.day <= event.day && each !== event)
      .map(({ id, outcome, day, place }) => [id, outcome, day, place])
      .join(),
  );
  return then === now;
}

/** An ask that was put off to tomorrow was made before this one, so this one must follow it. */
function isOvertaking({ chronicle, event }: Trial): boolean {
  const { events = [] } = chronicle.turns[event.turn - 1] ?? {};
  return events.some(({ order, day }) => order?.[0] === event.order?.[0] && day === event.day + 1);
}

interface Attempt {
  readonly weighed: WeighedAsk;
  readonly trial: Trial;
  /** Writes it down, with its dice and its result. */
  readonly save: () => void;
}

function attempt(location: FilesOrPath, request: AskRequest, { systems }: Options): Attempt {
  const played = openCampaign(location, { systems });
  const { campaign, entryIndex } = played.chronicle;
  const system = askingSystem(campaign);
  const called = (typed: string): { id: Id }[] =>
    entryIndex.all('factions').filter(({ name }) => sameName(name, typed));
  // The loader knows a faction that was born in play only by its id.
  const named = called(request.of);
  const born = named.every(({ id }) => isBornId(id)) ? named[0] : undefined;
  const keys = { ...request, of: born?.id ?? request.of };
  const on = (when: OpenDay): [OpenDay, Trial] => [when, tryAsk(campaign, system, when, keys)];
  const [today, later] = openDays(played);
  let [when, trial] = on(today);
  if (later && (!changesNothingElse(played.chronicle, trial) || isOvertaking(trial))) {
    [when, trial] = on(later);
  }
  const { chronicle, event, chances } = trial;
  const id = event.target ?? '';
  const faction = { id, name: chronicle.entryIndex.find('factions', id)?.name ?? id };
  if (request.spend && chances.price > chances.purse) {
    const message = `This ask costs ${chances.price}, and there is only ${chances.purse} to spend with ${faction.name}.`;
    refuse(trial.file, message);
  }
  // A part of a name that is enough today may not be once there are more factions.
  const of = isBornId(id) || called(faction.name).length > 1 ? id : faction.name;
  const { turn, day, postponed } = when;
  return {
    weighed: { faction, turn, date: campaign.calendar.format(day), postponed, chances },
    trial,
    save: () =>
      void writeAsk(campaign, system, when, { ...keys, of, ...system.asking.settled(event) }),
  };
}

/** The odds of an ask as things stand. It writes nothing, and does not tell how the dice will fall. */
export function weighAsk(
  location: FilesOrPath,
  request: AskRequest,
  options: Options = {},
): WeighedAsk {
  return attempt(location, request, options).weighed;
}

/** Rolls an ask and writes it into the open turn's file, with its dice and its result. */
export function recordAsk(
  location: FilesOrPath,
  request: AskRequest,
  options: Options = {},
): RecordedAsk {
  const { weighed, trial, save } = attempt(location, request, options);
  const { chronicle, event, file, problems } = trial;
  save();
  const log = logEntry(chronicle, event);
  return { ...weighed, ...log, event: event.id, outcome: event.outcome, file, problems };
}
