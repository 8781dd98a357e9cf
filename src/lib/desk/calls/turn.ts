import * as z from 'zod';
import { openDays } from '../../ask/open-day.ts';
import { reviewCampaign } from '../../edition/review.ts';
import type { Files } from '../../files/index.ts';
import { turnsInWords } from '../../history/drift.ts';
import { lockTurns, type LockChoice } from '../../history/lock.ts';
import { unlockTurns } from '../../history/locked.ts';
import { distinct, type CheckedCampaign } from '../../history/printings.ts';
import { moveOn, reviewToMoveOn } from '../../start/next-turn.ts';
import { call } from '../call.ts';
import { changeTurn } from '../play/turn-edits.ts';
import { isHandedOut } from '../play/turn-state.ts';

/** The turns that can take what happened at a game, and what moving on would do. */
export const afterGame = call(z.object({}), (_, { snapshot, files }) => {
  const sound = snapshot.sound();
  const { edition, checked } = sound;
  const { settings, calendar } = checked.chronicle.campaign;
  const over = edition.months.filter(({ state }) => state === 'open').map(({ turn }) => turn);
  const differing = distinct(checked.printings.filter(({ changed }) => changed.length > 0));
  return {
    /** The first turn that players have not had. */
    open: openDays(checked)[0].turn,
    turns: edition.months
      .filter(({ turn, state }) => turn >= settings.turns && state !== 'locked')
      .map(({ turn, name, state }) => ({
        ...{ turn, name, state },
        handedOut: isHandedOut(sound, turn),
        bySession: calendar.paceOf(turn) === 'session',
      })),
    byDate: settings.today !== null,
    locks: over.length > 0 ? turnsInWords(over) : null,
    printings: differing.map(({ store, changed, readOut }) => ({
      number: store.number,
      readOut,
      turns: turnsInWords(changed),
      time: files.stat(store.fileOf(changed[0] ?? 0))?.modified.toISOString() ?? '',
    })),
  };
});

/** Where news has changed since players had it: the printing that is history, or the files. */
const keep = z.union([z.literal('now'), z.int()]).optional();

/** Vetoes and rerolls made since the printing that is kept would only stay behind as warnings. */
function lockAs(files: Files, checked: CheckedCampaign, keep: LockChoice['keep']): void {
  const { turns } = lockTurns(checked, { keep });
  const printing = checked.printings.find(({ store }) => store.number === keep);
  for (const { record } of printing?.given ?? []) {
    if (!turns.includes(record.turn)) continue;
    const { veto, reroll } = record.inputs.orders;
    const draws = Object.entries(reroll).map(([system, count]) => [system, `${count}`]);
    changeTurn(files, record.turn, (values) => ({
      ...values,
      veto,
      reroll: Object.fromEntries(draws),
    }));
  }
}

/** As `hearsay lock`. */
export const lock = call(z.object({ keep }), ({ keep }, desk, progress) =>
  desk.change(
    `Locked the news ${keep === 'now' ? 'as it is now' : 'as players had it'}`,
    (files) => lockAs(files, reviewCampaign(files), keep),
    progress,
  ),
);

/** As `hearsay unlock`. A veto may name an event that the fresh turn lacks, to be mended afterwards. */
export const unlock = call(z.object({ from: z.int().min(1) }), ({ from }, desk, progress) =>
  desk.change(`Unlocked from turn ${from} on`, (files) => void unlockTurns(files, from), progress, {
    mayBringErrors: true,
  }),
);

/** As `hearsay next`. `to` keeps a second click, or a second tab, from skipping a turn. */
export const next = call(z.object({ to: z.int(), keep }), ({ to, keep }, desk, progress) =>
  desk.change(
    `Moved on to turn ${to}`,
    async (files) => {
      await progress(`Playing turn ${to}`);
      const checked = reviewToMoveOn(files);
      const { campaign } = checked.chronicle;
      if (campaign.settings.turns + 1 !== to) return;
      lockAs(files, checked, keep);
      moveOn(files, campaign);
    },
    progress,
  ),
);
