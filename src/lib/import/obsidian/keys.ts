import { splitRef, type EntryKind } from '../../../rules/ids.ts';
import { isAsset } from '../../campaign/assets.ts';
import { bareKey, type Listing } from '../../campaign/directory.ts';
import { LIMITS } from '../../campaign/limits.ts';
import { looseKey } from '../../campaign/slug.ts';
import type { Keys } from '../editable.ts';
import type { Ties, WrittenTie } from '../ties.ts';
import { withWikilinks } from './body.ts';
import { linkOf } from './finder.ts';
import type { Images } from './images.ts';
import { targetsIn, type Links, type Page } from './links.ts';
import { FACT_LABELS, HOUSEKEEPING, MEANINGS, STORY_ROLE } from './meanings.ts';
import { soundsHidden, wordsOf } from './secrecy.ts';
import { isSecrecyMark, namesKind, namesSort, tagsOf } from './sorting.ts';

export interface Surroundings {
  readonly links: Links;
  readonly images: Images;
  readonly ties: Ties;
  /** By a faction's ref, the places whose own notes say that it holds them. */
  readonly dominions: ReadonlyMap<string, readonly Listing[]>;
}

const STATUSES: Readonly<Record<string, Readonly<Record<string, RegExp>>>> = {
  factions: {
    active: /^active$/,
    fallen: /^(fallen|destroyed|disbanded|defunct|dissolved|extinct)$/,
  },
  people: {
    active: /^(active|alive|healthy|living)$/,
    dead: /^(dead|deceased|killed)$/,
    missing: /^missing$/,
    captive: /^(captive|captured|imprisoned)$/,
    retired: /^retired$/,
  },
};

/** The names in a value: its links, or else its plain words. */
export function namesIn(value: string): string[] {
  const targets = targetsIn(withWikilinks(value));
  return targets.length > 0 ? targets : [value];
}

/** Turns a note's properties into an entry's keys. Whatever has no key becomes a fact for the GM. */
export class KeyWriter {
  /** The properties that only the GM will see. */
  readonly unknown: string[] = [];
  private readonly page: Page;
  private readonly around: Surroundings;
  private readonly rest: Map<string, { label: string; values: string[] }>;
  private readonly facts = new Map<string, unknown>();

  constructor(page: Page, around: Surroundings) {
    [this.page, this.around] = [page, around];
    this.rest = new Map(
      [...page.note.properties]
        .filter(([key, { values }]) => !HOUSEKEEPING.test(key) && !isSecrecyMark(key, values))
        .map(([key, { label, values }]) => [key, { label, values: values.map(withWikilinks) }]),
    );
  }

  keys(): Keys {
    const { berth, note } = this.page;
    this.take(['name', 'title'], (value) => bareKey(value) === bareKey(berth.claim.name));
    this.take([...MEANINGS.aliases, ...MEANINGS.tags], () => true);
    this.take(MEANINGS.type, namesKind);
    const tags = tagsOf(note);
    const sort = tags.flatMap((tag) => tag.split('/')).find((word) => namesSort(word, berth.kind));
    const aliases = berth.claim.aliases.filter((alias) =>
      berth.aliases.some(({ name }) => name === alias),
    );
    const keys = {
      name: berth.claim.name,
      secret: berth.claim.secret,
      aliases: aliases.map((name) => (this.isOpen(name) ? name : { name, secret: true })),
      kind: (this.words(MEANINGS.subtype) ?? sort)?.toLowerCase(),
      summary: this.line([...MEANINGS.summary, ...MEANINGS.description]),
      image: this.image(),
      status: this.status(),
      ...{ factions: this.faction, places: this.place, people: this.person, lore: () => ({}) }[
        berth.kind
      ].call(this),
      // Tags are a GM's own filing, such as #villain.
      tags: tags.filter((tag) => !namesKind(tag)).map((name) => ({ name, secret: true })),
    };
    for (const [key, label] of FACT_LABELS)
      this.show(
        label,
        this.take([key], (value) => this.isOpen(value)),
      );
    for (const { label, values } of this.rest.values()) {
      if (values.length === 0) continue;
      const value = values.map((one) => this.around.links.rewrite(one, this.page)).join(', ');
      let free =
        label
          .replace(/[[\]%<]/g, '')
          .slice(0, 80)
          .trim() || 'Note';
      while (this.facts.has(free)) free += ' (more)';
      this.facts.set(free, { value: value.replace(/\s+/g, ' '), secret: true });
      this.unknown.push(label);
    }
    return { ...keys, facts: Object.fromEntries(this.facts) };
  }

  private faction(): Keys {
    const { berth } = this.page;
    const { ties, dominions } = this.around;
    const [leader] = this.entries(MEANINGS.leader, 'people', 1);
    const [seat] = this.entries(MEANINGS.seat, 'places', 1);
    const [base] =
      seat || this.count(MEANINGS.seat) + this.count(['location']) !== 1
        ? []
        : this.entries(['location'], 'places', 1);
    const [parent] = this.entries(MEANINGS.parent, 'factions', 1, (other) =>
      ties.nest(berth, other),
    );
    const holds = [
      ...this.entries(MEANINGS.holds, 'places', Infinity, (place) => ties.hold(berth, place)),
      ...(dominions.get(berth.ref) ?? []).filter((place) => ties.hold(berth, place)),
    ];
    if (!leader) this.showAbsent('Leader', MEANINGS.leader);
    if (!seat) this.showAbsent('Seat', MEANINGS.seat);
    return {
      leader: this.tie(leader),
      seat: this.tie(seat ?? base),
      parent: this.tie(parent),
      holds: [...new Map(holds.map((place) => [place.ref, this.tie(place)])).values()],
      attitudes: ties.attitudes(
        berth,
        this.entries(MEANINGS.allies, 'factions'),
        this.entries(MEANINGS.rivals, 'factions'),
      ),
      goals: this.goals(),
    };
  }

