import { useForm, useStore } from '@tanstack/preact-form';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Path, Value, Values } from '../../lib/desk/forms/field.ts';
import { tidy } from '../../lib/desk/forms/tidy.ts';
import { address } from '../address.ts';
import { keepDraft, readDraft } from '../drafts.ts';
import { ProblemList } from '../parts/ProblemList.tsx';
import type { Problem, Result } from '../server.ts';
import { act, overview, useReading } from '../state.ts';
import { focusField, FormContext } from './control.ts';
import { Labeled } from './Controls.tsx';
import { isIdle } from './layout.ts';
import { labelOf, SECTIONS } from './words.ts';

interface Props {
  /** `settings`, `turns/4`, an entry's ref, `new/factions` or `new/party`. */
  readonly id: string;
  /** Only these keys, in this order. */
  readonly only?: readonly string[];
  /** Gets the form's id, which is another if an entry is new or renamed. */
  readonly onSaved?: (id: string) => void;
  /** More buttons, beside "Save". */
  readonly children?: ComponentChildren;
}

type Written = Result<'readForm'>;
type Typed = Record<string, unknown>;

/** A lock writes these, so they come last. */
const HEARSAYS_OWN = ['id', 'autoAddress'];

function clashAt(path: Path, theirs: Values): Problem {
  const value = path.reduce<Value>((outer, step) => (outer as Values | undefined)?.[step], theirs);
  const now = typeof value === 'string' ? `, to “${value}”` : '';
  return {
    file: '',
    severity: 'error',
    path,
    message: `This was changed elsewhere meanwhile${now}.`,
  };
}

