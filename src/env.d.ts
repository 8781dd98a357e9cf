import type { Edition, SitePath, Word } from './lib/edition/index.ts';
import type { Site } from './lib/site/types.ts';

declare global {
  namespace App {
    /** What every page and component can read. */
    interface Locals {
      site: Site;
      edition: Edition;
      /** The page that is being drawn. */
      path: SitePath;
      word(text: Word, slots?: Readonly<Record<string, string | number>>): string;
      href(path: SitePath, anchor?: string): string;
      failure?: unknown;
    }
  }
}
