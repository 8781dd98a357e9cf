import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go, screenUrl } from '../address.ts';
import { hasDraft } from '../drafts.ts';
import { Form } from '../forms/Form.tsx';
import { Options } from '../parts/Options.tsx';
import { ProblemList } from '../parts/ProblemList.tsx';
import { failure, type Problem, type Result } from '../server.ts';
import { act, useReading, work } from '../state.ts';
import { Unread } from './play/Unread.tsx';

type Standing = Result<'afterGame'>;
type Turn = Standing['turns'][number];

const keysOf = ({ bySession }: Turn): string[] => [
  ...(bySession ? ['until'] : []),
  ...['deeds', 'reveal', 'recaps', 'party'],
];

function aboutTurn({ state, handedOut }: Turn): string {
  if (state === 'ahead') return 'The next issue. It comes out when you move on.';
  if (state === 'running') return 'The turn that your party is in.';
  return handedOut ? 'Players have had this issue already.' : 'Not handed out yet.';
}

function historiesOf({ printings }: Standing): Record<string, readonly [string, string]> {
  const printed = printings.map(({ number, readOut, turns, time }) => {
    const when = new Date(time).toLocaleString(undefined, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const how = readOut ? 'Read out or copied' : 'Built or printed';
    return [number, ['As players had it', `${how} ${when}. It differs in ${turns}.`]];
  });
  return {
    ...Object.fromEntries(printed),
    now: ['As it is now', 'With your edits since. Players will need the new version.'],
  };
}

function MoveOn({ standing }: { standing: Standing }): VNode {
  const { turns, locks, printings } = standing;
  const [chosen, choose] = useState('');
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const ahead = turns.find(({ state }) => state === 'ahead');
  const histories = historiesOf(standing);
  async function run(to?: number): Promise<void> {
    if (work.value) return;
    const typing = turns.find((turn) =>
      hasDraft([`turns/${turn.turn}`, ...keysOf(turn)].join(' ')),
    );
    if (typing)
      return setProblems(
        failure(`Save what you typed for ${typing.name} first, or discard it.`).problems,
      );
    if (printings.length > 0 && !(chosen in histories))
      return setProblems(failure('Choose which news is history first.').problems);
    const keep = printings.length === 0 ? undefined : chosen === 'now' ? chosen : Number(chosen);
    const acting = { showsProblems: true };
    const answer = await (to ? act('next', { to, keep }, acting) : act('lock', { keep }, acting));
    setProblems(answer.problems ?? []);
    if (to && !answer.problems) go(screenUrl('paper'));
  }
  return (
    <section class="desk-stack">
      <h2>Move on</h2>
      {printings.length > 0 && (
        <Options
          legend="The news has changed since players had it. Which is history?"
          options={histories}
          value={chosen}
          onChange={choose}
        />
      )}
      <p>
        This {locks && `locks ${locks} as history and `}plays {ahead?.name}. You can edit its paper
        before players see any of it.
      </p>
      <div role="alert">
        <ProblemList problems={problems} />
      </div>
      <div class="desk-row wraps">
        {ahead && (
          <button type="button" class="desk-button primary" onClick={() => void run(ahead.turn)}>
            Move on to {ahead.name}
          </button>
        )}
        {printings.length > 0 && (
          <button type="button" class="desk-button" onClick={() => void run()}>
            Lock it, and stay here
          </button>
        )}
      </div>
    </section>
  );
}

export default function After(): VNode {
  const { result: standing, problems } = useReading('afterGame', {}) ?? {};
  const [chosen, choose] = useState<number>();
  if (!standing) return <Unread title="After a game" problems={problems} />;
  const { turns, open, byDate } = standing;
  const turn = turns.find((each) => each.turn === (chosen ?? open)) ?? turns.at(-1);
  const options = turns.map((each) => [each.turn, [each.name, aboutTurn(each)]]);
  return (
    <div class="desk-page">
      <h1>After a game</h1>
      {turns.length > 1 && (
        <Options
          legend="What the party did is news of"
          options={Object.fromEntries(options)}
          value={`${turn?.turn}`}
          onChange={(value) => choose(Number(value))}
        />
      )}
      <h2>What happened in {turn?.name}</h2>
      {turn && <Form id={`turns/${turn.turn}`} only={keysOf(turn)} />}
      {byDate && (
        <section>
          <h2>How far the party has come</h2>
          <Form id="settings" only={['today']} />
        </section>
      )}
      <MoveOn standing={standing} />
    </div>
  );
}