function Fields({ id, only, onSaved, children, written }: Props & { written: Written }): VNode {
  const { field, file, readings } = written;
  const draftName = [id, ...(only ?? [])].join(' ');
  const [first] = useState(
    () =>
      readDraft<{ base: Values; values: Typed }>(draftName) ?? {
        base: written.values,
        values: written.values as Typed,
      },
  );
  const [base, setBase] = useState(first.base);
  const [refusal, setRefusal] = useState<{ problems: readonly Problem[]; theirs?: Values }>();
  const prefix = useId();
  const tidied = (typed: unknown): Values => (tidy(field, typed) ?? {}) as Values;

  const form = useForm({
    defaultValues: first.values,
    async onSubmit({ value }): Promise<void> {
      // Problems come back with their places among the items that are not blank.
      const values = tidied(value);
      show(values);
      const saving = { id, base, values, replacing: refusal?.theirs };
      const { result, problems = [] } = await act('saveForm', saving, { showsProblems: true });
      if (result && 'id' in result) {
        keepDraft(draftName, null);
        setRefusal(undefined);
        setBase(values);
        return onSaved?.(result.id);
      }
      const found = result
        ? result.clashes.map((path) => ({ ...clashAt(path, result.theirs), form: id }))
        : problems;
      setRefusal({ problems: found, ...(result && { theirs: result.theirs }) });
      focusField(prefix, found.find((problem) => problem.form === id)?.path ?? []);
    },
  });
  const show = (values: Values): void => form.reset(values, { keepDefaultValues: true });
  const values = useStore(form.store, (state) => state.values);
  const isDirty = JSON.stringify(tidied(values)) !== JSON.stringify(tidied(base));
  const isSaving = useRef(false);

  function takeWritten(): void {
    setBase(written.values);
    setRefusal(undefined);
    if (JSON.stringify(tidied(values)) !== JSON.stringify(written.values)) show(written.values);
  }
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (isSaving.current) return;
    isSaving.current = true;
    await form.handleSubmit().finally(() => (isSaving.current = false));
  }
  useEffect(() => void (isDirty || takeWritten()), [written]);
  useEffect(() => keepDraft(draftName, isDirty ? { base, values } : null), [values, base]);
  useEffect(() => {
    const asked = address.value.searchParams.get('field');
    if (asked) focusField(prefix, asked.split('.'));
    else if (id.startsWith('new/')) focusField(prefix, ['name']);
  }, [address.value]);

  const isOwn = (problem: Problem): boolean => problem.form === id;
  const problems = [...(refusal?.problems ?? []), ...overview.value.problems].filter(isOwn);
  const kind = id === 'new/party' ? 'people' : id.replace('new/', '').split('/')[0];
  const sections = only ? [['', only] as const] : (SECTIONS[kind ?? ''] ?? []);
  const isHidden = values['secret'] === true || base['cover'] !== undefined;
  const keysOf = (keys: readonly string[]): string[] =>
    keys
      .flatMap((key) => (key === 'unmet' && isHidden ? [key, 'cover'] : key))
      .filter((key) => key in field.fields);
  const placed = sections.flatMap(([, keys]) => keysOf(keys));
  const isTroubled = (key: string): boolean => problems.some(({ path }) => path?.[0] === key);
  const rare = Object.keys(only ? {} : field.fields)
    .sort((a, b) => Number(HEARSAYS_OWN.includes(a)) - Number(HEARSAYS_OWN.includes(b)))
    .filter((key) => !placed.includes(key) && (key in base || isTroubled(key) || !isIdle(key)));
  const used = rare.filter((key) => key in base && !HEARSAYS_OWN.includes(key));
  const draw = (keys: readonly string[]): VNode => (
    <div class="desk-fields">
      {keys.map((key) => (
        <form.Field key={key} name={key}>
          {({ state, handleChange }) => (
            <Labeled
              field={field.fields[key] ?? field}
              value={state.value as Value}
              onChange={handleChange}
              path={[key]}
              label={labelOf(key)}
            />
          )}
        </form.Field>
      ))}
    </div>
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 's' && (event.ctrlKey || event.metaKey)) void save(event);
  };
  const unplaced = [
    ...(refusal?.problems.filter((problem) => !isOwn(problem)) ?? []),
    ...problems
      .filter(({ path }) => ![...placed, ...rare].includes(String(path?.[0])))
      .filter((problem) => !only || refusal?.problems.includes(problem)),
  ];

  return (
    <FormContext.Provider value={{ prefix, file, problems, readings }}>
      <form
        class="desk-form"
        noValidate
        onSubmit={(event) => void save(event)}
        onKeyDown={onKeyDown}
      >
        {sections.map(([heading, keys]) => (
          <>
            {heading && <h2>{heading}</h2>}
            {draw(keysOf(keys))}
          </>
        ))}
        {rare.length > 0 && (
          <details open={rare.some(isTroubled) || undefined}>
            <summary>
              More
              {used.length > 0 && (
                <span>: {used.map((key) => labelOf(key).toLowerCase()).join(', ')}</span>
              )}
            </summary>
            {draw(rare)}
          </details>
        )}
        <div class="desk-actions">
          <ProblemList problems={unplaced} />
          <button type="submit" class="desk-button primary">
            {refusal?.theirs ? 'Save mine over it' : 'Save'}
          </button>
          {isDirty && (
            <button type="button" class="desk-button" onClick={takeWritten}>
              Discard my changes
            </button>
          )}
          <span class={refusal ? 'state error' : 'state'} role="alert">
            {refusal && 'Not saved. What you typed is still here.'}
          </span>
          <span class="state">{!refusal && isDirty && 'Not saved yet.'}</span>
          <span class="gap" />
          {children}
        </div>
      </form>
    </FormContext.Provider>
  );
}

/** The fields of the settings, a turn file or an entry, as the loader's schema has them. */
export function Form(props: Props): VNode | null {
  const { id, only } = props;
  const { result, problems = [] } = useReading('readForm', { id }) ?? {};
  // The fields stay, with what is typed in them, if the file breaks or the desk stops.
  const last = useRef<{ id: string; written: Written }>(null);
  if (result) last.current = { id, written: result };
  const written = last.current?.id === id && last.current.written;
  return (
    <>
      <ProblemList problems={written ? [] : problems} />
      {written && <Fields key={`${id} ${only}`} {...props} written={written} />}
    </>
  );
}
