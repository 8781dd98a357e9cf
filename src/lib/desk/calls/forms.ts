import { isDeepStrictEqual as same } from 'node:util';
import * as z from 'zod';
import { CampaignError, refuse } from '../../campaign/problems.ts';
import { openCampaign } from '../../edition/open.ts';
import { remember } from '../../history/memory.ts';
import { call } from '../call.ts';
import type { Step } from '../desk.ts';
import { changeForm } from '../forms/edit.ts';
import { addEntry, changeEntry, kindOfNew, removeEntry } from '../forms/entries.ts';
import type { Field, Path, Value, Values } from '../forms/field.ts';
import { Forms, type Form } from '../forms/forms.ts';
import type { PlacedProblem } from '../forms/place.ts';
import { mergeValues } from '../forms/merge.ts';
import { goalReadings } from '../forms/readings.ts';
import { tidy } from '../forms/tidy.ts';
import { settleOverrules } from '../play/turn-edits.ts';

const values = z.record(z.string(), z.unknown());

export const readForm = call(z.object({ id: z.string() }), ({ id }, { snapshot, files }) => {
  const form = (snapshot.forms ?? new Forms(files)).open(id);
  const { field, values, file } = form;
  const readings = snapshot.played ? goalReadings(snapshot.played.checked.chronicle, form) : [];
  return { field, values, file, readings };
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
    const standsEmpty = field.value.type === 'group' && !field.value.short;
    if (inner === undefined && !standsEmpty)
      return [faultAt(form, here, 'Fill in the second half of this, or remove it.')];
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
    const forms = new Forms(files);
    const form = forms.open(id);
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
    const twin = isNew && !merged['id'] && forms.nameOf(name, kindOfNew(id));
    if (twin)
      faults.push(
        faultAt(form, ['name'], `That name already stands for “${twin}”. Choose another.`),
      );
    if (faults.length > 0) throw new CampaignError(faults);
    if (isNew) savedId = addEntry(files, id, merged);
    else if (form.entry) savedId = changeEntry(files, id, merged);
    else changeForm(files, id, () => merged);
    if (id.startsWith('turns/')) settleOverrules(files, Number(id.split('/')[1]), desk.snapshot);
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
  const step: Step<void> = (files) => {
    // A link that is left behind must not give its name away.
    if (entry.hidden) remember(openCampaign(files).chronicle);
    removeEntry(files, id);
  };
  return desk.change(`Removed ${entry.name}`, step, progress);
});
