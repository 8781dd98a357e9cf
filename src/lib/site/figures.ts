import { toSvg, type Drawing } from '../art/drawing.ts';
import { badgeOf, hasPlaces, webOf } from '../art/extracts.ts';
import { forecastChart } from '../art/forecast.ts';
import { fortunesChart } from '../art/fortunes.ts';
import type { Palette } from '../art/looks.ts';
import { mapOf } from '../art/map.ts';
import { relationsGraph } from '../art/relations.ts';
import type { EntryRef, FactionPage, Forecast } from '../edition/index.ts';
import { hasRelations } from './extracts.ts';
import type { Site } from './types.ts';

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

type Pictured = Pick<Site, 'edition' | 'pictures'>;

const palette = PAGE_PALETTE;

/** The GM's own map, to draw on. */
function groundOf(site: Pictured): { href: string; aspect: number } | undefined {
  const { map } = site.edition;
  const ground = map && site.pictures[map.asset]?.large;
  return ground ? { href: ground.src, aspect: ground.width / ground.height } : undefined;
}

function drawMap(site: Pictured): MapFigure | null {
  const [{ edition }, image] = [site, groundOf(site)];
  if (!image && !hasPlaces(edition, 1)) return null;
  const { genre } = edition;
  const drawing = mapOf(edition, { palette, image, slider: true, smallFit: PHONE });
  const legend = drawing.legend.map((row) => ({
    ...row,
    mark: toSvg(row.mark, { genre, decorative: true }),
  }));
  return { svg: toSvg(drawing, { genre }), legend, turns: drawing.turns };
}

function drawRelations({ edition, pictures }: Pictured): string | null {
  if (!hasRelations(edition)) return null;
  const { genre } = edition;
  const images = new Map(
    webOf(edition).flatMap(({ ref }) => {
      const { image } = badgeOf(edition, ref);
      const own = image && pictures[image.asset];
      return own ? [[ref, own.small.src] as const] : [];
    }),
  );
  return toSvg(relationsGraph(edition, { palette, images }), { genre });
}

export function figuresOf(site: Pictured): Figures {
  const { edition } = site;
  const { genre } = edition;
  const svg = (drawing: Drawing): string => toSvg(drawing, { genre });
  let map: MapFigure | null = null;
  return {
    map: () => (map ??= drawMap(site)),
    locator: (focus) =>
      hasPlaces(edition, MOST_LOCATORS + 1)
        ? null
        : svg(mapOf(edition, { palette, image: groundOf(site), focus, smallFit: PHONE })),
    relations: () => drawRelations(site),
    fortunes: ({ fortunes }) =>
      fortunes && svg(fortunesChart(fortunes, { width: 320, height: 150, palette, genre })),
    forecast: (forecast) =>
      svg(forecastChart(edition, forecast, { width: 760, height: 380, palette, size: 13 })),
  };
}
