// The controls for any field, which hold each other as the schema's parts do.
import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type {
  Field,
  GroupField,
  ListField,
  PairsField,
  Path,
  Value,
  Values,
} from '../../lib/desk/forms/field.ts';
import { tidy } from '../../lib/desk/forms/tidy.ts';
import { focusField, FormContext, idOf, useProblems, type ControlProps } from './control.ts';
import { GoalReading } from './GoalReading.tsx';
import { Text } from './Inputs.tsx';
import { isIdle, isLeaf, isPlain, isWide, keyOf, withoutSecret } from './layout.ts';
import { Problems } from './Problems.tsx';
import { Flag, SecretButton, Ticks } from './Switches.tsx';
import { aboutOf, capital, FIRST_KEYS, itemOf, labelOf } from './words.ts';

/** So many of a group's keys show before its details are opened. */
const FEW_KEYS = 4;
const WORDING = 'secret wording';

function Control(props: ControlProps): VNode {
  const { field } = props;
  if (field.type === 'flag') return <Flag {...props} field={field} />;
  if (field.type === 'group') return <Group {...props} field={field} />;
  if (field.type === 'pairs') return <List {...props} field={field} />;
  if (field.type !== 'list') return <Text {...props} field={field} />;
  if (field.length) return <Tuple {...props} field={field} />;
  return field.item.type === 'choice' ? (
    <Ticks {...props} field={field} />
  ) : (
    <List {...props} field={field} />
  );
}

/** A control with its problems beneath it. */
function Checked(props: ControlProps): VNode {
  return (
    <div class="desk-control">
      <Control {...props} />
      <Problems path={props.path} within={isLeaf(props.field)} />
    </div>
  );
}

/** A control with its label, its explanation and its problems. */
export function Labeled(props: ControlProps): VNode {
  const { field, path, label } = props;
  const id = idOf(useContext(FormContext).prefix, path);
  const words = aboutOf(keyOf(path), path.length > 1 ? keyOf(path.slice(0, -1)) : '', field.about);
  const about = words && (
    <p id={`${id}:about`} class="about">
      {words}
    </p>
  );
  // Its button says enough, and most goals have none.
  if (path.at(-1) === 'steps' && !(props.value as Value[] | undefined)?.length)
    return (
      <div class="wide">
        <Checked {...props} />
      </div>
    );
  if (field.type === 'flag' && field.usual !== undefined) {
    return (
      <div class="desk-field flag">
        <label class="desk-check">
          <Control {...props} /> {label}
        </label>
        {about}
        <Problems path={path} within />
      </div>
    );
  }
  const isMarkdown = field.type === 'text' && path.at(-1) === 'text';
  return (
    <div
      class={`desk-field ${isWide(field) || isMarkdown ? 'wide' : ''}`}
      {...(!isLeaf(field) && { role: 'group', 'aria-label': label })}
    >
      <div class="heading">
        {isLeaf(field) ? (
          <label for={id} onClick={() => document.getElementById(id)?.focus()}>
            {label}
          </label>
        ) : (
          <span class="name">{label}</span>
        )}
        {about}
      </div>
      <Checked {...props} />
    </div>
  );
}

function Group({ field, value, onChange, path, label }: ControlProps<GroupField>): VNode {
  const values = (value || {}) as Values;
  const [isOpen, setOpen] = useState(false);
  // A field that is emptied stays until the form is left.
  const [filled] = useState(new Set<string>());
  const { prefix } = useContext(FormContext);
  const troubled = useProblems(path, true).map((problem) => problem.path?.[path.length]);
  const short = field.fields[field.short ?? ''];
  // Its wording can be secret by itself. That is the rarer wish, so it waits under Details.
  const isTwiceSecret =
    short?.type === 'group' && 'secret' in short.fields && 'secret' in field.fields;
  const wording = (values[field.short ?? ''] || {}) as Values;
  const part = (key: string, name: string): ControlProps => ({
    field:
      isTwiceSecret && key === field.short ? withoutSecret(short) : (field.fields[key] as Field),
    value: values[key],
    onChange: (next) => onChange({ ...values, [key]: next }),
    path: [...path, key],
    label: name,
  });
  const own = keyOf(path);
  const isItem = typeof path.at(-1) === 'number' || path.at(-1) === 'value';
  const lead = (isItem || isPlain(field)) && short && !isTwiceSecret ? field.short : undefined;
  const hasSecret = field.fields['secret']?.type === 'flag';
  const rest = Object.keys(field.fields).filter(
    (key) => key !== lead && key !== 'id' && !(lead && hasSecret && key === 'secret'),
  );
  for (const key of rest)
    if (tidy(part(key, '').field, values[key]) !== undefined || troubled.includes(key))
      filled.add(key);
  const wanted = rest.filter((key) => filled.has(key) || !isIdle(key));
  const isAllNumbers = wanted.every((key) => field.fields[key]?.type === 'number');
  const isFirst = (key: string): boolean =>
    filled.has(key) ||
    !!field.fields[key]?.required ||
    key === 'secret' ||
    (FIRST_KEYS[own]?.includes(key) ?? (!lead && (isAllNumbers || wanted.indexOf(key) < FEW_KEYS)));
  if (isTwiceSecret && wording['secret'] === true) filled.add(WORDING);
  const shown = wanted.filter((key) => isOpen || isFirst(key));
  const more = !wanted.every(isFirst) && (
    <button
      type="button"
      class="desk-link"
      aria-expanded={isOpen}
      aria-label={`Details: ${label}`}
      onClick={() => setOpen(!isOpen)}
    >
      Details
    </button>
  );
  return (
    <div id={idOf(prefix, path)} class="desk-group">
      {lead && (
        <div class="desk-row">
          <Checked {...part(lead, label)} />
          {hasSecret && <SecretButton {...part('secret', label)} />}
          {more}
        </div>
      )}
      {path.length === 2 && own === 'goals' && <GoalReading words={values['name']} />}
      {(shown.length > 0 || (!lead && more)) && (
        <div class="desk-fields inner">
          {shown.map((key) => (
            <Labeled key={key} {...part(key, labelOf(key, own))} />
          ))}
          {isTwiceSecret && (isOpen || filled.has(WORDING)) && (
            <label class="desk-check wide">
              <input
                type="checkbox"
                checked={wording['secret'] === true}
                onChange={({ currentTarget: { checked } }) =>
                  onChange({ ...values, [field.short ?? '']: { ...wording, secret: checked } })
                }
              />{' '}
              Keep only its wording from players
            </label>
          )}
          {!lead && more && <div class="wide">{more}</div>}
        </div>
      )}
    </div>
  );
}

