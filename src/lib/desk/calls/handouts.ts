import { isDeepStrictEqual as same } from 'node:util';
import * as z from 'zod';
import { refuse } from '../../campaign/problems.ts';
import { editionOf } from '../../edition/compose.ts';
import { firstSeen } from '../../edition/first-seen.ts';
import { exclusively } from '../../files/index.ts';
import { MEMORY_FOLDER, readMemory } from '../../history/memory.ts';
import { HANDOUT_KINDS } from '../../print/handouts.ts';
import { chatMessages } from '../../publish/chat.ts';
import { readOutNews } from '../../publish/news.ts';
import { DEFAULT_FOLDERS } from '../../publish/output.ts';
import { call } from '../call.ts';
import type { Desk } from '../desk.ts';

function unseen({ snapshot, files }: Desk): string[] {
  const { edition } = editionOf(snapshot.sound().checked, 'table', { forecast: false });
  return firstSeen(edition, readMemory(files).shown).lines;
}

/** What there is to hand out. It throws what would keep it from players. */
export const handouts = call(z.object({}), (_, desk) => {
  const { edition } = desk.snapshot.sound();
  return {
    firstSeen: unseen(desk),
    issues: edition.months
      .filter(({ state }) => state !== 'ahead')
      .map(({ turn, number, name, state }) => ({ turn, number, name, state })),
    members: edition.people.filter(({ member }) => member).map(({ id, name }) => ({ id, name })),
  };
});

/** Putting news out is noted in files that nothing watches. */
async function puttingOut<Result>(desk: Desk, work: Promise<Result>): Promise<Result> {
  const result = await work;
  desk.refresh();
  return result;
}

/** A build or a print opens the folder by itself, and would follow a link that leads out of it. */
function refuseOutside({ files }: Desk, output: string): void {
  for (const folder of [output, MEMORY_FOLDER]) files.inside(folder);
}

/** As `hearsay print --only`. */
export const print = call(
  z.object({ only: z.enum(HANDOUT_KINDS), turn: z.int().optional(), gm: z.boolean() }),
  async (options, desk, progress) => {
    refuseOutside(desk, DEFAULT_FOLDERS.handouts[options.gm ? 'gm' : 'players']);
    await progress('Playing the turns');
    const { printCampaign } = await import('../../publish/print.ts');
    return puttingOut(desk, printCampaign(desk.folder, { ...options, onProgress: progress }));
  },
);

/** As `hearsay news --chat`. */
export const chat = call(
  z.object({ turn: z.int(), for: z.string().optional() }),
  async (choice, desk, progress) => {
    const reading = exclusively(desk.folder, () => readOutNews(desk.files, choice), progress);
    return (await puttingOut(desk, reading)).pages.flatMap(chatMessages);
  },
);

/** As `hearsay build`, if players would get just what the GM has `seen` listed. */
export const build = call(
  z.object({ seen: z.array(z.string()) }),
  async ({ seen }, desk, progress) => {
    refuseOutside(desk, DEFAULT_FOLDERS.site.players);
    await progress('Playing the turns');
    if (!same(seen, unseen(desk)))
      refuse('', 'What players would get has changed. Read the list again, and then build.');
    const { buildCampaign } = await import('../../publish/build.ts');
    return puttingOut(desk, buildCampaign(desk.folder, { onProgress: progress }));
  },
);
