import { isDeepStrictEqual as same } from 'node:util';
import * as z from 'zod';
import { CampaignError, refuse } from '../../campaign/problems.ts';
import { call } from '../call.ts';
import type { Step } from '../desk.ts';
import { changeForm } from '../forms/edit.ts';
import { addEntry, changeEntry, removeEntry } from '../forms/entries.ts';
import type { Field, Path, Value, Values } from '../forms/field.ts';
import { Forms, type Form, type PlacedProblem } from '../forms/forms.ts';
import { mergeValues } from '../forms/merge.ts';
import { tidy } from '../forms/tidy.ts';

const values = z.record(z.string(), z.unknown());

export const readForm = call(z.object({ id: z.string() }), ({ id }, { snapshot, files }) => {
  const { field, values, file } = (snapshot.forms ?? new Forms(files)).open(id);
  return { field, values, file };
});

const faultAt = ({ id, file }: Form, path: Path, message: string): PlacedProblem => ({
  file,
  severity: 'error',
  message,
  form: id,
  path,
});

/** What a map cannot hold, and so would be dropped without a word. */
function faultyKeys(form: Form, field: Field, value: Value, path: Path): PlacedProblem[] {
  if (typeof value !== 'object') return [];
  if (field.type === 'group') {
    const inner = Object.entries(field.fields);
    return inner.flatMap(([key, one]) =>
      faultyKeys(form, one, (value as Values)[key], [...path, key]),
    );
  }
  if (field.type === 'list')
    return (value as Value[]).flatMap((item, index) =>
      faultyKeys(form, field.item, item, [...path, index]),
    );
  if (field.type !== 'pairs') return [];
  const keys = (value as Values[]).map(({ key }) => key);
  return (value as Values[]).flatMap(({ key, value: inner }, index) => {
    const here = [...path, index];
    if (!key) return [faultAt(form, here, 'Fill in the first half of this, or remove it.')];
    if (keys.indexOf(key) < index)
      return [faultAt(form, here, `“${key}” is here twice. Keep one of the two.`)];
    return faultyKeys(form, field.value, inner, [...here, 'value']);
  });
}

const saving = z.object({
  id: z.string(),
  /** What the typing began from, and what it came to. */
  base: values,
  values,
  /** What the GM has been shown of an edit made elsewhere, and has chosen to replace. */
  replacing: values.optional(),
});

type Saved =
  { readonly id: string } | { readonly clashes: readonly Path[]; readonly theirs: Values };

/** Saves what differs from `base`, and keeps whatever else has been edited meanwhile. */
export const saveForm = call(saving, async (input, desk, progress): Promise<Saved> => {
  const { id } = input;
  const known = desk.snapshot.forms?.entries.find(({ ref }) => ref === id);
  const name = String(input.values['name'] || (known?.name ?? '')).trim();
  const isNew = id.startsWith('new/');
  const what =
    id === 'settings' ? 'the settings' : id.startsWith('turns/') ? id.replace('s/', ' ') : name;
  let savedId = id;
  const step: Step<Saved> = (files) => {
    const form = new Forms(files).open(id);
    const { field, values: theirs } = form;
    const [base, mine] = [tidy(field, input.base), tidy(field, input.values)];
    const clashes: Path[] = [];
    const merged = (tidy(
      field,
      mergeValues({ base, mine, theirs }, (path) => clashes.push(path)),
    ) ?? {}) as Values;
    if (clashes.length > 0 && !same(theirs, input.replacing)) return { clashes, theirs };
    const faults = faultyKeys(form, field, merged, []);
    if ((isNew || form.entry) && !merged['name'])
      faults.push(faultAt(form, ['name'], 'Give it a name.'));
    if (faults.length > 0) throw new CampaignError(faults);
    if (isNew) savedId = addEntry(files, id, merged);
    else if (form.entry) savedId = changeEntry(files, id, merged);
    else changeForm(files, id, () => merged);
    return { id: savedId };
  };
  try {
    return await desk.change(`${isNew ? 'Added' : 'Edited'} ${what}`, step, progress);
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    // The page still knows the entry by the id that it had before.
    const own = (problem: PlacedProblem): PlacedProblem =>
      problem.form === savedId ? { ...problem, form: id } : problem;
    throw new CampaignError(error.problems.map(own));
  }
});

export const remove = call(z.object({ id: z.string() }), ({ id }, desk, progress) => {
  const { entry } = new Forms(desk.files).open(id);
  if (!entry) refuse(id, 'Only an entry can be removed.');
  return desk.change(`Removed ${entry.name}`, (files) => removeEntry(files, id), progress);
});
