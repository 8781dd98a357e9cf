import { parse } from 'yaml';
import { lookUp } from '../../../rules/ids.ts';
import type { Genre } from '../../campaign/types.ts';
import { template } from '../templates.ts';

export type PlaceWords = readonly [name: string, kind: string, feature: string];

/** One sort of faction. */
export interface Archetype {
  readonly kind: string;
  readonly nature: string;
  readonly names: readonly string[];
  readonly summaries: readonly string[];
  readonly roles: readonly [leader: string, deputy: string];
  readonly seat: PlaceWords;
  readonly assets: readonly string[];
  readonly provides: string;
  readonly goals: readonly string[];
}

export type Aim = 'take' | 'depose' | 'turn' | 'ally' | 'destroy';

/** The files of `templates/generate/`, which explain each key. */
export interface GeneratorWords extends Readonly<
  Record<'she' | 'he' | 'families' | 'sites' | 'signs' | 'wild', readonly string[]>
> {
  readonly goals: Readonly<Record<Aim, readonly string[]>>;
  readonly prizes: readonly PlaceWords[];
  readonly factions: readonly Archetype[];
}

export function generatorWords(genre: Genre): GeneratorWords {
  return {
    ...parse(template('generate/common.yaml')),
    ...parse(template(`generate/${genre}.yaml`)),
  };
}

export function fill(pattern: string, slots: Readonly<Record<string, string>>): string {
  return pattern.replace(/\{(\w+)\}/g, (whole, slot: string) => lookUp(slots, slot) ?? whole);
}
