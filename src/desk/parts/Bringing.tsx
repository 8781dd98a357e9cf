// Filling a world from a sample, the generator or an import, for a new campaign and an old one alike.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Question } from '../../lib/desk/calls/start.ts';
import { screenUrl } from '../address.ts';
import { failure, pick, type Input, type Problem } from '../server.ts';
import { act, work } from '../state.ts';
import { Options } from './Options.tsx';
import { ProblemList } from './ProblemList.tsx';

type Source = Input<'bringIn'>['source'];
type Importer = (Source & { from: 'import' })['what'];
export type Origin = Exclude<Source['from'], 'import'> | Importer;

const ORIGINS: Record<Origin, readonly [string, string]> = {
  sample: ['A sample', 'A few factions, places and people, to rename or replace.'],
  generated: ['Generated factions', 'With leaders, seats, goals and quarrels of their own.'],
  obsidian: [
    'An Obsidian vault',
    'Or any folder of Markdown notes. You are asked what players may read.',
  ],
  csv: ['A table of factions', 'Saved from a spreadsheet as CSV.'],
  calendar: ['A Fantasy Calendar export', 'Its months, weeks and holidays.'],
  azgaar: ['An Azgaar map', 'The Fantasy Map Generator’s JSON export: states, towns and borders.'],
  nothing: ['Nothing', 'You write it all yourself.'],
};

const isImporter = (origin: Origin): origin is Importer =>
  !['sample', 'generated', 'nothing'].includes(origin);

/** An import reads no history, plugin, sound or film, and a vault can hold gigabytes of them. */
const isWanted = ({ webkitRelativePath: path }: File): boolean =>
  !/\/(\.git|\.trash|node_modules|\.obsidian\/(plugins|themes))\/|\.(pdf|zip|mp[34]|m4a|wav|ogg|flac|mov|mkv|webm|psd)$/i.test(
    path,
  );

function Report({ lines }: { lines: readonly string[] }): VNode {
  return (
    <div class="desk-report">
      {lines.map((line) => (line.startsWith(' ') ? <p>{line}</p> : <h2>{line}</h2>))}
      <p>
        <a class="desk-button primary" href={screenUrl('world/cast')}>
          Get the factions ready
        </a>{' '}
        <a class="desk-button" href={screenUrl('world')}>
          Go on to the world
        </a>
      </p>
    </div>
  );
}

interface Props {
  readonly legend: string;
  readonly origins: readonly Origin[];
  readonly beginning?: Input<'bringIn'>['beginning'];
  readonly button: string;
  /** Says true if it has gone elsewhere, so that no report is needed. */
  readonly onDone?: (origin: Origin) => boolean;
  /** The fields above the choice of an origin. */
  readonly children?: ComponentChildren;
}

export function Bringing({ legend, origins, beginning, button, onDone, children }: Props): VNode {
  const [origin, setOrigin] = useState(origins[0] ?? 'nothing');
  const [count, setCount] = useState(5);
  const [files, setFiles] = useState<readonly File[]>([]);
  const [asking, setAsking] = useState<{ picked: string; questions: readonly Question[] }>();
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [report, setReport] = useState<readonly string[]>();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [asking]);

  async function sourceOf(): Promise<Source | { problems: readonly Problem[] }> {
    if (!isImporter(origin))
      return origin === 'generated' ? { from: origin, count } : { from: origin };
    if (asking) return { from: 'import', what: origin, picked: asking.picked, answers };
    if (files.length === 0) return failure('Choose what to import first.');
    const { result: picked, problems: unread = [] } = await pick(
      files,
      (words) => (work.value = words),
    );
    work.value = null;
    return picked ? { from: 'import', what: origin, picked, answers: {} } : { problems: unread };
  }
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (work.value) return;
    const source = await sourceOf();
    if ('problems' in source) return setProblems(source.problems);
    const { result, problems: refused = [] } = await act(
      'bringIn',
      { beginning, source },
      { doing: 'Starting', showsProblems: true },
    );
    setProblems(refused);
    setAsking(undefined);
    if (result && 'report' in result && !onDone?.(origin)) setReport(result.report);
    if (!result || 'report' in result || source.from !== 'import') return;
    const safest = result.questions.map(({ key, choices }) => [key, Object.keys(choices)[0]]);
    setAnswers({ ...source.answers, ...Object.fromEntries(safest) });
    setAsking({ picked: source.picked, questions: result.questions });
  }
  function choose(next: Origin): void {
    setOrigin(next);
    setFiles([]);
  }

  if (report) return <Report lines={report} />;
  const options = Object.fromEntries(
    origins.map((each) => [each, ORIGINS[each]]),
  ) as typeof ORIGINS;
  return (
    <form class="desk-form desk-steps" onSubmit={(event) => void submit(event)}>
      <div hidden={!!asking}>
        {children}
        <Options legend={legend} options={options} value={origin} onChange={choose} />
        {origin === 'generated' && (
          <label class="desk-ask">
            How many factions
            <input
              type="number"
              required
              min={1}
              max={50}
              value={count}
              onInput={(event) => setCount(event.currentTarget.valueAsNumber)}
            />
          </label>
        )}
        {isImporter(origin) && (
          <label class="desk-ask">
            <span>
              {origin === 'obsidian' ? 'The folder' : 'The file'}{' '}
              <span class="about">It is only read, and stays on this computer.</span>
            </span>
            <input
              key={origin}
              type="file"
              ref={(input) => void (input && (input.webkitdirectory = origin === 'obsidian'))}
              onChange={(event) =>
                setFiles([...(event.currentTarget.files ?? [])].filter(isWanted))
              }
            />
          </label>
        )}
      </div>
      {asking && (
        <div>
          <h2 ref={heading} tabIndex={-1}>
            What players may read
          </h2>
          <p class="about">Whatever is marked or looks secret stays hidden in any case.</p>
          {asking.questions.map(({ key, words, about, choices }) => (
            <Options
              key={key}
              legend={words}
              about={about}
              options={choices}
              value={answers[key] ?? ''}
              onChange={(answer) => setAnswers({ ...answers, [key]: answer })}
            />
          ))}
        </div>
      )}
      <div class="desk-actions">
        <div class="wide" role="alert">
          <ProblemList problems={problems} />
        </div>
        <button type="submit" class="desk-button primary">
          {asking ? 'Import' : button}
        </button>
        {asking && (
          <button type="button" class="desk-button" onClick={() => setAsking(undefined)}>
            Back
          </button>
        )}
      </div>
    </form>
  );
}

export const IMPORTS = (Object.keys(ORIGINS) as Origin[]).filter(isImporter);
