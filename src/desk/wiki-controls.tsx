import type { ComponentType } from 'preact';
import { screenUrl } from './address.ts';
import { overview } from './state.ts';

export interface WikiControl {
  /** The control goes last in each element of a GM page that this finds. */
  readonly selector: string;
  readonly Control: ComponentType<{ readonly element: HTMLElement }>;
}

const EditEntry: WikiControl['Control'] = () => {
  const entry = overview.value.entries.find(({ url }) => url === location.pathname);
  if (!entry || entry.born) return null;
  return (
    <a class="desk-button small" href={screenUrl(`world/${entry.ref}`)}>
      Edit
    </a>
  );
};

const ADDS: Readonly<Record<string, readonly [kind: string, words: string]>> = {
  '/factions/': ['factions', 'Add a faction'],
  '/gazetteer/': ['places', 'Add a place'],
  '/people/': ['people', 'Add a person'],
  '/lore/': ['lore', 'Add lore'],
};

const AddEntry: WikiControl['Control'] = () => {
  const [kind, words] = ADDS[location.pathname] ?? [];
  return kind ? (
    <a class="desk-button" href={screenUrl(`world/new/${kind}`)}>
      {words}
    </a>
  ) : null;
};

const MovePins: WikiControl['Control'] = () => (
  <a class="desk-button" href={screenUrl('world/map')}>
    Move the pins
  </a>
);

const EditIssue: WikiControl['Control'] = () => {
  const turn = /^\/news\/(\d+)\/$/.exec(location.pathname)?.[1];
  return turn ? (
    <a class="desk-button" href={screenUrl(`paper/${turn}`)}>
      Edit this issue
    </a>
  ) : null;
};

export const WIKI_CONTROLS: readonly WikiControl[] = [
  { selector: '.entry-head .kicker', Control: EditEntry },
  { selector: '.page-title', Control: AddEntry },
  { selector: '.masthead', Control: EditIssue },
  { selector: 'figure.map', Control: MovePins },
];
