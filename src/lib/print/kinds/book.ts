import { relationsGraph } from '../../art/relations.ts';
import { say, sayOfIssue, type Month } from '../../edition/index.ts';
import { kept, opening, series, spaced, tagged, whole, type Flow } from '../layout/flow.ts';
import { leavesOf, type Anchor, type Mark } from '../layout/marks.ts';
import { gridOf, Pager, type Grid } from '../layout/pager.ts';
import { setEntry, type BookEntry } from '../parts/book-entry.ts';
import { contents, type Listing } from '../parts/contents.ts';
import { cover } from '../parts/cover.ts';
import { centered, drawn } from '../parts/figures.ts';
import { factionRow, hairline, labelled, ornament, pageHead, section } from '../parts/blocks.ts';
import { setMap } from '../parts/map.ts';
import { withMargins } from '../parts/margins.ts';
import { setProse } from '../parts/prose.ts';
import { secretIf, setText } from '../parts/text.ts';
import type { PageSet, PrintJob } from '../job.ts';
import { newsletter } from './newsletter.ts';
import { sheet } from './sheet.ts';

/** Past this, a picture of who is at odds with whom is too small to read. */
const MOST_IN_GRAPH = 20;
const ROOM_FOR_A_CHAPTER = 200;

function anchor(name: string, title: string, nested = false): Anchor {
  return { type: 'anchor', name, bookmark: { title, nested } };
}

/** Starts a new page under its title. `fill` sets what follows. */
function chapter(
  job: PrintJob,
  name: string,
  title: string,
  fill: (pager: Pager, grid: Grid) => void,
): PageSet {
  const pager = new Pager(job.area);
  pager.pour(opening([anchor(name, title)], pageHead(job, job.edition.title, title)));
  fill(pager, gridOf(job.area.width, 2, 22, job.palette.rule));
  return { title, anchor: name, url: null, pages: pager.pages };
}

function setEntries(job: PrintJob, list: readonly BookEntry[], width: number): Flow {
  return series(
    list.map((entry) => setEntry(job, entry, width)),
    ornament(job, width, 7),
  );
}

function entries(
  job: PrintJob,
  name: string,
  title: string,
  list: readonly BookEntry[],
): PageSet[] {
  if (list.length === 0) return [];
  return [
    chapter(job, name, title, (pager, grid) =>
      pager.pour(setEntries(job, list, grid.width), 14, grid),
    ),
  ];
}

/** The map, with the gazetteer starting under it. */
function atlas(job: PrintJob, withSummary: boolean): PageSet[] {
  const { edition, area } = job;
  const map = setMap(job, { width: area.width, height: area.height - 180 });
  const summary = withSummary ? setText(job, edition.summary, 'body', area.width) : [];
  const matter = series([map, summary], 10);
  if (matter.length === 0) return [];
  const part = chapter(job, 'map', say(edition, 'Map'), (pager, grid) => {
    pager.pour(matter, 14);
    if (edition.places.length === 0) return;
    if (pager.room < ROOM_FOR_A_CHAPTER) pager.turnPage();
    const title = say(edition, 'Gazetteer');
    pager.pour(opening([anchor('gazetteer', title)], pageHead(job, '', title)), 22);
    pager.pour(setEntries(job, edition.places, grid.width), 14, grid);
  });
  return [part];
}

/** A sheet or a newsletter, as an item of its chapter. */
function within(part: PageSet, title: string): PageSet {
  const [first = [], ...others] = part.pages;
  return { ...part, pages: [[anchor(part.anchor, title, true), ...first], ...others] };
}

function factions(job: PrintJob): PageSet[] {
  const { edition, area, palette } = job;
  if (edition.factions.length === 0) return [];
  const overview = chapter(job, 'factions', say(edition, 'Factions'), (pager, grid) => {
    const count = edition.standings.length;
    if (count > 1 && count <= MOST_IN_GRAPH) {
      const graph = drawn(job, relationsGraph(edition, { palette, links: false }), {
        width: area.width,
        height: 340,
      });
      pager.pour(whole(centered(graph, area.width)), 12);
    }
    const rows = edition.factions.map(({ ref, summary, standing }) =>
      factionRow(job, ref, summary.length > 0 ? summary : standing, grid.width),
    );
    pager.pour(series(rows, hairline(job, grid.width, 4)), 14, grid);
  });
  return [
    overview,
    ...edition.factions.map((faction) => within(sheet(job, faction), faction.name)),
  ];
}

