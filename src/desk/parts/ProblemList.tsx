import type { VNode } from 'preact';
import { screenUrl } from '../address.ts';
import type { Problem } from '../server.ts';
import { act, overview } from '../state.ts';
import { UnlockButton } from './UnlockButton.tsx';

const LEVELS = { error: 'Error', warning: 'Warning', notice: 'Note' };

/** The desk has a button in place of the command. */
export const wordsOf = ({ message }: Problem): string =>
  message
    .replace(' If players may have it as it is, run "hearsay allow".', '')
    .replace(
      / To get the earlier news back, run .*/,
      ' Choose which is history under “After a game”.',
    )
    .replace(
      /([Rr])un "hearsay unlock --from (\d+)"/,
      (_, start, turn) => `${start === 'R' ? 'U' : 'u'}nlock turn ${turn}`,
    )
    .replace('free the turn with "hearsay unlock"', 'unlock the turn')
    // The paper's screen lists them, in words.
    .replace(/ Its events are:\n[^]*/, '');

/** The name of where a problem is, and the screen on which it can be mended. */
function placeOf({ form, path = [], file, line }: Problem): { name: string; url?: string } {
  const entry = overview.value.entries.find(({ ref }) => ref === form);
  const name =
    entry?.name ??
    (form === 'settings'
      ? 'Settings'
      : /^turns\/\d+$/.test(form ?? '') && `Turn ${form?.slice(6)}`);
  if (name) return { name, url: screenUrl(`world/${form}`, { field: path.join('.') }) };
  if (!/^[^.].*\.(ya?ml|mdx?|css)$/i.test(file)) return { name: file };
  const url = screenUrl('file', { name: file, line: `${line ?? 1}` });
  return { name: line ? `${file}, line ${line}` : file, url };
}

/** While there is an error the paper cannot be opened, so its button to unlock stands here. */
function turnToUnlock({ severity, message, file }: Problem): number | null {
  const advice = severity === 'error' && /"hearsay unlock(?: --from (\d+))?"/.exec(message);
  return (advice && Number(advice[1] ?? /^chronicle\/(\d+)\.yaml$/.exec(file)?.[1])) || null;
}

export function AllowButton({ problem: { answer } }: { problem: Problem }): VNode | null {
  if (!answer) return null;
  return (
    <button type="button" class="desk-button small" onClick={() => void act('allow', answer)}>
      Allow<span class="unseen"> “{answer.allow}”</span>
    </button>
  );
}

export function ProblemList({ problems }: { problems: readonly Problem[] }): VNode | null {
  if (problems.length === 0) return null;
  return (
    <ul class="desk-problems">
      {problems.map((problem) => {
        const { name, url } = placeOf(problem);
        const from = turnToUnlock(problem);
        return (
          <li class={problem.stops ? 'error' : problem.severity}>
            <span class="level">{problem.stops ? 'Secret?' : LEVELS[problem.severity]}</span>
            <span class="words">
              {url ? <a href={url}>{name}</a> : name}
              {name && ': '}
              {wordsOf(problem)}
            </span>
            <AllowButton problem={problem} />
            {from && <UnlockButton from={from} />}
          </li>
        );
      })}
    </ul>
  );
}
