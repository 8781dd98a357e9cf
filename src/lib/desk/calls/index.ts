import * as files from './files.ts';
import * as forms from './forms.ts';
import * as handouts from './handouts.ts';
import { allow, overview, undo } from './overview.ts';
import * as paper from './paper.ts';
import { secrets } from './secrets.ts';
import * as start from './start.ts';
import * as table from './table.ts';
import * as turn from './turn.ts';
import * as world from './world.ts';

/** All that the desk's pages can ask for, by name. */
export const CALLS = {
  overview,
  secrets,
  undo,
  allow,
  ...forms,
  ...files,
  ...start,
  ...world,
  ...turn,
  ...paper,
  ...table,
  ...handouts,
};

export type Calls = typeof CALLS;
