// A page is drawn again only if something that it read has changed. See `edition/extracts.ts`.
import { hash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { cached, reread, watched, type Reading } from '../edition/index.ts';
// A kept page may name any of these, and is checked without loading the renderer.
import './extracts.ts';
import { figuresOf } from './figures.ts';
import type { Site } from './types.ts';

/** Starts a reading of the site's own fields, as opposed to the edition's. */
const OF_SITE = 'site';

/** These are kept by themselves, since their pages change far more often than they do. */
const SLOW_FIGURES = ['map', 'relations'] as const;

interface Kept<Value = unknown> {
  readonly value: Value;
  /** What it was made from. Many pages share each of these objects. */
  readonly sources: readonly Source[];
}

interface Source {
  readonly reading: Reading;
  /** Null if the reading asks for what the site lacks. */
  readonly digest: string | null;
}

/** What one build draws from a site, and what the build before it drew. */
export class KeptPages {
  private readonly site: Site;
  private readonly before: ReadonlyMap<string, Kept>;
  private readonly now = new Map<string, Kept>();
  private readonly sources = new Map<string, Source>();
  private readonly checked = new Map<Source, Source>();

  /** `before` is what `toBytes` gave, under this same code. */
  constructor(site: Site, before: Buffer | null) {
    this.site = site;
    this.before = before ? deserialize(before) : new Map();
  }

  /** `draw` may read nothing that can change but the site that it is given. */
  async get(name: string, draw: (site: Site) => Promise<string>): Promise<Buffer> {
    const kept = this.stillTrue<Buffer>(name);
    if (kept) return kept.value;
    const sources = new Set<Source>();
    const value = Buffer.from(await draw(this.watchedSite(sources)));
    return this.keep(name, { value, sources: [...sources] }).value;
  }

  /** Only what is true of this site, so nothing that is since removed or made secret. */
  toBytes(): Buffer {
    // A page that was kept has not asked for its figure.
    for (const name of SLOW_FIGURES) this.stillTrue(name);
    return serialize(this.now);
  }

  private keep<Value>(name: string, kept: Kept<Value>): Kept<Value> {
    this.now.set(name, kept);
    return kept;
  }

  private stillTrue<Value>(name: string): Kept<Value> | null {
    const kept = (this.now.get(name) ?? this.before.get(name)) as Kept<Value> | undefined;
    if (!kept) return null;
    const sources = kept.sources.map((source) =>
      cached(this.checked, source, () => this.sourceOf(source.reading)),
    );
    const same = ({ digest }: Source, at: number): boolean =>
      digest !== null && digest === kept.sources[at]?.digest;
    return sources.every(same) ? this.keep(name, { value: kept.value, sources }) : null;
  }

  /** The same site, which adds to `sources` all that is read of it. */
  private watchedSite(sources: Set<Source>): Site {
    const note = (reading: Reading): void => void sources.add(this.sourceOf(reading));
    const edition = watched(this.site.edition, note);
    const slowFigures = Object.fromEntries(
      SLOW_FIGURES.map((name) => [name, () => this.figure(name, sources)]),
    );
    const view: Site = new Proxy(this.site, {
      get(site, field: keyof Site) {
        if (field === 'edition') return edition;
        if (field === 'figures') return { ...figuresOf(view), ...slowFigures };
        if (field === 'handoutOf')
          return (...args: Parameters<Site['handoutOf']>) => {
            note([OF_SITE, field, ...args]);
            return site.handoutOf(...args);
          };
        note([OF_SITE, field]);
        return site[field];
      },
    });
    return view;
  }

  private figure(name: (typeof SLOW_FIGURES)[number], ofPage: Set<Source>): unknown {
    let kept = this.stillTrue(name);
    if (!kept) {
      const sources = new Set<Source>();
      const value = figuresOf(this.watchedSite(sources))[name]();
      kept = this.keep(name, { value, sources: [...sources] });
    }
    for (const source of kept.sources) ofPage.add(source);
    return kept.value;
  }

  private sourceOf(reading: Reading): Source {
    return cached(this.sources, reading.join('\0'), () => {
      try {
        return { reading, digest: hash('sha256', JSON.stringify([this.read(reading)])) };
      } catch {
        return { reading, digest: null };
      }
    });
  }

  private read(reading: Reading): unknown {
    const [name, field, ...args] = reading;
    if (name !== OF_SITE) return reread(this.site.edition, reading);
    const value: unknown = this.site[field as keyof Site];
    return typeof value === 'function' ? value(...args) : value;
  }
}