function recaps(job: PrintJob, month: Month, width: number): Flow[] {
  return month.recaps.map(({ when, title, text }) => {
    const head = [
      ...setText(job, when.text, 'kicker', width),
      ...setText(job, title, 'headline', width, { tag: 'H3' }),
    ];
    return tagged('Art', [...kept(head), ...spaced(2, setProse(job, text, width))]);
  });
}

async function news(job: PrintJob): Promise<PageSet[]> {
  const { edition } = job;
  const months = edition.months.filter(({ state }) => state !== 'ahead');
  const past = edition.timeline.filter(({ type }) => type === 'history');
  if (months.length + past.length === 0) return [];
  const overview = chapter(job, 'news', say(edition, 'The News'), (pager, grid) => {
    const { width } = grid;
    const typeStyle = job.design.type.aside;
    const leads = months.map((month) => {
      const { turn, name, articles } = month;
      const children = articles.find(({ channel }) => channel === 'crier')?.headline ?? [
        sayOfIssue(edition, month, 'A Quiet Month'),
      ];
      return [name, [{ type: 'recall', turn, story: '', children }]] as const;
    });
    const history = past.map(
      ({ when, text, secret }) => [when.text, secretIf(secret, ...text)] as const,
    );
    const goals = edition.timeline
      .filter(({ type }) => type === 'goal')
      .map(({ when, text, secret }) => [when.text, secretIf(secret, ...text)] as const);
    const games = months.flatMap((month) => recaps(job, month, width));
    const sections = [
      section(
        job,
        say(edition, 'What Went Before'),
        width,
        labelled(job, width, typeStyle, history),
      ),
      section(job, say(edition, 'Month by Month'), width, labelled(job, width, typeStyle, leads)),
      section(
        job,
        say(edition, 'Goals Won and Lost'),
        width,
        labelled(job, width, typeStyle, goals),
      ),
      section(job, say(edition, 'At the Table'), width, series(games, 10)),
    ];
    pager.pour(series(sections, 16), 14, grid);
  });
  const issues = await Promise.all(
    months.map(async (month) => within(await newsletter(job, month), month.name)),
  );
  return [overview, ...issues];
}

export async function book(job: PrintJob): Promise<Mark[][]> {
  const { edition } = job;
  const front = await cover(job);
  const parts = [
    ...atlas(job, front.rest),
    ...factions(job),
    ...entries(job, 'people', say(edition, 'People'), edition.people),
    ...entries(job, 'lore', say(edition, 'Lore'), edition.lore),
    ...(await news(job)),
  ];
  const body = parts.flatMap((part) => part.pages.map((marks) => ({ part, marks })));
  const listings = body.flatMap(({ marks }, page) =>
    leavesOf(marks).flatMap((mark): Listing[] =>
      mark.type === 'anchor' && mark.bookmark ? [{ ...mark, bookmark: mark.bookmark, page }] : [],
    ),
  );
  const listed = (first: number): Mark[][] =>
    listings.length > 0
      ? contents(
          job,
          listings.map((each) => ({ ...each, page: each.page + first })),
        )
      : [];
  // The numbers in the contents take the same room whatever they are.
  const table = listed(listed(0).length + 2);
  const part = { title: say(edition, 'Contents'), anchor: 'contents', url: null, pages: table };
  const opened = table.map((marks, index) => ({
    part,
    marks: index ? marks : [anchor(part.anchor, part.title), ...marks],
  }));
  return [
    withMargins(job, { ...part, bare: true }, front.marks, null),
    ...[...opened, ...body].map((page, index) =>
      withMargins(job, page.part, page.marks, `${index + 2}`),
    ),
  ];
}
