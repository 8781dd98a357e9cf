import { createHash } from 'node:crypto';
import { LoadCache } from '../campaign/load-cache.ts';
import { CampaignError, refuse, type Problem } from '../campaign/problems.ts';
import { exclusively, MemoryFiles, realPath, type Changes, type Files } from '../files/index.ts';
import { CampaignFiles, sameContent } from './campaign-files.ts';
import { Snapshot } from './snapshot.ts';
import { logChange, revert, type FileChange } from './undo.ts';

export type Progress = (message: string) => void;

/** Edits a draft of the campaign, of which all or nothing is saved. */
export type Step<Result> = (files: Files) => Result | Promise<Result>;

const keyOf = ({ file, message }: Problem): string => `${file}\n${message}`;

/** One campaign, as the desk's pages read and change it. */
export class Desk {
  readonly folder: string;
  /** Tells this campaign's pages from those of one that had the same port before. */
  readonly key: string;
  private current: Snapshot | undefined;
  private readonly cache = new LoadCache();
  private readonly followers = new Set<() => void>();
  private saved = new Map<string, Buffer | null>();

  constructor(folder: string) {
    this.folder = folder;
    this.key = createHash('sha256').update(realPath(folder)).digest('hex').slice(0, 16);
  }

  /** For reading. Writing goes through `change`. */
  get files(): CampaignFiles {
    return new CampaignFiles(this.folder);
  }

  get snapshot(): Snapshot {
    return (this.current ??= new Snapshot(this.files, this.cache));
  }

  /** Has open pages show the campaign as it now stands. */
  refresh(snapshot?: Snapshot): void {
    this.current = snapshot;
    for (const follower of this.followers) follower();
  }

  /** Hears of files that changed on the disk. The desk's own last save needs no second reading. */
  notice(files: readonly string[]): void {
    const isOwn = (file: string): boolean =>
      this.saved.has(file) && sameContent(this.saved.get(file) ?? null, this.files.content(file));
    if (files.every(isOwn)) return;
    this.saved.clear();
    this.refresh();
  }

  /** Returns how to stop. */
  follow(follower: () => void): () => void {
    this.followers.add(follower);
    return () => this.followers.delete(follower);
  }

  /**
   * Tries a step on a draft, checks the campaign that it leaves, and saves it so that it can be
   * undone. Throws a `CampaignError`, and saves nothing, if it would bring an error.
   */
  change<Result>(
    label: string,
    step: Step<Result>,
    onWait?: Progress,
    { mayBringErrors = false } = {},
  ): Promise<Result> {
    return this.withDraft(async (draft, disk) => {
      const before = this.snapshot;
      const result = await step(draft);
      const changed = changesIn(draft, disk);
      if (changed.length === 0) return result;
      const after = new Snapshot(draft, this.cache);
      const known = new Set(before.errors.map(keyOf));
      // One error can hide others, so while there is one, only the lines that changed are judged.
      const brought = after.errors.filter(
        (error) => !known.has(keyOf(error)) && (known.size === 0 || isOnNewLine(error, changed)),
      );
      if (brought.length > 0 && !mayBringErrors) throw new CampaignError(after.place(brought));
      const errors = [...known, ...after.errors.map(keyOf)];
      this.save(changed, after, logChange(disk, { label, errors }, changed));
      return result;
    }, onWait);
  }

  /** Undoes a logged change, or makes it again. Returns its label. */
  revert(id: number, undone: boolean, onWait?: Progress): Promise<string> {
    return this.withDraft((draft, disk) => {
      const known = this.snapshot.errors.map(keyOf);
      const { label, errors } = revert(draft, id, undone);
      const after = new Snapshot(draft, this.cache);
      const brought = after.errors.filter((error) => ![...known, ...errors].includes(keyOf(error)));
      if (brought.length > 0) throw new CampaignError(after.place(brought));
      this.save(changesIn(draft, disk), after);
      return label;
    }, onWait);
  }

  private withDraft<Result>(
    work: (draft: MemoryFiles, disk: CampaignFiles) => Result | Promise<Result>,
    onWait?: Progress,
  ): Promise<Result> {
    const disk = this.files;
    return exclusively(this.folder, () => work(new MemoryFiles({}, disk), disk), onWait);
  }

  private save(changed: readonly FileChange[], after: Snapshot, log: Changes = []): void {
    const disk = this.files;
    // A text editor does not wait its turn.
    const raced = changed.find(({ file, before }) => !sameContent(before, disk.content(file)));
    if (raced) refuse(raced.file, 'This file was saved by another program just now. Try again.');
    const contents = changed.map(({ file, after: content }) => [file, content] as const);
    disk.save([...log, ...contents]);
    this.saved = new Map(contents);
    this.refresh(after);
  }
}

function changesIn(draft: MemoryFiles, disk: CampaignFiles): FileChange[] {
  return [...draft.changes]
    .map(([file, after]) => ({ file, after, before: disk.seen.get(file) ?? disk.content(file) }))
    .filter(({ before, after }) => !sameContent(before, after));
}

function isOnNewLine({ file, line }: Problem, changed: readonly FileChange[]): boolean {
  const change = changed.find((each) => each.file === file);
  if (!change || !line) return false;
  const [before, after] = [change.before, change.after].map((content) =>
    `${content ?? ''}`.split('\n'),
  );
  return !before?.includes(after?.[line - 1] ?? '');
}
