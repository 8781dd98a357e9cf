import { withoutThe } from '../../../rules/english.ts';
import type { EntryKind } from '../../../rules/ids.ts';
import { isAsset } from '../../campaign/assets.ts';
import { bareKey, type Listing } from '../../campaign/directory.ts';
import { readPictureLabel } from '../../campaign/markdown/picture-label.ts';
import { formsOf, wordsOf } from '../../campaign/secret-names.ts';
import { nearest } from '../../campaign/suggest.ts';
import type { Match, Matches } from '../matches.ts';
import { targetsIn, WIKILINK } from './body.ts';
import { embedsWithin } from './embeds.ts';
import { Finder, linkOf, type Findable, type Link } from './finder.ts';
import type { Images } from './images.ts';
import { looksSecret } from './marks.ts';
import { isSlug } from './names.ts';
import type { Note } from './vault.ts';

/** A note with its place in the campaign. */
export interface MatchedNote extends Findable {
  readonly note: Note;
  readonly match: Match;
}

const OTHER_FILE =
  /\.(pdf|mp[34]|m4a|wav|ogg|flac|webm|mov|mkv|bmp|tiff?|heic|canvas|base|excalidraw)$/i;
/** The most texts that one embed may draw in, and the most embeds in a note. */
const MOST_EMBEDS = 20;
const LONGEST_NAME = 8;

/** A single word is a name only with its capital. */
function keyOf([first = '', ...rest]: readonly string[]): string {
  if (rest.length > 0) return [first, ...rest].join(' ').toLowerCase();
  return first.slice(0, 1) + first.slice(1).toLowerCase();
}

const nameKeyOf = (name: string): string => keyOf(formsOf(withoutThe(name)).at(-1) ?? []);
const inSecretFolder = (path: string): boolean => path.split('/').slice(0, -1).some(looksSecret);

/** Follows a vault's links, writes them for the campaign, and knows which lead to secrets. */
export class Links {
  readonly absent = new Set<string>();
  private readonly finder: Finder<MatchedNote>;
  private readonly matches: Matches;
  private readonly images: Images;
  private readonly secretNames = new Set<string>();
  private readonly weights = new Map<MatchedNote, number>();

  /** `withheld` are the names of secret notes that did not come. */
  constructor(pages: readonly MatchedNote[], withheld: string[], matches: Matches, images: Images) {
    [this.finder, this.matches, this.images] = [new Finder(pages), matches, images];
    const targets = pages.flatMap(({ note: { body, properties } }) => [
      ...body.links.map(({ target }) => target),
      ...[...properties.values()].flatMap(({ values }) => values.flatMap(targetsIn)),
    ]);
    const secrets = [...matches.listings, ...pages.map(({ match }) => match)]
      .filter(({ hidden }) => hidden)
      .flatMap(({ name, aliases }) => [name, ...aliases.map((alias) => alias.name)]);
    // A link's path shows that a note is secret even when the note is not here.
    const absent = targets
      .map(linkOf)
      .filter(({ path }) => inSecretFolder(path) && !isAsset('image', path))
      .map(({ name }) => name);
    for (const name of [...secrets, ...absent, ...withheld]) this.secretNames.add(nameKeyOf(name));
    for (const { name, hidden } of matches.listings)
      if (!hidden) this.secretNames.delete(nameKeyOf(name));
  }

  /** The entry that a link leads to: a note of the vault, or else one that the campaign has. */
  entry(link: Link, from: MatchedNote, kind?: EntryKind): Listing | undefined {
    const page = link.path
      ? this.finder.find(link.path, from.path, ({ match }) => !kind || match.kind === kind)
      : from;
    if (page) return page.match.state === 'deleted' ? undefined : page.match;
    const found = this.matches.directory.find(link.name, kind && [kind]);
    return found.length === 1 ? found[0] : found.find(({ hidden }) => hidden);
  }

