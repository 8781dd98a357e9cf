import { entryPath, say, urlTo } from '../edition/index.ts';
import type { Edition, EntryRef } from '../edition/index.ts';
import { geographyOf, holdingsAt, turnShown, type MapPlace } from './atlas/geography.ts';
import { inKeyOrder, pinSvg, type Holder } from './atlas/holders.ts';
import { labelPins, pinBox, type Pin } from './atlas/labels.ts';
import { MAP_WIDTH } from './atlas/positions.ts';
import { COMPASS_RADIUS, FRAME_WIDTH, framed } from './atlas/furniture.ts';
import { MAP_STYLES } from './atlas/map-styles.ts';
import { countryside } from './atlas/scenery.ts';
import { rangesOf, timing, type Period } from './atlas/turn-ranges.ts';
import { layoutOf, type PlacedEntry, type MapLayout } from './atlas/layout.ts';
import { territories } from './atlas/territories.ts';
import type { Drawing, Label } from './drawing.ts';
import { boxAround, clamp, overlap, within, type Box } from './geometry.ts';
import type { Palette } from './looks.ts';
import { boxOf } from './measure.ts';
import { border, circle, element, path, stroke, tooltip, type Point } from './svg.ts';

export interface MapOptions {
  readonly palette: Palette;
  /** Show the end of this turn; 0 is the start. The default is today. */
  readonly turn?: number | undefined;
  /** The GM's own map. `aspect` is width over height. Without `href`, the caller draws it beneath. */
  readonly image?: { readonly href?: string; readonly aspect: number } | undefined;
  /**
   * Draw every turn. What shows only in some has `data-from` and `data-until` (both inclusive),
   * and a slider need only set its `display` attribute to `inline` or `none`.
   */
  readonly slider?: boolean;
  /** Ring this place and close in on it, for its own page. */
  readonly focus?: EntryRef | undefined;
  /** False leaves out links and tooltips, for paper. */
  readonly links?: boolean;
  /** The room that it will be shrunk to, and the smallest type that can be read there. */
  readonly fit?: { readonly width: number; readonly height: number; readonly type: number };
  /** A second room. Its names are of the class `small-map`, and the others of `large-map`. */
  readonly smallFit?: MapOptions['fit'];
}

export interface LegendRow {
  /** Null for the party, a cover, and nobody. */
  readonly ref: EntryRef | null;
  readonly name: string;
  readonly color: string;
  /** Its pin, 20 by 20. */
  readonly mark: Drawing;
  /** The turns in which it holds something. */
  readonly turns: readonly number[];
}

/** A drawing 960 wide; scale it to fit. */
export interface WorldMap extends Drawing {
  readonly legend: readonly LegendRow[];
  /** The slider's stops, from turn 0 to today. Empty without a slider. */
  readonly turns: readonly { readonly turn: number; readonly name: string }[];
}

/** About how many places a place's own map shows. */
const NEIGHBORS = 20;
const MOST_NEIGHBORS = 32;

interface Viewport {
  readonly height: number;
  readonly zoom: number;
  readonly project: (point: Point) => Point;
}

function viewportOf(
  { sites, height: whole }: MapLayout,
  focus: PlacedEntry | undefined,
  mostZoom: number,
): Viewport {
  if (!focus || mostZoom === 1) return { height: whole, zoom: 1, project: (point) => point };
  const height = Math.min(whole, 600);
  const [x, y] = focus.point;
  const zooms = sites.map(({ point }) =>
    Math.min(MAP_WIDTH / 2 / Math.abs(point[0] - x), height / 2 / Math.abs(point[1] - y)),
  );
  const inside = zooms
    .filter((_, i) => sites[i]?.place.parent === focus.place.ref)
    .map((zoom) => zoom * 0.85);
  const zoom = clamp(
    Math.min(zooms.sort((a, b) => b - a)[NEIGHBORS] ?? 1, ...inside),
    Math.max(1.25, Math.sqrt(sites.length / 90)),
    mostZoom,
  );
  const left = clamp(x * zoom - MAP_WIDTH / 2, 0, MAP_WIDTH * (zoom - 1));
  const top = clamp(y * zoom - height / 2, 0, whole * zoom - height);
  return { height, zoom, project: (point) => [point[0] * zoom - left, point[1] * zoom - top] };
}

