import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Path } from '../../lib/desk/forms/field.ts';
import { AllowButton, wordsOf } from '../parts/ProblemList.tsx';
import { FormContext, idOf, useProblems } from './control.ts';

export function Problems({ path, within }: { path: Path; within: boolean }): VNode | null {
  const { prefix } = useContext(FormContext);
  const problems = useProblems(path, within);
  if (problems.length === 0) return null;
  return (
    <div id={`${idOf(prefix, path)}:problems`} class="desk-faults">
      {problems.map((problem) => (
        <p class={problem.stops ? 'error' : problem.severity}>
          {wordsOf(problem)} <AllowButton problem={problem} />
        </p>
      ))}
    </div>
  );
}
