import { say, type Article, type Month } from '../../edition/index.ts';
import { rumorsOf } from '../handouts.ts';
import {
  balance,
  beside,
  cut,
  heightOf,
  kept,
  resumed,
  series,
  spaced,
  stack,
  tagged,
  whole,
  type Flow,
} from '../layout/flow.ts';
import { across, at, down, type Box } from '../layout/marks.ts';
import { gridOf, inGrid, Pager, type Grid } from '../layout/pager.ts';
import { chunked } from '../parts/cutting.ts';
import { setMap } from '../parts/figures.ts';
import { fewestPages } from '../parts/fit.ts';
import { notes, ornament, title } from '../parts/furniture.ts';
import { monthPlace } from '../parts/links.ts';
import { mastheadFor, nameplate, numberOf, runningHead } from '../parts/nameplate.ts';
import { setProse } from '../parts/prose.ts';
import {
  briefs,
  closed,
  continuable,
  monthAhead,
  notice,
  overheard,
  signature,
  standings,
  story,
} from '../parts/story.ts';
import { setText } from '../parts/text.ts';
import type { Part, Press } from '../press.ts';

/** Type is made larger or smaller to fill one page. Further pages are set in a middling size. */
const ONE_PAGE = [1.15, 1.1, 1.05, 1, 0.96, 0.92];
const MORE_PAGES = [1.04, 0.96];
const GUTTER = 17;
const GAP = 13;
/** A map is worth printing from this height up, and with no more places than this. */
const [SMALLEST_MAP, MOST_PLACES] = [150, 80];

/** What follows the lead, in three columns of one width, so that it can run from one to another. */
interface Matter {
  readonly lead: Flow;
  readonly stories: Flow;
  readonly side: Flow;
  readonly notices: readonly Article[];
}

interface Laid {
  readonly press: Press;
  readonly pager: Pager;
  /** The two columns of a front page that is the only one, where they end short of its sidebar. */
  readonly hole?: { readonly width: number; readonly rise: number };
}

/** Briefs, notices and rumors go wherever they leave the three columns most even. */
function matterOf(press: Press, month: Month, lead: Article | undefined, width: number): Matter {
  const others = month.articles.filter((article) => article !== lead);
  const told = others.filter(({ channel }) => channel === 'crier' || channel === 'briefing');
  const hooks = others.filter(({ channel }) => channel === 'hook');
  const opening = lead
    ? closed(setProse(press, lead.body, width, { initial: true }), signature(press, lead, width))
    : [];
  const stories = series(
    told.filter(({ rank }) => rank !== 'brief').map((each) => story(press, each, width)),
    ornament(press, width, 5),
  );
  const movable = [
    briefs(
      press,
      told.filter(({ rank }) => rank === 'brief'),
      width,
    ),
    overheard(press, rumorsOf(month), width),
    series(
      hooks.map((hook) => notice(press, hook, width)),
      8,
    ),
  ] as const;
  const [ranks, ahead] = [standings(press, month, width), monthAhead(press, month, width)];
  const [main, side] = [heightOf(opening) + heightOf(stories), heightOf(ranks) + heightOf(ahead)];
  // One bit for each of them that goes in the sidebar. Rumors belong there, and the others do not.
  const costs = [2, 3, 6, 7, 0, 1].map((choice, order) => {
    const height = (aside: number): number =>
      movable.reduce(
        (sum, flow, bit) => sum + (((choice >> bit) & 1) === aside ? heightOf(flow) : 0),
        0,
      );
    return { choice, cost: Math.max((main + height(0)) / 2 + GAP, side + height(1)) + order * 7 };
  });
  const { choice } = costs.reduce((a, b) => (b.cost < a.cost ? b : a));
  const aside = movable.map((flow, bit) => ((choice >> bit) & 1 ? flow : []));
  const below = movable.slice(0, 2).map((flow, bit) => ((choice >> bit) & 1 ? [] : flow));
  return {
    lead: continuable(press, lead?.headline ?? [], width, tagged('Art', opening)),
    stories: series([stories, ...below], GAP),
    side: series([ranks, aside[1] ?? [], ahead, aside[0] ?? [], aside[2] ?? []], GAP),
    notices: choice & 4 ? [] : hooks,
  };
}

/** In rows of up to `most`. A row that is short takes the whole width all the same. */
function noticeRows(press: Press, hooks: readonly Article[], width: number, most: number): Flow {
  const flows = chunked(hooks, most).map((row) => {
    const grid = gridOf(width, row.length, 10);
    const tallest = Math.max(...row.map((hook) => heightOf(notice(press, hook, grid.width))));
    return beside(
      row.map((hook, index) => [
        index * (grid.width + 10),
        notice(press, hook, grid.width, tallest),
      ]),
    );
  });
  return series(flows, 10);
}

