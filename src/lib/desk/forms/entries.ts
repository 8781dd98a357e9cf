// Adding, renaming and removing entries, which can touch more than their own form.
import { ENTRY_KINDS, refTo, splitRef, type EntryKind } from '../../../rules/ids.ts';
import { nameKey } from '../../campaign/directory.ts';
import type { ListedDraft } from '../../campaign/drafts.ts';
import { stemOf } from '../../campaign/folder.ts';
import { slugOf } from '../../campaign/slug.ts';
import type { Files } from '../../files/index.ts';
import { MEMORY_FOLDER } from '../../history/memory.ts';
import { FormEdits } from './edit.ts';
import type { Field, Value, Values } from './field.ts';
import { Forms, type Form, type FormId } from './forms.ts';
import { mergeValues } from './merge.ts';
import { kindOf } from './read.ts';
import { tidy } from './tidy.ts';
import { FormWriter } from './write.ts';

/** Gives a text's replacement. Undefined drops it, and with it an item that cannot do without. */
type Reword = (text: string, field: Field, key: string) => string | undefined;

function reworded(field: Field, value: Value, reword: Reword, key = ''): Value {
  if (typeof value === 'string') return reword(value, field, key);
  if (value === undefined || typeof value === 'boolean') return value;
  if (field.type === 'list')
    return (value as Value[]).map((item) => reworded(field.item, item, reword, key));
  if (field.type === 'pairs') {
    return (value as Values[]).map((pair) => {
      const name = reworded(field.key, pair['key'], reword, key);
      return name && { key: name, value: reworded(field.value, pair['value'], reword, key) };
    });
  }
  if (field.type !== 'group') return value;
  const fresh = Object.entries(field.fields).map(
    ([name, inner]) =>
      [
        name,
        reworded(inner, (value as Values)[name], reword, name === 'name' && key ? key : name),
        inner,
      ] as const,
  );
  const isLost = fresh.some(([name, one, { required }]) => required && !one && name in value);
  return isLost ? undefined : Object.fromEntries(fresh.map(([name, one]) => [name, one]));
}

/** Rewords every form that can be read. The check that follows tells of any other. */
function rewordAll(files: Files, reword: Reword, { turns }: { turns: boolean }): void {
  const edits = new FormEdits(files);
  const { forms } = edits;
  const turnIds = turns ? [...forms.turnFiles().keys()].map((turn) => `turns/${turn}`) : [];
  for (const id of ['settings', ...turnIds, ...forms.entries.map(({ ref }) => ref)]) {
    const form = forms.ifReadable(id);
    if (form) edits.set(form, reworded(form.field, form.values, reword) as Values);
  }
  edits.save();
}

const refersTo =
  ({ kind }: ListedDraft, name: string) =>
  (text: string, field: Field, key: string): boolean =>
    kindOf(field) === kind
      ? text === name
      : ['target', 'stake'].includes(key) && nameKey(text) === nameKey(name);

