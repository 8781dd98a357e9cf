import type { ComponentType } from 'preact';

export interface ScreenProps {
  /** What follows the screen's name in the address. */
  readonly rest: string;
}

interface Screen {
  readonly title: string;
  /** It has a link in the bar. */
  readonly inBar?: true;
  readonly load: () => Promise<{ default: ComponentType<ScreenProps> }>;
}

/** By the name that follows `/desk/`, in the order of the bar. */
export const SCREENS: Readonly<Record<string, Screen>> = {
  world: { title: 'World', inBar: true, load: () => import('./screens/World.tsx') },
  after: { title: 'After a game', inBar: true, load: () => import('./screens/After.tsx') },
  paper: { title: 'Edit the paper', inBar: true, load: () => import('./screens/Paper.tsx') },
  'hand-out': { title: 'Hand it out', inBar: true, load: () => import('./screens/HandOut.tsx') },
  table: { title: 'At the table', inBar: true, load: () => import('./screens/Table.tsx') },
  problems: { title: 'Problems', load: () => import('./screens/Problems.tsx') },
  changes: { title: 'Changes', load: () => import('./screens/Changes.tsx') },
  file: { title: 'File', load: () => import('./screens/File.tsx') },
  help: { title: 'Help', load: () => import('./screens/Help.tsx') },
  start: { title: 'Start a campaign', load: () => import('./screens/Start.tsx') },
};
