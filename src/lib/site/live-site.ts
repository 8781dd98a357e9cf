import { randomUUID } from 'node:crypto';
import type { SitePath } from '../edition/index.ts';
import type { PreparedSite } from './prepare.ts';
import type { SiteFiles } from './site-files.ts';

export const RELOAD_SCRIPT = '/@live-reload.js';

/** Waits for the site, and throws if it could not be prepared. */
export type FileAt = (path: SitePath) => Promise<ReturnType<SiteFiles['get']>>;

export function filesOf(loading: Promise<PreparedSite>): FileAt {
  return async (path) => (await loading).files.get(path);
}

export interface SiteSource {
  /** Reads the campaign afresh, for pages that load `script`. */
  load(script: string): Promise<PreparedSite>;
  /** Hears once of each error, which players' pages do not show. */
  onError(error: unknown): void;
}

/** The site after one reading of the campaign. */
interface Version {
  /** What an open page compares with its own. It tells nothing of the campaign. */
  readonly stamp: string;
  readonly script: string;
  readonly fileAt: FileAt;
}

/** The players' wiki as the campaign now stands, and the pages that wait to hear of a change. */
export class LiveSite {
  version: Version;
  private readonly source: SiteSource;
  private readonly followers = new Set<(stamp: string) => void>();
  private announced: string | undefined;
  private reported: unknown;

  constructor(source: SiteSource) {
    this.source = source;
    this.version = this.refresh();
  }

  refresh(): Version {
    const stamp = `audience=players&version=${randomUUID()}`;
    const script = `${RELOAD_SCRIPT}?${stamp}`;
    const loading = this.source.load(script);
    this.announced = undefined;
    void loading.catch((error) => this.report(error)).then(() => this.announce(stamp));
    return (this.version = { stamp, script, fileAt: filesOf(loading) });
  }

  /** Tells `follower` of the version that is ready, and of each later one. Returns how to stop. */
  follow(follower: (stamp: string) => void): () => void {
    if (this.announced) follower(this.announced);
    this.followers.add(follower);
    return () => this.followers.delete(follower);
  }

  report(error: unknown): void {
    if (error !== this.reported) this.source.onError(error);
    this.reported = error;
  }

  private announce(stamp: string): void {
    if (stamp !== this.version.stamp) return;
    this.announced = stamp;
    for (const follower of this.followers) follower(stamp);
  }
}
