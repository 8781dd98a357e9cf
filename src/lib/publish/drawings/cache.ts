import { createHash } from 'node:crypto';
import type { Edition, Reading } from '../../edition/index.ts';
import { realPath, userCache, type Content, type Files } from '../../files/index.ts';
import { codeVersion } from './version.ts';

export interface Drawn {
  readonly data: Buffer;
}

/** What a drawing read: parts of the edition, and files of the campaign. */
export interface Sources {
  readonly readings: readonly Reading[];
  readonly files: readonly string[];
}

export interface CacheEntry {
  readonly sources: Sources;
  /** Of what those held. */
  readonly digest: string;
  readonly drawn: Drawn;
}

/** All the pages of the last build, which the next one replaces whole. */
export const PAGES_ENTRY = 'pages';

const DIGEST_LENGTH = 64;

export function digestOf(...parts: readonly Content[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}

/** A cache that cannot be used is only slow. */
function attempt<Result>(step: () => Result): Result | null {
  try {
    return step();
  } catch {
    return null;
  }
}

/** A file for each drawing: a checksum, a line of JSON, and the drawing's bytes. */
export class DrawingCache {
  readonly files: Files | null;
  /** It is part of each checksum, so that what other code has drawn counts as damaged. */
  readonly version: string;

  constructor(files: Files | null, version: string) {
    this.files = files;
    this.version = version;
  }

  /** Null unless they are just as this code wrote them. */
  readBytes(name: string): Buffer | null {
    const file = attempt(() => this.files?.read(name));
    if (!file) return null;
    const body = file.subarray(DIGEST_LENGTH);
    const checksum = file.toString('latin1', 0, DIGEST_LENGTH);
    return checksum === digestOf(this.version, name, body) ? body : null;
  }

  writeBytes(name: string, ...parts: readonly Buffer[]): void {
    const checksum = Buffer.from(digestOf(this.version, name, ...parts));
    attempt(() => this.files?.write(name, Buffer.concat([checksum, ...parts])));
  }

  read(name: string): CacheEntry | null {
    const body = this.readBytes(name);
    if (!body) return null;
    const end = body.indexOf('\n');
    const entry: CacheEntry = JSON.parse(body.toString('utf8', 0, end));
    return { ...entry, drawn: { ...entry.drawn, data: body.subarray(end + 1) } };
  }

  write(name: string, entry: CacheEntry): void {
    const { data, ...drawn } = entry.drawn;
    this.writeBytes(name, Buffer.from(`${JSON.stringify({ ...entry, drawn })}\n`), data);
  }

  keepOnly(wanted: (name: string) => boolean): void {
    for (const name of attempt(() => this.files?.list('.')) ?? [])
      if (!wanted(name)) attempt(() => this.files?.remove(name));
  }
}

/** Each campaign has one cache for the players' edition, and another for the GM's. */
export function cacheFor(folder: string, audience: Edition['audience']): DrawingCache {
  const name = `${digestOf(realPath(folder)).slice(0, 16)}-${audience}`;
  return new DrawingCache(
    attempt(() => userCache(name)),
    digestOf(codeVersion(), name),
  );
}
