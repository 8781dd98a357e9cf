import * as files from './files.ts';
import * as forms from './forms.ts';
import { allow, overview, undo } from './overview.ts';

/** All that the desk's pages can ask for, by name. */
export const CALLS = { overview, undo, allow, ...forms, ...files };

export type Calls = typeof CALLS;
