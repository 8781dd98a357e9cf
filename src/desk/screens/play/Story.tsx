import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { keepDraft, readDraft } from '../../drafts.ts';
import { capital } from '../../forms/words.ts';
import { ProblemList } from '../../parts/ProblemList.tsx';
import { TextEditor } from '../../parts/TextEditor.tsx';
import type { Problem } from '../../server.ts';
import { act, work } from '../../state.ts';
import { Account, VetoButton, type Paper } from './Events.tsx';

type Told = Paper['stories'][number];
type Draft = NonNullable<Told['draft']>;
type Words = { headline?: string | undefined; text?: string | undefined };

const draftName = (event: string): string => `rewrite ${event}`;

function writtenFor({ rewrite }: Paper, event: string): Words {
  const { headline, text } = rewrite.find(({ key }) => key.toLowerCase() === event)?.value ?? {};
  return { headline, text };
}

interface Rewriting {
  readonly paper: Paper;
  readonly draft: Draft;
  readonly isHeaded: boolean;
  readonly onClose: () => void;
}

function Rewrite({ paper, draft, isHeaded, onClose }: Rewriting): VNode {
  const { event } = draft;
  const written = writtenFor(paper, event);
  const was = useRef(written);
  const [first] = useState({
    headline: written.headline ?? draft.headline,
    text: written.text ?? draft.text,
  });
  const [typed, setTyped] = useState(readDraft<typeof first>(draftName(event)) ?? first);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const id = useId();
  // Once a refusal has been read, the next save is meant to replace what is there.
  if (problems.length > 0) was.current = written;
  useEffect(() => document.getElementById(id + (isHeaded ? 'headline' : 'text'))?.focus(), []);

  function close(): void {
    keepDraft(draftName(event), null);
    onClose();
  }
  async function save(words: Words): Promise<void> {
    if (work.value) return;
    const rewriting = { turn: paper.turn, event, was: was.current, words };
    const answer = await act('rewrite', rewriting, { showsProblems: true });
    if (answer.problems) setProblems(answer.problems);
    else close();
  }
  function submit(submitted: Event): void {
    submitted.preventDefault();
    // Words that were left alone stay Hearsay's, and go on following the dice.
    const own = (key: keyof Words): string | undefined =>
      typed[key] === first[key] ? was.current[key] : typed[key];
    void save({ headline: own('headline'), text: own('text') });
  }
  const field = (key: keyof Words, label: string): VNode => (
    <div class="desk-field">
      <p class="heading">
        <span class="name">{label}</span>
      </p>
      <TextEditor
        kind={key === 'text' ? 'prose' : 'line'}
        value={typed[key]}
        attributes={{ id: id + key, 'aria-label': label }}
        onChange={(words) => {
          keepDraft(draftName(event), { ...typed, [key]: words });
          setTyped({ ...typed, [key]: words });
        }}
      />
    </div>
  );
  return (
    <form class="desk-rewrite" onSubmit={submit}>
      {isHeaded && field('headline', 'Headline')}
      {field('text', 'Story')}
      <div role="alert">
        <ProblemList problems={problems} />
      </div>
      <div class="desk-row wraps">
        <button type="submit" class="desk-button primary">
          Save the story
        </button>
        <button type="button" class="desk-link" onClick={close}>
          Cancel
        </button>
        {(written.headline ?? written.text) && (
          <button type="button" class="desk-link" onClick={() => void save({})}>
            Remove my rewrite
          </button>
        )}
      </div>
    </form>
  );
}

const KINDS = { crier: 'Story', briefing: 'Told in person', gossip: 'Rumor', hook: 'Notice' };

function kindOf({ channel, rank, private: sealed }: Told): string {
  if (sealed) return 'Private letter';
  return rank === 'lead' ? 'Lead story' : rank === 'brief' ? 'In brief' : KINDS[channel];
}

function originOf({ isOwn, draft }: Told): string {
  if (isOwn) return 'You wrote this one.';
  return `It comes from how things stand, and has no dice.${draft ? '' : ' You can edit it once you have moved on.'}`;
}

export function Story({ paper, story }: { paper: Paper; story: Told }): VNode {
  const { channel, rank, date, headline, paragraphs, speaker, truth, note, draft } = story;
  const [isOpen, setOpen] = useState(!!draft && readDraft(draftName(draft.event)) !== null);
  const button = useRef<HTMLButtonElement>(null);
  const events = paper.events.filter(({ id }) => story.events.includes(id));
  const written = draft && writtenFor(paper, draft.event);
  const isHeaded = channel !== 'gossip' && rank !== 'brief' && headline !== '';
  const retells = (!draft || story.isKeyed) && events.length > 0;
  function close(): void {
    setOpen(false);
    button.current?.focus({ preventScroll: true });
  }
  return (
    <article class={`desk-story ${rank} ${channel}`}>
      <div>
        <div class="desk-row">
          <p class="about gap">
            {kindOf(story)} · {date} {(written?.headline ?? written?.text) && '· In your words'}
          </p>
          {draft && (
            <button
              ref={button}
              type="button"
              class="desk-button small"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              Rewrite<span class="unseen">: {headline}</span>
            </button>
          )}
          {draft && story.isKeyed && paper.state !== 'locked' && (
            <VetoButton turn={paper.turn} event={{ id: draft.event, summary: headline }} />
          )}
        </div>
        {isOpen && draft ? (
          <Rewrite paper={paper} draft={draft} isHeaded={isHeaded} onClose={close} />
        ) : (
          <div class="words">
            {isHeaded && <h3>{headline}</h3>}
            {paragraphs.map((words) => (
              <p>{channel === 'gossip' ? <q>{words}</q> : words}</p>
            ))}
            {speaker && <p class="about">— {speaker}</p>}
          </div>
        )}
      </div>
      <div class="behind">
        {(channel === 'gossip' || note) && (
          <p>
            {channel === 'gossip' && <span class="gm-label">{capital(truth)}</span>} {note}
          </p>
        )}
        {retells && !note && <p class="about">It speaks of this: {events[0]?.summary}</p>}
        {!retells && events.map((event) => <Account key={event.id} paper={paper} event={event} />)}
        {events.length === 0 && !note && <p class="about">{originOf(story)}</p>}
      </div>
    </article>
  );
}
