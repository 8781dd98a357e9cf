import { ENTRY_KINDS, splitRef, type EntryKind } from '../../../rules/ids.ts';
import { SYSTEMS } from '../../../rules/registry.ts';
import { Assets } from '../../campaign/assets.ts';
import { Directory, type Listing } from '../../campaign/directory.ts';
import { gatherDrafts, listDrafts, type ListedDraft } from '../../campaign/drafts.ts';
import { dataOf, readTree, type Item } from '../../campaign/editor/tree.ts';
import { CampaignFolder, isYaml, stemOf } from '../../campaign/folder.ts';
import { frontMatterIn, isMarkdown } from '../../campaign/front-matter.ts';
import { LIMITS } from '../../campaign/limits.ts';
import type { LoadCache } from '../../campaign/load-cache.ts';
import { unlinked } from '../../campaign/loose/marks.ts';
import { CampaignError, refuse } from '../../campaign/problems.ts';
import { entrySchemas } from '../../campaign/schemas/entries.ts';
import { settingsSchema } from '../../campaign/schemas/settings.ts';
import { turnSchema } from '../../campaign/schemas/turn.ts';
import { mapOf, SourceText } from '../../campaign/written.ts';
import { readYaml } from '../../campaign/yaml.ts';
import type { Files } from '../../files/index.ts';
import { fieldOf, without, type GroupField, type Path, type Values } from './field.ts';
import { readValue, type NameOf } from './read.ts';
import { textToEdit } from './text.ts';
import { tidy } from './tidy.ts';
import type { Layout } from './write.ts';

/** `settings`, `turns/4`, an entry's ref such as `factions/salt-guild`, `new/factions` or `new/party`. */
export type FormId = string;

/** What one form edits: the settings, a turn file or an entry. */
export interface Form {
  readonly id: FormId;
  readonly file: string;
  readonly field: GroupField;
  readonly values: Values;
  /** Undefined if nothing is written yet. */
  readonly item: Item | undefined;
  readonly entry?: ListedDraft | undefined;
}

interface Tree {
  readonly source: SourceText;
  /** By the line and column at which their values start. */
  readonly items: ReadonlyMap<string, Item>;
  /** The first document. */
  readonly top: Item | undefined;
}

const group = (schema: Parameters<typeof fieldOf>[0]): GroupField => fieldOf(schema) as GroupField;

function settingsField(): GroupField {
  // Entries have forms of their own.
  const whole = without(group(settingsSchema(SYSTEMS)), ...ENTRY_KINDS);
  const party = without(whole.fields['party'] as GroupField, 'members');
  return { ...whole, fields: { ...whole.fields, party } };
}

const entries = entrySchemas(SYSTEMS);
export const FIELDS: Readonly<Record<EntryKind | 'settings' | 'turns', GroupField>> = {
  settings: settingsField(),
  turns: group(turnSchema(SYSTEMS)),
  factions: group(entries.factions),
  places: group(entries.places),
  people: group(entries.people),
  lore: group(entries.lore),
};

/** The text of a note, below its keys. */
const BODY = { type: 'text', mark: 'prose', about: 'Its page, in Markdown.' } as const;

const quiet = (): void => undefined;

/** The campaign as it is written, which can be edited even while it has errors. */
export class Forms {
  readonly folder: CampaignFolder;
  readonly entries: readonly ListedDraft[];
  private readonly directory: Directory;
  private readonly trees = new Map<string, Tree>();

  constructor(files: Files, cache?: LoadCache) {
    const folder = (this.folder = new CampaignFolder(files, quiet));
    const file = folder.settingsFile();
    const settings = folder.read(file, (source) => readYaml(source)) ?? mapOf({ file });
    this.entries = listDrafts(gatherDrafts(folder, settings, quiet, cache).drafts, {
      report: quiet,
      systems: SYSTEMS,
      directory: new Directory(),
      assets: new Assets(folder),
      calendar: null,
      self: null,
      turn: null,
      passages: [],
    });
    this.directory = new Directory(this.entries);
  }

  /** How a file refers to an entry: by its name, unless that could mean another. */
  reference({ name, ref }: Pick<Listing, 'name' | 'ref'>): string {
    const [found, second] = this.directory.find(name, [splitRef(ref).kind]);
    return found?.ref === ref && !second ? name : splitRef(ref).id;
  }

