import { formatProblem, sortProblems, type Problem } from '../lib/campaign/problems.ts';

/** A GM's text stays text: an escape code in a name must not drive the terminal. */
export const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** Results go to standard output. */
export function result(...lines: readonly string[]): void {
  process.stdout.write(`${harmless(lines.join('\n'))}\n`);
}

export function json(document: unknown): void {
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
}

/** Progress and problems go to standard error. */
export function aside(line: string): void {
  process.stderr.write(`${harmless(line)}\n`);
}

export function progress(step: string): void {
  aside(`${step}…`);
}

export function report(problems: readonly Problem[]): void {
  for (const problem of sortProblems(problems)) aside(formatProblem(problem));
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** A command that the GM can paste, for the same folder as this run. */
export function again(command: string, folder: string, ...flags: readonly string[]): string {
  const quoted = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
  return ['hearsay', command, ...(folder === '.' ? [] : [quoted]), ...flags].join(' ');
}
