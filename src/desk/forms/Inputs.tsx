import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { TextField } from '../../lib/desk/forms/field.ts';
import { ProblemList } from '../parts/ProblemList.tsx';
import { TextEditor } from '../parts/TextEditor.tsx';
import { pick, type Problem } from '../server.ts';
import { act, overview, useReading } from '../state.ts';
import { focusField, FormContext, useAttributes, type ControlProps } from './control.ts';
import { choiceOf } from './layout.ts';
import { KIND_NAMES, SUGGESTIONS } from './words.ts';

type Props = ControlProps<TextField>;
type Kind = keyof typeof KIND_NAMES;

const NEW = '\0new';

function Choice(props: Props): VNode {
  const { field, onChange } = props;
  const value = String(props.value ?? field.usual ?? '');
  const choices = new Set([...(field.usual ? [] : ['']), ...(field.choices ?? []), value]);
  return (
    <select
      {...useAttributes(props)}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {[...choices].map((choice) => (
        <option value={choice}>{choiceOf(choice) || '—'}</option>
      ))}
    </select>
  );
}

/** Adds an entry that a field needs, without leaving the form. */
function NewEntry({ kind, onDone }: { kind: Kind; onDone: (name?: string) => void }): VNode {
  const [name, setName] = useState('');
  const [secret, setSecret] = useState(false);
  async function add(): Promise<void> {
    const { result } = await act('saveForm', {
      id: `new/${kind}`,
      base: {},
      values: { name, secret },
    });
    if (result) onDone(name.trim());
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Enter') void add();
    else onDone();
  };
  return (
    <div class="desk-row wraps">
      <input
        type="text"
        aria-label={`Name of the new ${KIND_NAMES[kind].one}`}
        placeholder="Name"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <label class="desk-check">
        <input type="checkbox" checked={secret} onChange={() => setSecret(!secret)} /> Secret
      </label>
      <button type="button" class="desk-button small" onClick={() => void add()}>
        Add
      </button>
      <button type="button" class="desk-link" onClick={() => onDone()}>
        Cancel
      </button>
    </div>
  );
}

function Reference(props: Props & { kind: Kind }): VNode {
  const { kind, onChange, path } = props;
  const { prefix } = useContext(FormContext);
  const [isAdding, setAdding] = useState(false);
  const value = String(props.value ?? '');
  const entries = overview.value.entries.filter((entry) => entry.kind === kind);
  const choose = (chosen: string): void => {
    setAdding(chosen === NEW);
    if (chosen !== NEW) onChange(chosen);
  };
  const onDone = (name = value): void => {
    choose(name);
    focusField(prefix, path);
  };
  return (
    <div>
      <select
        {...useAttributes(props)}
        value={isAdding ? NEW : value}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">—</option>
        {value && !entries.some(({ reference }) => reference === value) && (
          <option value={value}>{value}</option>
        )}
        {entries.map(({ reference, name, secret }) => (
          <option value={reference}>
            {name}
            {secret && ' (secret)'}
          </option>
        ))}
        <option value={NEW}>A new {KIND_NAMES[kind].one}…</option>
      </select>
      {isAdding && <NewEntry kind={kind} onDone={onDone} />}
    </div>
  );
}

function Asset(props: Props & { kind: 'image' | 'font' }): VNode {
  const { kind, onChange } = props;
  const value = String(props.value ?? '');
  const { file: from } = useContext(FormContext);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const picked = await pick([file]);
    const added = picked.result
      ? await act('addAsset', { picked: picked.result, kind }, { showsProblems: true })
      : picked;
    setProblems(added.problems ?? []);
    if (added.result) onChange(added.result);
  }
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    void take(event.dataTransfer?.files[0]);
  };
  return (
    <div class="desk-drop" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      {value && kind === 'image' && (
        <img src={`/@desk/picture?${new URLSearchParams({ name: value, from })}`} alt="" />
      )}
      <span>{value || `Drop a ${kind === 'image' ? 'picture' : 'font'} here, or`}</span>
      <label class="desk-button small">
        {value ? 'Replace' : 'Choose a file'}
        <input
          type="file"
          class="unseen"
          {...useAttributes({
            ...props,
            label: `${props.label}: ${value ? 'Replace' : 'Choose a file'}`,
          })}
          accept={kind === 'image' ? 'image/*' : '.ttf,.otf'}
          onChange={(event) => void take(event.currentTarget.files?.[0])}
        />
      </label>
      {value && (
        <button type="button" class="desk-link" onClick={() => onChange(undefined)}>
          Remove
        </button>
      )}
      <ProblemList problems={problems} />
    </div>
  );
}

/** Keys that take the name of any entry. */
const NAMING = ['target', 'stake'];

function Typed(props: Props): VNode {
  const { field, onChange, path } = props;
  const attributes = useAttributes(props);
  const value = String(props.value ?? '');
  const names = NAMING.includes(String(path.findLast((step) => step !== 'name')))
    ? overview.value.entries.map(({ name }) => name)
    : [];
  const offered = field.choices?.length
    ? field.choices
    : (SUGGESTIONS[String(path.at(-1))] ?? names);
  const [min, max] = [field.min ?? -Infinity, field.max ?? Infinity];
  const range = max - min <= 100 ? `${min} to ${max}` : undefined;
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onChange(currentTarget.value);
  return (
    <div class="desk-row">
      <input
        type="text"
        {...attributes}
        class={field.type}
        value={value}
        placeholder={field.usual ?? range}
        autocomplete="off"
        list={offered.length > 0 ? `${attributes.id}:list` : undefined}
        onInput={onInput}
      />
      {offered.length > 0 && (
        <datalist id={`${attributes.id}:list`}>
          {offered.map((one) => (
            <option value={one} />
          ))}
        </datalist>
      )}
      {field.mark === 'color' && (
        <input
          type="color"
          aria-label={`Pick: ${props.label}`}
          value={/^#[\da-f]{6}$/i.test(value) ? value : '#888888'}
          onInput={onInput}
        />
      )}
    </div>
  );
}

function Revealed(props: Props): VNode {
  const choices = useReading('secrets', {})?.result ?? [];
  return (
    <Typed
      {...props}
      field={{ ...props.field, choices, usual: 'Pick a secret, or type its name' }}
    />
  );
}

function Markdown(props: Props & { kind: 'line' | 'prose' }): VNode {
  return (
    <TextEditor
      kind={props.kind}
      value={String(props.value ?? '')}
      onChange={props.onChange}
      attributes={useAttributes(props)}
    />
  );
}

export function Text(props: Props): VNode {
  const { type, mark } = props.field;
  if (type === 'choice') return <Choice {...props} />;
  if (mark === 'factions' || mark === 'places' || mark === 'people')
    return <Reference {...props} kind={mark} />;
  if (mark === 'image' || mark === 'font') return <Asset {...props} kind={mark} />;
  if (mark === 'line' || mark === 'prose') return <Markdown {...props} kind={mark} />;
  if (props.path.at(-1) === 'entry') return <Revealed {...props} />;
  // The loader reads the text of a deed or an adjustment as Markdown later on.
  return props.path.at(-1) === 'text' && !mark ? (
    <Markdown {...props} kind="line" />
  ) : (
    <Typed {...props} />
  );
}
