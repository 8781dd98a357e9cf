import { randomUUID } from 'node:crypto';
import type { LoadCache } from '../campaign/load-cache.ts';
import { CampaignError, sortProblems, type Problem } from '../campaign/problems.ts';
import { editionOf } from '../edition/compose.ts';
import type { Edition } from '../edition/index.ts';
import { reviewCampaign } from '../edition/review.ts';
import { troubleOf, type Files } from '../files/index.ts';
import type { CheckedCampaign } from '../history/printings.ts';
import { letteringProblems } from '../print/lettering.ts';
import { hasCampaign } from '../start/start.ts';
import { Forms } from './forms/forms.ts';
import { placeProblem, type PlacedProblem } from './forms/place.ts';

/** Any error, as something that a page can show. */
export function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof CampaignError) return error.problems;
  const { path = '', message } = error as NodeJS.ErrnoException;
  const fault = `Hearsay has met a fault of its own: ${message}`;
  return [{ file: path, severity: 'error', message: troubleOf(error) ?? fault }];
}

export interface Sound {
  /** For showing only: its files may be a draft's, so nothing must be written through it. */
  readonly checked: CheckedCampaign;
  /** The GM edition, without its forecast. */
  readonly edition: Edition;
}

/** The campaign at one moment, however broken. */
export class Snapshot {
  readonly version = randomUUID();
  readonly exists: boolean;
  /** Null while the campaign has an error. */
  readonly played: Sound | null = null;
  readonly problems: readonly Problem[] = [];
  private readonly files: Files;
  private readonly cache: LoadCache;
  private written: Forms | null | undefined;

  constructor(files: Files, cache: LoadCache) {
    this.files = files;
    this.cache = cache;
    this.exists = hasCampaign(files);
    if (!this.exists) return;
    try {
      const checked = reviewCampaign(files, { cache });
      const { edition, problems } = editionOf(checked, 'gm', { forecast: false });
      // Wording the reports of all locked turns is slow, and printing one checks it anyway.
      const months = edition.months.filter(({ state }) => state !== 'locked');
      const lettering = letteringProblems({ ...edition, months }, files.root);
      this.problems = sortProblems([...problems, ...lettering]);
      if (this.errors.length === 0) this.played = { checked, edition };
    } catch (error) {
      this.problems = problemsIn(error);
    }
  }

  get errors(): Problem[] {
    return this.problems.filter(({ severity }) => severity === 'error');
  }

  /** Null if even the list of entries cannot be read. */
  get forms(): Forms | null {
    try {
      return (this.written ??= new Forms(this.files, this.cache));
    } catch {
      return null;
    }
  }

  /** Throws the campaign's errors, if it has any. */
  sound(): Sound {
    if (!this.played) throw new CampaignError(this.errors);
    return this.played;
  }

  place(problems: readonly Problem[]): PlacedProblem[] {
    const { forms } = this;
    return problems.map((problem) => (forms ? placeProblem(forms, problem) : problem));
  }
}
