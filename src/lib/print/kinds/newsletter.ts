import { sayOfIssue, type Article, type Month } from '../../edition/index.ts';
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
  whole,
  type Flow,
} from '../layout/flow.ts';
import { across, at, down, type Box } from '../layout/marks.ts';
import { gridOf, inGrid, Pager, type Grid } from '../layout/pager.ts';
import { evenlyChunked } from '../layout/rows.ts';
import { fewestPages } from '../parts/fit.ts';
import { notes, title } from '../parts/blocks.ts';
import { monthLink } from '../parts/links.ts';
import { monthMap } from '../parts/map.ts';
import { GAP, newsColumns, type NewsColumns } from '../parts/news-columns.ts';
import { mastheadFor, nameplate, numberOf, runningHead } from '../parts/nameplate.ts';
import { notice } from '../parts/story.ts';
import { setText } from '../parts/text.ts';
import type { PageSet, PrintJob } from '../job.ts';

/** Sizes of type to try for an issue of one page, and of two. A longer one keeps the smallest. */
const SCALES = [
  [1.15, 1.1, 1.05, 1, 0.96, 0.92],
  [1.04, 0.96],
];
const GUTTER = 17;

interface NewsletterLayout {
  readonly job: PrintJob;
  readonly pager: Pager;
  /** The two columns of a front page that is the only one, where they end short of its sidebar. */
  readonly hole?: { readonly width: number; readonly rise: number };
}

/** In rows of up to `most`. A row that is short takes the whole width all the same. */
function noticeRows(job: PrintJob, hooks: readonly Article[], width: number, most: number): Flow {
  const flows = evenlyChunked(hooks, most).map((row) => {
    const grid = gridOf(width, row.length, 10);
    const tallest = Math.max(...row.map((hook) => heightOf(notice(job, hook, grid.width))));
    return beside(
      row.map((hook, index) => [index * (grid.width + 10), notice(job, hook, grid.width, tallest)]),
    );
  });
  return series(flows, 10);
}

function headlines(job: PrintJob, month: Month, lead: Article | undefined): Flow {
  const { design, area, edition } = job;
  const align = design.titles;
  return [
    ...setText(job, lead?.kicker ?? '', 'kicker', area.width, { align }),
    ...title(
      job,
      lead?.headline ?? sayOfIssue(edition, month, 'A Quiet Month'),
      area.width,
      align,
      'H2',
    ),
    ...spaced(2, setText(job, lead?.deck ?? '', 'deck', area.width, { align, even: true })),
  ];
}

/** Fills the two columns beside the sidebar, and returns what they have no room for. */
function frontColumns(
  job: PrintJob,
  matter: NewsColumns,
  sideRest: Flow,
  pair: Grid,
  room: number,
): { main: Box; rest: Flow; notices: NewsColumns['notices'] } {
  const width = pair.width * 2 + GUTTER;
  let set: Flow = [];
  const left = (): number => room - heightOf(set) - (set.length > 0 ? GAP : 0);
  const pour = (flow: Flow): Flow => {
    const columns = balance(flow, 2, left());
    const { height, marks } = inGrid(columns, pair);
    const rule = set.length > 0 ? [across(0, -GAP / 2, width, job.palette.ink, 1.1)] : [];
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
  const boxes = noticeRows(job, matter.notices, width, 2);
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

function lay(job: PrintJob, month: Month, top: Box, head: Box): NewsletterLayout {
  const { area, palette } = job;
  const pager = new Pager(area, head);
  const three = gridOf(area.width, 3, GUTTER, palette.rule);
  const news = month.articles.filter(({ channel }) => channel === 'crier');
  const lead = news.find(({ rank }) => rank === 'lead') ?? news[0];

  pager.place(top);
  pager.pour(kept(headlines(job, month, lead)), 10);
  const room = pager.room - 11;
  const matter = newsColumns(job, month, lead, { width: three.width, height: room });
  const [sideFlow, sideRest] = cut(matter.side, room);
  const { main, rest, notices } = frontColumns(job, matter, sideRest, { ...three, count: 2 }, room);
  const side = stack(sideFlow);
  const x = 2 * (three.width + GUTTER);
  const height = Math.max(main.height, side.height);
  const rule = side.height > 0 ? [down(x - GUTTER / 2, 0, height, palette.ink, 0.7)] : [];
  pager.place({ height, marks: [...main.marks, ...rule, at(x, 0, side.marks)] }, 11);
  if (rest.length > 0) pager.turnPage();
  pager.pour(rest, 0, three);
  pager.pour(noticeRows(job, notices, area.width, 3), GAP);
  const hole = { width: x - GUTTER, rise: height - main.height };
  return { job, pager, ...(pager.pages.length === 1 && { hole }) };
}

/** A page that ends early gets the map, and then lines to write on. */
function fillSpareRoom({ job, pager, hole }: NewsletterLayout, { turn }: Month): void {
  const { width } = job.area;
  const room = hole && hole.rise > 60 && { ...hole, height: hole.rise + pager.room - GAP };
  const inHole = room && (monthMap(job, turn, room) ?? notes(job, room.width, room.height));
  if (inHole) {
    const height = Math.max(0, inHole.height + GAP - hole.rise);
    const rule = down(hole.width + GUTTER / 2, 0, height, job.palette.ink, 0.7);
    pager.place({ height, marks: [at(0, GAP - hole.rise, inHole.marks), rule] });
  } else {
    const map = monthMap(job, turn, { width, height: pager.room - GAP });
    if (map) pager.place(map, GAP);
  }
  const lines = pager.room > 100 && notes(job, width, pager.room - GAP);
  if (lines) pager.place(lines, GAP);
}

export async function newsletter(job: PrintJob, month: Month): Promise<PageSet> {
  const masthead = await mastheadFor(job);
  const [top, head] = [nameplate(job, month, masthead), runningHead(job, month)];
  const laid = fewestPages(
    (pages) => SCALES[pages - 1] ?? [],
    (scale) => lay({ ...job, scale }, month, top, head),
  );
  fillSpareRoom(laid, month);
  return {
    ...monthLink(job.edition, month.turn),
    title: `${job.edition.newsletter.title}, ${numberOf(job, month)}: ${month.name}`,
    pages: laid.pager.pages,
  };
}
