import type { Edition, Id, OwnPage, SitePath } from '../edition/index.ts';
import type { Figures } from './figures.ts';
import type { Emblems, Pictures } from './pictures.ts';

/** A PDF in `handouts/`. */
export interface SiteHandout {
  readonly file: string;
  readonly kind: string;
  readonly turn?: number;
  readonly faction?: Id;
}

/** All that the pages draw on. */
export interface Site {
  readonly edition: Edition;
  readonly handouts: readonly SiteHandout[];
  readonly stylesheets: readonly string[];
  readonly scripts: readonly string[];
  readonly pictures: Pictures;
  readonly emblems: Emblems;
  readonly figures: Figures;
  /** Set only while one member's page is drawn, to be sealed. */
  readonly ownPage?: OwnPage;
}

export interface Renderer {
  drawPage(site: Site, path: SitePath): Promise<string>;
}
