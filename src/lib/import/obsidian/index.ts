import type { Listing } from '../../campaign/directory.ts';
import { figure, LIMITS } from '../../campaign/limits.ts';
import { refuse } from '../../campaign/problems.ts';
import { didYouMean, quoted } from '../../campaign/suggest.ts';
import { counted } from '../account.ts';
import { land, type Arrival } from '../arrivals.ts';
import type { Overrule } from '../ledger.ts';
import { Roster, type Claim } from '../roster.ts';
import { staged, type Destination, type Stage } from '../stage.ts';
import { Ties } from '../ties.ts';
import { writeBlocks } from './blocks.ts';
import { fitted } from './body.ts';
import { linkOf } from './finder.ts';
import { Images } from './images.ts';
import { KeyWriter, namesIn, type Surroundings } from './keys.ts';
import { unframed } from './layout.ts';
import { Links, targetsIn, type Page } from './links.ts';
import { FACT_LABELS, MEANINGS } from './meanings.ts';
import { boilerplateOf, pruned } from './scaffolding.ts';
import { isIndex, namesKind, Sorter } from './sorting.ts';
import { checkVault, readVault, type Note } from './vault.ts';
import { veiled } from './veil.ts';

export interface VaultOptions extends Destination {
  readonly overrules: readonly Overrule[];
  /** From `damagedImages`. */
  readonly damaged: readonly string[];
}

