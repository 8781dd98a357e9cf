import { compareText } from '../../rules/ids.ts';

/** A spot in one of the GM's files. `file` is relative to the campaign folder. */
export interface Source {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Problem extends Source {
  /** A notice only tells the GM something, and never fails `check --strict`. */
  readonly severity: 'error' | 'warning' | 'notice';
  /** What is wrong and what to do, in the GM's words. */
  readonly message: string;
  /** A warning that stops whatever is put out for players, and none of the GM's own commands. */
  readonly stops?: true;
  /** What `hearsay allow` stores to lift that stop. It names no line, as lines move. */
  readonly answer?: { readonly allow: string; readonly in: string };
  /** A notice of something that was hidden. Only `check` lists these. */
  readonly hides?: true;
}

/** Something that could be a secret, which players do not get until the GM says. */
export function doubt(at: Source, message: string, answer: Problem['answer'] & object): Problem {
  const advice = 'If players may have it as it is, run "hearsay allow".';
  return { ...at, severity: 'warning', message: `${message} ${advice}`, stops: true, answer };
}

export function hiddenNotice(at: Source, cause: string): Problem {
  const message = `This is hidden from players because of ${cause}. To show it, write "secret: false".`;
  return { ...at, severity: 'notice', message, hides: true };
}

/** The problems as they weigh on anything that is put out for players. */
export function forPlayers(problems: readonly Problem[]): Problem[] {
  return problems.map((problem) => (problem.stops ? { ...problem, severity: 'error' } : problem));
}

/** Finds a value by its path of keys, or else the nearest one around it. */
export type Locate = (path: readonly (string | number)[]) => Source;

/** The campaign cannot be used as it is. Carries every problem, warnings too. */
export class CampaignError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(sortProblems(problems).map(formatProblem).join('\n'));
    this.name = 'CampaignError';
    this.problems = sortProblems(problems);
  }
}

/** Stops the work over one problem with a file or folder. */
export function refuse(file: string, message: string): never {
  throw new CampaignError([{ severity: 'error', file, message }]);
}

export function stopOnErrors(problems: readonly Problem[]): void {
  if (problems.some(({ severity }) => severity === 'error')) throw new CampaignError(problems);
}

/** By place, and each once. */
export function sortProblems(problems: readonly Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [formatProblem(problem), problem]));
  return [...distinct.values()].sort(
    (a, b) =>
      compareText(a.file, b.file) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}

export function formatProblem({ file, line, column, severity, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  const label = { error: '', warning: 'Warning: ', notice: 'Note: ' }[severity];
  return `${place}  ${label}${message}`;
}

/** Notes a problem, an error unless it says otherwise, and lets the work go on. */
export type Report = (at: Source, message: string, severity?: Problem['severity']) => void;

export function reportInto(problems: Problem[]): Report {
  return (at, message, severity = 'error') => problems.push({ ...at, severity, message });
}
