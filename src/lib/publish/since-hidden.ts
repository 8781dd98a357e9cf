import { join } from 'node:path';
import { listed } from '../../rules/english.ts';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import type { Problem } from '../campaign/problems.ts';
import type { Campaign, Entry } from '../campaign/types.ts';
import { fingerprint } from '../chronicle/fingerprint.ts';
import type { Edition } from '../edition/index.ts';
import { entriesOf } from '../site/routes.ts';
import { DEFAULT_FOLDERS, emptyOutput, shownIn, type Destination } from './output.ts';

const OTHER = {
  site: { kind: 'handouts', command: 'print' },
  handouts: { kind: 'site', command: 'build' },
} as const;

export const marksOfEntries = (edition: Edition): string[] =>
  entriesOf(edition).map(({ ref }) => fingerprint(ref));

/** `build` does not remake the handouts, nor `print` the wiki, so each empties the other's folder of a new secret. */
export function withdrawHidden(
  campaign: Campaign,
  edition: Edition,
  made: Destination['kind'],
): Problem[] {
  const { kind, command } = OTHER[made];
  const file = DEFAULT_FOLDERS[kind].players;
  const folder = join(campaign.files.root, file);
  const before = new Set(shownIn(folder));
  const open = new Set(entriesOf(edition).map(({ ref }) => ref));
  const names = ENTRY_KINDS.flatMap((each): readonly Entry[] => campaign[each])
    .filter(({ ref }) => !open.has(ref) && before.has(fingerprint(ref)))
    .map(({ name }) => `"${name}"`);
  if (names.length === 0) return [];
  emptyOutput(folder);
  const message = `This folder was made before you hid ${listed(names, 'and')}, so Hearsay has taken its files out. Run "hearsay ${command}" to make them again.`;
  return [{ file, severity: 'warning', message }];
}