/** Whatever names the entry follows: ties, orders, reveals, links and the words of goals. */
function followRename(files: Files, forms: Forms, entry: ListedDraft, name: string): void {
  const refers = refersTo(entry, forms.reference(entry));
  const old = entry.name.replace(
    /[^\p{L}\p{N} ]/gu,
    (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`,
  );
  const isUnique =
    forms.entries.filter((other) => nameKey(other.name) === nameKey(entry.name)).length === 1;
  const link = new RegExp(`(?<=\\[\\[)${old}(?=\\]\\]|[|#])`, 'giu');
  const patterns: Record<string, RegExp> = {
    entry: new RegExp(`^${old}(?=/|$)|(?<=/)${old}$`, 'giu'),
    goals: new RegExp(`(?<![\\p{L}\\p{N}])${old}(?![\\p{L}\\p{N}])`, 'gu'),
  };
  const reword: Reword = (text, field, key) => {
    if (refers(text, field, key)) return name;
    return isUnique ? text.replace(patterns[key] ?? link, () => name) : text;
  };
  rewordAll(files, reword, { turns: true });
}

/** Dice and the ids of events go by an entry's id, so it must stay once play has used it. */
function isInPlay({ folder }: Forms): boolean {
  const { files } = folder;
  const overrules = (file: string): boolean => /^(veto|rewrite):/m.test(files.text(file));
  return files.has(`${MEMORY_FOLDER}/printed`) || folder.filesUnder('turns').some(overrules);
}

/** Returns the entry's form, which a new name can change. */
export function changeEntry(files: Files, id: FormId, changed: Values): FormId {
  let edits = new FormEdits(files);
  const { entry, values: old } = edits.forms.open(id) as Form & { entry: ListedDraft };
  const name = String(changed['name']);
  const index = edits.forms.entries.indexOf(entry);
  const isRenamed = name !== entry.name;
  if (isRenamed) {
    followRename(files, edits.forms, entry, name);
    edits = new FormEdits(files);
  }
  const keepsId = isRenamed && !entry.stem && !old['id'] && !changed['id'] && isInPlay(edits.forms);
  const form = edits.forms.open(id);
  // Its own texts may have followed the new name.
  const values = mergeValues({ base: old, mine: changed, theirs: form.values }, () => undefined);
  // As at a lock, an id made from a secret name must not become the address.
  const kept = keepsId && { id: splitRef(entry.ref).id, autoAddress: entry.hidden };
  edits.set(form, { ...(values as Values), ...kept });
  edits.save();

  const after = new FormEdits(files);
  const saved = after.forms.entries[index];
  // Its cover, a tag or its folder would go on hiding it.
  if (saved?.hidden && old['secret'] && !changed['secret'] && !changed['unmet']) {
    after.add(
      { file: form.file, entry: saved },
      { op: 'set', path: ['secret'], value: false, after: 'name' },
    );
    after.save();
  }
  return saved?.ref ?? id;
}

export const kindOfNew = (id: FormId): EntryKind =>
  ENTRY_KINDS.find((each) => id === `new/${each}`) ?? 'people';

/** A new entry joins the list of its kind, if the GM keeps one. Otherwise it gets a file. */
export function addEntry(files: Files, id: FormId, values: Values): FormId {
  const edits = new FormEdits(files);
  const { forms } = edits;
  const { field } = forms.open(id);
  const kind = kindOfNew(id);
  const data = new FormWriter(forms.nameOf).keys(field, {}, tidy(field, values) as Values, null);
  const inline = Object.keys(data).length === 1 ? data['name'] : data;
  const slug = slugOf(String(values['id'] ?? values['name']));
  const settings = forms.folder.settingsFile();
  const listed = forms.entries.filter(
    (entry) => entry.kind === kind && !entry.member && !entry.stem,
  );
  const lists = listed.map(({ written }) => written.at.file);
  // Any other list may be meant for some entries only, or make them secret by its name.
  const list = lists.find((file) => file === `${kind}/${kind}.yaml`);
  if (id === 'new/party') {
    const party = (forms.dataIn(settings) as Values | undefined)?.['party'];
    const path = Array.isArray(party) ? ['party'] : ['party', 'members'];
    edits.add({ file: settings }, { op: 'append', path, value: inline });
  } else if (list) {
    const isKeyed = kind in Object(forms.dataIn(list));
    edits.add({ file: list }, { op: 'append', path: isKeyed ? [kind] : [], value: data });
  } else if (lists.includes(settings))
    edits.add({ file: settings }, { op: 'append', path: [kind], value: inline });
  else {
    let file = `${kind}/${slug}.yaml`;
    for (let copy = 2; files.has(file); copy++) file = `${kind}/${slug}-${copy}.yaml`;
    edits.add({ file }, { op: 'set', value: data });
    edits.save();
    return refTo(kind, values['id'] ? slug : slugOf(stemOf(file)));
  }
  edits.save();
  return refTo(kind, slug);
}

/** Ties to the entry go with it. A turn that names it is for the GM to change. */
export function removeEntry(files: Files, id: FormId): void {
  const before = new Forms(files);
  const { entry: known } = before.open(id);
  if (!known) return;
  const refers = refersTo(known, before.reference(known));
  rewordAll(files, (...found) => (refers(...found) ? undefined : found[0]), { turns: false });

  const edits = new FormEdits(files);
  const form = edits.forms.open(id);
  const inFile = edits.forms.entries.filter(({ written }) => written.at.file === form.file);
  if (inFile.length === 1 && form.file !== edits.forms.folder.settingsFile())
    return files.remove(form.file);
  const isLast =
    inFile.filter(({ kind, member }) => kind === known.kind && member === known.member).length ===
    1;
  if (isLast && !known.member) edits.add({ file: form.file }, { op: 'remove', path: [known.kind] });
  else edits.add(form, { op: 'remove' });
  edits.save();
}
