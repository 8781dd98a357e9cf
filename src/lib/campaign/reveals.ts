import { listed } from '../../rules/english.ts';
import { splitRef, type EntryRef } from '../../rules/ids.ts';
import type { AdjustedFact } from './adjusted-facts.ts';
import { bareKey, type Directory } from './directory.ts';
import { allItems } from './items.ts';
import { unlinked } from './loose/marks.ts';
import type { Source } from './problems.ts';
import type { Reading } from './reading.ts';
import { slugOf } from './slug.ts';
import { didYouMean, quoted } from './suggest.ts';
import { TIE_KINDS, type AnyEntry, type Reveal, type Tie, type TieField } from './types.ts';

interface Part {
  readonly part: NonNullable<Reveal['part']>;
  /** What a GM may call it; messages use the first. */
  readonly labels: readonly string[];
  readonly secret: boolean;
}

/** A tie goes by the other entry's names, by its key, or by both. */
function labelsOf(other: EntryRef, key: string, directory: Directory): string[] {
  const { id } = splitRef(other);
  const { name = id, aliases = [] } = directory.get(other) ?? {};
  return [name, id, key, `${key}/${name}`, ...aliases.map((alias) => alias.name)];
}

function tiesOf(entry: AnyEntry, directory: Directory): Part[] {
  const fields: Partial<Record<TieField, Tie | readonly Tie[] | null>> = entry as object;
  return (Object.keys(TIE_KINDS) as TieField[]).flatMap((field) =>
    [fields[field] ?? []].flat().map(({ id, secret }): Part => {
      const labels = labelsOf(`${TIE_KINDS[field]}/${id}`, field, directory);
      return { part: { type: 'tie', field, id }, labels, secret };
    }),
  );
}

/** A bond can arise in any turn's file, so whichever faction the label names is taken on trust. */
function bondsCalled(label: string, { ref }: AnyEntry, { directory, systems }: Reading): Part[] {
  return (ref.startsWith('factions/') ? systems : []).flatMap(({ id: system, secrets }) =>
    (secrets?.bonds?.revealedAs ?? [])
      .filter((opening) => label.toLowerCase().startsWith(`${opening} `))
      .flatMap((opening) => directory.find(unlinked(label.slice(opening.length + 1))))
      .map((found) => splitRef(found.ref))
      .filter(({ kind }) => kind === 'factions')
      .map(({ id }): Part => ({
        part: { type: 'bond', system, id },
        labels: [label],
        secret: true,
      })),
  );
}

function changesOf(
  { ref }: AnyEntry,
  changes: readonly AdjustedFact[],
  directory: Directory,
): Part[] {
  return changes
    .filter(({ owner }) => owner === ref)
    .map(({ keys, other, fact, tie: field, secret = false }) => {
      const tie = field && other && { field, id: splitRef(other).id };
      const names = other ? labelsOf(other, keys[0] ?? '', directory) : [];
      return { part: { type: 'change', fact, tie }, labels: [...names, ...keys], secret };
    });
}

function partsOf(entry: AnyEntry, { directory, systems }: Reading): Part[] {
  return [
    ...entry.secrets.map(({ label }): Part => ({
      part: { type: 'secret', name: label },
      labels: [label],
      secret: true,
    })),
    ...entry.facts.map(({ label, secret }): Part => ({
      part: { type: 'fact', name: label },
      labels: [label],
      secret,
    })),
    ...allItems(entry, systems).map(({ name, secret }): Part => ({
      part: { type: 'item', name },
      labels: [name],
      secret,
    })),
    ...tiesOf(entry, directory),
  ];
}

/** Cuts `Entry/label` at the slash that leaves an entry on its left, as names may have slashes. */
function splitTarget(typed: string, directory: Directory): { name: string; label: string | null } {
  const steps = typed.split('/');
  const ways = steps.slice(0, 6).map((_, index) => ({
    name: unlinked(steps.slice(0, index + 1).join('/')),
    label:
      steps
        .slice(index + 1)
        .join('/')
        .trim() || null,
  }));
  const known = ways.filter(({ name }) => directory.find(name).length > 0);
  // `people/Ide/label` must not be taken for a path that ends in an entry called "label".
  const folder = /^(factions|places|people|lore)\/./i.test(typed);
  return (folder ? known[0] : known.at(-1)) ?? ways[folder ? 1 : 0] ?? { name: typed, label: null };
}

/** What a turn's `reveal` names. A label can fit several parts, such as a seat that is also held. */
export function revealedBy(
  typed: string,
  at: Source,
  entries: ReadonlyMap<EntryRef, AnyEntry>,
  changes: readonly AdjustedFact[],
  reading: Reading,
): Pick<Reveal, 'ref' | 'part'>[] {
  const { directory, report } = reading;
  const { name, label } = splitTarget(typed, directory);
  const [found, second] = directory.find(name);
  if (!found || second) {
    const fault = directory.explain(name);
    if (fault) report(at, fault);
    return [];
  }
  const { ref } = found;
  const entry = entries.get(ref);
  const needless = (what: string, advice = ''): void =>
    report(at, `${what} is no secret, so there is nothing to reveal.${advice}`, 'warning');
  if (label === null) {
    const change = entry && changesOf(entry, changes, directory).find(({ secret }) => secret);
    const advice =
      change &&
      ` To reveal an adjustment, name it, as in ${quoted(`${entry?.name}/${change.labels[0]}`)}.`;
    if (entry?.secrecy === 'public') needless(quoted(entry.name), advice);
    return [{ ref, part: null }];
  }
  const parts = entry
    ? [
        ...partsOf(entry, reading),
        ...changesOf(entry, changes, directory),
        ...bondsCalled(label, entry, reading),
      ]
    : [];
  const key = slugOf(bareKey(label));
  const fitting = parts.filter(({ labels }) =>
    labels.some((other) => slugOf(bareKey(other)) === key),
  );
  const secrets = fitting.filter(({ secret }) => secret);
  if (fitting.length === 0) {
    const labels = parts.filter(({ secret }) => secret).map(({ labels: [first = ''] }) => first);
    const advice =
      labels.length > 0 ? `It has ${listed(labels.map(quoted), 'and')}.` : 'It has no secrets.';
    report(
      at,
      `${quoted(entry?.name ?? splitRef(ref).id)} has no secret called ${quoted(label)}. ${didYouMean(label, labels, advice)}`,
    );
  } else if (secrets.length === 0) needless(quoted(typed));
  // A labelled secret is revealed alone, though a tie may go by the same name.
  const labelled = secrets.filter(({ part }) => part.type === 'secret');
  return (labelled.length > 0 ? labelled : secrets).map(({ part }) => ({ ref, part }));
}
