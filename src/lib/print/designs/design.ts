import type { Palette, Role } from '../../art/looks.ts';
import type { Align } from '../layout/paragraph.ts';
import type { Box, Ink, Mark, Size } from '../layout/marks.ts';

/** How one kind of text is set. */
export interface TypeStyle {
  readonly role: Role | 'code';
  /** In points, before a handout is scaled to its page. */
  readonly size: number;
  /** A multiple of the size. */
  readonly leading: number;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly capitals?: boolean;
  /** Figures of one height, as dice and scores want. */
  readonly lining?: boolean;
  /** In ems. Much more than 0.08 and a PDF reader takes each letter for a word. */
  readonly tracking?: number;
  readonly color?: keyof Palette;
}

export type TypeStyleName =
  /** A lead's headline, a faction's name. */
  | 'title'
  | 'deck'
  | 'headline'
  | 'kicker'
  | 'section'
  | 'dateline'
  | 'body'
  | 'aside'
  /** Who said it, or how things stand. */
  | 'caption'
  | 'footer';

/** What makes one genre's handouts its own. */
export interface Design {
  readonly type: Readonly<Record<TypeStyleName, TypeStyle>>;
  readonly margin: number;
  /** Of titles. */
  readonly titles: Align;
  /** Of the headlines of stories, and of sections. */
  readonly headings: Align;
  /** A lead opens with a large letter, and paragraphs are set in rather than apart. */
  readonly bookish: boolean;
  /** The dateline is white on a bar of ink. */
  readonly barred: boolean;
  /** How far a section's title is set in. */
  readonly sectionInset: number;
  /** What goes around every page. */
  border(page: Size, palette: Palette): Mark[];
  /** The lines of a section's title, which takes up `height`. */
  section(title: Size, palette: Palette): Box;
  /** A strong line across the page. */
  heavyRule(width: number, palette: Palette): Box;
  /** Stands between stories, and closes a text. */
  ornament(width: number, palette: Palette): Box;
  /** Around a notice, a letter or a card. */
  frame(size: Size, palette: Palette): Mark[];
  /** One step of a score, and a list's bullet. */
  pip(x: number, y: number, radius: number, ink: Ink): Mark;
}
