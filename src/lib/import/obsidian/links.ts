import type { EntryKind } from '../../../rules/ids.ts';
import { isAsset } from '../../campaign/assets.ts';
import { bareKey, type Listing } from '../../campaign/directory.ts';
import type { Berth, Roster } from '../roster.ts';
import { writeBlocks } from './blocks.ts';
import { Finder, linkOf, type Findable, type Link } from './finder.ts';
import type { Images } from './images.ts';
import { soundsHidden } from './secrecy.ts';
import type { Note } from './vault.ts';

/** A note with its place in the campaign. */
export interface Page extends Findable {
  readonly note: Note;
  readonly berth: Berth;
}

const WIKILINK = /(!?)\[\[([^[\]\n]+)\]\]/g;
const OTHER_FILE =
  /\.(pdf|mp[34]|m4a|wav|ogg|flac|webm|mov|mkv|bmp|tiff?|heic|canvas|base|excalidraw)$/i;
/** The most texts that one embed may draw in, and the most embeds in a note. */
const MOST_EMBEDS = 20;
const LONGEST_NAME = 8;

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];
/** A single word is a name only with its capital. */
const keyOf = (words: readonly string[]): string =>
  words.length > 1 ? words.join(' ').toLowerCase() : words.join('');
const nameKeyOf = (name: string): string => keyOf(wordsIn(name.replace(/^the\s+/i, '')));
const inSecretFolder = (path: string): boolean => path.split('/').slice(0, -1).some(soundsHidden);

export const targetsIn = (text: string): string[] =>
  [...text.matchAll(WIKILINK)].map(([, , target = '']) => target);

/** Follows a vault's links, writes them for the campaign, and knows which lead to secrets. */
export class Links {
  readonly absent = new Set<string>();
  private readonly finder: Finder<Page>;
  private readonly roster: Roster;
  private readonly images: Images;
  private readonly secretNames = new Set<string>();
  private readonly embedded = new Map<Page, string[]>();
  private readonly weights = new Map<Page, number>();

  /** `withheld` are the paths of notes that did not come. */
  constructor(pages: readonly Page[], withheld: readonly string[], roster: Roster, images: Images) {
    [this.finder, this.roster, this.images] = [new Finder(pages), roster, images];
    const paths = [...withheld];
    for (const page of pages) {
      const { body, properties } = page.note;
      const embeds: string[] = [];
      body.write(writeBlocks(body.blocks).join('\n'), (target, embed) => {
        paths.push(linkOf(target).path);
        if (embed) embeds.push(target);
        return '';
      });
      this.embedded.set(page, embeds);
      for (const { values } of properties.values())
        for (const target of values.flatMap(targetsIn)) paths.push(linkOf(target).path);
    }
    const namesOf = ({ name, aliases }: Listing): string[] => [
      name,
      ...aliases.map((alias) => alias.name),
    ];
    // Lore such as "Ideas" has no name that a sentence could give away.
    const secrets = [...roster.listings, ...pages.map(({ berth }) => berth)]
      .filter(({ hidden }) => hidden)
      .flatMap((listing) =>
        namesOf(listing).filter((name) => !listing.ref.startsWith('lore') || name.includes(' ')),
      );
    // A link's path shows that a note is secret even when the note is not here.
    const absent = paths
      .filter((path) => inSecretFolder(path) && !isAsset('image', path))
      .map((path) => linkOf(path).name);
    for (const name of [...secrets, ...absent]) this.secretNames.add(nameKeyOf(name));
    for (const { name, hidden } of roster.listings)
      if (!hidden) this.secretNames.delete(nameKeyOf(name));
  }

  /** The entry that a link leads to: a note of the vault, or else one that the campaign has. */
  entry(link: Link, from: Page, kind?: EntryKind): Listing | undefined {
    const page = link.path
      ? this.finder.find(link.path, from.path, ({ berth }) => !kind || berth.kind === kind)
      : from;
    if (page) return page.berth.standing === 'deleted' ? undefined : page.berth;
    const found = this.roster.directory.find(link.name, kind && [kind]);
    return found.length === 1 ? found[0] : found.find(({ hidden }) => hidden);
  }

