import { importMap } from './azgaar/index.ts';
import { importCalendar } from './calendar/index.ts';
import { importTable } from './csv/index.ts';
import { importVault } from './obsidian/index.ts';

/** By the word that follows `hearsay import`. */
export const IMPORTERS = {
  obsidian: importVault,
  csv: importTable,
  calendar: importCalendar,
  azgaar: importMap,
};