  /** Whether some words name a secret other than the note itself, or link to one. */
  exposes(text: string, targets: readonly string[], from: MatchedNote): boolean {
    const own = from.match.hidden ? [from.match.name, ...from.aliases].map(nameKeyOf) : [];
    const isSecret = (key: string): boolean => this.secretNames.has(key) && !own.includes(key);
    const words = wordsOf(text);
    for (let at = 0; at < words.length && this.secretNames.size > 0; at++)
      for (let end = at + 1; end <= Math.min(at + LONGEST_NAME, words.length); end++)
        if (isSecret(keyOf(words.slice(at, end)))) return true;
    return targets.map(linkOf).some((link) => {
      if (isAsset('image', link.path))
        return !from.match.hidden && inSecretFolder(this.images.find(link.path, from.path) ?? '');
      const entry = this.entry(link, from);
      if (entry) return entry.hidden && entry.ref !== from.match.ref;
      // A link to nothing becomes plain text, which a slip of the hand must not make of a secret.
      return isSecret(nearest(link.name, this.secretNames) ?? '') || inSecretFolder(link.path);
    });
  }

  /** Whether an embed has nothing to show. */
  isDead(target: string, from: MatchedNote): boolean {
    const link = linkOf(target);
    if (isAsset('image', link.path)) return !this.images.find(link.path, from.path);
    return !this.entry(link, from);
  }

  /** A link to a note that is absent becomes its plain name. */
  write(target: string, embed: boolean, from: MatchedNote): string {
    const link = linkOf(target);
    const { path, name, headings, label } = link;
    if (isAsset('image', path)) {
      const file = embed ? this.images.find(path, from.path) : undefined;
      const asset = file && this.images.store(file);
      const { caption, width } = readPictureLabel(label);
      return asset
        ? `![[${[asset, caption, width].filter(Boolean).join('|')}]]`
        : embed
          ? ''
          : label;
    }
    const entry = this.entry(link, from);
    const section = headings.findLast((step) => !step.startsWith('^'));
    if (!entry) {
      if (!OTHER_FILE.test(path)) this.absent.add(bareKey(name));
      return label || name;
    }
    const address = this.matches.address(entry);
    // A file may be called "Reach (Faction)" or "reach" only to tell it from another.
    const byFile =
      this.finder.find(path, from.path)?.note.stem === name &&
      (bareKey(name) !== bareKey(entry.name) || (isSlug(name) && /[-_]/.test(name)));
    const text = label || (path ? (byFile ? entry.name : name) : section) || entry.name;
    const whole = [address, ...headings].join('#');
    if (embed && this.mayEmbed(link, from)) return `![[${whole}]]`;
    if (entry.ref === from.match.ref && !section) return text;
    return text === address ? `[[${whole}]]` : `[[${whole}|${text.replace(/[[\]]/g, '')}]]`;
  }

  /** A property's value, with its links written for the campaign. */
  rewrite(value: string, from: MatchedNote): string {
    return value.replace(WIKILINK, (_, __, target: string) => this.write(target, false, from));
  }

  private mayEmbed({ path, headings }: Link, from: MatchedNote): boolean {
    const page = path ? this.finder.find(path, from.path) : from;
    if (!page || this.pagesIn(from).length > MOST_EMBEDS) return false;
    // Two notes may quote each other, so long as the parts that they quote do not.
    if (headings.length > 0 && !embedsWithin(page.note.body, headings)) return true;
    return page !== from && this.weight(page, 0) <= MOST_EMBEDS;
  }

  private pagesIn(page: MatchedNote): MatchedNote[] {
    const embeds = page.note.body.links.filter(({ embed }) => embed);
    return embeds.flatMap(({ target }) => this.finder.find(linkOf(target).path, page.path) ?? []);
  }

  /** How many texts a note draws in. One that comes back to itself has no end. */
  private weight(page: MatchedNote, depth: number): number {
    const known = this.weights.get(page);
    if (known !== undefined || depth >= MOST_EMBEDS) return known ?? Infinity;
    this.weights.set(page, Infinity);
    const weight = this.pagesIn(page).reduce(
      (sum, one) => sum + 1 + this.weight(one, depth + 1),
      0,
    );
    this.weights.set(page, weight);
    return weight;
  }
}
