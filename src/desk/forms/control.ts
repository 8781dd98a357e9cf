import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Field, Path, Value } from '../../lib/desk/forms/field.ts';
import type { Problem, Result } from '../server.ts';

export interface ControlProps<Kind extends Field = Field> {
  readonly field: Kind;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly path: Path;
  /** Its name for a screen reader, where no label stands beside it. */
  readonly label: string;
}

/** What every control of one form needs to know. */
export const FormContext = createContext({
  prefix: '',
  file: '',
  problems: [] as readonly Problem[],
  readings: [] as Result<'readForm'>['readings'],
});

export const idOf = (prefix: string, path: Path): string => [prefix, ...path].join('.');

/** The problems at a field, and with `within` those of its parts too. */
export function useProblems(path: Path, within: boolean): Problem[] {
  return useContext(FormContext).problems.filter(
    ({ path: at = [] }) =>
      (within || at.length === path.length) && path.every((step, index) => step === at[index]),
  );
}

/** What ties a control to its label, its explanation and its problems. */
export function useAttributes({ path, label }: Pick<ControlProps, 'path' | 'label'>): {
  id: string;
  'aria-label': string;
  'aria-describedby': string;
  'aria-invalid': 'true' | undefined;
} {
  const id = idOf(useContext(FormContext).prefix, path);
  const isWrong = useProblems(path, true).some(({ severity }) => severity === 'error');
  return {
    id,
    'aria-label': label,
    'aria-describedby': `${id}:problems ${id}:about`,
    'aria-invalid': isWrong ? 'true' : undefined,
  };
}

const FOCUSABLE = 'input, select, [contenteditable], button';

/** Once it is drawn. Falls back on the nearest field around it. */
export function focusField(prefix: string, path: Path): void {
  requestAnimationFrame(() => {
    for (let length = path.length; length > 0; length--) {
      const found = document.getElementById(idOf(prefix, path.slice(0, length)));
      const control = found?.matches(FOCUSABLE)
        ? found
        : found?.querySelector<HTMLElement>(FOCUSABLE);
      if (control) return control.focus();
    }
  });
}
