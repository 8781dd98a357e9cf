import type { Search } from './assets.ts';
import type { Report } from './problems.ts';
import type { Passage, Reading } from './reading.ts';

interface Kept {
  readonly inputs: readonly unknown[];
  readonly result: unknown;
}

interface KeptReading<Result> {
  readonly result: Result;
  readonly passages: readonly Passage[];
  readonly searches: readonly Search[];
}

/**
 * What one loading of a campaign leaves for the next, in a program that follows the GM's edits.
 * Work that found a problem is never kept, so every problem comes from the files as they are.
 */
export class LoadCache {
  private last = new Map<string, Kept>();
  private next = new Map<string, Kept>();

  /** Starts a loading, and forgets what the last one did not use. */
  begin(): void {
    [this.last, this.next] = [this.next, new Map()];
  }

  /** The result of `work`, which must depend on nothing but `inputs` and what `stillHolds` checks. */
  reuse<Result>(
    name: string,
    inputs: readonly unknown[],
    report: Report,
    work: (report: Report) => Result,
    stillHolds: (result: Result) => boolean = () => true,
  ): Result {
    const kept = this.next.get(name) ?? this.last.get(name);
    if (kept?.inputs.every((input, at) => input === inputs[at])) {
      const result = kept.result as Result;
      if (stillHolds(result)) {
        this.next.set(name, kept);
        return result;
      }
    }
    let sound = true;
    const result = work((...problem) => {
      sound = false;
      report(...problem);
    });
    if (sound) this.next.set(name, { inputs, result });
    return result;
  }

  /** The same, for work that adds passages to a reading and searches its assets. */
  reuseReading<Result>(
    name: string,
    inputs: readonly unknown[],
    reading: Reading,
    work: (reading: Reading) => Result,
  ): Result {
    const { assets } = reading;
    const read = (report: Report): KeptReading<Result> => {
      const passages: Passage[] = [];
      const earlier = assets.searches.length;
      const result = work({ ...reading, report, passages });
      return { result, passages, searches: assets.searches.slice(earlier) };
    };
    const { result, passages } = this.reuse(name, inputs, reading.report, read, ({ searches }) =>
      searches.every((search) => assets.findsTheSame(search)),
    );
    for (const passage of passages) reading.passages.push(passage);
    return result;
  }
}
