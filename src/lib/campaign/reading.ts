import type { Calendar } from '../../rules/calendar.ts';
import type { EntryRef } from '../../rules/ids.ts';
import type { RuleSystem } from '../../rules/system.ts';
import type { Assets } from './assets.ts';
import type { Directory } from './directory.ts';
import type { Problem, Report } from './problems.ts';
import type { Prose } from './prose.ts';
import type { WrittenText } from './written.ts';

/** A text that players may come to read. */
export interface Passage {
  readonly written: WrittenText;
  readonly prose: Prose;
  readonly self: EntryRef | null;
  readonly turn: number | null;
  /** Problems that matter only if players get this text. */
  readonly remarks: readonly Problem[];
  /** The name of the secret item that it belongs to, which a turn can reveal. */
  part?: string;
  /** The people who alone get it, if they are party members. */
  only?: readonly string[];
}

/** What it takes to make sense of a GM's words. */
export interface Reading {
  readonly report: Report;
  /** Every rule system that the campaign may name. */
  readonly systems: readonly RuleSystem[];
  readonly directory: Directory;
  readonly assets: Assets;
  /** Null if it is broken, so that its dates are not blamed as well. */
  readonly calendar: Calendar | null;
  /** The entry or the turn that is being read. */
  readonly self: EntryRef | null;
  readonly turn: number | null;
  /** Judged at the end, when it is known what is secret and what is revealed. */
  readonly passages: Passage[];
}

export function addPassage(
  { passages, self, turn }: Reading,
  written: WrittenText,
  prose: Prose,
  remarks: readonly Problem[] = [],
): void {
  passages.push({ written, prose, self, turn, remarks });
}

export function remark(reading: Reading, written: WrittenText, problem: Problem): void {
  addPassage(reading, written, [], [problem]);
}