  /** Whether some words name a secret other than the note itself, or link to one. */
  exposes(text: string, targets: readonly string[], from: Page): boolean {
    const own = from.berth.hidden ? [from.berth.name, ...from.aliases].map(nameKeyOf) : [];
    const isSecret = (key: string): boolean => this.secretNames.has(key) && !own.includes(key);
    const words = wordsIn(text);
    for (let at = 0; at < words.length && this.secretNames.size > 0; at++)
      for (let end = at + 1; end <= Math.min(at + LONGEST_NAME, words.length); end++)
        if (isSecret(keyOf(words.slice(at, end)))) return true;
    return targets.map(linkOf).some((link) => {
      if (isAsset('image', link.path))
        return !from.berth.hidden && inSecretFolder(this.images.find(link.path, from.path) ?? '');
      const entry = this.entry(link, from);
      return entry
        ? entry.hidden && entry.ref !== from.berth.ref
        : isSecret(nameKeyOf(link.name)) || inSecretFolder(link.path);
    });
  }

  /** Whether an embed has nothing to show. */
  isDead(target: string, from: Page): boolean {
    const link = linkOf(target);
    if (isAsset('image', link.path)) return !this.images.find(link.path, from.path);
    return !this.entry(link, from);
  }

  /** A link to a note that is absent becomes its plain name. */
  write(target: string, embed: boolean, from: Page): string {
    const link = linkOf(target);
    const { path, name, heading, label } = link;
    if (isAsset('image', path)) {
      const file = embed ? this.images.find(path, from.path) : undefined;
      const asset = file && this.images.store(file);
      // Themes read sizes and positions there, such as "300" or "cover hm-sm".
      const caption = /^[a-z\d\s+-]*$/.test(label) ? '' : label;
      return asset ? `![[${asset}${caption ? `|${caption}` : ''}]]` : embed ? '' : label;
    }
    const entry = this.entry(link, from);
    const section = heading.startsWith('^') ? '' : heading;
    if (!entry) {
      if (!OTHER_FILE.test(path)) this.absent.add(bareKey(name));
      return label || name;
    }
    const address = this.roster.address(entry);
    // A file may be called "Reach (Faction)" or "reach" only to tell it from another.
    const byFile =
      this.finder.find(path, from.path)?.note.stem === name &&
      bareKey(name) !== bareKey(entry.name);
    const text = label || (path ? (byFile ? entry.name : name) : section) || entry.name;
    if (entry.ref === from.berth.ref && !section) return text;
    const whole = `${address}${section ? `#${section}` : ''}`;
    if (embed && section === heading && this.mayEmbed(link, from)) return `![[${whole}]]`;
    return text === address ? `[[${whole}]]` : `[[${whole}|${text.replace(/[[\]]/g, '')}]]`;
  }

  /** A property's value, with its links written for the campaign. */
  rewrite(value: string, from: Page): string {
    return value.replace(WIKILINK, (_, __, target: string) => this.write(target, false, from));
  }

  private mayEmbed({ path }: Link, from: Page): boolean {
    const page = path ? this.finder.find(path, from.path) : undefined;
    return (
      page !== undefined &&
      this.pagesIn(from).length <= MOST_EMBEDS &&
      this.weight(page, 0) <= MOST_EMBEDS
    );
  }

  private pagesIn(page: Page): Page[] {
    return (this.embedded.get(page) ?? []).flatMap(
      (target) => this.finder.find(linkOf(target).path, page.path) ?? [],
    );
  }

  /** How many texts a note draws in. One that comes back to itself has no end. */
  private weight(page: Page, depth: number): number {
    if (!this.weights.has(page)) {
      this.weights.set(page, Infinity);
      if (depth < MOST_EMBEDS)
        this.weights.set(
          page,
          this.pagesIn(page).reduce((total, inner) => total + 1 + this.weight(inner, depth + 1), 0),
        );
    }
    return this.weights.get(page) ?? Infinity;
  }
}
