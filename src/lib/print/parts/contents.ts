import { say } from '../../edition/index.ts';
import { beside, kept, series, spaced, tagged, type Flow } from '../layout/flow.ts';
import { path, type Anchor, type Mark } from '../layout/marks.ts';
import { gridOf, Pager } from '../layout/pager.ts';
import { paragraph } from '../layout/paragraph.ts';
import { lineHeight, typeFor, type PrintJob } from '../job.ts';
import { pageHead } from './blocks.ts';
import { spansOf, widthOf } from './text.ts';

export interface Listing extends Required<Anchor> {
  readonly page: number;
}

const NUMBER_WIDTH = 26;

function row(job: PrintJob, { name, bookmark, page }: Listing, width: number): Flow {
  const typeStyle = typeFor(job, bookmark.nested ? 'aside' : 'section', { lining: true });
  const setting = {
    size: typeStyle.size * job.scale,
    leading: lineHeight(job, typeStyle) * 1.12,
    tag: null,
  };
  const linked = (text: string): ReturnType<typeof spansOf> =>
    spansOf(job, text, typeStyle).map((span) => ({
      ...span,
      style: { ...span.style, link: { anchor: name, url: null } },
    }));
  const title = paragraph(linked(bookmark.title), { ...setting, width: width - NUMBER_WIDTH });
  const number = paragraph(linked(`${page}`), { ...setting, width: NUMBER_WIDTH, align: 'right' });
  const from = widthOf(job, bookmark.title, typeStyle) + 4;
  const to = width - widthOf(job, `${page}`, typeStyle) - 4;
  const dots = { stroke: job.palette.muted, weight: 0.6, dash: 0.8 };
  const leader =
    from < width - NUMBER_WIDTH ? [path(dots, 'M', from, setting.leading * 0.7, 'H', to)] : [];
  const flow = beside([
    [0, title],
    [width - NUMBER_WIDTH, number],
  ]);
  return tagged(
    'TOCI',
    flow.map((slice, index) => (index ? slice : { ...slice, marks: [...slice.marks, ...leader] })),
  );
}

export function contents(job: PrintJob, listings: readonly Listing[]): Mark[][] {
  const { edition, area } = job;
  const grid = gridOf(area.width, listings.length > 80 ? 3 : 2, 22);
  const rows = listings.map((listing, index) => {
    const flow = row(job, listing, grid.width);
    if (listing.bookmark.nested) return flow;
    return spaced(9, listings[index + 1]?.bookmark.nested ? kept(flow) : flow);
  });
  const pager = new Pager(area);
  pager.pour(pageHead(job, edition.title, say(edition, 'Contents')));
  pager.pour(tagged('TOC', series(rows, 0)), 14, grid);
  return pager.pages;
}