  readonly nameOf: NameOf = (typed, kind) => {
    const [found, second] = this.directory.find(unlinked(typed), [kind]);
    return found && !second ? this.reference(found) : undefined;
  };

  /** The turns that have a file. */
  turnFiles(): Map<number, string> {
    const files = this.folder.filesUnder('turns').filter(isYaml);
    return new Map(files.map((file) => [Number(/\d+/.exec(stemOf(file))?.[0]), file]));
  }

  /** Throws a `CampaignError` if there is no such form, or if its file cannot be read as YAML. */
  open(id: FormId): Form {
    const [top, name = ''] = id.split('/');
    if (id === 'settings') return this.whole(id, this.folder.settingsFile(), FIELDS.settings);
    if (top === 'turns' && /^[1-9]\d*$/.test(name) && Number(name) <= LIMITS.turns)
      return this.whole(
        id,
        this.turnFiles().get(Number(name)) ?? `turns/${name}.yaml`,
        FIELDS.turns,
      );
    const kind = name === 'party' ? 'people' : ENTRY_KINDS.find((each) => each === name);
    if (top === 'new' && kind)
      return { id, file: '', field: FIELDS[kind], values: {}, item: undefined };
    const entry = this.entries.find(({ ref }) => ref === id);
    return entry
      ? this.entryForm(entry)
      : refuse(
          id,
          'This is not in the campaign. It may have been renamed or removed, or its file has an error.',
        );
  }

  /** Null where `open` would throw. */
  ifReadable(id: FormId): Form | null {
    try {
      return this.open(id);
    } catch (error) {
      if (error instanceof CampaignError) return null;
      throw error;
    }
  }

  /** The data of a file's first document. */
  dataIn(file: string): unknown {
    const { top } = this.tree(file);
    return top && dataOf(top.value);
  }

  layoutAt({ file, item }: Form, path: Path): Layout | undefined {
    const { read } =
      path.reduce((outer, step) => childrenOf(outer).find(([key]) => key === step)?.[1], item) ??
      {};
    if (!read) return undefined;
    const { text } = this.tree(file).source;
    return {
      hasComment: /^[ \t]+#/.test(text.slice(read.end, read.end + 200)),
      inBrackets: /^[[{].*$/.test(text.slice(read.valueStart, read.end)),
    };
  }

  private whole(id: FormId, file: string, field: GroupField): Form {
    const item = this.tree(file).top;
    return { id, file, field, item, values: this.valuesOf(field, item) };
  }

  private entryForm(entry: ListedDraft): Form {
    const { file, line, column } = entry.written.at;
    const { source, items, top } = this.tree(file);
    const item = entry.stem === undefined ? items.get(`${line}:${column}`) : top;
    const whole = FIELDS[entry.kind];
    const written = this.valuesOf(whole, item);
    const rest = written['description'] ? whole : without(whole, 'description');
    const field = entry.body ? { ...rest, fields: { ...rest.fields, body: BODY } } : whole;
    const body = source.text
      .slice((entry.body && frontMatterIn(source)?.body) ?? 0)
      .replaceAll('\r\n', '\n');
    // The name and the secrecy can come from the file's name or from a mark.
    const secret = written['secret'] ?? (entry.hidden && !written['unmet']);
    const values = tidy(field, { name: entry.name, ...written, secret, body }) as Values;
    return { id: entry.ref, file, field, item, entry, values };
  }

  private valuesOf(field: GroupField, item: Item | undefined): Values {
    return (readValue(field, item && dataOf(item.value), this.nameOf) ?? {}) as Values;
  }

  tree(file: string): Tree {
    const known = this.trees.get(file);
    if (known) return known;
    const source = new SourceText(file, textToEdit(this.folder.files, file).replace(/^\uFEFF/, ''));
    readYaml(source, isMarkdown(file) ? (frontMatterIn(source)?.end ?? 0) : undefined);
    const hasKeys = !isMarkdown(file) || frontMatterIn(source);
    const { root, starts } = readTree(hasKeys ? source : new SourceText(file, ''));
    const items = new Map(
      [...starts].map(([offset, item]) => [
        `${source.at(offset).line}:${source.at(offset).column}`,
        item,
      ]),
    );
    const tree = { source, items, top: root.items[0] };
    this.trees.set(file, tree);
    return tree;
  }
}

export function childrenOf(item: Item | undefined): [string | number, Item][] {
  const items = item && 'items' in item.value ? item.value.items : [];
  return items.map((child, index) => [child.key ?? index, child]);
}
