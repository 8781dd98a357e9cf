import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { screenUrl } from '../../address.ts';
import { Form } from '../../forms/Form.tsx';
import { capital } from '../../forms/words.ts';
import { ProblemList } from '../../parts/ProblemList.tsx';
import type { Result } from '../../server.ts';
import { act, useReading } from '../../state.ts';

type Cast = Result<'cast'>;
type Member = Cast['members'][number];

const refsOf = (members: readonly Member[]): string[] => members.map(({ ref }) => ref);
const needsWork = ({ takesTurns, lacks, hidesGoals }: Member): boolean =>
  takesTurns && (lacks.length > 0 || hidesGoals);

function standing({ lacking, hidesGoals }: Member): string {
  return (
    capital([lacking, hidesGoals && 'only secret goals'].filter(Boolean).join('; ')) || 'Ready'
  );
}

/** One faction after another, with just the fields that each lacked when the walk began. */
function Walk({ queue, onEnd }: { queue: readonly Member[]; onEnd: () => void }): VNode | null {
  const [at, setAt] = useState(0);
  const member = queue[at];
  if (!member) return null;
  const next = (): void => (at + 1 < queue.length ? setAt(at + 1) : onEnd());
  const fields = [...(member.hidesGoals ? ['goals'] : []), ...member.lacks];
  return (
    <section key={member.ref}>
      <h2
        tabIndex={-1}
        ref={(heading) =>
          void (
            heading &&
            !heading.parentElement?.contains(document.activeElement) &&
            heading.focus()
          )
        }
      >
        {member.name}{' '}
        <span class="about">
          {at + 1} of {queue.length}
        </span>
      </h2>
      <p class="about">{standing(member)}. Fill in what you know, and leave the rest.</p>
      <Form id={member.ref} only={fields} onSaved={next}>
        <button type="button" class="desk-button" onClick={next}>
          Skip
        </button>
        <button type="button" class="desk-button" onClick={onEnd}>
          Back to the list
        </button>
      </Form>
    </section>
  );
}

function Picker({ members, crowd, onWalk }: Cast & { onWalk: () => void }): VNode {
  const saved = refsOf(members.filter(({ takesTurns }) => takesTurns));
  const [ticked, setTicked] = useState<readonly string[]>();
  const playing = ticked ?? saved;
  const isChanged = playing.length !== saved.length || playing.some((ref) => !saved.includes(ref));
  const lacking = members.filter(needsWork).length;
  const toggle = (ref: string): void =>
    setTicked(playing.includes(ref) ? playing.filter((other) => other !== ref) : [...playing, ref]);
  async function save(): Promise<void> {
    const { problems } = await act('pickCast', { playing: [...playing] }, { doing: 'Saving' });
    if (!problems) setTicked(undefined);
  }
  return (
    <>
      <p class="about">
        {playing.length} of {members.length} take turns. One that does not keeps its page and its
        places.
        {playing.length > crowd &&
          ' That is more than a table can follow: five to eight make the best news.'}
      </p>
      <p class="desk-row desk-tools">
        {isChanged && (
          <button type="button" class="desk-button primary" onClick={() => void save()}>
            Save who takes turns
          </button>
        )}
        {!isChanged && lacking > 0 && (
          <button type="button" class="desk-button primary" onClick={onWalk}>
            Fill in what {lacking === 1 ? 'one faction lacks' : `${lacking} factions lack`}
          </button>
        )}
        {members.some(({ suggested }) => !suggested) && (
          <button
            type="button"
            class="desk-button"
            onClick={() => setTicked(refsOf(members.filter(({ suggested }) => suggested)))}
          >
            Suggest a few
          </button>
        )}
        {playing.length < members.length && (
          <button type="button" class="desk-button" onClick={() => setTicked(refsOf(members))}>
            Tick all
          </button>
        )}
      </p>
      <table class="desk-table">
        <thead>
          <tr>
            <th scope="col">Takes turns</th>
            <th scope="col">What it lacks</th>
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <tr key={member.ref}>
              <th scope="row">
                <label class="desk-check">
                  <input
                    type="checkbox"
                    checked={playing.includes(member.ref)}
                    onChange={() => toggle(member.ref)}
                  />
                  <span>
                    {member.name} {member.secret && <span class="gm-label">Secret</span>}
                  </span>
                </label>
              </th>
              <td>
                <a
                  class={member.canPlay ? undefined : 'lacking'}
                  href={screenUrl(`world/${member.ref}`)}
                >
                  {standing(member)}
                </a>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function Cast(): VNode {
  const { result, problems } = useReading('cast', {}) ?? {};
  const [queue, setQueue] = useState<readonly Member[]>();
  return (
    <>
      <header class="desk-title">
        <h1>Who takes turns</h1>
      </header>
      {problems && <ProblemList problems={problems} />}
      {queue && <Walk queue={queue} onEnd={() => setQueue(undefined)} />}
      {!queue && result && (
        <Picker {...result} onWalk={() => setQueue(result.members.filter(needsWork))} />
      )}
    </>
  );
}
