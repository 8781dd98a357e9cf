import { CampaignError, refuse, type Problem } from '../campaign/problems.ts';
import type { Files } from '../files/index.ts';
import { parseTurn, turnJson, turnText } from './stored-turn.ts';
import type { StoredTurn } from '../chronicle/types.ts';

/** A turn of a campaign of 1,000 entries takes under a fiftieth of this. */
const MAX_TURN_BYTES = 50_000_000;

/** The preview reads the whole chronicle at each save, and years of it are slow to parse. */
const lastRead = new Map<string, { readonly text: string; readonly stored: StoredTurn }>();

/** A folder of stored turns inside a campaign: `3.yaml` holds turn 3. */
export class TurnStore {
  readonly files: Files;
  /** From the campaign folder, with forward slashes. */
  readonly name: string;
  private readonly form: 'yaml' | 'json';

  constructor(files: Files, name: string, form: 'yaml' | 'json' = 'yaml') {
    this.form = form;
    this.files = files;
    this.name = name;
  }

  fileOf(turn: number): string {
    return `${this.name}/${turn}.${this.form}`;
  }

  turns(): number[] {
    return this.numbered(new RegExp(`^([1-9]\\d*)\\.${this.form}$`));
  }

  /** The stores `1`, `2`… inside this one. */
  numbers(): number[] {
    return this.numbered(/^([1-9]\d*)$/);
  }

  inner(number: number): TurnStore {
    return new TurnStore(this.files, `${this.name}/${number}`, this.form);
  }

  fresh(): TurnStore {
    return this.inner((this.numbers().at(-1) ?? 0) + 1);
  }

  read(turn: number): StoredTurn {
    const file = this.fileOf(turn);
    if ((this.files.stat(file)?.size ?? 0) > MAX_TURN_BYTES) {
      refuse(file, 'This file is far too large to be a turn that Hearsay stored.');
    }
    const text = this.files.text(file);
    const known = lastRead.get(file);
    const stored = known?.text === text ? known.stored : parseTurn(file, turn, text);
    lastRead.set(file, { text, stored });
    return stored;
  }

  /** The turns that can be read, and what is wrong with the others. */
  readAll(turns: readonly number[] = this.turns()): { turns: StoredTurn[]; problems: Problem[] } {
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

  write(stored: StoredTurn): void {
    const text = this.form === 'yaml' ? turnText(stored) : turnJson(stored);
    this.files.write(this.fileOf(stored.record.turn), text);
  }

  private numbered(pattern: RegExp): number[] {
    const names = this.files.list(this.name);
    return names.flatMap((name) => Number(pattern.exec(name)?.[1]) || []).sort((a, b) => a - b);
  }
}
