import type { Genre } from '../edition/index.ts';
import { cssFamily, type Role } from './looks.ts';
import { element, escapeXml, type Attributes } from './svg.ts';

/** One line of text. `y` is its baseline. */
export interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly role: Role;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly color: string;
  /** The color of an outline behind the letters, a quarter of `size` wide. */
  readonly halo?: string;
  /** A link within the site, from `urlTo`. */
  readonly href?: string;
  /** Further attributes, for the site alone. */
  readonly attributes?: Attributes;
}

/** Labels are kept apart from shapes, so that print can set them in its own fonts. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** SVG elements without text and without ids, so any number of drawings can share a page. */
  readonly shapes: string;
  readonly labels: readonly Label[];
  /** What it shows, for someone who cannot see it. */
  readonly title: string;
}

function labelSvg(label: Label, genre: Genre): string {
  const { x, y, size, halo, href } = label;
  const text = element(
    'text',
    {
      x,
      y,
      'font-family': cssFamily(genre, label.role),
      'font-size': size,
      'font-weight': label.bold ? 700 : undefined,
      'font-style': label.italic ? 'italic' : undefined,
      'text-anchor': label.anchor,
      fill: label.color,
      ...(halo && {
        stroke: halo,
        'stroke-width': size / 4,
        'stroke-linejoin': 'round',
        'paint-order': 'stroke',
      }),
      ...label.attributes,
    },
    escapeXml(label.text),
  );
  // The shape that a label names is a link too, and is the one that keyboards and readers meet.
  return href ? element('a', { href, tabindex: -1, 'aria-hidden': 'true' }, text) : text;
}

/** A whole `<svg>`. A `decorative` one stands beside its own name, and readers skip it. */
export function toSvg(
  { width, height, shapes, labels, title }: Drawing,
  options: { readonly genre: Genre; readonly decorative?: boolean; readonly class?: string },
): string {
  // The role `img` would hide the links inside.
  const role = shapes.includes('<a ') ? 'group' : 'img';
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      class: options.class,
      ...(options.decorative ? { 'aria-hidden': 'true' } : { role, 'aria-label': title }),
    },
    shapes + labels.map((label) => labelSvg(label, options.genre)).join(''),
  );
}
