import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { FlagField, ListField } from '../../lib/desk/forms/field.ts';
import { FormContext, idOf, useAttributes, type ControlProps } from './control.ts';
import { choiceOf } from './layout.ts';
import { Problems } from './Problems.tsx';

export function Flag(props: ControlProps<FlagField>): VNode {
  const { field, value, onChange } = props;
  const attributes = useAttributes(props);
  if (field.usual !== undefined) {
    const checked = (value ?? field.usual) === true;
    return (
      <input
        type="checkbox"
        {...attributes}
        checked={checked}
        onChange={() => onChange(!checked)}
      />
    );
  }
  return (
    <select
      {...attributes}
      value={`${value ?? ''}`}
      onChange={({ currentTarget: { value: chosen } }) =>
        onChange(chosen ? chosen === 'true' : undefined)
      }
    >
      <option value="">Hearsay decides</option>
      <option value="true">Yes</option>
      <option value="false">No</option>
    </select>
  );
}

export function SecretButton({
  value,
  onChange,
  label,
}: Omit<ControlProps, 'field' | 'path'>): VNode {
  return (
    <button
      type="button"
      class="desk-secret"
      aria-pressed={value === true}
      aria-label={`Secret: ${label}`}
      onClick={() => onChange(value !== true)}
    >
      Secret
    </button>
  );
}

export function Ticks({ field, value, onChange, path }: ControlProps<ListField>): VNode {
  const ticked = (value ?? field.usual ?? []) as readonly string[];
  const choices = [
    ...new Set([...(('choices' in field.item && field.item.choices) || []), ...ticked]),
  ];
  const toggle = (choice: string): void =>
    onChange(
      ticked.includes(choice) ? ticked.filter((one) => one !== choice) : [...ticked, choice],
    );
  return (
    <div id={idOf(useContext(FormContext).prefix, path)} class="desk-row wraps">
      {choices.map((choice) => (
        <label class="desk-check">
          <input
            type="checkbox"
            checked={ticked.includes(choice)}
            onChange={() => toggle(choice)}
          />{' '}
          {choiceOf(choice)}
        </label>
      ))}
      {ticked.map((_, index) => (
        <Problems path={[...path, index]} within />
      ))}
    </div>
  );
}
