import type { Edition, EntryRef, Id, Problem, SitePath } from '../edition/index.ts';

/** A PDF in `handouts/`. */
export interface SiteHandout {
  readonly file: string;
  readonly kind: string;
  readonly turn?: number;
  readonly faction?: Id;
}

export interface Image {
  readonly src: string;
  readonly width: number;
  readonly height: number;
}

export interface MapFigure {
  readonly svg: string;
  readonly legend: readonly {
    readonly ref: EntryRef | null;
    readonly name: string;
    readonly mark: string;
    readonly turns: readonly number[];
  }[];
  readonly turns: readonly { readonly turn: number; readonly name: string }[];
}

/** Inline SVG, which takes its colors and fonts from the page. */
export interface Figures {
  readonly map: MapFigure | null;
  readonly relations: string | null;
  readonly forecast: string | null;
  readonly fortunes: Readonly<Record<EntryRef, string | null>>;
  /** The map with one place ringed. */
  readonly locators: Readonly<Record<EntryRef, string>>;
}

/** All that the pages draw on. It survives JSON, so that Astro can run in another process. */
export interface Site {
  readonly edition: Edition;
  readonly handouts: readonly SiteHandout[];
  readonly stylesheets: readonly string[];
  readonly scripts: readonly string[];
  /** By the picture's `asset`. */
  readonly pictures: Readonly<Record<string, { readonly small: Image; readonly large: Image }>>;
  readonly emblems: Readonly<Record<EntryRef, Image>>;
  readonly figures: Figures;
}

export type Content = string | Uint8Array;

/** Everything but the pages. A file is made when it is written, or asked for in the preview. */
export type Files = Map<SitePath, () => Content | Promise<Content>>;

export interface PreparedSite {
  readonly site: Site;
  readonly files: Files;
  readonly problems: readonly Problem[];
}
