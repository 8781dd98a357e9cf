import * as z from 'zod';
import { curl } from '../../art/quotes.ts';
import { recordAsk, weighAsk, type AskRequest } from '../../ask/index.ts';
import { openDays } from '../../ask/open-day.ts';
import { refuse } from '../../campaign/problems.ts';
import { afterDate, pageOf, plainText, turningPointsToCome } from '../../edition/index.ts';
import type { Edition, When } from '../../edition/index.ts';
import type { Files } from '../../files/index.ts';
import { isRumor } from '../../site/news.ts';
import { schemaLine } from '../../start/schemas.ts';
import { call } from '../call.ts';
import { FIELDS, Forms } from '../forms/forms.ts';
import { clocksOf, isTickOf } from '../play/clocks.ts';
import { plainStory } from '../play/stories.ts';
import { changeTurn, settleOverrules } from '../play/turn-edits.ts';
import { unlockedMonth } from '../play/turn-state.ts';

interface Due {
  readonly when: When;
  readonly who: string;
  readonly what: string;
  /** A climax, a fall or the like. */
  readonly weighty: boolean;
}

/** The soonest first. */
function fallingDue(edition: Edition, turn: number): Due[] {
  const { report, ahead = [] } = edition.months[turn - 1] ?? {};
  const points = turningPointsToCome(edition).map(({ when, summary }) => ({
    ...{ when, who: '', weighty: true },
    what: summary,
  }));
  const plans = (report?.plans ?? []).flatMap(({ faction, what, due }) =>
    due ? { when: due, who: pageOf(edition, faction).name, what, weighty: false } : [],
  );
  const dates = ahead.map((date) => ({
    ...{ when: date.when, who: '', weighty: false },
    what: plainText(afterDate(date)),
  }));
  return [...points, ...plans, ...dates]
    .map((due) => ({ ...due, who: curl(due.who), what: curl(due.what) }))
    .sort((a, b) => a.when.day - b.when.day);
}

/** What an ask can draw on, as its schema has it. */
function askedWith(list: string): readonly string[] {
  const field = FIELDS.turns.fields[list];
  const using = field?.type === 'list' && field.item.type === 'group' && field.item.fields['using'];
  return (using && 'choices' in using && using.choices) || [];
}

export const table = call(z.object({}), (_, { snapshot }) => {
  const { edition, checked } = snapshot.sound();
  const { turns, game, world } = checked.chronicle;
  const turn = Math.max(1, turns.length);
  const [{ day }] = openDays(checked);
  const { articles = [] } = edition.months[turn - 1] ?? {};
  const asking = game.systems.find((system) => system.asking)?.asking;
  const told = turns.length > 0 ? articles.filter(isRumor) : [];
  return {
    ...{ turn, day },
    today: edition.today?.text ?? null,
    clocks: turns.length > 0 ? clocksOf(snapshot, turn, day) : [],
    due: fallingDue(edition, turn),
    // What is rolled here is read aloud, so a secret or a private rumor is left out.
    rumors: [...told, ...edition.rumors]
      .filter(({ body }) => body[0]?.type !== 'gm')
      .map(plainStory),
    askForm: asking && {
      using: askedWith(asking.list),
      factions: edition.factions
        .filter(({ id }) => world.factions[id] && world.factions[id].status !== 'fallen')
        .map(({ id, name, secrecy }) => ({ id, name: curl(name), secret: secrecy !== 'public' })),
    },
  };
});

/** Moves a clock that the report of `turn` shows, by an adjustment on `day`. */
export const tick = call(
  z.object({ turn: z.int(), day: z.int(), faction: z.string(), by: z.literal([1, -1]) }),
  ({ turn, day, faction, by }, desk, progress) => {
    const find = (): ReturnType<typeof clocksOf>[number] =>
      clocksOf(desk.snapshot, turn, day).find((clock) => clock.faction === faction) ??
      refuse('', 'That faction has no goal in hand.');
    const step = (files: Files): void => {
      const { calendar } = desk.snapshot.sound().checked.chronicle.campaign;
      const into = unlockedMonth(desk.snapshot, calendar.turnOf(day)).turn;
      const [{ reference, filled, clock }, date] = [find(), calendar.format(day)];
      const item = {
        faction: reference,
        clock: `${Math.max(0, Math.min(clock, filled + by))}`,
        date,
      };
      changeTurn(files, into, ({ adjust = [], ...values }) => {
        // Several ticks of one clock on one day are one line.
        const last = adjust.findLastIndex((each) => isTickOf(each, reference, date));
        const index = adjust[last]?.['clock'] === `${filled}` ? last : adjust.length;
        return { ...values, adjust: adjust.toSpliced(index, 1, item) };
      });
      settleOverrules(files, into, desk.snapshot);
    };
    return desk.change(`${by > 0 ? 'Advanced' : 'Set back'} “${find().name}”`, step, progress);
  },
);

const asked = z.object({
  of: z.string(),
  for: z.string(),
  scale: z.int(),
  using: z.string().optional(),
  contact: z.literal('hard').optional(),
  spend: z.literal(true).optional(),
}) satisfies z.ZodType<AskRequest>;

/** As `hearsay ask --odds`. */
export const askOdds = call(asked, (request, { files }) => weighAsk(files, request));

/** As `hearsay ask`. */
export const ask = call(asked, (request, desk, progress) => {
  const { checked, edition } = desk.snapshot.sound();
  const name = edition.factions.find(({ id }) => id === request.of)?.name ?? request.of;
  return desk.change(
    `Asked ${curl(name)} for ${request.for}`,
    (files) => {
      // The command starts a turn's file with examples, of which a desk has no need.
      const forms = new Forms(files);
      const lacking = openDays(checked)
        .map(({ turn }) => forms.open(`turns/${turn}`).file)
        .filter((file) => !files.has(file));
      files.save(lacking.map((file) => [file, schemaLine(file)]));
      const recorded = recordAsk(files, request);
      files.save(lacking.filter((file) => file !== recorded.file).map((file) => [file, null]));
      return recorded;
    },
    progress,
  );
});
