import type { Problem } from '../../view/index.ts';
import type { PhraseIndex, Variant } from './phrase-index.ts';
import { piecesIn, TemplateError } from './template.ts';
import { faultIn } from './vocabulary.ts';

/** More phrases within one phrase than any story needs, and few enough to stay quick. */
const MAX_INCLUDES = 2000;
const MAX_DEPTH = 20;

export interface Fault {
  readonly variant: Variant;
  readonly message: string;
}

export const asProblem = ({ variant, message }: Fault, severity: Problem['severity']): Problem => ({
  ...variant.spot(),
  severity,
  message,
});

function faultsInLine(phrases: PhraseIndex, variant: Variant): (string | null)[] {
  try {
    const { conditions, pieces } = variant.template;
    const inPieces = piecesIn(pieces).flatMap((piece) => {
      if (piece.type === 'fact' || piece.type === 'agree') return faultIn(piece.path, true);
      if (piece.type !== 'include') return [];
      if (!phrases.resolve(variant.key, piece.name)) {
        return `There is no phrase called "${piece.name}". Add one, or correct {@${piece.name}}.`;
      }
      return piece.about && faultIn(piece.about, true);
    });
    return [...conditions.map(({ path }) => faultIn(path, false)), ...inPieces];
  } catch (error) {
    if (error instanceof TemplateError) return [error.message];
    throw error;
  }
}

/** Lines that cannot be read, or that name a fact or phrase that does not exist. */
export function misprints(phrases: PhraseIndex, variants: readonly Variant[]): Fault[] {
  return variants.flatMap((variant) =>
    faultsInLine(phrases, variant).flatMap((message) => (message ? [{ variant, message }] : [])),
  );
}

export function includesOf(phrases: PhraseIndex, { key, template }: Variant): string[] {
  return piecesIn(template.pieces).flatMap((piece) =>
    piece.type === 'include' ? (phrases.resolve(key, piece.name) ?? []) : [],
  );
}

/** Lines that would never finish, or as good as never. Each phrase is visited once. */
export function runaways(phrases: PhraseIndex, variants: readonly Variant[]): Fault[] {
  const sizes = new Map<string, number>();
  const suspects = new Set(variants);
  const faults = new Map<Variant, string>();
  const trail: Variant[] = [];

  function blame(lines: readonly Variant[], message: string): number {
    const variant = lines.findLast((line) => suspects.has(line));
    if (variant && !faults.has(variant)) faults.set(variant, message);
    return 0;
  }

  function sizeOfLine(variant: Variant): number {
    trail.push(variant);
    let size = includesOf(phrases, variant).reduce((total, key) => total + sizeOf(key), 1);
    if (size > MAX_INCLUDES) {
      size = blame(trail, 'This line draws in too many other phrases. Use fewer {@…} in it.');
    }
    trail.pop();
    return size;
  }

  function sizeOf(key: string): number {
    const start = trail.findIndex((line) => line.key === key);
    if (start >= 0) {
      const loop = trail.slice(start);
      const route = [...loop.map((line) => line.key), key].join(' → ');
      return blame(loop, `This phrase includes itself (${route}). Take out one {@…}.`);
    }
    if (trail.length > MAX_DEPTH) {
      return blame(trail, 'Phrases lie too deep within phrases here. Use fewer {@…}.');
    }
    const size =
      sizes.get(key) ?? phrases.variants(key).reduce((total, line) => total + sizeOfLine(line), 0);
    sizes.set(key, size);
    return size;
  }

  for (const { key } of variants) sizeOf(key);
  return [...faults].map(([variant, message]) => ({ variant, message }));
}
