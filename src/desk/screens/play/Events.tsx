import type { VNode } from 'preact';
import { capital } from '../../forms/words.ts';
import type { Result } from '../../server.ts';
import { act, work } from '../../state.ts';

export type Paper = Result<'paper'>;
export type PaperEvent = Paper['events'][number];

interface Vetoing {
  readonly turn: number;
  readonly event: Pick<PaperEvent, 'id' | 'summary'> & { readonly vetoed?: boolean };
}

export function VetoButton({ turn, event: { id, summary, vetoed } }: Vetoing): VNode {
  // The next story takes this one's place, so a double click must not strike that out too.
  const veto = ({ detail }: MouseEvent): void =>
    void (work.value || detail > 1 || act('veto', { turn, event: id, vetoed: !vetoed }));
  return (
    <button type="button" class="desk-button small" onClick={veto}>
      {vetoed ? 'Lift the veto' : 'Veto'}
      <span class="unseen">: {summary}</span>
    </button>
  );
}

/** What happened, with its dice and reasons, and the button that stops it. */
export function Account({ paper, event }: { paper: Paper; event: PaperEvent }): VNode {
  const { summary, rowsHtml, vetoed } = event;
  return (
    <div class="desk-event">
      <div class="desk-row">
        <p class="gap">{vetoed ? <del>{summary}</del> : summary}</p>
        {paper.state !== 'locked' && <VetoButton turn={paper.turn} event={event} />}
      </div>
      {!vetoed && rowsHtml && <dl dangerouslySetInnerHTML={{ __html: rowsHtml }} />}
    </div>
  );
}

export function Coming({ paper: { coming, turn: shown } }: { paper: Paper }): VNode {
  if (coming.length === 0) return <p class="about">No climax, fall or death, as the dice stand.</p>;
  return (
    <ul class="desk-dated">
      {coming.map(({ event, turn, when, types, summary, effects }) => (
        <li key={event}>
          <p class="about">
            {when.text}
            <br />
            {turn === shown ? 'In this issue' : `In turn ${turn}`}
          </p>
          <div>
            <p>
              <strong>{capital(types.join(', '))}.</strong> {summary}
            </p>
            <p class="about">{effects.join(' ')}</p>
          </div>
          <VetoButton turn={turn} event={{ id: event, summary }} />
        </li>
      ))}
    </ul>
  );
}
