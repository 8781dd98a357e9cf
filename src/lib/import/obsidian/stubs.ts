// Entries for the leaders and seats that a vault names but has no note for.
import type { EntryKind } from '../../../rules/ids.ts';
import { bareKey } from '../../campaign/directory.ts';
import type { Matches, SourceEntry } from '../matches.ts';
import { findWords, hasSecretWord } from '../words.ts';
import { withWikilinks } from './body.ts';
import { linkOf } from './finder.ts';
import { isOpenValue } from './keys.ts';
import type { Links, MatchedNote } from './links.ts';
import { nameFromSlug } from './names.ts';
import type { Statement } from './statements.ts';

const STUB = 'named:';
const TIES = { leader: 'people', seat: 'places' } as const;
const MOST_WORDS = 6;

/** "Old Mother Quill" is a name, and "a council of elders" or "Unknown" is not. */
function isName(text: string): boolean {
  const words = text.split(' ');
  return (
    words.length <= MOST_WORDS &&
    /^(the )?\p{Lu}[\p{L}\p{M}\p{N} '’.-]*$/u.test(text) &&
    !/^An? /.test(text) &&
    !/^\p{Ll}+$/u.test(words.at(-1) ?? '') &&
    !hasSecretWord(text) &&
    !findWords('nobody', text)
  );
}

/**
 * Only what players could already read on a public faction's page becomes an entry. One that an
 * earlier import made, and whose name has since been hidden, turns secret.
 */
export function stubsFor(
  statements: ReadonlyMap<MatchedNote, readonly Statement[]>,
  skipped: readonly string[],
  links: Links,
  matches: Matches,
): SourceEntry[] {
  const noted = new Set([...matches.bySource.values()].map(({ recorded }) => recorded));
  const earlier = matches.draft.record.entries.filter(
    (one) => one.source.startsWith(STUB) && !noted.has(one),
  );
  const unwanted = new Set(skipped.map(bareKey));
  const stubs = new Map<string, SourceEntry>();
  function add(kind: EntryKind, name: string, secret: boolean): void {
    const source = `${STUB}${kind}/${bareKey(name)}`;
    if (stubs.get(source)?.secret !== false)
      stubs.set(source, { source, kind, name, aliases: [], secret, marked: secret });
  }
  for (const [page, stated] of statements) {
    if (page.match.kind !== 'factions') continue;
    for (const [tie, kind] of Object.entries(TIES)) {
      const typed = page.note.properties.of(tie).map(withWikilinks);
      const named = [
        ...typed.map((value) => ({ value, secret: !isOpenValue(value, page, links) })),
        ...stated.filter((one) => one.tie === tie),
      ].map(({ value, secret }) => {
        const link = linkOf(value.replace(/^\[\[([^[\]]+)\]\]$/, '$1'));
        const name = (value.startsWith('[[') ? nameFromSlug(link.name) : link.path).replace(
          /\s+/g,
          ' ',
        );
        const entry = links.entry(link, page);
        const old = earlier.find(({ ref }) => ref === entry?.ref && ref.startsWith(kind));
        return { name, entry, old, secret: secret || page.match.hidden };
      });
      for (const { old, secret } of named) if (old) add(kind, old.name, secret);
      const [first] = named.filter(({ secret }) => !secret);
      if (
        first &&
        !named.some(({ entry, secret }) => entry && !secret) &&
        isName(first.name) &&
        !unwanted.has(bareKey(first.name))
      )
        add(kind, first.name.replace(/^the /, 'The '), false);
    }
  }
  return [...stubs.values()];
}
