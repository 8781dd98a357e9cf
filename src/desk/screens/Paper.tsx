import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { screenUrl } from '../address.ts';
import { Form } from '../forms/Form.tsx';
import { capital } from '../forms/words.ts';
import { Options } from '../parts/Options.tsx';
import { UnlockButton } from '../parts/UnlockButton.tsx';
import type { ScreenProps } from '../screens.ts';
import { act, overview, useReading, work } from '../state.ts';
import { Clocks } from './play/Clocks.tsx';
import { Account, Coming, VetoButton, type Paper as Issue } from './play/Events.tsx';
import { Story } from './play/Story.tsx';
import { Unread } from './play/Unread.tsx';

/** What is inside is drawn once it is opened. */
function Fold({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="desk-fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

function Orders({ turn }: { turn: number }): VNode {
  const options: Record<string, string> = {
    ...Object.fromEntries((overview.value.rules ?? []).map((id) => [id, capital(id)])),
    adjust: 'A change outright',
    feuds: 'A feud',
  };
  const [key, setKey] = useState(Object.keys(options)[0] ?? '');
  return (
    <>
      <Options
        legend="Order by the rules, or by your word"
        options={options}
        value={key}
        onChange={setKey}
      />
      <Form id={`turns/${turn}`} only={[key]} />
    </>
  );
}

function stateOf({ state, handedOut }: Issue): string {
  if (state === 'locked') return 'Locked: what happened stands, but you can correct the words.';
  if (state === 'ahead') return 'The turn ahead, as the dice stand. Players have seen none of it.';
  if (handedOut) return 'Players have had this. If you change it, hand it out again.';
  return 'Players have not had this yet.';
}

function Head({ paper }: { paper: Issue }): VNode {
  const { turn, turns, number, name, state, events, rewrite, idleVetoes } = paper;
  const [isAsking, setAsking] = useState(false);
  const overruled =
    rewrite.length + idleVetoes.length + paper.vetoedStories.length > 0 ||
    events.some(({ vetoed }) => vetoed);
  function reroll(): void {
    setAsking(overruled && !isAsking);
    if (!work.value && (isAsking || !overruled)) void act('reroll', { turn }, { doing: 'Rolling' });
  }
  return (
    <header>
      <div class="desk-title">
        <h1>
          No. {number}: {name}
        </h1>
        {turn > 1 && <a href={screenUrl(`paper/${turn - 1}`)}>Earlier</a>}
        {turn < turns && <a href={screenUrl(`paper/${turn + 1}`)}>Later</a>}
        <a href={`/news/${turn}/`}>See its page</a>
      </div>
      <div class="desk-row wraps">
        {state !== 'locked' && (
          <button type="button" class="desk-button" onClick={reroll}>
            {isAsking ? 'Reroll, and drop them' : 'Reroll the turn'}
          </button>
        )}
        {state !== 'ahead' && (
          <a class="desk-button primary" href={screenUrl(`hand-out/${turn}`)}>
            Hand out this issue
          </a>
        )}
        {state === 'locked' && <UnlockButton from={turn} />}
        <p class={isAsking ? '' : 'about'} role="status">
          {isAsking
            ? 'This turn’s vetoes and rewrites go with the old dice. Undo brings all of it back.'
            : `Turn ${turn}. ${stateOf(paper)}`}
        </p>
      </div>
    </header>
  );
}

function Overruled({ paper }: { paper: Issue }): VNode | null {
  const { turn, events, stories, rewrite, idleVetoes, vetoedStories } = paper;
  const vetoed = events.filter((event) => event.vetoed);
  const idle = rewrite.filter(
    ({ key, value }) =>
      (value?.headline ?? value?.text) &&
      !stories.some(({ draft }) => draft?.event === key.toLowerCase()),
  );
  if (vetoed.length + vetoedStories.length + idleVetoes.length + idle.length === 0) return null;
  return (
    <section>
      <h2>Struck out</h2>
      {vetoed.map((event) => (
        <Account key={event.id} paper={paper} event={event} />
      ))}
      {vetoedStories.map(({ id, summary }) => (
        <div key={id} class="desk-event desk-row">
          <p class="gap">
            <del>{summary}</del>
          </p>
          <VetoButton turn={turn} event={{ id, summary, vetoed: true }} />
        </div>
      ))}
      {idleVetoes.map((id) => (
        <div class="desk-event desk-row">
          <p class="gap">The veto of “{id}” stops nothing: this turn has no such event or story.</p>
          <VetoButton turn={turn} event={{ id, summary: id, vetoed: true }} />
        </div>
      ))}
      {idle.map(({ key: event, value: { headline, text } = {} }) => (
        <div class="desk-event desk-row">
          <p class="gap">Your rewrite is in no story: “{headline ?? text}”</p>
          <button
            type="button"
            class="desk-button small"
            onClick={() => void act('rewrite', { turn, event, was: { headline, text }, words: {} })}
          >
            Remove the rewrite
          </button>
        </div>
      ))}
    </section>
  );
}

export default function Paper({ rest }: ScreenProps): VNode {
  const { result: paper, problems } =
    useReading('paper', { turn: Number(rest) || undefined }) ?? {};
  if (!paper) return <Unread title="Edit the paper" problems={problems} />;
  const { turn, state, day, clocks, stories, events } = paper;
  const isLocked = state === 'locked';
  const told = new Set(
    stories.flatMap((story) => (story.draft && !story.isKeyed ? story.events : [])),
  );
  const untold = events.filter(({ id, vetoed }) => !vetoed && !told.has(id));
  return (
    <div class="desk-page desk-wide" key={turn}>
      <Head paper={paper} />
      {!isLocked && (
        <div class="desk-panels">
          <section>
            <h2>Turning points</h2>
            <Coming paper={paper} />
          </section>
          <section>
            <h2>{state === 'running' ? 'Clocks today' : 'Clocks at the turn’s end'}</h2>
            <Clocks clocks={clocks} turn={turn} day={day} />
          </section>
        </div>
      )}
      {!isLocked && (
        <Fold title="Give a faction an order">
          <Orders turn={turn} />
        </Fold>
      )}
      <Fold title="Your own stories and rumors">
        <Form id={`turns/${turn}`} only={['news', 'rumors']} />
      </Fold>
      <section>
        <h2>The stories</h2>
        {stories.length === 0 && <p class="about">There is no news in this turn.</p>}
        {stories.map((story) => (
          <Story key={story.draft?.event ?? story.id} paper={paper} story={story} />
        ))}
      </section>
      <Overruled paper={paper} />
      {untold.length > 0 && (
        <Fold title={`Not in the paper (${untold.length})`}>
          {untold.map((event) => (
            <Account key={event.id} paper={paper} event={event} />
          ))}
        </Fold>
      )}
    </div>
  );
}