const inset = (height: number, by: number): Box => ({
  left: by,
  top: by,
  right: MAP_WIDTH - by,
  bottom: height - by,
});

/** The first corner that is clear of every pin and name. */
function freeCorner(height: number, taken: readonly Box[]): Point | undefined {
  const { left, top, right, bottom } = inset(height, COMPASS_RADIUS + 24);
  const corners: Point[] = [
    [right, bottom],
    [left, bottom],
    [right, top],
    [left, top],
  ];
  return corners.find(
    (corner) => !taken.some((box) => overlap(box, boxAround(corner, COMPASS_RADIUS))),
  );
}

/** In steps, so that maps of about one size are the same drawing. */
function leastType(fit: MapOptions['fit'], height: number): number {
  if (!fit) return 0;
  const scale = Math.min(fit.width / MAP_WIDTH, fit.height / height);
  return Math.ceil(fit.type / scale / 3) * 3;
}

export function mapOf(edition: Edition, options: MapOptions): WorldMap {
  const { palette, image, links = true } = options;
  const { genre } = edition;
  const stops = options.slider ? turnShown(edition, null) + 1 : 0;
  const turns = Array.from({ length: stops }, (_, turn) => ({
    turn,
    name: edition.months.find((month) => month.turn === turn)?.name ?? say(edition, 'Start'),
  }));
  const shown = turnShown(edition, options.turn ?? null);
  const period: Period = { shown, turns: options.slider ? turns.map(({ turn }) => turn) : [shown] };
  const holdings = new Map(period.turns.map((turn) => [turn, holdingsAt(edition, turn)]));
  const holderAt = ({ ref }: MapPlace, turn: number): Holder | null =>
    holdings.get(turn)?.[ref] ?? null;
  const isKnown = (place: MapPlace, turn: number): boolean => holderAt(place, turn) !== null;

  const aspect = (image ?? edition.terrain)?.aspect;
  const layout = layoutOf(
    edition,
    aspect ? Math.round(MAP_WIDTH / aspect) : geographyOf(edition).places.length > 90 ? 880 : 640,
  );
  // On the GM's own map, a guessed position would be a wrong one.
  const sites = layout.sites.filter(
    ({ place }) => (place.at || !image) && isKnown(place, period.turns.at(-1) ?? shown),
  );
  const focus = sites.find(({ place }) => place.ref === options.focus);
  const { height, zoom, project } = viewportOf(layout, focus, !image ? 8 : image.href ? 2.5 : 1);
  const rank = ({ place, region }: PlacedEntry): number =>
    place === focus?.place ? 0 : region ? 1 : place.isSeat ? 2 : 3;
  const belongs = ({ place }: PlacedEntry): boolean =>
    !!focus && [place.ref, place.parent].includes(focus.place.ref);
  const inView = sites
    .map((site) => ({ ...site, point: project(site.point) }))
    .filter(
      ({ place, point }) =>
        zoom === 1 ||
        place === focus?.place ||
        within(boxAround(point, 12), inset(height, FRAME_WIDTH)),
    )
    .sort((a, b) => Number(belongs(b)) - Number(belongs(a)) || rank(a) - rank(b))
    .slice(0, options.focus ? MOST_NEIGHBORS : undefined);
  const least = leastType(options.fit, height);
  const size = Math.max(least, clamp(31 / inView.length ** 0.18, 11, 19) * (zoom > 1 ? 1.2 : 1));
  const radius = inView.length > 350 ? 3.4 : size * 0.36;
  const pins = inView.map((site): Pin => ({
    radius: radius * ([2.2, 1, 1.3, 1][rank(site)] ?? 1),
    ...site,
  }));
  const bounds = inset(height, FRAME_WIDTH);
  const namesAt = (smallest: number): Map<Pin, Label> =>
    labelPins(pins, { genre, palette, size: Math.max(size, smallest), least: smallest, bounds });
  const names = namesAt(least);
  const hrefOf = ({ place }: Pin): string => urlTo(edition, entryPath(edition, place.ref));

  function markOf(pin: Pin, holder: Holder): string {
    const [name, ringed] = [names.get(pin), pin.place === focus?.place];
    if (!pin.region) {
      const ring = ringed ? stroke(circle(pin.point, pin.radius), palette.accent, 3) : '';
      const mat = image
        ? path(circle(pin.point, pin.radius * (ringed ? 1 : 1.6)), { fill: palette.paper })
        : '';
      return mat + ring + pinSvg(holder, pin.point, ringed ? radius * 1.2 : pin.radius, palette);
    }
    if (!name) return '';
    const { left, top, right, bottom } = boxOf(genre, name);
    const underline = ringed
      ? stroke(
          `M${Math.round(left)} ${Math.round(bottom - 1)}H${Math.round(right)}`,
          palette.accent,
          3,
        )
      : '';
    return (
      underline +
      element('rect', { x: left, y: top, width: right - left, height: bottom - top, fill: 'none' })
    );
  }

  const marks = pins.flatMap((pin) =>
    rangesOf(period, (turn) => holderAt(pin.place, turn)).map((span) => {
      const [place, holder] = [pin.place.name, span.value];
      const [mark, when] = [markOf(pin, holder), timing(period, span)];
      const tip = holder.color
        ? say(edition, '{place}, held by {holder}', { place, holder: holder.name })
        : place;
      if (!mark) return '';
      return links
        ? element('a', { href: hrefOf(pin), 'aria-label': tip, ...when }, tooltip(tip) + mark)
        : element('g', when, mark);
    }),
  );
  const labelsOf = (named: Map<Pin, Label>, className?: string): Label[] =>
    [...named].flatMap(([pin, label]) =>
      rangesOf(period, (turn) => isKnown(pin.place, turn)).map((span) => ({
        attributes: { class: className, ...timing(period, span) },
        ...(links && { href: hrefOf(pin) }),
        ...label,
      })),
    );
  const { smallFit } = options;
  const labels = labelsOf(names, smallFit && 'large-map');
  const small = smallFit ? labelsOf(namesAt(leastType(smallFit, height)), 'small-map') : [];

  const [left, top] = project([0, 0]);
  const [middleX, middleY] = [(MAP_WIDTH / 2 - left) / zoom, (height / 2 - top) / zoom];
  const [reachX, reachY] = [
    MAP_WIDTH / 2 / zoom + 1.5 * layout.step,
    height / 2 / zoom + 1.5 * layout.step,
  ];
  const ground =
    zoom === 1
      ? layout.ground
      : layout.ground.filter(
          ({ center }) =>
            Math.abs(center[0] - middleX) <= reachX && Math.abs(center[1] - middleY) <= reachY,
        );
  const style = MAP_STYLES[genre];
  const scene = {
    smooth: style.terrain.natural,
    palette,
    height,
    ground,
    project,
    close: zoom > 1,
  };
  const beneath = (): string => {
    if (image) {
      return image.href
        ? element('image', {
            href: image.href,
            x: left,
            y: top,
            width: MAP_WIDTH * zoom,
            height: layout.height * zoom,
          })
        : '';
    }
    const taken = [...pins.map(pinBox), ...labels.map((label) => boxOf(genre, label))];
    const corner = scene.close ? undefined : freeCorner(height, taken);
    if (corner) taken.push(boxAround(corner, COMPASS_RADIUS));
    return [
      path(border(MAP_WIDTH, height), { fill: palette.paper }),
      style.backdrop(scene, territories(scene, style.territory, period, holderAt)),
      style.sketches && countryside(scene, style.sketches, taken),
      corner && style.compass?.(palette, corner),
      framed(style.border, palette, height),
    ].join('');
  };

  const present = period.turns.map(
    (turn) =>
      new Set(pins.flatMap(({ place, region }) => (!region && holderAt(place, turn)) || [])),
  );
  const legend = inKeyOrder(new Set(present.flatMap((holders) => [...holders]))).map(
    (holder): LegendRow => {
      const { ref, name, color } = holder;
      const holding = period.turns.filter((_, i) => present[i]?.has(holder));
      const mark = {
        width: 20,
        height: 20,
        shapes: pinSvg(holder, [10, 10], 6, palette),
        labels: [],
        title: name,
      };
      return { ref, name, color: color ?? palette.paper, mark, turns: holding };
    },
  );
  const title = say(edition, 'Map of {title}', { title: focus?.place.name ?? edition.title });
  return {
    width: MAP_WIDTH,
    height,
    shapes: beneath() + marks.join(''),
    labels: [...labels, ...small],
    title,
    legend,
    turns,
  };
}
