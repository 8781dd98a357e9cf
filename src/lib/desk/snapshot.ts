import { randomUUID } from 'node:crypto';
import type { LoadCache } from '../campaign/load-cache.ts';
import { CampaignError, sortProblems, type Problem } from '../campaign/problems.ts';
import { editionToToday } from '../edition/compose.ts';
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

const isError = ({ severity }: Problem): boolean => severity === 'error';

/** A campaign with no error. An entry's page does not wait for the month ahead to be played. */
export class Sound {
  /** For showing only: its files may be a draft's, so nothing must be written through it. */
  readonly checked: CheckedCampaign;
  /** The GM edition, without its forecast or its month ahead. */
  readonly present: ReturnType<typeof editionToToday>;
  private whole: ReturnType<Sound['present']['whole']> | undefined;

  constructor(checked: CheckedCampaign) {
    this.checked = checked;
    this.present = editionToToday(checked, 'gm', { forecast: false });
  }

  /** The GM edition, without its forecast. */
  get edition(): Edition {
    return (this.whole ??= this.present.whole()).edition;
  }

  problemsAt(folder: string): Problem[] {
    const { edition, problems } = (this.whole ??= this.present.whole());
    // Wording the reports of all locked turns is slow, and printing one checks it anyway.
    const months = edition.months.filter(({ state }) => state !== 'locked');
    return sortProblems([...problems, ...letteringProblems({ ...edition, months }, folder)]);
  }
}

/** The campaign at one moment, however broken. */
export class Snapshot {
  readonly version = randomUUID();
  readonly exists: boolean;
  /** Null while the campaign has an error. */
  readonly played: Sound | null = null;
  private found: readonly Problem[] | undefined;
  private readonly files: Files;
  private readonly cache: LoadCache;
  private written: Forms | null | undefined;

  constructor(files: Files, cache: LoadCache) {
    this.files = files;
    this.cache = cache;
    this.exists = hasCampaign(files);
    if (!this.exists) return;
    try {
      const played = new Sound(reviewCampaign(files, { cache }));
      const { edition, problems } = played.present;
      // A font of the campaign's own that cannot be read is an error too.
      if (edition.fonts.length > 0 || problems.some(isError))
        this.found = played.problemsAt(files.root);
      if (!this.found?.some(isError)) this.played = played;
    } catch (error) {
      this.found = problemsIn(error);
    }
  }

  get problems(): readonly Problem[] {
    try {
      return (this.found ??= this.played?.problemsAt(this.files.root) ?? []);
    } catch (error) {
      return (this.found = problemsIn(error));
    }
  }

  get errors(): Problem[] {
    return this.problems.filter(isError);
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
