import { CampaignError, refuse } from '../../campaign/problems.ts';
import { openCampaign } from '../../edition/open.ts';
import type { Files } from '../../files/index.ts';
import type { PlayedCampaign } from '../../history/replay.ts';
import { storyKeyed } from '../../resolve/rewrite.ts';
import { idleStoryVetoes, tellChronicle } from '../../resolve/told.ts';
import { changeForm } from '../forms/edit.ts';
import type { Values } from '../forms/field.ts';
import { Forms } from '../forms/forms.ts';
import type { Snapshot } from '../snapshot.ts';

export interface WrittenRewrite extends Values {
  readonly key: string;
  readonly value?: {
    readonly headline?: string | undefined;
    readonly text?: string | undefined;
    readonly gossip?: boolean | undefined;
    readonly outcome?: string | undefined;
  };
}

/** A turn file's values, with the keys that the desk's buttons write. */
export interface TurnValues extends Values {
  readonly veto?: readonly string[] | undefined;
  readonly rewrite?: readonly WrittenRewrite[] | undefined;
  readonly adjust?: readonly Values[] | undefined;
  readonly reroll?: Values | undefined;
}

export const turnValues = (forms: Forms | null, turn: number): TurnValues =>
  (forms?.ifReadable(`turns/${turn}`)?.values ?? {}) as TurnValues;

export const changeTurn = (
  files: Files,
  turn: number,
  change: (values: TurnValues) => TurnValues,
): void => changeForm(files, `turns/${turn}`, (values) => change(values as TurnValues));

/** The loader reads an event's id in lower case. */
export const isEvent = (typed: string, id: string): boolean =>
  typed.toLowerCase() === id.toLowerCase();

/** Null if the campaign has an error, which the check before saving then reports at its field. */
function ifSound(files: Files, turns?: number): PlayedCampaign | null {
  try {
    return openCampaign(files, { turns });
  } catch (error) {
    if (error instanceof CampaignError) return null;
    throw error;
  }
}

/**
 * An edit can keep an event from arising at all. Its veto then has nothing to stop, and goes. Its
 * rewrite holds the GM's words, so that refuses the edit. The `edited` event itself is sure to stay.
 */
function settleEvents(files: Files, turn: number, { played }: Snapshot, edited: string): void {
  const { veto = [], rewrite = [] } = turnValues(new Forms(files), turn);
  const month = played?.edition.months[turn - 1];
  const named = [...veto, ...rewrite.map(({ key }) => key)];
  if (!played || !month || month.state === 'locked') return;
  if (named.every((typed) => isEvent(typed, edited))) return;
  // Playing past the present forgives a veto that misses.
  const now = ifSound(files, played.checked.chronicle.turns.length + 1)?.chronicle.turns[turn - 1]
    ?.events;
  if (!now) return;
  const gone = month.report?.events.filter(({ id }) => now.every((event) => event.id !== id)) ?? [];
  const reworded = gone.find(({ id }) => rewrite.some(({ key }) => isEvent(key, id)));
  if (reworded)
    refuse(
      '',
      `You have rewritten an event that would then not happen: ${reworded.summary} Remove that rewrite first.`,
    );
  const kept = veto.filter((typed) => !gone.some(({ id }) => isEvent(typed, id)));
  if (kept.length < veto.length) changeTurn(files, turn, (values) => ({ ...values, veto: kept }));
}

/** An edit can take a vetoed story out of the issue altogether, and its veto then goes too. */
export function settleStoryVetoes(files: Files, turn: number, { played }: Snapshot): void {
  const struck = played?.checked.told.struck.find((issue) => issue.turn === turn);
  const now = struck?.stories[0] && ifSound(files);
  if (!now) return;
  const gone = idleStoryVetoes(tellChronicle(now.chronicle, now.book), turn).filter((key) =>
    storyKeyed(struck, key),
  );
  if (gone.length > 0)
    changeTurn(files, turn, (values) => ({
      ...values,
      veto: values.veto?.filter((typed) => !gone.includes(typed.toLowerCase())),
    }));
}

export function settleOverrules(files: Files, turn: number, before: Snapshot, edited = ''): void {
  settleEvents(files, turn, before, edited);
  settleStoryVetoes(files, turn, before);
}
