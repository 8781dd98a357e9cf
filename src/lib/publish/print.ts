import { join } from 'node:path';
import { refuse, sortProblems, stopOnErrors } from '../campaign/problems.ts';
import { didYouMean } from '../campaign/suggest.ts';
import { editionOf } from '../edition/compose.ts';
import type { Edition, FactionPage } from '../edition/index.ts';
import { monthNumbered } from '../edition/lookup.ts';
import { reviewCampaign } from '../edition/review.ts';
import { exclusively } from '../files/index.ts';
import { tableHandouts, type HandoutKind } from '../print/handouts.ts';
import { spells } from '../view/naming.ts';
import { DEFAULT_FOLDERS, replaceOutput } from './output.ts';
import { drawHandouts, noteShown, type Output, type OutputOptions } from './put-out.ts';

export interface PrintOptions extends OutputOptions {
  readonly turn?: number | undefined;
  readonly only?: HandoutKind | undefined;
  /** Its id, name or alias. */
  readonly faction?: string | undefined;
}

function factionCalled({ factions, audience }: Edition, typed: string): FactionPage {
  const found =
    factions.find(({ id, name }) => spells(typed, id) || spells(typed, name)) ??
    factions.find(({ aliases }) => aliases.some(({ text }) => spells(typed, text)));
  const hint = didYouMean(
    typed,
    factions.map(({ name }) => name),
    audience === 'gm' ? '' : 'For a secret one, add --gm.',
  );
  return (
    found ??
    refuse('campaign.yaml', `This edition has no faction called "${typed}". ${hint}`.trim())
  );
}

/** Makes the PDFs for the table. Throws a `CampaignError`, and then leaves the last ones as they were. */
export function printCampaign(folder: string, options: PrintOptions = {}): Promise<Output> {
  return exclusively(folder, () => print(folder, options), options.onProgress);
}

async function print(folder: string, options: PrintOptions): Promise<Output> {
  const { gm = false, turn, only, onProgress } = options;
  const audience = gm ? 'gm' : 'players';
  const out = options.out ?? join(folder, DEFAULT_FOLDERS.handouts[audience]);
  const review = reviewCampaign(folder);
  const { edition, problems } = editionOf(review, audience, { forecast: false });
  const month = turn === undefined ? edition.months.at(-1) : monthNumbered(edition, turn);
  const faction =
    options.faction === undefined ? undefined : factionCalled(edition, options.faction).id;
  const handouts = tableHandouts(edition, { turn, only, faction });
  if (handouts.length === 0) {
    const why =
      !gm && (only === 'report' || only === 'rumor-table')
        ? 'That kind is for the GM alone, so add --gm.'
        : month?.state === 'running' && only === 'newsletter'
          ? "A month's newsletter comes out when the month is over."
          : 'The campaign has nothing of that kind yet.';
    refuse('campaign.yaml', `There is nothing to print. ${why}`);
  }
  return replaceOutput(
    { path: out, campaign: folder, audience, kind: 'handouts' },
    async (into) => {
      onProgress?.(`Setting ${handouts.length === 1 ? 'one PDF' : `${handouts.length} PDFs`}`);
      problems.push(...(await drawHandouts(edition, folder, handouts, into)));
      stopOnErrors(problems);
      // A sheet and the book carry news up to today.
      const through = Math.max(
        ...handouts.map((handout) => ('turn' in handout ? handout.turn : edition.months.length)),
      );
      if (!gm) problems.push(...noteShown(review, through, null).problems);
      return { out, handouts: handouts.map(({ file }) => file), problems: sortProblems(problems) };
    },
  );
}
