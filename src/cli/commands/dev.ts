import { statSync } from 'node:fs';
import { CampaignError, refuse } from '../../lib/campaign/problems.ts';
import { composeEdition } from '../../lib/edition/compose.ts';
import type { Edition } from '../../lib/edition/index.ts';
import { siteHandouts } from '../../lib/print/handouts.ts';
import { serveSite } from '../../lib/site/serve.ts';
import { tidyUpOnSignals } from '../signals.ts';
import { aside, report, result } from '../terminal.ts';

export default async function dev(
  folder: string,
  { gm, port }: { readonly gm?: boolean; readonly port: number },
): Promise<void> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    refuse(folder, 'There is no such folder.');
  function compose(): Edition {
    try {
      const { edition, problems } = composeEdition(folder, { audience: gm ? 'gm' : 'players' });
      report(problems);
      return edition;
    } catch (error) {
      if (error instanceof CampaignError) report(error.problems);
      throw error;
    }
  }
  tidyUpOnSignals();
  aside('Starting the preview…');
  const { url } = await serveSite({
    folder,
    port,
    compose,
    handoutsOf: siteHandouts,
    async handout(edition, file) {
      const wanted = siteHandouts(edition).find((handout) => handout.file === file);
      const { printHandout } = await import('../../lib/print/print.ts');
      return wanted ? (await printHandout(edition, folder, wanted)).data : null;
    },
  });
  result(
    `Open ${url} for ${gm ? 'the GM edition' : "the players' wiki"}. It follows your files as you save them. Press Ctrl+C to stop.`,
  );
}
