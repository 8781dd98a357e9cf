import { toSvg, type Drawing } from '../art/drawing.ts';
import { forecastChart } from '../art/forecast.ts';
import { fortunesChart } from '../art/fortunes.ts';
import type { Palette } from '../art/looks.ts';
import { mapOf } from '../art/map.ts';
import { relationsGraph } from '../art/relations.ts';
import type { Edition } from '../edition/index.ts';
import type { Figures, MapFigure, Site } from './types.ts';

const palette: Palette = {
  paper: 'var(--paper)',
  ink: 'var(--ink)',
  muted: 'var(--muted)',
  rule: 'var(--rule)',
  accent: 'var(--accent)',
  second: 'var(--second)',
};

/** Each takes several milliseconds and 20 kB, which a very large gazetteer cannot spare. */
const MOST_LOCATORS = 200;

/** Each value is made when first read, so the preview draws only what the open page shows. */
function onDemand<Values>(makers: { [Key in keyof Values]: () => Values[Key] }): Values {
  const values = {} as Values;
  for (const key in makers) {
    let made: { value: unknown } | undefined;
    const get = (): unknown => (made ??= { value: makers[key]() }).value;
    Object.defineProperty(values, key, { get, enumerable: true });
  }
  return values;
}

export function figuresOf(edition: Edition, pictures: Site['pictures']): Figures {
  const { genre, places, factions, forecast } = edition;
  const svg = (drawing: Drawing): string => toSvg(drawing, { genre });
  const ground = edition.map && pictures[edition.map.asset]?.large;
  const image = ground ? { href: ground.src, aspect: ground.width / ground.height } : undefined;
  const images = new Map(
    factions.flatMap(({ ref, emblem }) => {
      const own = emblem.image && pictures[emblem.image.asset];
      return own ? [[ref, own.small.src] as const] : [];
    }),
  );

  function map(): MapFigure | null {
    if (places.length === 0 && !image) return null;
    const drawing = mapOf(edition, { palette, image, slider: true });
    const legend = drawing.legend.map(({ ref, name, turns, mark }) => ({
      ref,
      name,
      turns,
      mark: toSvg(mark, { genre, decorative: true }),
    }));
    return { svg: svg(drawing), legend, turns: drawing.turns };
  }

  const charts = factions.map(({ ref, fortunes }) => [
    ref,
    () => fortunes && svg(fortunesChart(fortunes, { width: 320, height: 150, palette, genre })),
  ]);
  const locators = (places.length <= MOST_LOCATORS ? places : []).map(({ ref }) => [
    ref,
    () => svg(mapOf(edition, { palette, image, focus: ref })),
  ]);
  return onDemand<Figures>({
    map,
    relations: () =>
      factions.some(({ relations }) => relations.length > 0)
        ? svg(relationsGraph(edition, { palette, images }))
        : null,
    forecast: () =>
      forecast &&
      svg(forecastChart(edition, forecast, { width: 760, height: 380, palette, size: 13 })),
    fortunes: () => onDemand(Object.fromEntries(charts)),
    locators: () => onDemand(Object.fromEntries(locators)),
  });
}
