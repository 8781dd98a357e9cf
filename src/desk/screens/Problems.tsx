import type { VNode } from 'preact';
import { ProblemList } from '../parts/ProblemList.tsx';
import type { Problem } from '../server.ts';
import { overview } from '../state.ts';

const GROUPS: readonly [heading: string, about: string, holds: (problem: Problem) => boolean][] = [
  [
    'Errors',
    'Nothing can be played or printed until these are put right.',
    ({ severity }) => severity === 'error',
  ],
  [
    'Could be secrets',
    'Players get nothing until you reword each of these, or allow it.',
    ({ stops, severity }) => !!stops && severity !== 'error',
  ],
  [
    'Warnings',
    'These stop nothing, but may not be what you meant.',
    ({ stops, severity }) => !stops && severity === 'warning',
  ],
  ['Notes', 'Only for you to know.', ({ severity }) => severity === 'notice'],
];

export default function Problems(): VNode {
  const { problems } = overview.value;
  return (
    <div class="desk-page">
      <h1>Problems</h1>
      {problems.length === 0 && <p>There are none.</p>}
      {GROUPS.filter(([, , holds]) => problems.some(holds)).map(([heading, about, holds]) => (
        <>
          <h2>{heading}</h2>
          <p class="about">{about}</p>
          <ProblemList problems={problems.filter(holds)} />
        </>
      ))}
    </div>
  );
}
