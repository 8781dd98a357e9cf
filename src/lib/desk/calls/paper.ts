import { isDeepStrictEqual as same } from 'node:util';
import * as z from 'zod';
import { curl } from '../../art/quotes.ts';
import { refuse } from '../../campaign/problems.ts';
import { isStoryKey } from '../../chronicle/story-key.ts';
import { lookAhead } from '../../edition/coming.ts';
import { turningPointsToCome } from '../../edition/index.ts';
import { monthNumbered } from '../../edition/lookup.ts';
import type { Files } from '../../files/index.ts';
import { eventRowsHtml } from '../../site/event-rows.ts';
import { call } from '../call.ts';
import type { Sound } from '../snapshot.ts';
import { clocksOf } from '../play/clocks.ts';
import { editableStories, struckStories } from '../play/stories.ts';
import { isHandedOut, unlockedMonth } from '../play/turn-state.ts';
import {
  changeTurn,
  isEvent,
  settleOverrules,
  settleStoryVetoes,
  turnValues,
} from '../play/turn-edits.ts';

const turn = z.int().min(1);

/** A turn's stories, with the events behind them. The default is the present turn. */
export const paper = call(z.object({ turn: turn.optional() }), (input, { snapshot }) => {
  const sound = snapshot.sound();
  const { edition, checked } = sound;
  const present = Math.max(1, checked.chronicle.turns.length);
  const month = monthNumbered(edition, input.turn ?? present);
  const { turn, number, name, state, report } = month;
  const { veto = [], rewrite = [] } = turnValues(snapshot.forms, turn);
  const events = report?.events ?? [];
  const day = report?.asOf.day ?? 0;
  const vetoedStories = struckStories(sound, turn);
  // Those of an issue that is still on the desk can be stopped as well as later ones.
  const unseen = state === 'open' && !isHandedOut(sound, turn) ? report?.turningPoints : [];
  return {
    ...{ turn, number, name, state, day, rewrite },
    turns: edition.months.length,
    handedOut: isHandedOut(sound, turn),
    stories: editableStories(sound, month),
    vetoedStories,
    events: events.map((event) => ({
      ...event,
      summary: curl(event.summary),
      rowsHtml: eventRowsHtml(edition, event),
    })),
    idleVetoes:
      state === 'locked'
        ? []
        : veto.filter(
            (typed) => ![...events, ...vetoedStories].some(({ id }) => isEvent(typed, id)),
          ),
    coming: [...(unseen ?? []), ...turningPointsToCome(edition)],
    clocks: clocksOf(snapshot, turn, day),
  };
});

/** What an event's id or a story's key stands for, if the turn has it. */
function summaryOf(sound: Sound, turn: number, id: string): string | undefined {
  const month = monthNumbered(sound.edition, turn);
  const summary = isStoryKey(id)
    ? (editableStories(sound, month).find(({ draft }) => draft?.event === id)?.paragraphs[0] ??
      struckStories(sound, turn).find((story) => story.id === id)?.summary)
    : month.report?.events.find((event) => event.id === id)?.summary;
  return summary && curl(summary.replace(/(?<=^.{60,}?)\s.*/s, '…').replace(/\.$/, ''));
}

const STALE = 'The turn has changed meanwhile, and that is not in it.';

/** Adds an event to the turn's `veto`, or takes it off. */
export const veto = call(
  z.object({ turn, event: z.string(), vetoed: z.boolean() }),
  ({ turn, event, vetoed }, desk, progress) => {
    unlockedMonth(desk.snapshot, turn);
    const summary = summaryOf(desk.snapshot.sound(), turn, event);
    if (vetoed && !summary) refuse('', STALE);
    const step = (files: Files): void => {
      changeTurn(files, turn, (values) => {
        const others = values.veto?.filter((typed) => !isEvent(typed, event)) ?? [];
        return { ...values, veto: vetoed ? [...others, event] : others };
      });
      if (!isStoryKey(event)) settleOverrules(files, turn, desk.snapshot, event);
    };
    const label = `${vetoed ? 'Vetoed' : 'Lifted the veto'}: ${summary ?? event}`;
    return desk.change(label, step, progress);
  },
);

const words = z.object({ headline: z.string().optional(), text: z.string().optional() });

/** With empty `words`, it takes the rewrite away. `was` is the rewrite that the page showed. */
export const rewrite = call(
  z.object({ turn, event: z.string(), was: words, words }),
  ({ turn, event, was, words }, desk, progress) => {
    const { checked } = desk.snapshot.sound();
    const summary = summaryOf(desk.snapshot.sound(), turn, event);
    const { chronicle } = turn > checked.chronicle.turns.length ? lookAhead(checked) : checked;
    const { outcome } = chronicle.turns[turn - 1]?.events.find(({ id }) => id === event) ?? {};
    const isWorded = Boolean(words.headline?.trim() || words.text?.trim());
    if (!summary && isWorded) refuse('', STALE);
    const step = (files: Files): void => {
      changeTurn(files, turn, (values) => {
        const all = values.rewrite ?? [];
        const index = all.findIndex(({ key }) => isEvent(key, event));
        const { headline, text, gossip } = all[index]?.value ?? {};
        if (!same([headline, text], [was.headline, was.text]))
          refuse('', 'This story was rewritten elsewhere meanwhile. Save again to replace that.');
        const fresh = isWorded ? [{ key: event, value: { ...words, gossip, outcome } }] : [];
        return { ...values, rewrite: all.toSpliced(index < 0 ? all.length : index, 1, ...fresh) };
      });
      settleStoryVetoes(files, turn, desk.snapshot);
    };

    return desk.change(
      `${isWorded ? 'Rewrote' : 'Removed the rewrite'}: ${summary ?? event}`,
      step,
      progress,
    );
  },
);

/** Vetoes and rewrites were made for the old dice, so they go with them. */
export const reroll = call(z.object({ turn }), ({ turn }, desk, progress) => {
  unlockedMonth(desk.snapshot, turn);
  const step = (files: Files): void =>
    changeTurn(files, turn, (values) => {
      const draws = desk.snapshot.sound().checked.chronicle.campaign.turnFiles.get(turn)?.orders;
      const reroll = { ...values.reroll, all: `${(draws?.reroll['all'] ?? 0) + 1}` };
      return { ...values, reroll, veto: undefined, rewrite: undefined };
    });
  return desk.change(`Rerolled turn ${turn}`, step, progress);
});
