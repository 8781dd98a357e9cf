import { logEntry } from '../../lib/chronicle/log.ts';
import type { Chronicle } from '../../lib/chronicle/types.ts';
import { comingAfter } from '../../lib/edition/coming.ts';
import type { Files } from '../../lib/files/index.ts';
import type { CheckedCampaign } from '../../lib/history/printings.ts';
import { moveOn, reviewToMoveOn } from '../../lib/start/next-turn.ts';
import { startTurnFile } from '../../lib/start/turn-file.ts';
import { turnName } from '../../rules/turn-names.ts';
import { noteOn } from '../../rules/world-events.ts';
import { changeCampaign } from '../change.ts';
import { plotLines, thenLines, turningPointLines } from '../plot.ts';
import { again, report } from '../terminal.ts';
import { lockAsAsked, type LockOptions } from './lock.ts';

/** What happens after the day that players had reached. */
function summary(chronicle: Chronicle, since: number): string[] {
  const { calendar, systems } = chronicle.campaign;
  const coming = comingAfter(chronicle, since);
  const flagged = new Set(coming.turningPoints.map(({ event }) => event));
  const stories = chronicle.turns
    .flatMap((turn) => turn.events)
    .filter(({ id, day, vetoed }) => day > since && !vetoed && !flagged.has(id))
    .filter((event) => ['story', 'hook'].includes(noteOn(systems, event).notice))
    .map((event) => `  ${calendar.format(event.day)}  ${logEntry(chronicle, event).summary}`);
  // What needs an answer comes last, where the terminal leaves it in sight.
  return [
    ...(stories.length + flagged.size > 0 ? stories : ['  A quiet turn.']),
    ...plotLines(chronicle, coming),
    ...turningPointLines(chronicle, coming.turningPoints),
    ...thenLines(coming),
    '',
  ];
}

function startNextTurn(files: Files, checked: CheckedCampaign): string[] {
  const { campaign } = checked.chronicle;
  const turn = campaign.settings.turns + 1;
  let file = '';
  const { chronicle, problems } = moveOn(files, campaign, (played) => {
    file = startTurnFile(played.chronicle.campaign, turn);
  });
  const { calendar } = chronicle.campaign;
  // Rewrites that no longer fit have just become history, so this is the last chance to warn.
  report([...checked.problems.filter(({ severity }) => severity === 'warning'), ...problems]);
  return [
    `Turn ${turn} is ${turnName(calendar, turn)}. As the dice stand, and secrets included:`,
    ...summary(chronicle, checked.told.knowledge.today),
    `Write what the party did, and what you overrule, in ${file}. Then run: ${again('build', files.root)}`,
  ];
}

export default function next(folder: string, options: LockOptions): Promise<void> {
  let checked: CheckedCampaign;
  function lock(files: Files): string[] {
    checked = reviewToMoveOn(files);
    return lockAsAsked(checked, options);
  }
  // Two steps, so that a run that is killed has never moved on without locking.
  return changeCampaign(folder, lock, (files) => startNextTurn(files, checked));
}
