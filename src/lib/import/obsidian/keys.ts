import { splitRef, type EntryKind } from '../../../rules/ids.ts';
import { isAsset } from '../../campaign/assets.ts';
import { bareKey, type Directory, type Listing } from '../../campaign/directory.ts';
import { LIMITS } from '../../campaign/limits.ts';
import { answerIn, keyMarking } from '../../campaign/vocabulary.ts';
import type { Keys } from '../merge.ts';
import type { ImportReport } from '../report.ts';
import type { Tied, Ties } from '../ties.ts';
import { targetsIn, WIKILINK, withWikilinks } from './body.ts';
import { linkOf } from './finder.ts';
import type { Images } from './images.ts';
import { namesKind, namesSort } from './kinds.ts';
import type { Links, MatchedNote } from './links.ts';
import { namesIn } from './properties.ts';
import { hasHidingTag } from './secret-sections.ts';
import type { Statement } from './statements.ts';
import type { GoalSecrecy } from '../record.ts';
import type { TieWord } from '../words.ts';
import { FACT_LABELS, findWords, hasSecretWord, keysFor, statusFor, switchOf } from '../words.ts';

interface VaultContext {
  readonly directory: Directory;
  /** What each note states in its text. */
  readonly statements: ReadonlyMap<MatchedNote, readonly Statement[]>;
  readonly goals: GoalSecrecy | undefined;
  readonly links: Links;
  readonly images: Images;
  readonly ties: Ties;
  readonly report: ImportReport;
  /** By a faction's ref, the places whose own notes say that it holds them. */
  readonly holdings: ReadonlyMap<string, readonly Tied[]>;
}

const MOST_GOALS = 6;

/** They only steer Obsidian and its plugins. */
const HOUSEKEEPING =
  /^(cssclass(es)?|banner.+|obsidianuimode|noteicon|icon|sticker|permalink|uid|dg.*)$/;

/** Whether a property says who may read the note, and no more. */
const isSwitch = (label: string, value: string): boolean =>
  switchOf(label) !== null && (answerIn(value) !== null || keyMarking(label, value) !== 'notes');

