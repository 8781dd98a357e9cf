import { sameName } from '../../rules/english.ts';
import { refuse } from '../campaign/problems.ts';
import { didYouMean } from '../campaign/suggest.ts';
import type { Edition, FactionPage } from '../edition/index.ts';
import { monthNumbered } from '../edition/lookup.ts';
import { tableHandouts, type Handout, type HandoutKind } from '../print/handouts.ts';
import { writeDrawings } from './drawings/write.ts';
import { withOwnLinks } from './own-pages.ts';
import { drawingsOf, publish, type Output, type OutputOptions, type Publisher } from './publish.ts';

export interface PrintOptions extends OutputOptions {
  readonly turn?: number | undefined;
  readonly only?: HandoutKind | undefined;
  /** Its id, name or alias. */
  readonly faction?: string | undefined;
}

function factionCalled({ factions, audience }: Edition, typed: string): FactionPage {
  const found =
    factions.find(({ id, name }) => sameName(typed, id) || sameName(typed, name)) ??
    factions.find(({ aliases }) => aliases.some(({ text }) => sameName(typed, text)));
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

function handoutsAsked(edition: Edition, options: PrintOptions): Handout[] {
  const { gm, turn, only } = options;
  const month = turn === undefined ? edition.months.at(-1) : monthNumbered(edition, turn);
  const faction =
    options.faction === undefined ? undefined : factionCalled(edition, options.faction).id;
  const handouts = tableHandouts(edition, { turn, only, faction });
  if (handouts.length === 0) {
    const why =
      !gm && (only === 'report' || only === 'rumor-table')
        ? 'That kind is for the GM alone, so add --gm.'
        : month?.state === 'running' && only === 'newsletter'
          ? "A turn's newsletter comes out when the turn is over."
          : 'The campaign has nothing of that kind yet.';
    refuse('campaign.yaml', `There is nothing to print. ${why}`);
  }
  return handouts;
}

/** Makes the PDFs for the table. Throws a `CampaignError`, and then leaves the last ones as they were. */
export async function printCampaign(folder: string, options: PrintOptions = {}): Promise<Output> {
  const publisher: Publisher = {
    kind: 'handouts',
    handoutsOf: (edition, members) => handoutsAsked(withOwnLinks(edition, members), options),
    async draw({ edition, handouts, members }, means) {
      options.onProgress?.(
        `Setting ${handouts.length === 1 ? 'one PDF' : `${handouts.length} PDFs`}`,
      );
      const { drawings, problems } = drawingsOf(withOwnLinks(edition, members), folder);
      const tasks = new Map(handouts.map((handout) => [handout.file, { handout }]));
      await writeDrawings(drawings, tasks, means);
      return problems;
    },
  };
  const { out, handouts, problems } = await publish(folder, publisher, options);
  return { out, handouts, problems };
}