const isPlain = (name: string): boolean =>
  name.length < 200 && !/\[\[|%%|<!--|\{\/\*|\n/.test(name);

function nameOf({ properties, stem, folders }: Note, isPerson: boolean): string {
  // A person's title is their rank.
  const [given] = properties.of('name', ...(isPerson ? [] : ['title'])).filter(isPlain);
  const file = /^_?index$/i.test(stem) ? (folders.at(-1) ?? stem) : stem;
  const bare = file.replace(/ \(([^()]+)\)$/, (aside, word: string) =>
    namesKind(word) ? '' : aside,
  );
  return given ?? (bare.replace(/\[\[|\]\]|%%|<!--|[\p{Cc}\s]+/gu, ' ').trim() || 'Untitled');
}

function claimsOf(notes: readonly Note[], sorter: Sorter, stage: Stage): Map<Note, Claim> {
  let factions = 0;
  return new Map(
    notes.map((note) => {
      let kind = sorter.kindOf(note);
      const why = sorter.secrecyOf(note, kind);
      const name = nameOf(note, kind === 'people');
      if (why) stage.account.tell('seen', `Secret because ${why}`, name);
      if (kind === 'factions' && ++factions > LIMITS.factions) {
        kind = 'lore';
        stage.account.tell(
          'came',
          `Kept as lore, since a campaign has ${LIMITS.factions} factions at most`,
          name,
        );
      }
      const typed = note.properties.of(...MEANINGS.aliases);
      const aliases = typed.filter((alias) => isPlain(alias) && alias !== name);
      return [note, { source: note.path, kind, name, aliases, secret: why !== null }];
    }),
  );
}

function dominionsOf(pages: readonly Page[], links: Links): Map<string, Listing[]> {
  const dominions = new Map<string, Listing[]>();
  for (const page of pages.filter(
    ({ berth }) => berth.kind === 'places' && berth.standing !== 'deleted',
  )) {
    const [holder] = page.note.properties
      .of(...MEANINGS.holder)
      .filter((value) => /^(\[\[[^[\]]+\]\]|[^[(]+)$/.test(value))
      .flatMap(namesIn)
      .flatMap((name) => links.entry(linkOf(name), page, 'factions') ?? []);
    if (holder) dominions.set(holder.ref, [...(dominions.get(holder.ref) ?? []), page.berth]);
  }
  return dominions;
}

function descriptionOf(
  page: Page,
  links: Links,
  boilerplate: ReadonlySet<string>,
  { account }: Stage,
): string {
  const { note, berth } = page;
  const { body } = note;
  const kept = pruned(body.blocks, {
    body,
    names: [berth.claim.name, note.stem],
    boilerplate,
    shown: (key) => (FACT_LABELS.has(key) && note.properties.of(key).join(', ')) || undefined,
    isDead: (target) => links.isDead(target, page),
    onBoilerplate: (passage) =>
      account.tell(
        'left',
        "A template's words, which stand unchanged in many notes",
        quoted(
          passage
            .replace(/[*_“”]/g, '')
            .split(' ', 6)
            .join(' ') + '…',
        ),
      ),
  });
  // Prep is hidden whole, and stays easy to read.
  const blocks =
    berth.hidden && berth.kind === 'lore'
      ? kept
      : veiled(kept, {
          body,
          exposes: (words, targets) =>
            links.exposes(words, [...targets, ...targetsIn(words)], page),
          onHide: () =>
            berth.hidden ||
            account.tell(
              'seen',
              'No sentence that names a secret or speaks of the game. Those are hidden in',
              berth.name,
            ),
        });
  const hasNotes = blocks.some(
    (block) => block.type === 'heading' && !block.hidden && /^notes:?$/i.test(block.text),
  );
  if (hasNotes && !berth.hidden && berth.standing === 'new')
    account.tell(
      'look',
      'Players can read a section headed Notes. To hide it, make that GM Notes, in',
      berth.name,
    );
  const text = body.write(writeBlocks(unframed(blocks, body)).join('\n'), (target, embed) =>
    links.write(target, embed, page),
  );
  const whole = fitted(text);
  if (whole !== text)
    account.tell('left', 'The ends of notes that are too long for one entry', note.path);
  return whole.trim();
}

/** The GM's overrules are remembered, so that a later import cannot bring out what one hid. */
function remember(
  overrules: readonly Overrule[],
  notes: readonly Note[],
  root: string,
  { ledger }: Stage,
): void {
  for (const { as, what } of overrules) {
    if (notes.some((note) => Sorter.fits(note, what))) continue;
    const names = new Set(notes.flatMap(({ folders, stem }) => [...folders, stem]));
    const advice = didYouMean(what, names, 'Name a folder, a note, a tag or a type.');
    refuse(root, `No note fits --${as} ${quoted(what)}, so nothing was imported. ${advice}`);
  }
  const hides = ({ as }: Overrule): boolean => as === 'secret' || as === 'public';
  const isUndone = (old: Overrule): boolean =>
    overrules.some(
      (one) => one.what === old.what && (hides(one) === hides(old) || old.as === 'skip'),
    );
  ledger.overrules = [...ledger.overrules.filter((old) => !isUndone(old)), ...overrules];
}

function bring(root: string, { overrules, damaged }: VaultOptions, stage: Stage): void {
  const { account, ledger } = stage;
  const vault = readVault(root, account);
  remember(overrules, vault.notes, root, stage);
  const sorter = new Sorter(vault.notes, ledger.overrules);
  const skipped = new Set(vault.notes.filter((note) => sorter.skips(note)));
  for (const { stem } of skipped) account.tell('left', 'Skipped, as you asked', stem);
  const lists = new Set(vault.notes.filter((note) => isIndex(note) && note.body.hadCode));
  for (const { stem } of lists) account.tell('left', 'Lists that a plugin draws up', stem);
  const notes = vault.notes.filter((note) => !skipped.has(note) && !lists.has(note));
  if (notes.length === 0)
    refuse(
      root,
      ['This folder has no note to import.', ...account.lines().slice(stage.isNew ? 2 : 0)].join(
        '\n',
      ),
    );
  if (notes.length > LIMITS.entries)
    refuse(
      root,
      `A campaign can have ${figure(LIMITS.entries)} entries at most. Leave some folders out with --skip.`,
    );

  const claims = claimsOf(notes, sorter, stage);
  const roster = new Roster(stage, 'obsidian', [...claims.values()]);
  const pages = [...claims].map(([note, claim]): Page => {
    const path = [...note.folders, note.stem].join('/');
    return { note, berth: roster.berth(claim), path, aliases: [claim.name, ...claim.aliases] };
  });
  const images = new Images(root, vault.images, damaged, stage);
  const links = new Links(
    pages,
    [...vault.unread, ...[...skipped].map(({ path }) => path)],
    roster,
    images,
  );
  const around: Surroundings = {
    links,
    images,
    ties: new Ties(roster),
    dominions: dominionsOf(pages, links),
  };
  const boilerplate = boilerplateOf(
    notes.map(({ body }) => body),
    vault.templates.map(({ body }) => body),
  );
  const unknown = new Set<string>();
  const arrivals = pages
    .filter(({ berth }) => berth.standing === 'new' || berth.standing === 'imported')
    .map((page): Arrival => {
      const writer = new KeyWriter(page, around);
      const keys = {
        ...writer.keys(),
        description: descriptionOf(page, links, boilerplate, stage),
      };
      for (const label of writer.unknown) unknown.add(label);
      return { berth: page.berth, keys };
    });
  land(arrivals, roster);

  const coded = notes.filter(({ body }) => body.hadCode).length;
  if (images.copied > 0) account.tell('came', counted(images.copied, 'image'));
  if (coded > 0)
    account.tell(
      'left',
      `Plugin code and the empty frames around it, in ${counted(coded, 'note')}`,
    );
  if (links.absent.size > 0)
    account.tell(
      'left',
      `Links to ${counted(links.absent.size, 'note')} that the vault lacks. Their names are plain text`,
    );
  if (unknown.size > 0)
    account.tell(
      'seen',
      'No tags or goals, and none of these properties, which are facts for you alone',
      ...unknown,
    );
}

export function importVault(root: string, options: VaultOptions): string[] {
  checkVault(root);
  return staged(root, options, (stage) => bring(root, options, stage));
}
