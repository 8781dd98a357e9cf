import { CampaignError, refuse, type Problem } from '../campaign/problems.ts';
import type { StoredTurn } from '../chronicle/types.ts';
import type { Files } from '../files/index.ts';
import { MEMORY_FOLDER } from './memory.ts';
import { parseTurn, turnJson, turnText } from './stored-turn.ts';

/** A turn of a campaign of 1,000 entries takes under a fiftieth of this. */
const MAX_TURN_BYTES = 50_000_000;

/** The preview reads the whole chronicle at each save, and years of it are slow to parse. */
const lastRead = new Map<string, { readonly text: string; readonly stored: StoredTurn }>();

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

  /** The turns that can be read, and what is wrong with the others. */
  readAll(turns: readonly number[]): { turns: StoredTurn[]; problems: Problem[] } {
    const problems: Problem[] = [];
    const read = turns.flatMap((turn) => {
      try {
        return [this.read(turn)];
      } catch (error) {
        if (!(error instanceof CampaignError)) throw error;
        problems.push(...error.problems);
        return [];
      }
    });
    return { turns: read, problems };
  }

  write(turns: readonly StoredTurn[]): void {
    const textOf = this.form === 'yaml' ? turnText : turnJson;
    this.files.save(turns.map((stored) => [this.fileOf(stored.record.turn), textOf(stored)]));
  }

  private read(turn: number): StoredTurn {
    const file = this.fileOf(turn);
    if ((this.files.stat(file)?.size ?? 0) > MAX_TURN_BYTES)
      refuse(file, 'This file is far too large to be a turn that Hearsay stored.');
    const text = this.files.text(file);
    const known = lastRead.get(file);
    const stored = known?.text === text ? known.stored : parseTurn(file, turn, text);
    lastRead.set(file, { text, stored });
    return stored;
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
