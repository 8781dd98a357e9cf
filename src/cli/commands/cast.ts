import { Directory } from '../../lib/campaign/directory.ts';
import { loadCampaign } from '../../lib/campaign/load.ts';
import { refuse } from '../../lib/campaign/problems.ts';
import type { Campaign } from '../../lib/campaign/types.ts';
import { DiskFiles, type Files } from '../../lib/files/index.ts';
import { lengthsOf, readLocked } from '../../lib/history/locked.ts';
import { castLines, castOf, CROWD, setCast } from '../../lib/start/cast.ts';
import { changeCampaign } from '../change.ts';
import { pickCast } from '../pick-cast.ts';
import { again, json, result } from '../terminal.ts';

interface Options {
  readonly play?: readonly string[];
  readonly pick?: boolean;
  readonly suggested?: boolean;
  readonly all?: boolean;
  readonly json?: boolean;
}

const load = (files: Files): Campaign =>
  loadCampaign(files, { lockedTurns: lengthsOf(readLocked(files)) }).campaign;

function refsOf(names: readonly string[], { factions }: Campaign, folder: string): string[] {
  const directory = new Directory(factions.map((faction) => ({ ...faction, hidden: false })));
  return names.map((name) => {
    const [found, other] = directory.find(name, ['factions']);
    return found && !other
      ? found.ref
      : refuse(folder, directory.explain(name, ['factions']) ?? '');
  });
}

async function chosen(
  campaign: Campaign,
  folder: string,
  options: Options,
): Promise<string[] | null> {
  const members = castOf(campaign);
  if (options.play) return refsOf(options.play, campaign, folder);
  if (options.all || options.suggested)
    return members.filter(({ suggested }) => options.all || suggested).map(({ ref }) => ref);
  if (!options.pick || members.length === 0) return null;
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    refuse(folder, '--pick needs a terminal. Name each faction with --play instead.');
  return pickCast(members);
}

export function changeCast(folder: string, playing: readonly string[]): Promise<void> {
  return changeCampaign(folder, (draft) => {
    setCast(load(draft), playing);
    return castLines(castOf(load(draft)));
  });
}

export default async function cast(folder: string, options: Options): Promise<void> {
  const campaign = load(new DiskFiles(folder));
  const playing = await chosen(campaign, folder, options);
  if (playing) return changeCast(folder, playing);
  const members = castOf(campaign);
  if (options.json) return json({ factions: members });
  if (members.length === 0)
    return result('There is no faction yet. To make some, run: hearsay generate factions 5');
  result(...castLines(members, Infinity));
  if (members.filter(({ takesTurns }) => takesTurns).length > CROWD)
    result('', `To pick the few that take turns, run: ${again('cast', folder, '--pick')}`);
}
