import { isDeepStrictEqual as same } from 'node:util';
import { editYaml, type Edit } from '../../campaign/editor/index.ts';
import { dataOf } from '../../campaign/editor/tree.ts';
import type { Files } from '../../files/index.ts';
import { schemaLine } from '../../start/schemas.ts';
import { without, type Values } from './field.ts';
import { Forms, type Form, type FormId } from './forms.ts';
import { isMap, tidy } from './tidy.ts';
import { textToEdit } from './text.ts';
import { FormWriter } from './write.ts';

/** Edits to any number of forms, made to each file in one go. */
export class FormEdits {
  readonly forms: Forms;
  private readonly byFile = new Map<string, Edit[]>();

  constructor(files: Files) {
    this.forms = new Forms(files);
  }

  set(form: Form, changed: Values): void {
    const { field, item, entry, values: old } = form;
    const values = (tidy(field, changed) ?? {}) as Values;
    if (same(values, old)) return;
    const isBare = item !== undefined && !isMap(dataOf(item.value));
    const data = !item ? {} : isBare ? { name: dataOf(item.value) } : dataOf(item.value);
    // A value that was only implied is not written out unless it changes.
    const untouched = Object.keys(field.fields).filter((key) => same(values[key], old[key]));
    const writer = new FormWriter(this.forms.nameOf, (path) => this.forms.layoutAt(form, path));
    writer.unfold([], data, writer.keys(without(field, 'body'), data, values, [], untouched));
    if (isBare && entry) this.add(form, { op: 'wrap', key: 'name' });
    for (const edit of writer.edits) this.add(form, edit);
    if (!untouched.includes('body') && entry?.body)
      this.add(form, { op: 'body', text: String(values['body'] ?? '') });
  }

  /** The edit's path starts at the form's own top. */
  add({ file, entry }: Pick<Form, 'file' | 'entry'>, edit: Edit): void {
    const at = entry && entry.stem === undefined && { at: entry.written.at };
    if (!this.byFile.has(file)) this.byFile.set(file, []);
    this.byFile.get(file)?.push({ ...edit, ...at });
  }

  save(): void {
    const { files } = this.forms.folder;
    for (const [file, edits] of this.byFile) {
      const text = files.has(file) ? textToEdit(files, file) : schemaLine(file);
      files.write(file, editYaml(file, text, edits));
    }
  }
}

/** Changes the settings, a turn file or an entry, by way of its values. */
export function changeForm(files: Files, id: FormId, change: (values: Values) => Values): void {
  const edits = new FormEdits(files);
  const form = edits.forms.open(id);
  edits.set(form, change(form.values));
  edits.save();
}
