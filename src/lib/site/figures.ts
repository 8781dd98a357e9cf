import { toSvg, type Drawing } from '../art/drawing.ts';
import { forecastChart } from '../art/forecast.ts';
import { fortunesChart } from '../art/fortunes.ts';
import type { Palette } from '../art/looks.ts';
import { mapOf } from '../art/map.ts';
import { relationsGraph } from '../art/relations.ts';
import type { Edition, EntryRef, FactionPage, Forecast } from '../edition/index.ts';
import type { Pictures } from './pictures.ts';

type MapDrawing = ReturnType<typeof mapOf>;

interface MapFigure {
  readonly svg: string;
  readonly legend: readonly (Omit<MapDrawing['legend'][number], 'mark'> & { mark: string })[];
  readonly turns: MapDrawing['turns'];
}

/** Inline SVG, which takes its colors and fonts from the page. Each is drawn when a page asks. */
export interface Figures {
  map(): MapFigure | null;
  /** The map with one place ringed. */
  locator(place: EntryRef): string | null;
  relations(): string | null;
  fortunes(faction: FactionPage): string | null;
  forecast(forecast: Forecast): string;
}

export const PAGE_PALETTE: Palette = {
  paper: 'var(--paper)',
  ink: 'var(--ink)',
  muted: 'var(--muted)',
  rule: 'var(--rule)',
  accent: 'var(--accent)',
  second: 'var(--second)',
};

/** Each takes several milliseconds and 20 kB, which a very large gazetteer cannot spare. */
const MOST_LOCATORS = 200;

/** A map's room on a phone, and the smallest type that reads well there, in pixels. */
const PHONE = { width: 330, height: Infinity, type: 12 };

export function figuresOf(edition: Edition, pictures: Pictures): Figures {
  const { genre, places, factions } = edition;
  const palette = PAGE_PALETTE;
  const svg = (drawing: Drawing): string => toSvg(drawing, { genre });
  const ground = edition.map && pictures[edition.map.asset]?.large;
  const image = ground ? { href: ground.src, aspect: ground.width / ground.height } : undefined;
  const images = new Map(
    factions.flatMap(({ ref, emblem }) => {
      const own = emblem.image && pictures[emblem.image.asset];
      return own ? [[ref, own.small.src] as const] : [];
    }),
  );

  function drawMap(): MapFigure {
    const drawing = mapOf(edition, { palette, image, slider: true, smallFit: PHONE });
    const legend = drawing.legend.map((row) => ({
      ...row,
      mark: toSvg(row.mark, { genre, decorative: true }),
    }));
    return { svg: svg(drawing), legend, turns: drawing.turns };
  }

  let map: MapFigure | undefined;
  return {
    map: () => (places.length > 0 || image ? (map ??= drawMap()) : null),
    locator: (focus) =>
      places.length <= MOST_LOCATORS
        ? svg(mapOf(edition, { palette, image, focus, smallFit: PHONE }))
        : null,
    relations: () =>
      factions.some(({ relations }) => relations.length > 0)
        ? svg(relationsGraph(edition, { palette, images }))
        : null,
    fortunes: ({ fortunes }) =>
      fortunes && svg(fortunesChart(fortunes, { width: 320, height: 150, palette, genre })),
    forecast: (forecast) =>
      svg(forecastChart(edition, forecast, { width: 760, height: 380, palette, size: 13 })),
  };
}
