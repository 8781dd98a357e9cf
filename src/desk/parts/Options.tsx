import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  readonly legend: string;
  readonly about?: string;
  /** Each value's label, and perhaps a line about it. */
  readonly options: Readonly<Record<Value, string | readonly [label: string, about: string]>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One choice among a few that are all in view. */
export function Options<Value extends string>({
  legend,
  about,
  options,
  value,
  onChange,
}: Props<Value>): VNode {
  const name = useId();
  const all = Object.entries<string | readonly [string, string]>(options);
  return (
    <fieldset
      class={`desk-options ${all.some(([, words]) => typeof words !== 'string') ? 'explained' : ''}`}
    >
      <legend>
        {legend} {about && <span class="about">{about}</span>}
      </legend>
      {all.map(([each, words]) => (
        <label class="desk-check">
          <input
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => onChange(each as Value)}
          />
          {typeof words === 'string' ? (
            words
          ) : (
            <span>
              {words[0]} <span class="about">{words[1]}</span>
            </span>
          )}
        </label>
      ))}
    </fieldset>
  );
}
