import type * as z from 'zod';
import { ENTRY_KINDS, refTo, type EntryKind } from '../../rules/ids.ts';
import { KIND_WORDS, type Listing } from './directory.ts';
import { entryMark, type EntryMark } from './entry-marks.ts';
import { isYaml, stemOf, type CampaignFolder } from './folder.ts';
import { isMarkdown, readNote } from './front-matter.ts';
import { figure, LIMITS } from './limits.ts';
import { LoadCache } from './load-cache.ts';
import { keeping, readLoose, valueAt, type Loose } from './loose/index.ts';
import { doubt, hiddenNotice, refuse, type Report, type Source } from './problems.ts';
import { remark, type Reading } from './reading.ts';
import { identitySchema } from './schemas/entries.ts';
import { looseKey, slugOf } from './slug.ts';
import { quoted } from './suggest.ts';
import {
  isEmpty,
  itemsOf,
  mapOf,
  textAt,
  type SourceText,
  type Written,
  type WrittenText,
} from './written.ts';
import { readYaml } from './yaml.ts';

/** One entry as it was written. */
export interface Draft {
  readonly kind: EntryKind;
  readonly written: Written;
  /** The name of its file, if it has one to itself. */
  readonly stem?: string;
  readonly body?: WrittenText;
  readonly member?: boolean;
}

export interface ListedDraft extends Draft, Listing {
  readonly idFromName: boolean;
  /** The GM wrote its id, which is therefore its address. */
  readonly ownId: boolean;
}

function draftsIn(source: SourceText, kind: EntryKind, report: Report): Draft[] {
  const { file } = source;
  const stem = stemOf(file);
  if (source.text.trim() === '') return [];
  const { head, body } = isMarkdown(file)
    ? readNote(source)
    : { head: readYaml(source), body: undefined };
  if (body && isEmpty(head)) return [{ kind, written: mapOf(source.at(0)), stem, body }];
  if (isEmpty(head)) return [];
  if (head.type === 'text' || (body && head.type === 'list')) {
    report(
      head.at,
      'This should be keys with values, such as "name: …". Check for a space after each colon.',
    );
    return [];
  }
  // A list may stand under the same key as in campaign.yaml.
  const list =
    head.type === 'list' ? head : !body && head.pairs.length === 1 && valueAt(head, kind);
  if (list) return itemsOf(list).map((written) => ({ kind, written }));
  return [{ kind, written: head, stem, ...(body && { body }) }];
}

/** The party's members, as they stand in campaign.yaml. */
export function membersIn(settings: Written): readonly Written[] {
  const party = valueAt(settings, 'party');
  const members = party?.type === 'list' ? party : valueAt(party, 'members');
  return members ? itemsOf(members) : [];
}

/** Every entry of the campaign, and the kinds of which a file could not be read. */
export function gatherDrafts(
  folder: CampaignFolder,
  settings: Written,
  report: Report,
  cache = new LoadCache(),
): { drafts: Draft[]; broken: Set<EntryKind> } {
  const drafts = membersIn(settings).map((written): Draft => ({
    kind: 'people',
    written,
    member: true,
  }));
  const broken = new Set<EntryKind>();
  const tooMany = (file: string): never =>
    refuse(
      file,
      `A campaign can have ${figure(LIMITS.entries)} entries at most. Move some out of the folder.`,
    );
  for (const kind of ENTRY_KINDS) {
    const inSettings = valueAt(settings, kind);
    for (const written of inSettings ? itemsOf(inSettings) : []) drafts.push({ kind, written });
    if (drafts.length > LIMITS.entries) tooMany(settings.at.file);
    const files = folder.filesUnder(kind).filter((file) => isYaml(file) || isMarkdown(file));
    if (files.length > LIMITS.entries) tooMany(kind);
    for (const file of files) {
      const found = folder.read(file, (source) =>
        cache.reuse(`file ${file}`, [source.text], report, (noting) =>
          draftsIn(source, kind, noting),
        ),
      );
      if (!found) broken.add(kind);
      if (drafts.length + (found?.length ?? 0) > LIMITS.entries) tooMany(file);
      drafts.push(...(found ?? []));
    }
  }
  const extra = drafts.filter(({ kind }) => kind === 'factions')[LIMITS.factions];
  if (extra) {
    refuse(
      extra.written.at.file,
      `A campaign can have ${LIMITS.factions} factions at most. Keep the lesser ones as lore.`,
    );
  }
  return { drafts, broken };
}

