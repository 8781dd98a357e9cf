import { join } from 'node:path';
import { listed } from '../../rules/english.ts';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import type { Problem } from '../campaign/problems.ts';
import type { Campaign, Entry } from '../campaign/types.ts';
import { fingerprint } from '../chronicle/fingerprint.ts';
import type { Edition } from '../edition/index.ts';
import { entriesOf } from '../site/routes.ts';
import { DEFAULT_FOLDERS, shownIn, type Destination } from './output.ts';

const OTHER = {
  site: { kind: 'handouts', command: 'print' },
  handouts: { kind: 'site', command: 'build' },
} as const;

export const marksOfEntries = (edition: Edition): string[] =>
  entriesOf(edition).map(({ ref }) => fingerprint(ref));

/** `build` leaves the handouts as they were, and `print` the wiki, with whatever was not yet secret. */
export function sinceHidden(
  campaign: Campaign,
  edition: Edition,
  made: Destination['kind'],
): Problem[] {
  const { kind, command } = OTHER[made];
  const file = DEFAULT_FOLDERS[kind].players;
  const before = new Set(shownIn(join(campaign.files.root, file)));
  const open = new Set(entriesOf(edition).map(({ ref }) => ref));
  const names = ENTRY_KINDS.flatMap((each): readonly Entry[] => campaign[each])
    .filter(({ ref }) => !open.has(ref) && before.has(fingerprint(ref)))
    .map(({ name }) => `"${name}"`);
  if (names.length === 0) return [];
  const message = `This folder was made before you hid ${listed(names, 'and')}. Run "hearsay ${command}" before players get anything from it.`;
  return [{ file, severity: 'warning', message }];
}
