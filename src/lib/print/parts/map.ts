import { hasPlaces } from '../../art/extracts.ts';
import { mapOf, type LegendRow, type MapOptions } from '../../art/map.ts';
import { beside, heightOf, series, stack, whole, type Flow } from '../layout/flow.ts';
import { ARTIFACT, at, type Box, type Mark, type Size } from '../layout/marks.ts';
import { gridOf } from '../layout/pager.ts';
import { outlined } from '../layout/paragraph.ts';
import { chunked } from '../layout/rows.ts';
import { lineHeight, typeFor, type PrintJob } from '../job.ts';
import { badged, centered, drawn, type Figure } from './figures.ts';
import { setText } from './text.ts';

const KEY_WIDTH = 115;
/** A newsletter's map is worth printing from this height up, and with about so many places. */
const [SMALLEST, FEWEST_PLACES, MOST_PLACES] = [165, 3, 80];
const SMALLEST_TYPE = 6;

function charted(
  job: PrintJob,
  month?: Pick<MapOptions, 'turn' | 'fit'>,
): { draw: (most: Size) => Figure; legend: readonly LegendRow[] } {
  const { edition, palette } = job;
  const own = edition.map && job.pictures.get(edition.map);
  const image = own ? { aspect: own.width / own.height } : undefined;
  const map = mapOf(edition, { palette, image, links: false, ...month });
  const draw = (most: Size): Figure => {
    const { marks, ...size } = drawn(job, map, most);
    const ground: Mark[] = own ? [{ type: 'image', source: own.data, size }] : [];
    return { ...size, marks: [...ground, ...marks] };
  };
  return { draw, legend: map.legend };
}

function key(job: PrintJob, legend: readonly LegendRow[], width: number): Flow {
  const grid = gridOf(width, Math.max(1, Math.floor(width / KEY_WIDTH)), 8);
  const typeStyle = typeFor(job, 'footer', { italic: false });
  const side = lineHeight(job, typeStyle);
  const keys = legend.map(({ mark, name }) => {
    const pin = drawn(job, mark, { width: side, height: side });
    return badged(pin, side + 3, setText(job, name, typeStyle, grid.width - side - 3), side);
  });
  const rows = chunked(keys, grid.count).map((row) =>
    beside(row.map((each, column) => [column * (grid.width + grid.gutter), each])),
  );
  return series(rows, 3);
}

/** Today's map over the key to its pins. Empty for a campaign with neither a map nor a place. */
export function setMap(job: PrintJob, most: Size): Flow {
  if (!job.edition.map && !hasPlaces(job.edition, 1)) return [];
  const { draw, legend } = charted(job);
  return series([whole(centered(draw(most), most.width)), key(job, legend, most.width)], 6);
}

/**
 * The map of a past month, for the room that its newsletter has left. The lettering is drawn, so
 * that the newsletter's text stays the same as the campaign gains places.
 */
export function monthMap(job: PrintJob, turn: number, room: Size): Box | null {
  const { edition } = job;
  if (room.height < SMALLEST || hasPlaces(edition, MOST_PLACES + 1)) return null;
  if (!hasPlaces(edition, FEWEST_PLACES) && !edition.map) return null;
  const { draw, legend } = charted(job, { turn, fit: { ...room, type: SMALLEST_TYPE } });
  const largest = draw(room);
  const spare = room.width - largest.width - 12;
  const aside = spare >= KEY_WIDTH * 0.8;
  const width = aside ? Math.min(spare, KEY_WIDTH * 1.3) : room.width;
  const flow = key({ ...job, scale: 1 }, legend, width);
  // Colors say nothing without their key, so the map gives up a little of its height for it.
  const above = room.height - heightOf(flow) - 6;
  const fits = aside ? heightOf(flow) <= largest.height : above >= largest.height * 0.8;
  const figure =
    fits && !aside && above < largest.height ? draw({ ...room, height: above }) : largest;
  const set = stack(fits ? flow : []);
  const keyed = (x: number, y: number): Mark => at(x, y, set.marks, ARTIFACT);
  const { height, marks } =
    aside && set.height > 0
      ? centered(
          {
            width: figure.width + 12 + width,
            height: figure.height,
            marks: [...figure.marks, keyed(figure.width + 12, (figure.height - set.height) / 2)],
          },
          room.width,
        )
      : stack([
          ...whole(centered(figure, room.width)),
          ...whole({ height: set.height, marks: [keyed(0, 0)] }, set.height && 6),
        ]);
  return { height, marks: outlined(marks) };
}