const IDENTITY_KEYS = new Set([...Object.keys(identitySchema.shape).map(looseKey), 'alias']);
const listingSchema = identitySchema.meta({ synonyms: { alias: 'aliases' } });

function identityOf(written: Written): Written {
  if (written.type !== 'map') return mapOf(written.at, { name: written });
  const { pairs } = keeping(written, (key) => IDENTITY_KEYS.has(key));
  // An entry that borrows another's keys does not borrow the id that `lock` wrote there.
  return { ...written, pairs: pairs.filter(({ key, merged }) => !merged || key.text !== 'id') };
}

type Identity = Pick<Loose<z.output<typeof listingSchema>>, 'value' | 'locate'> & {
  readonly mark: EntryMark | null;
};

/** A `LoadCache` gives the same draft for a file that has not changed. */
const identities = new WeakMap<Draft, Identity>();

/** No entry is listed yet, so this depends on the draft alone. */
function identify(draft: Draft, reading: Reading): Identity {
  const known = identities.get(draft);
  if (known) return known;
  const quiet = { ...reading, report: () => undefined, passages: [] };
  const { value, locate } = readLoose(listingSchema, identityOf(draft.written), quiet);
  const mark = value?.secret || value?.unmet ? null : entryMark(draft.written, draft.body);
  identities.set(draft, { value, locate, mark });
  return { value, locate, mark };
}

/** Gives each draft its id. Faults in its keys wait until it is read in full. */
export function listDrafts(drafts: readonly Draft[], reading: Reading): ListedDraft[] {
  const taken = new Map<string, Source>();
  return drafts.flatMap((draft) => {
    const { kind, written, stem } = draft;
    const { value, locate, mark } = identify(draft, reading);
    const name = value?.name ?? stem;
    if (!value || !name) {
      reading.report(written.at, namelessFault(kind, written));
      return [];
    }
    const id = slugOf(value.id ?? stem ?? name);
    const ref = refTo(kind, id);
    const other = taken.get(ref);
    if (other) {
      const advice = 'Remove one, or give one an "id" of its own.';
      reading.report(
        locate(['id']),
        `${quoted(name)} has the same id, "${id}", as the ${KIND_WORDS[kind]} at ${other.file}:${other.line}. ${advice}`,
      );
    } else taken.set(ref, written.at);
    const idFromName = value.id === undefined && (stem === undefined || value.name === undefined);
    const { aliases, cover, secret, unmet } = value;
    const ownId = value.id !== undefined && !value.autoAddress;
    if (mark?.sure) reading.report(mark.at, hiddenNotice(mark.at, mark.cause).message, 'notice');
    else if (mark) {
      const message = `This could be meant as a secret, because of ${mark.cause}. Write "secret: true" or "secret: false".`;
      const problem = doubt(mark.at, message, { allow: name, in: mark.at.file });
      remark({ ...reading, self: ref }, textAt(mark.at, ''), problem);
    }
    const hidden = secret || unmet || mark?.sure === true;
    return [{ ref, name, aliases, cover, hidden, idFromName, ownId, ...draft }];
  });
}

function namelessFault(kind: EntryKind, written: Written): string {
  const name = valueAt(written, 'name');
  if (name && !isEmpty(name))
    return 'A name is one short text. If it has brackets or a colon, put it in "double quotes".';
  return `This ${KIND_WORDS[kind]} needs a "name". In a list, each entry starts with "- name: …", and its other keys have no dash.`;
}
