import type { Edition, Id, OwnPage, SitePath, Word } from '../edition/index.ts';
import type { Figures } from './figures.ts';
import type { Emblems, Pictures } from './pictures.ts';

/** A PDF in `handouts/`. */
export interface SiteHandout {
  readonly file: string;
  readonly kind: string;
  readonly turn?: number;
  readonly faction?: Id;
}

export interface MenuItem {
  readonly name: Word;
  readonly path: SitePath;
}

/** All that the pages draw on. But for `figures` and `handoutOf`, it is plain data. */
export interface Site {
  readonly edition: Edition;
  readonly handouts: readonly SiteHandout[];
  /** `of` is a turn, or the id of a faction. */
  handoutOf(kind: string, of: number | Id): SiteHandout | undefined;
  readonly menu: readonly MenuItem[];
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
