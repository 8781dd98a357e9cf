import { createHash } from 'node:crypto';
import { CampaignError, refuse, type Problem } from '../campaign/problems.ts';
import type { StoredTurn } from '../chronicle/types.ts';
import { decode, type Files } from '../files/index.ts';
import { MEMORY_FOLDER } from './memory.ts';
import { packRecord } from './packed-record.ts';
import { parseTurn } from './stored-turn.ts';
import { turnJson, turnYaml } from './turn-text.ts';

/** A turn of a campaign of 1,000 entries takes under a fiftieth of this. */
const MAX_TURN_BYTES = 50_000_000;

/** A GM seldom has more turns open than this. Up to it, a damaged copy costs no other. */
const COPIES_THAT_STAND_ALONE = 4;

interface ReadTurn {
  readonly follows: string | undefined;
  readonly stored: StoredTurn;
}

/** The preview reads the whole chronicle at each save. A turn is kept while something else has it. */
const lastRead = new Map<
  string,
  Omit<ReadTurn, 'stored'> & { hash: string; stored: WeakRef<StoredTurn> }
>();

/** A folder of stored turns inside a campaign: `3.yaml` holds turn 3. */
export class TurnStore {
  static locked = (files: Files): TurnStore => new TurnStore(files, 'chronicle', 'yaml');
  static unlocked = (files: Files): TurnStore => new TurnStore(files, 'chronicle/unlocked', 'yaml');
  static printed = (files: Files): TurnStore =>
    new TurnStore(files, `${MEMORY_FOLDER}/printed`, 'json');

  readonly files: Files;
  readonly name: string;
  private readonly form: 'yaml' | 'json';

  private constructor(files: Files, name: string, form: 'yaml' | 'json') {
    [this.files, this.name, this.form] = [files, name, form];
  }

  /** Of a store inside another. */
  get number(): number {
    return Number(this.name.split('/').at(-1));
  }

  fileOf(turn: number): string {
    return `${this.name}/${turn}.${this.form}`;
  }

  turns(): number[] {
    return this.numbered(`\\.${this.form}`);
  }

  /** The stores `1`, `2`… inside this one. */
  stores(): TurnStore[] {
    return this.numbered('').map((number) => this.inner(number));
  }

  fresh(): TurnStore {
    return this.inner((this.numbered('').at(-1) ?? 0) + 1);
  }

  /**
   * The `wanted` turns that can be read, and what is wrong with the others. A turn that is packed
   * against a lost or damaged one is left out, and the problem is that one's.
   */
  readAll(wanted: (turn: number) => boolean = () => true): {
    turns: StoredTurn[];
    problems: Problem[];
  } {
    const problems: Problem[] = [];
    const turns = [...this.readEach((turn, found) => wanted(turn) && problems.push(...found))]
      .filter(([turn]) => wanted(turn))
      .map(([, { stored }]) => stored);
    return { turns, problems };
  }

  /** Stores turns that come one after another, the first of them after `before`. */
  write(turns: readonly StoredTurn[], before?: StoredTurn): void {
    const { files, form } = this;
    const changed = turns.flatMap(({ record, issue }, index) => {
      const alone = form === 'json' && index < COPIES_THAT_STAND_ALONE;
      const packed = packRecord(record, alone ? undefined : before);
      before = { record, issue, mark: packed.mark };
      const file = this.fileOf(record.turn);
      const bytes = Buffer.from((form === 'yaml' ? turnYaml : turnJson)(packed, issue));
      return files.has(file) && files.read(file).equals(bytes) ? [] : [[file, bytes] as const];
    });
    const next = (turns.at(-1)?.record.turn ?? 0) + 1;
    if (changed.length > 0) files.save([...this.standingAlone(next), ...changed]);
  }

  /** Removes the turns up to `through`, and the folder if they are all that it has. */
  discard(through: number): void {
    const done = this.turns().filter((turn) => turn <= through);
    if (done.length === this.turns().length) return this.files.remove(this.name);
    if (done.length === 0) return;
    const gone = done.map((turn) => [this.fileOf(turn), null] as const);
    this.files.save([...this.standingAlone(through + 1), ...gone]);
  }

  /** The change that frees a printed copy from the one before it, if it needs that one. */
  private standingAlone(turn: number): (readonly [string, string])[] {
    const found = this.files.has(this.fileOf(turn)) && this.readEach().get(turn);
    if (!found || !found.follows) return [];
    const { record, issue } = found.stored;
    return [[this.fileOf(turn), turnJson(packRecord(record), issue)]];
  }

  private readEach(
    onDamage?: (turn: number, problems: readonly Problem[]) => void,
  ): Map<number, ReadTurn> {
    const read = new Map<number, ReadTurn>();
    for (const turn of this.turns()) {
      try {
        const found = this.read(turn, read.get(turn - 1)?.stored);
        if (found) read.set(turn, found);
      } catch (error) {
        if (!(error instanceof CampaignError)) throw error;
        onDamage?.(turn, error.problems);
      }
    }
    return read;
  }

  /** Null if it needs the turn `before`, and that could not be read. */
  private read(turn: number, before: StoredTurn | undefined): ReadTurn | null {
    const file = this.fileOf(turn);
    if ((this.files.stat(file)?.size ?? 0) > MAX_TURN_BYTES)
      refuse(file, 'This file is far too large to be a turn that Hearsay stored.');
    const bytes = this.files.read(file);
    const hash = createHash('sha256').update(bytes).digest('base64');
    const known = lastRead.get(file);
    const kept = known?.hash === hash && known.stored.deref();
    if (kept && (!known.follows || known.follows === before?.mark))
      return { follows: known.follows, stored: kept };
    const { follows, unpack } = parseTurn(file, turn, decode(bytes));
    if (follows && !before) return null;
    if (follows && follows !== before?.mark) {
      refuse(
        file,
        `This turn was locked after another turn ${turn - 1} than the one in ${this.fileOf(turn - 1)}. Put back the two files that belong together, or run "hearsay unlock --from ${turn}".`,
      );
    }
    const stored = unpack(before);
    lastRead.set(file, { hash, follows, stored: new WeakRef(stored) });
    return { follows, stored };
  }

  private inner(number: number): TurnStore {
    return new TurnStore(this.files, `${this.name}/${number}`, this.form);
  }

  private numbered(ending: string): number[] {
    const pattern = new RegExp(`^([1-9]\\d*)${ending}$`);
    const names = this.files.list(this.name);
    return names.flatMap((name) => Number(pattern.exec(name)?.[1]) || []).sort((a, b) => a - b);
  }
}