/** Whether players may read a property's value. */
export function isOpenValue(value: string, page: MatchedNote, links: Links): boolean {
  const aside = /\(.*/.exec(value)?.[0] ?? '';
  const isHinted = findWords('secretly', value) ?? findWords('really', aside);
  if (isHinted || hasSecretWord(aside) || hasHidingTag(value)) return false;
  return !links.exposes(value, targetsIn(value), page);
}

type Stated = Pick<VaultContext, 'directory' | 'statements'>;

/** The entries that a note's text ties it to. */
function statedTies(
  page: MatchedNote,
  tie: TieWord,
  kind: EntryKind,
  { directory, statements }: Stated,
): Tied[] {
  return (statements.get(page) ?? []).flatMap(({ value, secret, ...stated }) => {
    const [entry, other] = stated.tie === tie ? directory.find(value, [kind]) : [];
    return entry && !other && entry.ref !== page.match.ref ? { ...entry, covert: secret } : [];
  });
}

export function holdingsOf(
  pages: readonly MatchedNote[],
  links: Links,
  stated: Stated,
): Map<string, Tied[]> {
  const holdings = new Map<string, Tied[]>();
  for (const page of pages) {
    if (page.match.kind !== 'places' || page.match.state === 'deleted') continue;
    const [named] = page.note.properties
      .of('holder')
      .filter((value) => /^(\[\[[^[\]]+\]\]|[^[(]+)$/.test(value))
      .flatMap(namesIn)
      .flatMap((name) => links.entry(linkOf(name), page, 'factions') ?? []);
    const holder: Tied | undefined = named ?? statedTies(page, 'holder', 'factions', stated)[0];
    const place = { ...page.match, covert: holder?.covert };
    if (holder) holdings.set(holder.ref, [...(holdings.get(holder.ref) ?? []), place]);
  }
  return holdings;
}

/** Turns a note's properties into an entry's keys. Whatever has no key becomes a fact for the GM. */
export class KeyWriter {
  private readonly page: MatchedNote;
  private readonly context: VaultContext;
  private readonly rest: Map<string, { label: string; values: string[] }>;
  private readonly facts = new Map<string, unknown>();

  constructor(page: MatchedNote, context: VaultContext) {
    [this.page, this.context] = [page, context];
    this.rest = new Map(
      [...page.note.properties]
        .filter(
          ([key, { label, values }]) =>
            !HOUSEKEEPING.test(key) && !values.every((one) => isSwitch(label, one)),
        )
        .map(([key, { label, values }]) => [key, { label, values: values.map(withWikilinks) }]),
    );
  }

  keys(): Keys {
    const { match, note } = this.page;
    this.take(['name', 'title'], (value) => bareKey(value) === bareKey(match.given.name));
    this.take(['aliases', 'tags'], () => true);
    this.take(['type'], namesKind);
    const { tags } = note;
    const sort = tags.flatMap((tag) => tag.split('/')).find((word) => namesSort(word, match.kind));
    const [summary] = this.takeOpen(['summary'], 1);
    const keys = {
      aliases: match.freeAliases.map((name) => (this.isOpen(name) ? name : { name, secret: true })),
      kind: (this.words(['subtype']) ?? sort)?.toLowerCase(),
      summary,
      image: this.image(),
      status: this.status(),
      ...(match.kind === 'factions' && this.faction()),
      ...(match.kind === 'places' && this.place()),
      ...(match.kind === 'people' && this.person()),
      // Tags are a GM's own filing, such as #villain.
      tags: tags.filter((tag) => !namesKind(tag)).map((name) => ({ name, secret: true })),
    };
    for (const [key, label] of FACT_LABELS) this.show(label, [key]);
    for (const { label, values } of this.rest.values()) {
      if (values.length === 0) continue;
      const value = values.map((one) => this.context.links.rewrite(one, this.page)).join(', ');
      let free =
        label
          .replace(/[[\]%<]/g, '')
          .slice(0, 80)
          .trim() || 'Note';
      while (this.facts.has(free)) free += ' (more)';
      this.facts.set(free, { value: value.replace(/\s+/g, ' '), secret: true });
      const why = 'No tags, and none of these properties, which are facts for you alone';
      if (!match.hidden) this.context.report.seen(why, label);
    }
    return { ...keys, facts: Object.fromEntries(this.facts) };
  }

  private faction(): Keys {
    const { match, note } = this.page;
    const { ties, holdings } = this.context;
    const [leader] = this.entries(['leader'], 'people', 1);
    const [seat] = this.entries(['seat'], 'places', 1);
    const stated = statedTies(this.page, 'location', 'places', this.context);
    const isBase = !seat && (note.properties.of('seat', 'location').length || stated.length) === 1;
    const [base] = isBase ? this.entries(['location'], 'places', 1) : [];
    const [parent] = this.entries(['parent'], 'factions', 1, (other) => ties.nest(match, other));
    const holds = [
      ...this.entries(['holds'], 'places', Infinity, (place) => ties.hold(match, place)),
      ...(holdings.get(match.ref) ?? []).filter((place) => ties.hold(match, place)),
    ];
    const allies = this.entries(['allies'], 'factions');
    // Someone or somewhere without a note is still worth naming.
    if (!leader) this.show('Leader', ['leader'], 1);
    if (!seat) this.show('Seat', ['seat'], 1);
    return {
      leader: this.tie(leader),
      seat: this.tie(seat ?? base),
      parent: this.tie(parent),
      holds: holds
        .filter((place) => holds.find(({ ref }) => ref === place.ref) === place)
        .map((place) => this.tie(place)),
      attitudes: ties.attitudes(match, allies, this.entries(['rivals'], 'factions')),
      goals: this.goals(this.context.goals === 'public' && !match.hidden),
    };
  }

  private place(): Keys {
    const { match } = this.page;
    const fits = (other: Listing): boolean =>
      other.ref !== match.ref && this.context.ties.nest(match, other);
    const [within] = this.entries(['within'], 'places', 1, fits);
    if (!within) this.show('Lies in', ['within'], 1);
    this.show('Ruler', ['leader']);
    this.entries(['holder'], 'factions', 1);
    return { in: this.tie(within) };
  }

  private person(): Keys {
    const [faction] = this.entries(['faction'], 'factions', 1);
    const [place] = this.entries(['place', 'within'], 'places', 1);
    return {
      role: this.words(['role']),
      faction: this.tie(faction),
      place: this.tie(place),
      pronouns: this.words(['pronouns']),
      goals: this.goals(false),
    };
  }

  /** Takes values out of the properties that are left. */
  private take(keys: string[], accepts: (value: string) => boolean, most = Infinity): string[] {
    const taken: string[] = [];
    for (const property of keysFor(...keys).flatMap((key) => this.rest.get(key) ?? [])) {
      property.values = property.values.filter(
        (value) => !(taken.length < most && accepts(value) && taken.push(value)),
      );
    }
    return taken;
  }

  /** Takes the values that players may read, with their links written for the campaign. */
  private takeOpen(keys: string[], most?: number): string[] {
    const values = this.take(keys, (value) => this.isOpen(value), most);
    return values.map((value) => this.context.links.rewrite(value, this.page));
  }

  private isOpen(value: string): boolean {
    return isOpenValue(value, this.page, this.context.links);
  }

  /**
   * From the properties, and then from the text. A property that says more than names, such as
   * "[[Ann]] (secretly)", is not a plain tie.
   */
  private entries(
    keys: string[],
    kind: EntryKind,
    most = Infinity,
    accepts: (entry: Listing) => boolean = () => true,
  ): Tied[] {
    const { links } = this.context;
    for (const property of keysFor(...keys).flatMap((key) => this.rest.get(key) ?? [])) {
      property.values = property.values.flatMap((value) => {
        const listed = /^(\s*\[\[[^[\]]+\]\][\s,;]*)+$/.test(value);
        if (listed) return targetsIn(value).map((target) => `[[${target}]]`);
        return value.includes('[[') || links.entry(linkOf(value), this.page, kind)
          ? [value]
          : value.split(/\s*[,;]\s*/);
      });
    }
    const found: Tied[] = [];
    const isTie = (value: string): boolean => {
      const link = linkOf(value.replace(/^\[\[([^[\]]+)\]\]$/, '$1'));
      const entry = link.path && !link.path.includes('[[') && links.entry(link, this.page, kind);
      return Boolean(
        entry && splitRef(entry.ref).kind === kind && accepts(entry) && found.push(entry),
      );
    };
    this.take(keys, isTie, most);
    const tie = (keys.includes('within') ? 'location' : keys[0]) as TieWord;
    for (const entry of statedTies(this.page, tie, kind, this.context)) {
      const isNew = found.length < most && found.every(({ ref }) => ref !== entry.ref);
      if (isNew && accepts(entry)) found.push(entry);
    }
    return found;
  }

  private tie(other: Tied | undefined): unknown {
    return this.context.ties.to(this.page.match, other);
  }

  /** Makes a public fact of some properties. */
  private show(label: string, keys: string[], most?: number): void {
    const texts = [this.facts.get(label) ?? [], this.takeOpen(keys, most)].flat();
    if (texts.length > 0) this.facts.set(label, texts.join(', '));
  }

  private words(keys: string[]): string | undefined {
    const isPlain = (text: string): boolean =>
      text.length < 100 && !hasSecretWord(text) && !findWords('storyRole', text);
    const [value] = this.take(keys, (text) => isPlain(text) && this.isOpen(text), 1);
    return value?.replace(WIKILINK, (_, __, to: string) => linkOf(to).label || linkOf(to).name);
  }

  /** Those in the text are as secret as their words, unless the GM has said that all are. */
  private goals(showsProperties: boolean): unknown[] {
    const { links, statements, goals, directory } = this.context;
    const typed = this.take(['goals'], (value) => value.length < LIMITS.nameLength).map((goal) => ({
      name: links.rewrite(goal, this.page),
      secret: !(showsProperties && this.isOpen(goal) && !findWords('tableTalk', goal)),
    }));
    const byName = (link: string, _: string, target: string): string => {
      const { path, label } = linkOf(target);
      const found = directory.find(label);
      return found.length === 1 && found[0]?.ref === path && !found[0].hidden ? label : link;
    };
    const stated = (this.page.match.kind === 'factions' ? (statements.get(this.page) ?? []) : [])
      .filter(({ tie }) => tie === 'goals')
      .slice(0, MOST_GOALS)
      .map(({ value, secret }) => ({
        name: value.replace(WIKILINK, byName),
        secret: secret || goals === 'secret',
      }));
    const distinct = new Map([...typed, ...stated].map((goal) => [bareKey(goal.name), goal]));
    return [...distinct.values()].map(({ name, secret }) => (secret ? { name, secret } : name));
  }

  private status(): string | undefined {
    const statusOf = (value: string): string | undefined => statusFor(this.page.match.kind, value);
    const [value = ''] = this.take(['status'], (text) => statusOf(text) !== undefined, 1);
    return statusOf(value) === 'active' ? undefined : statusOf(value);
  }

  private image(): string | undefined {
    const { images } = this.context;
    const pathOf = (value: string): string => linkOf(namesIn(value)[0] ?? '').path;
    const isImage = (value: string): boolean =>
      isAsset('image', pathOf(value)) && !/^https?:/i.test(value);
    this.take(['banner'], (value) => answerIn(value) !== null);
    const [file] = this.take(['image'], isImage).flatMap(
      (value) => images.find(pathOf(value), this.page.path) ?? [],
    );
    const open = file && !this.context.links.exposes('', [file], this.page);
    return open ? images.store(file) : undefined;
  }
}
