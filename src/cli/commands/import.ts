import type { Command } from 'commander';
import { importCalendar } from '../../lib/import/calendar/index.ts';
import { importTable } from '../../lib/import/csv/index.ts';
import { OVERRULES, type Overrule } from '../../lib/import/ledger.ts';
import { damagedImages } from '../../lib/import/obsidian/damaged-images.ts';
import { importVault } from '../../lib/import/obsidian/index.ts';
import type { Destination } from '../../lib/import/stage.ts';
import { again, result } from '../terminal.ts';

type Options = Destination & Partial<Record<Overrule['as'], readonly string[]>>;

const IMPORTERS = { obsidian: importVault, csv: importTable, calendar: importCalendar };

export default async function importSource(
  what: keyof typeof IMPORTERS,
  source: string,
  options: Options,
  command: Command,
): Promise<void> {
  // The last kind that fits a note decides, so the narrower paths go last.
  const overrules = OVERRULES.flatMap((as) =>
    (options[as] ?? []).map((what) => ({ as, what })),
  ).sort((a, b) => a.what.split('/').length - b.what.split('/').length);
  if (what !== 'obsidian' && overrules[0])
    command.error(`error: --${overrules[0].as} is only for "import obsidian".`);
  const damaged = what === 'obsidian' ? await damagedImages(source) : [];
  result(
    ...IMPORTERS[what](source, { ...options, overrules, damaged }),
    '',
    `To see what players will see, run: ${again('dev', options.into)}`,
  );
}
