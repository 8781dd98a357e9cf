import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Calls } from '../lib/desk/calls/index.ts';
import { call, type Answer, type Input, type Problem, type Result } from './server.ts';

export type Overview = Result<'overview'>;

/** The campaign as it stands. Nothing is drawn before it has its first value. */
export const overview = signal(undefined as unknown as Overview);

/** What the desk is busy with. */
export const work = signal<string | null>(null);

/** What came of the last thing that the GM did. */
export const outcome = signal<{
  readonly change?: Overview['changes'][number] | undefined;
  readonly problems: readonly Problem[];
} | null>(null);

let asked = 0;

/** Reads the overview again. Returns why it could not. */
export async function refresh(): Promise<readonly Problem[] | undefined> {
  const mine = ++asked;
  const { result, problems } = await call('overview', {});
  if (result && (mine === asked || result.version !== overview.value?.version))
    overview.value = result;
  return problems;
}

const keyOf = ({ file, message }: Problem): string => `${file}\n${message}`;

interface Acting {
  /** Shown until the call reports progress of its own. */
  readonly doing?: string;
  /** The caller shows a refusal itself, at its fields. */
  readonly showsProblems?: boolean;
}

/** What a button does: a call with its progress, and then its undo and new warnings, or its refusal. */
export async function act<Name extends keyof Calls>(
  name: Name,
  input: Input<Name>,
  { doing = 'Saving', showsProblems = false }: Acting = {},
): Promise<Answer<Result<Name>>> {
  const before = overview.value;
  [work.value, outcome.value] = [doing, null];
  const answer = await call(name, input, (words) => (work.value = words));
  await refresh();
  work.value = null;
  const { changes, problems } = overview.value;
  const known = new Set(before.problems.map(keyOf));
  const change = changes.findLast(
    ({ id, undone }) => before.changes.find((old) => old.id === id)?.undone !== undone,
  );
  if (answer.problems) outcome.value = showsProblems ? null : { problems: answer.problems };
  else if (change)
    outcome.value = { change, problems: problems.filter((one) => !known.has(keyOf(one))) };
  return answer;
}

/** A call that only reads, asked again whenever the campaign changes. Undefined until it answers. */
export function useReading<Name extends keyof Calls>(
  name: Name,
  input: Input<Name>,
): Answer<Result<Name>> | undefined {
  const question = JSON.stringify([name, input]);
  const [last, setLast] = useState<{ question: string; answer: Answer<Result<Name>> }>();
  useEffect(() => {
    let wanted = true;
    void call(name, input).then((answer) => wanted && setLast({ question, answer }));
    return () => void (wanted = false);
  }, [question, overview.value.version]);
  return last?.question === question ? last.answer : undefined;
}
