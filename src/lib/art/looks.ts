import type { Genre } from '../edition/index.ts';

export type Role = 'text' | 'display' | 'smallCaps' | 'label' | 'masthead';

export interface Face {
  /** As CSS knows it. */
  readonly family: string;
  /** Its name under `build/fonts/`, `@fontsource/` and `@expo-google-fonts/`. */
  readonly package: string;
  readonly generic: 'serif' | 'sans-serif' | 'monospace';
  /** A face with one cut has no bold and no italic, only this weight. */
  readonly onlyWeight?: 400 | 700;
}

/** Plain colors, or CSS values such as `var(--ink)`. */
export interface Palette {
  readonly paper: string;
  readonly ink: string;
  readonly muted: string;
  /** For hairlines only: every other color can be read as text on `paper`. */
  readonly rule: string;
  readonly accent: string;
  /** A chart's first line, and a map's water. */
  readonly second: string;
}

export interface Look {
  readonly faces: Readonly<Record<Role, Face>>;
  readonly colors: { readonly light: Palette; readonly dark: Palette };
  /** Its sizes are for one line, two and three, on a width of 2000. */
  readonly masthead: { readonly capitals: boolean; readonly sizes: readonly number[] };
  /** A link's preview. */
  readonly card: { readonly colors: 'light' | 'dark'; readonly italicDeck: boolean };
}

function face(family: string, generic: Face['generic'] = 'serif'): Face {
  return { family, package: family.toLowerCase().replaceAll(' ', '-'), generic };
}

export const LOOKS: Readonly<Record<Genre, Look>> = {
  // A printed book.
  fantasy: {
    faces: {
      text: face('Alegreya'),
      display: face('Alegreya'),
      smallCaps: face('Alegreya SC'),
      label: face('Alegreya Sans', 'sans-serif'),
      masthead: { ...face('UnifrakturCook'), onlyWeight: 700 },
    },
    colors: {
      light: {
        paper: '#faf6ec',
        ink: '#221c16',
        muted: '#675e51',
        rule: '#ddd3bd',
        accent: '#8a261c',
        second: '#27496d',
      },
      dark: {
        paper: '#1b1713',
        ink: '#ece3d0',
        muted: '#b0a590',
        rule: '#453c31',
        accent: '#eb9a82',
        second: '#8fb6e0',
      },
    },
    masthead: { capitals: false, sizes: [235, 140, 95] },
    card: { colors: 'light', italicDeck: true },
  },
  // A wire-service bulletin from a port authority. Exo 2 has no small capitals: set it in capitals.
  space: {
    faces: {
      text: face('IBM Plex Sans', 'sans-serif'),
      display: face('Exo 2', 'sans-serif'),
      smallCaps: face('Exo 2', 'sans-serif'),
      label: face('IBM Plex Mono', 'monospace'),
      masthead: face('Exo 2', 'sans-serif'),
    },
    colors: {
      light: {
        paper: '#f4f6f7',
        ink: '#111a22',
        muted: '#4f5d69',
        rule: '#c9d2d9',
        accent: '#ad3e00',
        second: '#0c5c78',
      },
      dark: {
        paper: '#0c1218',
        ink: '#dfe8ee',
        muted: '#94a5b3',
        rule: '#2a3844',
        accent: '#ffa94d',
        second: '#62c6e6',
      },
    },
    masthead: { capitals: true, sizes: [150, 110, 80] },
    card: { colors: 'dark', italicDeck: false },
  },
  // A Victorian gazette with a mourning border.
  gothic: {
    faces: {
      text: face('EB Garamond'),
      display: face('Playfair Display'),
      smallCaps: face('Playfair Display SC'),
      label: face('EB Garamond'),
      masthead: { ...face('Pirata One'), onlyWeight: 400 },
    },
    colors: {
      light: {
        paper: '#f3f0ea',
        ink: '#171317',
        muted: '#5d555c',
        rule: '#cdc6c2',
        accent: '#701534',
        second: '#2c4a45',
      },
      dark: {
        paper: '#131014',
        ink: '#e5dfd9',
        muted: '#a69da5',
        rule: '#3a333b',
        accent: '#e08fa6',
        second: '#93bdb3',
      },
    },
    masthead: { capitals: false, sizes: [220, 140, 95] },
    card: { colors: 'light', italicDeck: true },
  },
  // A city's daily paper. Libre Franklin has no small capitals: set it in capitals.
  modern: {
    faces: {
      text: face('PT Serif'),
      display: face('Libre Franklin', 'sans-serif'),
      smallCaps: face('Libre Franklin', 'sans-serif'),
      label: face('Libre Franklin', 'sans-serif'),
      masthead: face('Playfair Display'),
    },
    colors: {
      light: {
        paper: '#fcfbf8',
        ink: '#141414',
        muted: '#585a5e',
        rule: '#d6d5d1',
        accent: '#12508f',
        second: '#1b6e78',
      },
      dark: {
        paper: '#141517',
        ink: '#e9e8e4',
        muted: '#a3a6ab',
        rule: '#383a3e',
        accent: '#8dbdf2',
        second: '#74c7cf',
      },
    },
    masthead: { capitals: false, sizes: [190, 125, 88] },
    card: { colors: 'light', italicDeck: false },
  },
};

/** A value for the CSS property `font-family`. */
export function cssFamily(genre: Genre, role: Role): string {
  const { faces } = LOOKS[genre];
  const families = new Set([faces[role].family, faces.text.family]);
  return [...[...families].map((family) => `'${family}'`), faces[role].generic].join(', ');
}

/** The light colors on a white ground. */
export function printPalette(genre: Genre): Palette {
  return { ...LOOKS[genre].colors.light, paper: '#ffffff' };
}
