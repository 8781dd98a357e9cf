import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go, PLAYERS, screenUrl } from '../address.ts';
import { ProblemList } from '../parts/ProblemList.tsx';
import type { ScreenProps } from '../screens.ts';
import type { Input, Problem, Result } from '../server.ts';
import { act, overview, useReading, work } from '../state.ts';
import { Unread } from './play/Unread.tsx';

type Offer = Result<'handouts'>;

const DOWNLOADS = '/@desk/download';

/** Those that the work itself met. The bar has the others. */
function Met({ problems }: { problems: readonly Problem[] }): VNode {
  const known = new Set(overview.value.problems.map(({ message }) => message));
  return <ProblemList problems={problems.filter(({ message }) => !known.has(message))} />;
}

function Print({ issue }: { issue: Offer['issues'][number] }): VNode {
  const [made, setMade] = useState<Result<'print'>>();
  const { turn, state } = issue;
  async function print(choice: Input<'print'>): Promise<void> {
    if (work.value) return;
    const { result } = await act('print', choice, { doing: 'Printing' });
    setMade(result);
    const [file] = result?.handouts ?? [];
    if (!file) return;
    Object.assign(document.createElement('a'), {
      href: `${DOWNLOADS}/${choice.gm ? 'gm' : 'players'}/${encodeURIComponent(file)}`,
      download: choice.gm ? `gm-only-${file}` : file,
    }).click();
  }
  const button = (words: string, choice: Input<'print'>, look = ''): VNode => (
    <button type="button" class={`desk-button ${look}`} onClick={() => void print(choice)}>
      {words}
    </button>
  );
  return (
    <section class="desk-stack">
      <h2>On paper</h2>
      <p>
        The pack has the newsletter, letters, rumor cards and faction sheets. Yours adds the report,
        and which rumors are true.
      </p>
      <div class="desk-row wraps">
        {button('Download the pack', { only: 'pack', turn, gm: false }, 'primary')}
        {button('The GM’s pack', { only: 'pack', turn, gm: true })}
        {state !== 'running' &&
          button('The newsletter alone', { only: 'newsletter', turn, gm: false })}
        {button('The whole campaign as a book', { only: 'book', gm: false })}
      </div>
      <div role="status">
        {made && (
          <p class="about">
            {made.handouts[0]} is among your downloads, and in {made.out}.
          </p>
        )}
        <Met problems={made?.problems ?? []} />
      </div>
    </section>
  );
}

function Chat({ turn, members }: { turn: number } & Pick<Offer, 'members'>): VNode {
  const [member, setMember] = useState('');
  const [parts, setParts] = useState<readonly string[]>([]);
  const [said, say] = useState('');
  async function copy(all: readonly string[], index: number): Promise<void> {
    const copied = all.length > 1 ? `Part ${index + 1} of ${all.length} is copied.` : 'Copied.';
    await navigator.clipboard.writeText(all[index] ?? '').then(
      () => say(copied),
      () => say('The browser copied nothing. Press Copy, or select the text yourself.'),
    );
  }
  async function read(): Promise<void> {
    if (work.value) return;
    const { result = [] } = await act(
      'chat',
      { turn, for: member || undefined },
      { doing: 'Reading' },
    );
    setParts(result);
    if (result.length > 0) await copy(result, 0);
  }
  function choose(id: string): void {
    setMember(id);
    setParts([]);
    say('');
  }
  return (
    <section class="desk-stack">
      <h2>In a chat</h2>
      <p>In messages that fit Discord and its like. This counts as handing the issue out.</p>
      <div class="desk-row wraps">
        <button type="button" class="desk-button" onClick={() => void read()}>
          Copy the news
        </button>
        {members.length > 0 && (
          <select aria-label="For whom" onChange={(event) => choose(event.currentTarget.value)}>
            <option value="">For the whole table</option>
            {members.map(({ id, name }) => (
              <option value={id}>For {name} alone</option>
            ))}
          </select>
        )}
        <span role="status">{said}</span>
      </div>
      {parts.map((part, index) => (
        <div class="desk-row">
          <textarea readOnly rows={3} aria-label={`Part ${index + 1}`} value={part} />
          <button type="button" class="desk-button small" onClick={() => void copy(parts, index)}>
            {parts.length > 1 ? `Copy part ${index + 1}` : 'Copy'}
          </button>
        </div>
      ))}
    </section>
  );
}

function Wiki({ firstSeen }: Pick<Offer, 'firstSeen'>): VNode {
  const [built, setBuilt] = useState<Result<'build'> & { version: string }>();
  async function build(): Promise<void> {
    if (work.value) return;
    const { result } = await act('build', { seen: firstSeen }, { doing: 'Building' });
    setBuilt(result && { ...result, version: overview.value.version });
  }
  return (
    <section class="desk-stack">
      <h2>The wiki</h2>
      <p>
        {firstSeen.length > 0
          ? 'Players will see these for the first time.'
          : 'Nothing in it is new to players.'}{' '}
        <a href={PLAYERS}>Look at it as they will</a>.
      </p>
      {firstSeen.length > 0 && (
        <ul class="desk-first-seen">
          {firstSeen.map((line) => (
            <li>
              <strong>{line.slice(0, line.indexOf(':') + 1)}</strong>
              {line.slice(line.indexOf(':') + 1)}
            </li>
          ))}
        </ul>
      )}
      <div class="desk-row wraps">
        <button type="button" class="desk-button" onClick={() => void build()}>
          Build the wiki
        </button>
        {built && (
          <a class="desk-button primary" href={`${DOWNLOADS}/wiki.zip`} download>
            Download it as a zip
          </a>
        )}
      </div>
      <div role="status">
        {built && (
          <p class="about">
            It is in {built.out}. <a href={screenUrl('help/publishing.md')}>Put it on the web</a>.
            {built.version !== overview.value.version && ' Build it again to take in later edits.'}
          </p>
        )}
        <Met problems={built?.problems ?? []} />
      </div>
    </section>
  );
}

export default function HandOut({ rest }: ScreenProps): VNode {
  const { result, problems } = useReading('handouts', {}) ?? {};
  if (!result) return <Unread title="Hand it out" problems={problems} />;
  const { issues, members, firstSeen } = result;
  const issue = issues.find(({ turn }) => `${turn}` === rest) ?? issues.at(-1);
  const choose = (turn: string): void => go(screenUrl(`hand-out/${turn}`), { replace: true });
  return (
    <div class="desk-page desk-hand-out">
      <header class="desk-title">
        <h1>Hand it out</h1>
        {issue && (
          <select
            aria-label="Issue"
            value={issue.turn}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {issues.toReversed().map(({ turn, number, name }) => (
              <option value={turn}>
                No. {number}: {name}
              </option>
            ))}
          </select>
        )}
      </header>
      {issue ? (
        <div key={issue.turn}>
          <Print issue={issue} />
          <Chat turn={issue.turn} members={members} />
        </div>
      ) : (
        <p>
          There is no issue yet. <a href={screenUrl('after')}>Move on</a> to play the first turn.
        </p>
      )}
      <Wiki firstSeen={firstSeen} />
    </div>
  );
}
