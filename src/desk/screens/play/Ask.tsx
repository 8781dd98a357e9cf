import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capital } from '../../forms/words.ts';
import { Options } from '../../parts/Options.tsx';
import { ProblemList } from '../../parts/ProblemList.tsx';
import type { Answer, Input, Result } from '../../server.ts';
import { act, useReading, work } from '../../state.ts';

type Asks = NonNullable<Result<'table'>['askForm']>;
type Request = Input<'ask'>;

const SCALES = { 1: 'Routine', 2: 'Uncommon', 3: 'Rare', 4: 'All but impossible' };
const SOMETHING = 'a favor';

const percent = (chance: number): string =>
  chance > 0 && chance < 0.01 ? 'under 1%' : `${Math.round(chance * 100)}%`;

function Odds({ request, onSpend }: { request: Request; onSpend: () => void }): VNode | null {
  // The words move no dice, so typing them asks nothing of the server.
  const { result, problems = [] } = useReading('askOdds', { ...request, for: SOMETHING }) ?? {};
  if (!result) return <ProblemList problems={problems} />;
  const { granted, hearing, contact, price, purse } = result.chances;
  if (contact === 0) return <p>There is nobody to ask.</p>;
  return (
    <>
      <p>
        <strong>{percent(granted)}</strong> granted, {percent(contact * hearing)} heard
      </p>
      {price <= purse && (
        <button type="button" class="desk-button" onClick={onSpend}>
          Spend {price} of {purse} instead
        </button>
      )}
    </>
  );
}

function Outcome({ ask }: { ask: Result<'ask'> }): VNode {
  const { outcome, summary, rolls, changes, date, turn } = ask;
  return (
    <div class="desk-drawn">
      <p class="words">
        <strong>{capital(outcome)}.</strong> {summary}
      </p>
      {[...rolls, ...changes, `Recorded on ${date}, as news of turn ${turn}.`].map((line) => (
        <p class="about">{line}</p>
      ))}
    </div>
  );
}

export function Ask({ asks: { factions, using: stats } }: { asks: Asks }): VNode {
  const [of, setFaction] = useState('');
  const [scale, setScale] = useState('');
  const [words, setWords] = useState('');
  const [using, setUsing] = useState('');
  const [isHard, setHard] = useState(false);
  const [answer, setAnswer] = useState<Answer<Result<'ask'>>>();
  const request: Request = {
    of,
    for: words.trim() || SOMETHING,
    scale: Number(scale),
    ...(using && { using }),
    ...(isHard && { contact: 'hard' }),
  };
  const isReady = Boolean(of && scale);
  async function roll(more: Pick<Request, 'spend'> = {}): Promise<void> {
    if (work.value || !isReady) return;
    const rolled = await act(
      'ask',
      { ...request, ...more },
      { doing: 'Rolling', showsProblems: true },
    );
    setAnswer(rolled);
    if (rolled.problems) return;
    for (const clear of [setFaction, setScale, setWords, setUsing]) clear('');
    setHard(false);
  }
  function submit(event: Event): void {
    event.preventDefault();
    void roll();
  }
  const names = factions.map(({ id, name, secret }) => [id, secret ? `${name} (secret)` : name]);
  return (
    <form class="desk-stack desk-chips" onSubmit={submit}>
      <Options
        legend="Of whom"
        options={Object.fromEntries(names)}
        value={of}
        onChange={setFaction}
      />
      <Options<string> legend="How much" options={SCALES} value={scale} onChange={setScale} />
      <div class="desk-row wraps extras">
        <label class="desk-ask gap">
          For what
          <input
            type="text"
            placeholder={SOMETHING}
            value={words}
            onInput={(event) => setWords(event.currentTarget.value)}
          />
        </label>
        <label class="desk-ask">
          Drawing on
          <select value={using} onChange={(event) => setUsing(event.currentTarget.value)}>
            {['', ...stats].map((stat) => (
              <option value={stat}>{capital(stat) || '—'}</option>
            ))}
          </select>
        </label>
        <label class="desk-check">
          <input type="checkbox" checked={isHard} onChange={() => setHard(!isHard)} /> Hard to reach
        </label>
      </div>
      <div class="desk-row wraps">
        <button type="submit" class="desk-button primary" aria-disabled={!isReady}>
          Roll and record
        </button>
        {isReady && <Odds request={request} onSpend={() => void roll({ spend: true })} />}
      </div>
      <div role="status">
        {answer?.result && <Outcome ask={answer.result} />}
        <ProblemList problems={answer?.problems ?? []} />
      </div>
    </form>
  );
}
