import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { go, screenUrl } from '../address.ts';
import { hasDraft } from '../drafts.ts';
import { Form } from '../forms/Form.tsx';
import { KIND_NAMES } from '../forms/words.ts';
import type { ScreenProps } from '../screens.ts';
import { act, overview, type Overview } from '../state.ts';
import { Attitudes } from './world/Attitudes.tsx';
import { BringIn } from './world/BringIn.tsx';
import { Cast } from './world/Cast.tsx';
import { Factions } from './world/Factions.tsx';
import { PinMap } from './world/PinMap.tsx';

type Entry = Overview['entries'][number];

const GROUPS: readonly {
  name: string;
  heading: string;
  one: string;
  holds: (entry: Entry) => boolean;
}[] = [
  ...Object.entries(KIND_NAMES).map(([name, { one, many }]) => ({
    name,
    heading: many,
    one,
    holds: ({ kind, member }: Entry) => kind === name && !member,
  })),
  { name: 'party', heading: 'The party', one: 'party member', holds: ({ member }) => member },
];

const TOOLS: Readonly<Record<string, readonly [title: string, View?: ComponentType]>> = {
  '': ['Overview', Factions],
  cast: ['Who takes turns', Cast],
  settings: ['Settings'],
  map: ['Map', PinMap],
  attitudes: ['Attitudes', Attitudes],
  more: ['Import or generate', BringIn],
};

/** A longer list is for the filter. */
const MOST_LISTED = 200;

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function Index({ rest }: ScreenProps): VNode {
  const [filter, setFilter] = useState('');
  const { entries, problems } = overview.value;
  const troubled = new Set(
    problems.filter(({ severity }) => severity !== 'notice').map(({ form }) => form),
  );
  useEffect(() => {
    const here = document.querySelector<HTMLElement>('.desk-index [aria-current]');
    const list = here?.closest('nav');
    if (here && list && here.getBoundingClientRect().bottom > list.getBoundingClientRect().bottom)
      list.scrollBy(
        0,
        here.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 2,
      );
  }, [rest]);
  const found = entries.filter(({ name, born }) => !born && plain(name).includes(plain(filter)));
  const link = (path: string, words: string, secret = false): VNode => (
    <li key={path}>
      <a href={screenUrl(`world/${path}`)} aria-current={path === rest ? 'page' : undefined}>
        <span>{words}</span>
        {secret && <span class="mark secret-mark">secret</span>}
        {hasDraft(path) && <span class="mark warning">not saved</span>}
        {troubled.has(path) && <span class="mark error">problem</span>}
      </a>
    </li>
  );
  return (
    <nav class="desk-index" aria-label="The world">
      <ul>{Object.entries(TOOLS).map(([path, [words]]) => link(path, words))}</ul>
      <input
        type="search"
        aria-label="Find an entry"
        placeholder="Find an entry"
        value={filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      {GROUPS.map(({ name, heading, one, holds }) => {
        const own = found.filter(holds);
        return (
          <>
            <p class="heading">
              <span>{heading}</span>
              <a href={screenUrl(`world/new/${name}`)} aria-label={`Add a ${one}`}>
                Add
              </a>
            </p>
            {own.length > 0 && (
              <ul aria-label={heading}>
                {own.slice(0, MOST_LISTED).map(({ ref, name, secret }) => link(ref, name, secret))}
              </ul>
            )}
            {own.length > MOST_LISTED && (
              <p class="about">And {own.length - MOST_LISTED} more. Type a name to find one.</p>
            )}
          </>
        );
      })}
    </nav>
  );
}

function Pane({ rest: id }: ScreenProps): VNode {
  const entry = overview.value.entries.find(({ ref }) => ref === id);
  const group = GROUPS.find(({ name }) => id === `new/${name}`);
  const turn = /^turns\/(\d+)$/.exec(id)?.[1];
  const heading =
    entry?.name ??
    (group
      ? `A new ${group.one}`
      : turn
        ? `Turn ${turn}`
        : id === 'settings'
          ? 'Settings'
          : 'Not here');
  async function remove(): Promise<void> {
    const { problems } = await act('remove', { id }, { doing: 'Removing' });
    if (!problems) go(screenUrl('world'));
  }
  return (
    <>
      <header class="desk-title">
        <h1>{heading}</h1>
        {entry?.url && <a href={entry.url}>See its page</a>}
      </header>
      <Form
        id={id}
        onSaved={(saved) => saved !== id && go(screenUrl(`world/${saved}`), { replace: true })}
      >
        {entry && (
          <button type="button" class="desk-button" onClick={() => void remove()}>
            Remove this {KIND_NAMES[entry.kind].one}
          </button>
        )}
      </Form>
    </>
  );
}

export default function World({ rest }: ScreenProps): VNode {
  const View = Object.hasOwn(TOOLS, rest) && TOOLS[rest]?.[1];
  return (
    <div class="desk-split">
      <Index rest={rest} />
      <div data-arrive tabIndex={-1}>
        {View ? <View /> : <Pane rest={rest} />}
      </div>
    </div>
  );
}
