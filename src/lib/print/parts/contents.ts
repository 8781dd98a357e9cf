import { say } from '../../edition/index.ts';
import { beside, kept, series, spaced, tagged, type Flow } from '../layout/flow.ts';
import { path, type Anchor, type Mark } from '../layout/marks.ts';
import { gridOf, Pager } from '../layout/pager.ts';
import { paragraph } from '../layout/paragraph.ts';
import { lineOf, voiceOf, type Press } from '../press.ts';
import { pageHead } from './furniture.ts';
import { spansOf, widthOf } from './text.ts';

export interface Listing extends Required<Anchor> {
  readonly page: number;
}

const NUMBER_WIDTH = 26;

function row(press: Press, { name, bookmark, page }: Listing, width: number): Flow {
  const voice = voiceOf(press, bookmark.nested ? 'aside' : 'section', { lining: true });
  const setting = {
    size: voice.size * press.scale,
    leading: lineOf(press, voice) * 1.12,
    tag: null,
  };
  const linked = (text: string): ReturnType<typeof spansOf> =>
    spansOf(press, text, voice).map((span) => ({
      ...span,
      style: { ...span.style, link: { anchor: name, url: null } },
    }));
  const title = paragraph(linked(bookmark.title), { ...setting, width: width - NUMBER_WIDTH });
  const number = paragraph(linked(`${page}`), { ...setting, width: NUMBER_WIDTH, align: 'right' });
  const from = widthOf(press, bookmark.title, voice) + 4;
  const to = width - widthOf(press, `${page}`, voice) - 4;
  const dots = { stroke: press.palette.muted, weight: 0.6, dash: 0.8 };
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

export function contents(press: Press, listings: readonly Listing[]): Mark[][] {
  const { edition, area } = press;
  const grid = gridOf(area.width, listings.length > 80 ? 3 : 2, 22);
  const rows = listings.map((listing, index) => {
    const flow = row(press, listing, grid.width);
    if (listing.bookmark.nested) return flow;
    return spaced(9, listings[index + 1]?.bookmark.nested ? kept(flow) : flow);
  });
  const pager = new Pager(area);
  pager.pour(pageHead(press, edition.title, say(edition, 'Contents')));
  pager.pour(tagged('TOC', series(rows, 0)), 14, grid);
  return pager.pages;
}
