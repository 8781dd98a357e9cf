import type * as z from 'zod';
import { listed } from '../../../rules/english.ts';
import { figure } from '../limits.ts';
import { didYouMean, quoted } from '../suggest.ts';
import type { Written } from '../written.ts';
import { choicesOf, type Shape } from './shape.ts';

export type Path = readonly (string | number)[];

/** A value's key, as a message names it. */
export function subjectOf(path: Path): string {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined) return 'This';
  return typeof path.at(-1) === 'number' ? `An item of ${quoted(key)}` : quoted(key);
}

function given(written: Written): string {
  if (written.type !== 'text') return written.type === 'list' ? 'a list' : 'keys with values';
  return /^[+-]?[\d.]{1,20}$/.test(written.text) ? written.text : quoted(written.text);
}

function wanted(shape: Shape): string {
  const { def } = shape;
  switch (def.type) {
    case 'number':
      return (shape.core as z.ZodNumber).format?.includes('int') ? 'a whole number' : 'a number';
    case 'boolean':
      return 'true or false';
    case 'enum':
    case 'literal':
      return listed(choicesOf(shape).map(String));
    case 'tuple':
      return `a list of ${def.items.length} values`;
    case 'object':
      return `keys with values, such as ${listed(
        Object.keys(def.shape)
          .slice(0, 2)
          .map((key) => `"${key}: …"`),
        'and',
      )}`;
    case 'record':
      return 'names with values, each as "name: value"';
    default:
      return 'text';
  }
}

/** For a value of the wrong sort altogether. */
export function misfit(path: Path, written: Written, shape: Shape): string {
  const subject = subjectOf(path);
  const sort = shape.hints.field && shape.hints.field !== 'item' ? 'text' : wanted(shape);
  if (sort === 'text' && written.type === 'map') {
    return `${subject} should be text, but a colon or { } makes it keys with values. Put the whole text in "double quotes".`;
  }
  if (sort === 'text')
    return `${subject} takes one value, not a list. If the [ ] are part of the text, put it in "double quotes".`;
  const hint = path.at(-1) === 'secret' ? ' For words that only you should read, use "gm".' : '';
  return `${subject} should be ${sort}, not ${given(written)}.${hint}`;
}

export function noSuchChoice(subject: string, typed: string, shape: Shape): string {
  const choices = choicesOf(shape).map(String);
  return `${subject} cannot be ${quoted(typed)}. ${didYouMean(typed, choices, `Use ${listed(choices)}.`)}`;
}

function outOfRange(
  path: Path,
  written: Written,
  shape: Shape,
  issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall,
): string {
  const subject = subjectOf(path);
  const bound =
    issue.code === 'too_big'
      ? `at most ${figure(Number(issue.maximum))}`
      : `at least ${figure(Number(issue.minimum))}`;
  if (shape.def.type === 'tuple')
    return `${subject} takes exactly ${shape.def.items.length} values.`;
  if (issue.origin === 'array') return `${subject} takes a list of ${bound}.`;
  if (issue.origin === 'string') {
    return issue.code === 'too_big'
      ? `${subject} can have ${bound} characters.`
      : `${subject} needs some words.`;
  }
  const { minValue: minimum, maxValue: maximum } = shape.core as z.ZodNumber;
  const bounded = [minimum, maximum].every(
    (end) => Math.abs(end ?? Infinity) < Number.MAX_SAFE_INTEGER,
  );
  const range = bounded
    ? `runs from ${figure(minimum ?? 0)} to ${figure(maximum ?? 0)}`
    : `must be ${bound}`;
  return `${shape.hints.range ?? `${subject} ${range}`}, not ${given(written)}.`;
}

/** Puts what the schema found about a value that was written into a GM's words. */
export function wordIssue(
  issue: z.core.$ZodIssue,
  path: Path,
  written: Written,
  shape: Shape,
): string {
  switch (issue.code) {
    case 'custom':
      return issue.message;
    case 'too_big':
    case 'too_small':
      return outOfRange(path, written, shape, issue);
    case 'invalid_value':
      return written.type === 'text'
        ? noSuchChoice(subjectOf(path), written.text, shape)
        : misfit(path, written, shape);
    case 'invalid_type':
      return misfit(path, written, shape);
    default:
      return `${subjectOf(path)} cannot be ${given(written)}.`;
  }
}

export function wordMissing(key: string | number, description: string | undefined): string {
  const about = description
    ? `: ${description.replace(/^\p{Lu}/u, (letter) => letter.toLowerCase())}`
    : '.';
  return `This needs ${quoted(String(key))}${about}`;
}
