import { cached, type PhraseFile, type Problem } from '../../view/index.ts';
import { parseTemplate, type Template } from './template.ts';

export type Spot = Pick<Problem, 'file' | 'line' | 'column'>;

export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  // The last letters would otherwise decide the low bits alone.
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 4;
}

/** A short stand-in for a text, fit for `Issue.spent`. */
export const markOf = (text: string): string => hashOf(text).toString(36);

/** One way to say a phrase. It is parsed only when it is first needed. */
export class Variant {
  readonly key: string;
  readonly text: string;
  readonly spot: () => Spot;
  private parsed: Template | undefined;
  private marked: string | undefined;

  constructor(key: string, text: string, spot: () => Spot) {
    this.key = key;
    this.text = text;
    this.spot = spot;
  }

  get template(): Template {
    return (this.parsed ??= parseTemplate(this.text));
  }

  get mark(): string {
    return (this.marked ??= markOf(this.text));
  }
}

/** `a.b.c`, `a.b`, `a`. */
export function branchesOf(key: string): string[] {
  return key.split('.').map((_, index, steps) => steps.slice(0, steps.length - index).join('.'));
}

/** Every phrase, by its dotted key. It remembers its answers, so fill it before asking. */
export class PhraseIndex {
  private readonly lines = new Map<string, readonly Variant[]>();
  private readonly parts = new Map<string, Map<string, readonly Variant[]>>();
  private readonly lists = new Map<string, readonly string[]>();
  private readonly below = new Map<string, readonly string[]>();
  private readonly resolved = new Map<string, Map<string, string | undefined>>();

  keys(): string[] {
    return [...this.lines.keys()];
  }

  variants(key: string): readonly Variant[] {
    return this.lines.get(key) ?? [];
  }

  /** The same as `variants` of the whole key, which would be slow to put together each time. */
  partOf(branch: string, part: string): readonly Variant[] {
    const parts = cached(this.parts, branch, () => new Map<string, readonly Variant[]>());
    return cached(parts, part, () => this.variants(`${branch}.${part}`));
  }

  set(key: string, variants: readonly Variant[]): void {
    if (variants.length > 0) this.lines.set(key, variants);
    else this.lines.delete(key);
  }

  /** A phrase that is a setting or a plain word. Its last line counts. */
  word(key: string): string {
    return this.variants(key).at(-1)?.text ?? '';
  }

  /** A phrase that is a list of words, apart by commas or lines. */
  list(key: string): readonly string[] {
    return cached(this.lists, key, () =>
      this.variants(key).flatMap(({ text }) => text.split(/\s*,\s*/).filter(Boolean)),
    );
  }

  /** The key that `{@name}` means in a phrase: the nearest one, from its own branch outward. */
  resolve(from: string, name: string): string | undefined {
    const names = cached(this.resolved, from, () => new Map<string, string | undefined>());
    return cached(names, name, () => {
      const nearby = branchesOf(from).map((branch) => `${branch}.${name}`);
      return [...nearby, name].find((key) => this.lines.has(key));
    });
  }

  included(from: string, name: string): readonly Variant[] {
    return this.variants(this.resolve(from, name) ?? '');
  }

  keysUnder(branch: string): readonly string[] {
    return cached(this.below, branch, () =>
      this.keys().filter((key) => key.startsWith(`${branch}.`)),
    );
  }

  /** The branches under `<branch>.angles` that have a deed. */
  anglesOf(branch: string): readonly string[] {
    return this.keysUnder(`${branch}.angles`)
      .filter((key) => key.endsWith('.deed'))
      .map((key) => key.slice(0, -'.deed'.length));
  }
}

/** Works something out from the phrases only once. */
export function perPhrasebook<Value>(
  make: (phrases: PhraseIndex) => Value,
): (phrases: PhraseIndex) => Value {
  const made = new WeakMap<PhraseIndex, Value>();
  return (phrases) => cached(made, phrases, () => make(phrases));
}

type Steps = readonly (string | number)[];

/** What one file asks for. */
export interface PhraseChanges {
  readonly added: readonly Variant[];
  readonly replacing: readonly Variant[];
  readonly dropped: readonly Variant[];
  readonly problems: readonly Problem[];
}

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function readPhraseFile(file: PhraseFile): PhraseChanges {
  const problems: Problem[] = [];
  const complain = (steps: Steps, message: string): [] => {
    problems.push({ ...file.locate(steps), severity: 'error', message });
    return [];
  };

  function linesAt(key: string, steps: Steps, value: unknown): Variant[] {
    if (typeof value !== 'string' && typeof value !== 'number') {
      return complain(
        steps,
        `A line of "${key}" must be text. Put it in quotes, or write the phrase as "${steps.findLast((step) => typeof step === 'string')}: |" with its lines below.`,
      );
    }
    const lines = String(value).split('\n');
    return lines.flatMap((line, index) => {
      const spot = (): Spot => {
        const start = file.locate(steps);
        // The lines of a block begin below its "|".
        if (lines.length === 1 || start.line === undefined) return start;
        return { file: start.file, line: start.line + 1 + index };
      };
      return line.trim() ? [new Variant(key, line.trim(), spot)] : [];
    });
  }

  function walk(key: string, steps: Steps, value: unknown): Variant[] {
    if (Array.isArray(value)) {
      return value.flatMap((line, index) => linesAt(key, [...steps, index], line));
    }
    if (!isMap(value)) return linesAt(key, steps, value);
    return Object.entries(value).flatMap(([name, inner]) =>
      walk(key ? `${key}.${name}` : name, [...steps, name], inner),
    );
  }

  const branch = (steps: Steps, value: unknown): Variant[] =>
    isMap(value)
      ? walk('', steps, value)
      : complain(steps, 'Phrases go under their names, such as "story.voice:".');
  const data = file.data ?? {};
  const { replace = {}, drop = [], ...rest } = isMap(data) ? data : {};
  return {
    added: branch([], isMap(data) ? rest : data),
    replacing: branch(['replace'], replace),
    dropped: walk('drop', ['drop'], drop),
    problems,
  };
}

/** Lays some files over the phrases so far. Within one layer, the order of the files does not matter. */
export function addLayer(phrases: PhraseIndex, layer: readonly PhraseChanges[]): void {
  const dropped = new Set(layer.flatMap((file) => file.dropped).map(({ text }) => text));
  for (const key of dropped.size > 0 ? phrases.keys() : []) {
    if (branchesOf(key).some((branch) => dropped.has(branch))) phrases.set(key, []);
  }
  for (const { key } of layer.flatMap((file) => file.replacing)) phrases.set(key, []);
  for (const variant of layer.flatMap((file) => [...file.replacing, ...file.added])) {
    phrases.set(variant.key, [...phrases.variants(variant.key), variant]);
  }
}
