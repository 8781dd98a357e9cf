import type { Item } from '../../../rules/fields.ts';
import { refTo, type EntryRef } from '../../../rules/ids.ts';
import { goalWords, stemsIn, type Word } from '../goal-words.ts';
import type { Campaign, Faction, Person, Place } from '../types.ts';

export type Entries = Pick<Campaign, 'factions' | 'places' | 'people'>;

/** Words of a goal that stand for an entry. `end` is the index after the last. */
export interface Mention {
  readonly ref: EntryRef;
  readonly start: number;
  readonly end: number;
  /** They name an asset of a faction or a feature of a place, and not the entry itself. */
  readonly part: boolean;
}

type Index = Map<string, Set<EntryRef>>;

const LONGEST_NAME = 8;

function add(index: Index, key: string, ref: EntryRef): void {
  if (key) index.set(key, (index.get(key) ?? new Set<EntryRef>()).add(ref));
}

function keyOf(text: string): string {
  const stems = stemsIn(text);
  return stems.slice(['the', 'a', 'an'].includes(stems[0] ?? '') ? 1 : 0).join(' ');
}

/** Finds entries in a goal's words. */
export class Mentions {
  private readonly names: Index = new Map();
  private readonly kinds: Index = new Map();
  private readonly parts: Index = new Map();
  /** Single words of names, and of factions' kinds. */
  private readonly words: Index = new Map();
  private readonly sides = new Map<EntryRef, EntryRef>();

  /** Without `secrets` nothing hidden is found, so that no secret's wording shows in a public goal. */
  constructor({ factions, places, people }: Entries, secrets: boolean) {
    const { links, articles, rule } = goalWords();
    const open = (items: readonly Item[]): string[] =>
      items.flatMap(({ name, secret }) => (secrets || !secret ? name : []));
    const all: (Faction | Place | Person)[] = [...factions, ...places, ...people];
    for (const entry of all.filter(({ secrecy }) => secrets || secrecy === 'public')) {
      const { ref, name, aliases, kind } = entry;
      for (const each of [name, ...open(aliases)]) add(this.names, keyOf(each), ref);
      for (const each of [kind, 'role' in entry && entry.role])
        add(this.kinds, keyOf(each || ''), ref);
      const parts = 'assets' in entry ? entry.assets : 'features' in entry ? entry.features : [];
      for (const each of open(parts)) add(this.parts, keyOf(each), ref);
      // "The realm" is whoever rules, and not the one faction that is an elven realm.
      const sort = stemsIn(('assets' in entry && kind) || '').filter((stem) => !rule.has(stem));
      const stems = [...stemsIn(name), ...sort];
      for (const stem of stems)
        if (!links.has(stem) && !articles.has(stem)) add(this.words, stem, ref);
      if ('role' in entry && entry.faction)
        this.sides.set(ref, refTo('factions', entry.faction.id));
      if ('assets' in entry && entry.leader) this.sides.set(refTo('people', entry.leader.id), ref);
    }
  }

  /** From left to right, the longest that fits at each word. */
  in(words: readonly Word[], from: number): Mention[] {
    const found: Mention[] = [];
    for (let start = from; start < words.length;) {
      const mention =
        this.linkAt(words, start) ?? this.phraseAt(words, start) ?? this.wordsAt(words, start);
      if (mention) found.push(mention);
      start = mention?.end ?? start + 1;
    }
    return found;
  }

  private linkAt(words: readonly Word[], start: number): Mention | null {
    const ref = words[start]?.link;
    let end = start;
    while (ref && words[end]?.link === ref) end++;
    return ref ? { ref, start, end, part: false } : null;
  }

  private phraseAt(words: readonly Word[], start: number): Mention | null {
    for (let end = Math.min(words.length, start + LONGEST_NAME); end > start; end--) {
      const key = words
        .slice(start, end)
        .map(({ stem }) => stem)
        .join(' ');
      const named = this.only(this.names.get(key));
      if (named) return { ref: named, start, end, part: false };
      if (!isDefinite(words, start)) continue;
      const [kind, part] = [this.kinds, this.parts].map((index) => this.only(index.get(key)));
      // "The mirrors" are more than the one place that is a mirror.
      const one = kind && (kind.startsWith('factions') || !words[end - 1]?.plural);
      const ref = one ? kind : part;
      if (ref) return { ref, start, end, part: !one };
    }
    return null;
  }

  /** Part of a name or a kind: "the Duke", "Varn", "the Ironpeak dwarves". */
  private wordsAt(words: readonly Word[], start: number): Mention | null {
    const first = words[start];
    if (!first || !(first.capital || isDefinite(words, start))) return null;
    // "The Ashen Crown" is not the Crown.
    if (start > 1 && words[start - 1]?.capital && !isDefinite(words, start)) return null;
    let [end, fits] = [start, this.words.get(first.stem) ?? new Set<EntryRef>()];
    for (let next = [...fits]; next.length > 0;) {
      fits = new Set(next);
      const also = this.words.get(words[++end]?.stem ?? '');
      next = next.filter((ref) => also?.has(ref));
    }
    const ref = this.only(fits);
    return ref && !words[end]?.capital ? { ref, start, end, part: false } : null;
  }

  /** The one entry that fits. A faction stands for its own people who share its name. */
  private only(refs: ReadonlySet<EntryRef> = new Set()): EntryRef | undefined {
    const distinct = [...refs].filter((ref) => !refs.has(this.sides.get(ref) as EntryRef));
    return distinct.length === 1 ? distinct[0] : undefined;
  }
}

/** "The dragon" is one that we know, and "a dragon" is any. */
function isDefinite(words: readonly Word[], start: number): boolean {
  const before = words[start - 1];
  return Boolean(before && (before.possessive || goalWords().articles.has(before.stem)));
}
