import { listed } from '../../rules/english.ts';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import { editYaml, type Edit } from '../campaign/editor/index.ts';
import { frontMatterIn, isMarkdown } from '../campaign/front-matter.ts';
import { Pieces } from '../campaign/markdown/scan.ts';
import { SourceText } from '../campaign/written.ts';
import { entriesOf, isNewlyMarked, isWritable, type Match, type Matches } from './matches.ts';
import { hashesOf, mergeKeys, valueAt, type Keys, type Merge } from './merge.ts';
import { hashOf, type ImportRecord, type RecordedEntry } from './record.ts';
import { counted } from './report.ts';

/** An entry's keys as its source has them. One without a value takes back what came before. */
type Incoming = Map<Match, Record<string, unknown>>;

const KIND_WORDS = {
  factions: ['faction', 'factions'],
  places: ['place', 'places'],
  people: ['person', 'people'],
  lore: ['lore entry', 'lore entries'],
} as const;
const TIE_KEYS = [
  'goals',
  'leader',
  'seat',
  'holds',
  'parent',
  'attitudes',
  'faction',
  'place',
  'in',
];
const HIDE: Edit = { op: 'set', path: ['secret'], value: true, after: 'name' };

function tally(matches: readonly Match[]): string {
  const counts = ENTRY_KINDS.flatMap((kind) => {
    const { length } = matches.filter((match) => match.kind === kind);
    return length > 0 ? [counted(length, KIND_WORDS[kind][0], KIND_WORDS[kind][1])] : [];
  });
  return listed(counts, 'and');
}