function Tuple({ field, value, onChange, path, label }: ControlProps<ListField>): VNode {
  const items = Array.from(
    { length: field.length ?? 0 },
    (_, index): Value => (value as Value[] | undefined)?.[index] ?? '',
  );
  return (
    <div class="desk-row">
      {items.map((item, index) => (
        <Checked
          field={field.item}
          value={item}
          onChange={(next) => onChange(items.with(index, next ?? ''))}
          path={[...path, index]}
          label={`${label} ${index + 1}`}
        />
      ))}
    </div>
  );
}

function Pair({ field, value, onChange, path, label }: ControlProps<PairsField>): VNode {
  const pair = (value || {}) as Values;
  const half = (name: 'key' | 'value', words: string): VNode => (
    <Checked
      field={field[name]}
      value={pair[name]}
      onChange={(next) => onChange({ ...pair, [name]: next })}
      path={[...path, name]}
      label={words}
    />
  );
  const isNamed =
    field.key.type === 'text' && !['factions', 'places', 'people'].includes(field.key.mark ?? '');
  return (
    <div class="desk-control desk-pair">
      {half('key', `${label}: ${isNamed ? 'label' : 'which'}`)}
      {half('value', label)}
      <Problems path={path} within={false} />
    </div>
  );
}

/** Lists in which the order means something. */
const ORDERED = ['goals', 'steps', 'months', 'weekdays'];

function List({ field, value, onChange, path }: ControlProps<ListField | PairsField>): VNode {
  const { prefix } = useContext(FormContext);
  const items = (value ?? ('usual' in field ? field.usual : undefined) ?? []) as readonly Value[];
  const noun = itemOf(keyOf(path));
  const change = (next: readonly Value[], focus: Path): void => {
    onChange(next);
    focusField(prefix, [...path, ...focus]);
  };
  const isBig = !isPlain(field.type === 'list' ? field.item : field.value);
  return (
    <div class={`desk-list ${isBig ? 'big' : ''}`}>
      {items.map((item, index) => {
        const label = `${capital(noun)} ${index + 1}`;
        const props = {
          value: item,
          path: [...path, index],
          label,
          onChange: (next: Value) => onChange(items.with(index, next ?? '')),
        };
        return (
          <div
            class="item"
            id={field.type === 'pairs' ? idOf(prefix, props.path) : undefined}
            {...(isBig && { role: 'group', 'aria-label': label })}
          >
            {field.type === 'pairs' ? (
              <Pair {...props} field={field} />
            ) : (
              <Checked {...props} field={field.item} />
            )}
            {ORDERED.includes(keyOf(path)) && items.length > 1 && (
              <button
                type="button"
                class="desk-icon"
                disabled={index === 0}
                aria-label={`Move up: ${label}`}
                title="Move up"
                onClick={() =>
                  change(items.toSpliced(index - 1, 2, item, items[index - 1]), [index - 1])
                }
              >
                ↑
              </button>
            )}
            <button
              type="button"
              class="desk-icon"
              aria-label={`Remove: ${label}`}
              title="Remove"
              onClick={() => change(items.toSpliced(index, 1), ['add'])}
            >
              ×
            </button>
          </div>
        );
      })}
      <button
        type="button"
        id={idOf(prefix, [...path, 'add'])}
        class="desk-link add"
        onClick={() => change([...items, ''], [items.length])}
      >
        Add {noun}
      </button>
    </div>
  );
}
