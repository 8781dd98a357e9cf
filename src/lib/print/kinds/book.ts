import { relationsGraph } from '../../art/relations.ts';
import { say, type Month } from '../../edition/index.ts';
import { kept, opening, series, spaced, tagged, whole, type Flow } from '../layout/flow.ts';
import { leavesOf, type Anchor, type Mark } from '../layout/marks.ts';
import { gridOf, Pager, type Grid } from '../layout/pager.ts';
import { setEntry, type BookEntry } from '../parts/book-entry.ts';
import { contents, type Listing } from '../parts/contents.ts';
import { cover } from '../parts/cover.ts';
import { centered, drawn } from '../parts/figures.ts';
import { factionRow, hairline, labelled, ornament, pageHead, section } from '../parts/furniture.ts';
import { setMap } from '../parts/map.ts';
import { dressed } from '../parts/margins.ts';
import { setProse } from '../parts/prose.ts';
import { secretIf, setText } from '../parts/text.ts';
import type { Part, Press } from '../press.ts';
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
  press: Press,
  name: string,
  title: string,
  fill: (pager: Pager, grid: Grid) => void,
): Part {
  const pager = new Pager(press.area);
  pager.pour(opening([anchor(name, title)], pageHead(press, press.edition.title, title)));
  fill(pager, gridOf(press.area.width, 2, 22, press.palette.rule));
  return { title, anchor: name, url: null, pages: pager.pages };
}

function setEntries(press: Press, list: readonly BookEntry[], width: number): Flow {
  return series(
    list.map((entry) => setEntry(press, entry, width)),
    ornament(press, width, 7),
  );
}

function entries(press: Press, name: string, title: string, list: readonly BookEntry[]): Part[] {
  if (list.length === 0) return [];
  return [
    chapter(press, name, title, (pager, grid) =>
      pager.pour(setEntries(press, list, grid.width), 14, grid),
    ),
  ];
}

/** The map, with the gazetteer starting under it. */
function atlas(press: Press, withSummary: boolean): Part[] {
  const { edition, area } = press;
  const map = setMap(press, { width: area.width, height: area.height - 180 });
  const summary = withSummary ? setText(press, edition.summary, 'body', area.width) : [];
  const matter = series([map, summary], 10);
  if (matter.length === 0) return [];
  const part = chapter(press, 'map', say(edition, 'Map'), (pager, grid) => {
    pager.pour(matter, 14);
    if (edition.places.length === 0) return;
    if (pager.room < ROOM_FOR_A_CHAPTER) pager.turnPage();
    const title = say(edition, 'Gazetteer');
    pager.pour(opening([anchor('gazetteer', title)], pageHead(press, '', title)), 22);
    pager.pour(setEntries(press, edition.places, grid.width), 14, grid);
  });
  return [part];
}

/** A sheet or a newsletter, as an item of its chapter. */
function within(part: Part, title: string): Part {
  const [first = [], ...others] = part.pages;
  return { ...part, pages: [[anchor(part.anchor, title, true), ...first], ...others] };
}

function factions(press: Press): Part[] {
  const { edition, area, palette } = press;
  if (edition.factions.length === 0) return [];
  const overview = chapter(press, 'factions', say(edition, 'Factions'), (pager, grid) => {
    const count = edition.standings.length;
    if (count > 1 && count <= MOST_IN_GRAPH) {
      const graph = drawn(press, relationsGraph(edition, { palette, links: false }), {
        width: area.width,
        height: 340,
      });
      pager.pour(whole(centered(graph, area.width)), 12);
    }
    const rows = edition.factions.map(({ ref, summary, standing }) =>
      factionRow(press, ref, summary.length > 0 ? summary : standing, grid.width),
    );
    pager.pour(series(rows, hairline(press, grid.width, 4)), 14, grid);
  });
  return [
    overview,
    ...edition.factions.map((faction) => within(sheet(press, faction), faction.name)),
  ];
}

function recaps(press: Press, month: Month, width: number): Flow[] {
  return month.recaps.map(({ when, title, text }) => {
    const head = [
      ...setText(press, when.text, 'kicker', width),
      ...setText(press, title, 'headline', width, { tag: 'H3' }),
    ];
    return tagged('Art', [...kept(head), ...spaced(2, setProse(press, text, width))]);
  });
}

async function news(press: Press): Promise<Part[]> {
  const { edition } = press;
  const months = edition.months.filter(({ state }) => state !== 'ahead');
  const past = edition.timeline.filter(({ type }) => type === 'history');
  if (months.length + past.length === 0) return [];
  const overview = chapter(press, 'news', say(edition, 'The News'), (pager, grid) => {
    const { width } = grid;
    const voice = press.design.voices.aside;
    const leads = months.map(({ turn, name, articles }) => {
      const children = articles.find(({ channel }) => channel === 'crier')?.headline ?? [
        say(edition, 'A Quiet Month'),
      ];
      return [name, [{ type: 'recall', turn, story: '', children }]] as const;
    });
    const history = past.map(
      ({ when, text, secret }) => [when.text, secretIf(secret, ...text)] as const,
    );
    const sections = [
      section(
        press,
        say(edition, 'What Went Before'),
        width,
        labelled(press, width, voice, history),
      ),
      section(press, say(edition, 'Month by Month'), width, labelled(press, width, voice, leads)),
      section(
        press,
        say(edition, 'At the Table'),
        width,
        series(
          months.flatMap((month) => recaps(press, month, width)),
          10,
        ),
      ),
    ];
    pager.pour(series(sections, 16), 14, grid);
  });
  const issues = await Promise.all(
    months.map(async (month) => within(await newsletter(press, month), month.name)),
  );
  return [overview, ...issues];
}

export async function book(press: Press): Promise<Mark[][]> {
  const { edition } = press;
  const front = await cover(press);
  const parts = [
    ...atlas(press, front.rest),

    ...factions(press),
    ...entries(press, 'people', say(edition, 'People'), edition.people),
    ...entries(press, 'lore', say(edition, 'Lore'), edition.lore),
    ...(await news(press)),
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
          press,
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
    dressed(press, { ...part, bare: true }, front.marks, null),
    ...[...opened, ...body].map((page, index) =>
      dressed(press, page.part, page.marks, `${index + 2}`),
    ),
  ];
}
