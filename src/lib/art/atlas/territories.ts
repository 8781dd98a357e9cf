import { path } from '../svg.ts';
import type { MapPlace } from './geography.ts';
import type { Holder } from './holders.ts';
import type { MapStyle } from './map-styles.ts';
import { areaPath, type MapFrame } from './scenery.ts';
import { rangesOf, timing, type Period } from './turn-ranges.ts';
import type { Ground } from './layout.ts';

/** Each holder's lands, drawn again only for the turns in which they change. */
export function territories(
  view: MapFrame,
  { opacity, outline, dash }: MapStyle['territory'],
  period: Period,
  holderAt: (place: MapPlace, turn: number) => Holder | null,
): string {
  const cellsOf = new Map<MapPlace, Ground[]>();
  for (const cell of view.ground) {
    if (cell.owner && !cellsOf.get(cell.owner)?.push(cell)) cellsOf.set(cell.owner, [cell]);
  }
  const places = [...cellsOf.keys()];
  const held = new Map(
    period.turns.map((turn) => [turn, places.map((place) => holderAt(place, turn))]),
  );
  const areas = [...new Set([...held.values()].flat())].flatMap((holder) => {
    const color = holder?.color;
    if (!color) return [];
    const holdings = (turn: number): MapPlace[] =>
      places.filter((_, i) => held.get(turn)?.[i] === holder);
    return rangesOf(period, (turn) =>
      holdings(turn)
        .map(({ ref }) => ref)
        .join(),
    ).map((span) =>
      path(
        areaPath(view, span.value, () =>
          holdings(span.from).flatMap((place) => cellsOf.get(place) ?? []),
        ),
        {
          fill: color,
          'fill-opacity': opacity,
          ...(outline > 0 && {
            stroke: color,
            'stroke-width': outline,
            'stroke-dasharray': dash,
            'stroke-linejoin': 'round',
          }),
          ...timing(period, span),
        },
      ),
    );
  });
  return areas.join('');
}