  private place(): Keys {
    const { berth } = this.page;
    const [within] = this.entries(
      MEANINGS.within,
      'places',
      1,
      (other) => other.ref !== berth.ref && this.around.ties.nest(berth, other),
    );
    if (!within) this.showAbsent('Lies in', MEANINGS.within);
    this.show(
      'Ruler',
      this.take(MEANINGS.leader, (value) => this.isOpen(value)),
    );
    this.entries(MEANINGS.holder, 'factions', 1);
    return { in: this.tie(within) };
  }

  private person(): Keys {
    const [faction] = this.entries(MEANINGS.faction, 'factions', 1);
    const [place] = this.entries(MEANINGS.place, 'places', 1);
    return {
      role: this.words(MEANINGS.role),
      faction: this.tie(faction),
      place: this.tie(place),
      pronouns: this.words(MEANINGS.pronouns),
      goals: this.goals(),
    };
  }

  /** Takes values out of the properties that are left. */
  private take(
    keys: readonly string[],
    accepts: (value: string) => boolean,
    most = Infinity,
  ): string[] {
    const taken: string[] = [];
    for (const property of keys.flatMap((key) => this.rest.get(key) ?? [])) {
      property.values = property.values.filter(
        (value) => !(taken.length < most && accepts(value) && taken.push(value)),
      );
    }
    return taken;
  }

  private count(keys: readonly string[]): number {
    return this.page.note.properties.of(...keys).length;
  }

  private isOpen(value: string): boolean {
    const marked = /\((secret|hidden|[gd]m|really|actually)|\bsecretly\b|#secret/i.test(value);
    return !marked && !this.around.links.exposes(value, targetsIn(value), this.page);
  }

  /** A value that says more than names, such as "[[Ann]] (secretly)", is not a plain tie. */
  private entries(
    keys: readonly string[],
    kind: EntryKind,
    most = Infinity,
    accepts: (entry: Listing) => boolean = () => true,
  ): Listing[] {
    const { links } = this.around;
    for (const property of keys.flatMap((key) => this.rest.get(key) ?? [])) {
      property.values = property.values.flatMap((value) => {
        const listed = /^(\s*\[\[[^[\]]+\]\][\s,;]*)+$/.test(value);
        if (listed) return targetsIn(value).map((target) => `[[${target}]]`);
        return value.includes('[[') || links.entry(linkOf(value), this.page, kind)
          ? [value]
          : value.split(/\s*[,;]\s*/);
      });
    }
    const found: Listing[] = [];
    const isTie = (value: string): boolean => {
      const link = linkOf(value.replace(/^\[\[([^[\]]+)\]\]$/, '$1'));
      const entry = link.path && !link.path.includes('[[') && links.entry(link, this.page, kind);
      return Boolean(
        entry && splitRef(entry.ref).kind === kind && accepts(entry) && found.push(entry),
      );
    };
    this.take(keys, isTie, most);
    return found;
  }

  private tie(other: Listing | undefined): WrittenTie | undefined {
    return other && this.around.ties.to(other, other.hidden && !this.page.berth.hidden);
  }

  private show(label: string, values: readonly string[]): void {
    const texts = values.map((value) => this.around.links.rewrite(value, this.page));
    if (texts.length > 0)
      this.facts.set(label, [this.facts.get(label) ?? [], texts].flat().join(', '));
  }

  /** Someone or somewhere without a note is still worth naming. */
  private showAbsent(label: string, keys: readonly string[]): void {
    this.show(
      label,
      this.take(keys, (value) => this.isOpen(value), 1),
    );
  }

  private line(keys: readonly string[]): string | undefined {
    const [value] = this.take(keys, (text) => this.isOpen(text), 1);
    return value && this.around.links.rewrite(value, this.page);
  }

  private words(keys: readonly string[]): string | undefined {
    const isPlain = (text: string): boolean =>
      text.length < 100 && !soundsHidden(text) && !STORY_ROLE.test(text);
    const [value] = this.take(keys, (text) => isPlain(text) && this.isOpen(text), 1);
    return value?.replace(
      /\[\[([^[\]]+)\]\]/g,
      (_, target: string) => linkOf(target).label || linkOf(target).name,
    );
  }

  private goals(): unknown[] {
    return this.take(MEANINGS.goals, (value) => value.length < LIMITS.nameLength).map((goal) => ({
      name: this.around.links.rewrite(goal, this.page),
      secret: true,
    }));
  }

  private status(): string | undefined {
    const choices = Object.entries(STATUSES[this.page.berth.kind] ?? {});
    const statusOf = (value: string): string | undefined =>
      choices.find(([, words]) => words.test(wordsOf(value)))?.[0];
    const [value = ''] = this.take(MEANINGS.status, (text) => statusOf(text) !== undefined, 1);
    return statusOf(value) === 'active' ? undefined : statusOf(value);
  }

  private image(): string | undefined {
    const { images } = this.around;
    const pathOf = (value: string): string => linkOf(namesIn(value)[0] ?? '').path;
    const isImage = (value: string): boolean =>
      isAsset('image', pathOf(value)) && !/^https?:/i.test(value);
    this.take(['banner'], (value) => ['on', 'off', 'true', 'false'].includes(looseKey(value)));
    const [file] = this.take(MEANINGS.image, isImage).flatMap(
      (value) => images.find(pathOf(value), this.page.path) ?? [],
    );
    const open = file && !this.around.links.exposes('', [file], this.page);
    return (open && images.store(file)) || undefined;
  }
}