/** An imported text holds its secrets in comments and in `[!gm]` callouts. */
const hiddenSentences = (text: unknown): string[] =>
  [...String(text ?? '').matchAll(/%%([^]*?)%%|> \[!gm\]((?:\n>.*)*)/g)]
    .flatMap(([, comment, callout]) => (comment ?? callout ?? '').split(/\n|(?<=[.!?]) /))
    .map((sentence) => sentence.replace(/^[\s>#*+-]+|\s+$/g, ''))
    .filter((sentence) => sentence.length > 8);

/** Hides, in a text that the GM has edited, the sentences that the source has newly hidden. */
function hideInEditedText({ stored, recorded }: Match, fresh: unknown): Edit[] {
  const [own, pieces] = [String(stored?.['description'] ?? ''), new Pieces()];
  const open = pieces.restore(pieces.lift(own, 'markdown')).replace(/> \[!gm\](\n>.*)*/g, '');
  const text = [...new Set(hiddenSentences(fresh))]
    .filter((sentence) => !recorded?.hidden?.includes(hashOf(sentence)) && open.includes(sentence))
    // Unlike %%, this cannot end a comment that the same words already stand in.
    .reduce((whole, sentence) => whole.replaceAll(sentence, '<!-- $& -->'), own);
  return text === own ? [] : [{ op: 'set', path: ['description'], value: text }];
}

/** Hides, in a key that the GM has edited, the goals and ties that the source has as secrets. */
function hideInEditedKey({ stored }: Match, key: string, fresh: unknown): Edit[] {
  const own = valueAt(stored, key);
  const hide = (path: (string | number)[], short: string): Edit[] => [
    { op: 'wrap', path, key: short },
    { op: 'set', path: [...path, 'secret'], value: true },
  ];
  const isSecret = (item: unknown): boolean => valueAt(item, 'secret') === true;
  if (key === 'attitudes') {
    return Object.entries(own ?? {})
      .filter(([name, value]) => isSecret(valueAt(fresh, name)) && !isSecret(value))
      .flatMap(([name]) => hide([key, name], 'is'));
  }
  const nameOf = (item: unknown): unknown => valueAt(item, 'name') ?? item;
  const secrets = [fresh].flat().filter(isSecret).map(nameOf);
  return [own]
    .flat()
    .flatMap((item, at) =>
      item && secrets.includes(nameOf(item)) && !isSecret(item)
        ? hide(Array.isArray(own) ? [key, at] : [key], 'name')
        : [],
    );
}

function mergeEntry(match: Match, keys: Keys): Merge {
  const { edits, contested } = mergeKeys(match.stored, match.recorded?.keys ?? {}, keys);
  if (keys['secret'] && isNewlyMarked(match)) edits.push(HIDE);
  if (contested.includes('description'))
    edits.push(...hideInEditedText(match, keys['description']));
  for (const key of contested.filter((one) => TIE_KEYS.includes(one)))
    edits.push(...hideInEditedKey(match, key, keys[key]));
  const asBody = (edit: Edit): Edit =>
    isMarkdown(match.file) && 'value' in edit && edit.path?.[0] === 'description'
      ? { op: 'body', text: String(edit.value ?? '') }
      : edit;
  return { edits: edits.map(asBody), contested: contested.filter((key) => key !== 'secret') };
}

/** The key at the top under which a line of a file stands. */
function keyAt(source: SourceText, line: number): string | undefined {
  const head = isMarkdown(source.file) && frontMatterIn(source);
  if (head && line >= source.at(head.body).line) return 'description';
  const above = source.text.split('\n').slice(0, line);
  return above.findLast((text) => /^\w+:/.test(text))?.split(':')[0];
}

/** Whatever the loader refuses is left out, key by key, until the campaign is sound. */
function writeUntilSound(incoming: Incoming, { draft }: Matches): void {
  const { files, report } = draft;
  const byFile = new Map(
    [...incoming].map(([match, keys]) => {
      const before = match.state === 'new' ? '' : files.text(match.file);
      return [match.file, { match, keys, before }];
    }),
  );
  for (let due = new Set(byFile.values()); due.size > 0;) {
    for (const { match, keys, before } of due) {
      const text = editYaml(match.file, before, mergeEntry(match, keys).edits);
      if (text !== before || files.changes.has(match.file)) files.write(match.file, text);
    }
    due = new Set();
    const errors = draft.check();
    for (const { file, line = 1, message } of errors) {
      const entry = byFile.get(file);
      const key = entry && keyAt(new SourceText(file, files.text(file)), line);
      if (!entry || !key || key === 'secret' || entry.keys[key] === undefined) continue;
      entry.keys[key] = undefined;
      due.add(entry);
      report.left(`The "${key}" of ${file}. ${message}`);
    }
    if (errors.length > 0 && due.size === 0)
      draft.giveUp(errors, 'It would have caused these problems.');
  }
}

/** The GM may have moved an imported entry into a file of their own. */
function hideMoved({ bySource, entries, draft: { files } }: Matches): void {
  const places = [...bySource.values()]
    .filter((match) => match.state === 'own' && match.recorded && isNewlyMarked(match))
    .flatMap(({ ref }) => entries.get(ref)?.locate([]) ?? []);
  for (const file of new Set(places.map((at) => at.file))) {
    const edits = places.filter((at) => at.file === file).map((at) => ({ ...HIDE, at }));
    files.write(file, editYaml(file, files.text(file), edits));
  }
}

function reportOn(incoming: Incoming, { bySource, entries, draft }: Matches): void {
  const { report, files } = draft;
  const after = entriesOf(draft.sound());
  const present = [...bySource.values()].filter(({ state }) => state !== 'deleted');
  const fresh = present.filter(({ state }) => state === 'new');
  const open = present.filter(({ ref }) => after.get(ref)?.secrecy === 'public');
  if (fresh.length > 0) report.came(tally(fresh));
  else if (!present.some(({ file }) => files.changes.has(file))) report.came('Nothing new');
  for (const match of bySource.values()) {
    const { state, name, file, ref, given } = match;
    const { contested } = mergeEntry(match, incoming.get(match) ?? {});
    const isOpen = after.get(ref)?.secrecy === 'public';
    if (state === 'imported' && files.changes.has(file)) report.came('Changes to', name);
    if (state === 'own') report.kept('Entries of your own with the same name', name);
    if (state === 'deleted') report.kept('Deleted by you, and not brought back', name);
    if (contested.length > 0)
      report.kept('Where the source now says something else', `${file} (${contested.join(', ')})`);
    if (isOpen && given.marked) report.look('Secret in the source, but public in your files', file);
    if (!isOpen && entries.get(ref)?.secrecy === 'public')
      report.look('Public until now, and hidden by this import', name);
  }
  report.seen(open.length > 0 ? `Pages for ${tally(open)}` : 'No page from this source');
  const hidden = present.length - open.length;
  if (hidden > 0) report.seen(`Nothing of ${counted(hidden, 'secret entry', 'secret entries')}`);
}

function recordWith(incoming: Incoming, { bySource, importer, draft }: Matches): ImportRecord {
  const renewed = [...incoming].map(([{ given, ref, file, recorded }, keys]): RecordedEntry => {
    const unsaid = Object.entries(recorded?.keys ?? {}).filter(([key]) => !(key in keys));
    const { source, name, marked, content } = given;
    const hidden = hiddenSentences(keys['description']).map(hashOf);
    const hashes = { ...Object.fromEntries(unsaid), ...hashesOf(keys) };
    return { importer, source, name, ref, file, keys: hashes, content, hidden, marked };
  });
  const matched = new Map([...bySource.values()].map((match) => [match.recorded, match]));
  const others = draft.record.entries.filter((old) => !incoming.has(matched.get(old) as Match));
  for (const old of others) {
    if (old.importer === importer && !matched.has(old) && draft.files.has(old.file))
      draft.report.kept('Imported earlier, and not in this import', old.file);
  }
  return { ...draft.record, entries: [...others, ...renewed] };
}

/** Writes a source's entries into the draft, and records what the source gave. */
export function writeEntries(matches: Matches, keysOf: (match: Match) => Keys): void {
  const isEmpty = (value: unknown): boolean =>
    typeof value === 'object' && Object.keys(value ?? {}).length === 0;
  const incoming: Incoming = new Map();
  for (const match of [...matches.bySource.values()].filter(isWritable)) {
    const pairs = Object.entries(keysOf(match));
    incoming.set(
      match,
      Object.fromEntries(pairs.map(([key, value]) => [key, isEmpty(value) ? undefined : value])),
    );
  }
  hideMoved(matches);
  // The loader tells a namesake from a stray copy by the record.
  matches.draft.writeRecord(recordWith(incoming, matches));
  if (incoming.size === 0) matches.draft.check();
  writeUntilSound(incoming, matches);
  reportOn(incoming, matches);
  Object.assign(matches.draft.record, recordWith(incoming, matches));
}
