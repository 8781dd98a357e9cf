import { randomUUID } from 'node:crypto';
// A kept drawing may name any of these, and is checked without loading the code that draws.
import '../../art/extracts.ts';
import { preparePicture, type PictureSource, type PreparedPicture } from '../../art/pictures.ts';
import { cached, reread, watched, type Edition, type Reading } from '../../edition/index.ts';
import { MemoryFiles, type Files } from '../../files/index.ts';
import { digestOf, PAGES_ENTRY } from './cache.ts';
import type { CacheEntry, DrawingCache, Drawn, Sources } from './cache.ts';
import { STAMPS_ENTRY } from './head-start.ts';
import type { Task } from './tasks.ts';

const nameOf = (task: Task): string => digestOf(JSON.stringify(task)).slice(0, 32);

/** Null for what the campaign has no more. */
function digestIfThere(read: () => string | Buffer): string | null {
  try {
    return digestOf(read());
  } catch {
    return null;
  }
}

/** One edition's PDFs, cards and pictures. Each is drawn only if something that it read has changed. */
export class Drawings {
  readonly edition: Edition;
  readonly campaign: Files;
  readonly cache: DrawingCache;
  private readonly digests = new Map<string, string | null>();
  private readonly asked = new Set<string>();
  private readonly pictures = new Map<string, Promise<Drawn>>();
  private fonts: Files | undefined;

  constructor(edition: Edition, campaign: Files, cache: DrawingCache) {
    // Opened fonts are remembered under this list, and their files may have changed since.
    this.edition = { ...edition, fonts: [...edition.fonts] };
    this.campaign = campaign;
    this.cache = cache;
  }

  readonly picture: PictureSource = ({ asset }, options) => {
    const task = { asset, options };
    return cached(this.pictures, nameOf(task), () => this.get(task)) as Promise<PreparedPicture>;
  };

  async get(task: Task): Promise<Drawn> {
    return this.kept(task) ?? this.draw(task);
  }

  kept(task: Task): Drawn | null {
    const name = nameOf(task);
    this.asked.add(name);
    return this.stillTrue(name)?.drawn ?? null;
  }

  async draw(task: Task): Promise<Drawn> {
    const [readings, files] = [new Map<string, Reading>(), new Set<string>()];
    const noteFile = (file: string): void => {
      // Before it is read, so that a file that is saved meanwhile is found to have changed.
      this.fileDigest(file);
      files.add(file);
    };
    const edition = watched(this.edition, (reading) =>
      readings.set(JSON.stringify(reading), reading),
    );
    const drawn = await this.drawFrom(task, edition, noteFile);
    const sources = { readings: [...readings.values()], files: [...files] };
    this.cache.write(nameOf(task), { sources, digest: this.sourcesDigest(sources), drawn });
    return drawn;
  }

  /** Removes from the cache whatever this edition would not draw, such as what is since made secret. */
  forgetOutdated(): void {
    let words: string | undefined;
    // A picture reads nothing of the edition, and so stays true after its entry is hidden.
    const isShown = ({ sources: { readings, files } }: CacheEntry): boolean =>
      readings.length > 0 ||
      files.every((file) =>
        (words ??= JSON.stringify(this.edition)).includes(JSON.stringify(file)),
      );
    this.cache.keepOnly((name) => {
      if ([STAMPS_ENTRY, PAGES_ENTRY].includes(name) || this.asked.has(name)) return true;
      const entry = this.stillTrue(name);
      return entry !== null && isShown(entry);
    });
  }

  /** The code that draws gets nothing but what is noted as it is read. */
  private async drawFrom(
    task: Task,
    edition: Edition,
    noteFile: (file: string) => void,
  ): Promise<Drawn> {
    if ('asset' in task) {
      noteFile(task.asset);
      const picture = await preparePicture(this.campaign, task, task.options);
      // If it was saved since its digest was taken, no digest says what was drawn.
      if (digestIfThere(() => this.campaign.read(task.asset)) !== this.fileDigest(task.asset))
        this.digests.set(JSON.stringify(task.asset), randomUUID());
      return picture;
    }
    edition.fonts.forEach(noteFile);
    const fonts = (this.fonts ??= new MemoryFiles(
      Object.fromEntries(edition.fonts.map((font) => [font, this.campaign.read(font)])),
    ));
    const pictures: PictureSource = (picture, options) => {
      noteFile(picture.asset);
      return this.picture(picture, options);
    };
    if ('card' in task) {
      const { cardOf } = await import('../../art/cards.ts');
      return { data: await cardOf(edition, fonts, task.card, pictures) };
    }
    const { printHandout } = await import('../../print/print.ts');
    return { data: await printHandout(edition, fonts, task.handout, pictures) };
  }

  private stillTrue(name: string): CacheEntry | null {
    const entry = this.cache.read(name);
    return entry && entry.digest === this.sourcesDigest(entry.sources) ? entry : null;
  }

  private sourcesDigest({ readings, files }: Sources): string {
    const digests = [
      ...readings.map((reading) => this.readingDigest(reading)),
      ...files.map((file) => this.fileDigest(file)),
    ];
    return digestOf(digests.join());
  }

  private readingDigest(reading: Reading): string | null {
    return this.digestOnce(reading, () => JSON.stringify([reread(this.edition, reading)]));
  }

  private fileDigest(file: string): string | null {
    return this.digestOnce(file, () => this.campaign.read(file));
  }

  private digestOnce(source: Reading | string, read: () => string | Buffer): string | null {
    return cached(this.digests, JSON.stringify(source), () => digestIfThere(read));
  }
}
