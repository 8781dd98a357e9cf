import { dataOf, type Item } from '../../campaign/editor/tree.ts';
import type { Problem, Source } from '../../campaign/problems.ts';
import type { Path } from './field.ts';
import { childrenOf, type Form, type FormId, type Forms } from './forms.ts';
import { pathIn } from './read.ts';

/** A problem, with the form and the field that it is about if it has them. */
export interface PlacedProblem extends Problem {
  readonly form?: FormId;
  readonly path?: Path;
}

const compare = (a: Source, b: Source): number =>
  (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 1) - (b.column ?? 1);

function holds(forms: Forms, item: Item | undefined, spot: Source): boolean {
  if (!item?.read) return false;
  const { source } = forms.tree(spot.file);
  const [start, end] = [source.at(item.read.start), source.at(item.read.end)];
  return compare(start, spot) <= 0 && compare(end, spot) >= 0;
}

/** Null in a file that is no YAML, or has no form. */
function formAt(forms: Forms, spot: Source): Form | null {
  const { file } = spot;
  const [entry] = forms.entries
    .filter(({ written: { at }, stem }) => at.file === file && (stem || compare(at, spot) <= 0))
    .sort((a, b) => compare(b.written.at, a.written.at));
  const own = entry && forms.ifReadable(entry.ref);
  if (own?.file === file && (entry?.stem || holds(forms, own.item, spot))) return own;
  if (file === forms.folder.settingsFile()) return forms.ifReadable('settings');
  const [turn] = [...forms.turnFiles()].find(([, each]) => each === file) ?? [];
  return turn ? forms.ifReadable(`turns/${turn}`) : null;
}

export function placeProblem(forms: Forms, problem: Problem): PlacedProblem {
  const form = problem.line ? formAt(forms, problem) : null;
  if (!form) return problem;
  const { id, item, field, entry } = form;
  const keysIn = (outer: Item | undefined): Path => {
    const [key, inner] = childrenOf(outer).find(([, each]) => holds(forms, each, problem)) ?? [];
    return key === undefined ? [] : [key, ...keysIn(inner)];
  };
  const isInBody = entry?.body && compare(problem, entry.body.at) >= 0;
  const path = isInBody ? ['body'] : pathIn(field, item && dataOf(item.value), keysIn(item));
  return { ...problem, form: id, path };
}
