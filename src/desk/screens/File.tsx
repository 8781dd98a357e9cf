import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { address } from '../address.ts';
import { keepDraft, readDraft } from '../drafts.ts';
import { ProblemList } from '../parts/ProblemList.tsx';
import { TextEditor } from '../parts/TextEditor.tsx';
import type { Problem } from '../server.ts';
import { act, useReading } from '../state.ts';

interface Typed {
  readonly base: string;
  readonly text: string;
}

function Editor({ file, written, line }: { file: string; written: string; line: number }): VNode {
  const draftName = `file ${file}`;
  const [typed, setTyped] = useState(() => readDraft<Typed>(draftName));
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [theirs, setTheirs] = useState<string>();
  useEffect(() => keepDraft(draftName, typed), [typed]);
  function discard(): void {
    setTyped(null);
    setTheirs(undefined);
    setProblems([]);
  }
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (!typed) return;
    const answer = await act(
      'saveFile',
      { file, text: typed.text, base: theirs ?? typed.base },
      { showsProblems: true },
    );
    setProblems(answer.problems ?? []);
    setTheirs(answer.result?.theirs);
    if (answer.result === null)
      setTyped((now) => (now === typed || !now ? null : { ...now, base: typed.text }));
  }
  return (
    <form class="desk-form" onSubmit={(event) => void save(event)}>
      <TextEditor
        kind="file"
        value={typed?.text ?? written}
        line={line}
        attributes={{ 'aria-label': file }}
        onChange={(text) => setTyped((now) => ({ base: now?.base ?? written, text }))}
      />
      {theirs !== undefined && (
        <div role="alert">
          <h2>Not saved: this file was changed elsewhere meanwhile, to this</h2>
          <pre>{theirs}</pre>
        </div>
      )}
      <div class="desk-actions">
        <div class="wide" role="alert">
          <ProblemList problems={problems} />
        </div>
        <button type="submit" class="desk-button primary">
          {theirs === undefined ? 'Save' : 'Save mine over it'}
        </button>
        {typed && (
          <button type="button" class="desk-button" onClick={discard}>
            Discard my changes
          </button>
        )}
      </div>
    </form>
  );
}

/** A file as it is written, for mending what no form can open. */
export default function File(): VNode {
  const { searchParams } = address.value;
  const [file, line] = [searchParams.get('name') ?? '', Number(searchParams.get('line')) || 1];
  const { result, problems = [] } = useReading('readFile', { file }) ?? {};
  return (
    <div class="desk-page">
      <h1>{file}</h1>
      <ProblemList problems={problems} />
      {result !== undefined && (
        <Editor key={`${file}:${line}`} file={file} written={result} line={line} />
      )}
    </div>
  );
}