function headlines(press: Press, lead: Article | undefined): Flow {
  const { design, area, edition } = press;
  const align = design.titles;
  return [
    ...setText(press, lead?.kicker ?? '', 'kicker', area.width, { align }),
    ...title(press, lead?.headline ?? say(edition, 'A Quiet Month'), area.width, align, 'H2'),
    ...spaced(2, setText(press, lead?.deck ?? '', 'deck', area.width, { align, even: true })),
  ];
}

/** Fills the two columns beside the sidebar, and returns what they have no room for. */
function frontColumns(
  press: Press,
  matter: Matter,
  sideRest: Flow,
  pair: Grid,
  room: number,
): { main: Box; rest: Flow; notices: Matter['notices'] } {
  const width = pair.width * 2 + GUTTER;
  let set: Flow = [];
  const left = (): number => room - heightOf(set) - (set.length > 0 ? GAP : 0);
  const pour = (flow: Flow): Flow => {
    const columns = balance(flow, 2, left());
    const { height, marks } = inGrid(columns, pair);
    const rule = set.length > 0 ? [across(0, -GAP / 2, width, press.palette.ink, 1.1)] : [];
    if (height > 0) set = [...set, ...whole({ height, marks: [...rule, ...marks] }, GAP)];
    return columns.rest;
  };
  const leadRest = pour(matter.lead);
  const storiesRest = leadRest.length > 0 ? matter.stories : pour(matter.stories);
  const rest = series([leadRest, storiesRest], GAP);
  if (rest.length > 0)
    return {
      main: stack(set),
      rest: series([resumed(rest), resumed(sideRest)], GAP),
      notices: matter.notices,
    };
  const boxes = noticeRows(press, matter.notices, width, 2);
  const fits = heightOf(boxes) <= left();
  if (fits) set = [...set, ...spaced(GAP, boxes)];
  const more = resumed(sideRest);
  const unplaced = pour(more);
  return {
    main: stack(set),
    rest: unplaced === more ? more : resumed(unplaced),
    notices: fits ? [] : matter.notices,
  };
}

function lay(press: Press, month: Month, top: Box, head: Box): Laid {
  const { area, palette } = press;
  const pager = new Pager(area, head);
  const three = gridOf(area.width, 3, GUTTER, palette.rule);
  const news = month.articles.filter(({ channel }) => channel === 'crier');
  const lead = news.find(({ rank }) => rank === 'lead') ?? news[0];
  const matter = matterOf(press, month, lead, three.width);

  pager.place(top);
  pager.pour(kept(headlines(press, lead)), 10);
  const room = pager.room - 11;
  const [sideFlow, sideRest] = cut(matter.side, room);
  const { main, rest, notices } = frontColumns(
    press,
    matter,
    sideRest,
    { ...three, count: 2 },
    room,
  );
  const side = stack(sideFlow);
  const x = 2 * (three.width + GUTTER);
  const height = Math.max(main.height, side.height);
  const rule = side.height > 0 ? [down(x - GUTTER / 2, 0, height, palette.ink, 0.7)] : [];
  pager.place({ height, marks: [...main.marks, ...rule, at(x, 0, side.marks)] }, 11);
  if (rest.length > 0) pager.turnPage();
  pager.pour(rest, 0, three);
  pager.pour(noticeRows(press, notices, area.width, 3), GAP);
  const hole = { width: x - GUTTER, rise: height - main.height };
  return { press, pager, ...(pager.pages.length === 1 && { hole }) };
}

/** The month's map, if it is worth the room. */
function mapIn(press: Press, turn: number, width: number, room: number): Box | null {
  if (room < SMALLEST_MAP || press.edition.places.length > MOST_PLACES) return null;
  if (press.edition.places.length < 3 && !press.edition.map) return null;
  const [map] = setMap(press, { width, height: room }, { turn, shapes: true });
  return map.length > 0 ? stack(map) : null;
}

/** A page that ends early gets the map, and then lines to write on. */
function compose({ press, pager, hole }: Laid, { turn }: Month): void {
  const { width } = press.area;
  const inHole =
    hole && hole.rise > 90 && mapIn(press, turn, hole.width, hole.rise + pager.room - GAP);
  if (inHole) {
    const height = Math.max(0, inHole.height + GAP - hole.rise);
    pager.place({ height, marks: [at(0, GAP - hole.rise, inHole.marks)] });
  } else {
    const map = mapIn(press, turn, width, pager.room - GAP);
    if (map) pager.place(map, GAP);
  }
  const lines = pager.room > 100 && notes(press, width, pager.room - GAP);
  if (lines) pager.place(lines, GAP);
}

export async function newsletter(press: Press, month: Month): Promise<Part> {
  const masthead = await mastheadFor(press);
  const [top, head] = [nameplate(press, month, masthead), runningHead(press, month)];
  const laid = fewestPages(
    (pages) => (pages > 1 ? MORE_PAGES : ONE_PAGE),
    (scale) => lay({ ...press, scale }, month, top, head),
  );
  compose(laid, month);
  return {
    ...monthPlace(press.edition, month.turn),
    title: `${press.edition.newsletter.title}, ${numberOf(press, month)}: ${month.name}`,
    pages: laid.pager.pages,
  };
}
