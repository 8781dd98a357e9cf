import type { AskChances } from '../../rules/asks.ts';
import type { GameEvent } from '../../rules/events.ts';
import { contextOf, worldQuery } from '../../rules/game.ts';
import { replay } from '../../rules/gm/admit.ts';
import type { RuleSystem } from '../../rules/system.ts';
import { editYaml } from '../campaign/editor/index.ts';
import { CampaignError, refuse, type Problem } from '../campaign/problems.ts';
import type { Campaign } from '../campaign/types.ts';
import { listAt } from '../chronicle/own-items.ts';
import type { Chronicle } from '../chronicle/types.ts';
import { openCampaign } from '../edition/open.ts';
import { MemoryFiles } from '../files/index.ts';
import { startTurnFile } from '../start/turn-file.ts';
import type { OpenDay } from './open-day.ts';

export type AskingSystem = RuleSystem & Required<Pick<RuleSystem, 'asking'>>;

/** A turn played with one more ask in it. Nothing has been saved. */
export interface Trial {
  readonly chronicle: Chronicle;
  readonly event: GameEvent;
  readonly chances: AskChances;
  readonly file: string;
  /** Those that are about the ask. */
  readonly problems: readonly Problem[];
}

export const asksOf = (
  { turnFiles }: Campaign,
  { asking }: AskingSystem,
  turn: number,
): unknown[] => listAt(turnFiles.get(turn)?.orders.systems ?? {}, [asking.list]);

/** The ask is in no file yet, so a line number would point at nothing. */
function unplaced({ file, severity, message }: Problem): Problem {
  return { file, severity, message };
}

function chancesBefore(chronicle: Chronicle, system: AskingSystem, event: GameEvent): AskChances {
  const { campaign, turns, start } = chronicle;
  const { events = [], world = start, game = chronicle.game } = turns[event.turn - 1] ?? {};
  const opening = { ...(turns[event.turn - 2]?.world ?? start), born: world.born };
  const changes = events.slice(0, events.indexOf(event)).flatMap((earlier) => earlier.changes);
  const context = contextOf(game, worldQuery(game, replay(opening, changes)), system.id);
  return system.asking.chances(context, asksOf(campaign, system, event.turn).at(-1));
}

/** Adds an ask to its turn's file, which is started if need be. */
export function writeAsk(
  campaign: Campaign,
  { asking }: AskingSystem,
  { turn, day }: OpenDay,
  keys: object,
): string {
  const { files, calendar } = campaign;
  const file = startTurnFile(campaign, turn);
  const given = Object.entries(keys).filter(([, value]) => value !== undefined);
  const value = { ...Object.fromEntries(given), date: calendar.format(day) };
  files.write(
    file,
    editYaml(file, files.text(file), [{ op: 'append', path: [asking.list], value }]),
  );
  return file;
}

/** Throws a `CampaignError` if the ask cannot be read, or cannot be made on that day. */
export function tryAsk(
  campaign: Campaign,
  system: AskingSystem,
  when: OpenDay,
  keys: object,
): Trial {
  const { turn } = when;
  const { list } = system.asking;
  const files = new MemoryFiles({}, campaign.files);
  const file = writeAsk({ ...campaign, files }, system, when, keys);
  let played;
  try {
    const turns = Math.max(turn, campaign.settings.turns);
    played = openCampaign(files, { systems: campaign.systems, turns });
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    const errors = error.problems.filter(({ severity }) => severity === 'error');
    throw new CampaignError(errors.map((each) => (each.file === file ? unplaced(each) : each)));
  }
  const { chronicle } = played;
  const index = asksOf(chronicle.campaign, system, turn).length - 1;
  const at = chronicle.campaign.turnFiles.get(turn)?.locate;
  const lines = Object.keys(keys).map((key) => at?.([list, index, key]).line);
  const problems = played.problems.filter(
    (each) => each.file === file && lines.includes(each.line),
  );
  const event = chronicle.turns[turn - 1]?.events.find(
    ({ order }) => order?.[0] === list && order[1] === index,
  );
  if (!event) throw new CampaignError(problems.map((p) => unplaced({ ...p, severity: 'error' })));
  if (event.vetoed) refuse(file, `This ask would be ${event.id}, which is under "veto".`);
  const chances = chancesBefore(chronicle, system, event);
  return { chronicle, event, chances, file, problems };
}
