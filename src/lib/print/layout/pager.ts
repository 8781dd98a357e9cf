import { balance, type Columns, type Flow } from './flow.ts';
import { at, down, type Box, type Mark, type Size } from './marks.ts';

/** The part of a page that text may fill. */
export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Grid {
  readonly count: number;
  readonly width: number;
  readonly gutter: number;
  /** The color of a line between the columns. */
  readonly rule?: string | undefined;
}

export function gridOf(width: number, count: number, gutter: number, rule?: string): Grid {
  return { count, gutter, rule, width: (width - gutter * (count - 1)) / count };
}

export function inGrid({ columns, height }: Omit<Columns, 'rest'>, grid: Grid): Box {
  const marks = columns.flatMap((column, index) => {
    const x = index * (grid.width + grid.gutter);
    const ruled = grid.rule && index > 0 && column.height > 0;
    const rule = ruled ? [down(x - grid.gutter / 2, 2, height - 3, grid.rule, 0.5)] : [];
    return [...rule, at(x, 0, column.marks)];
  });
  return { height, marks };
}

/** Fills pages from the top. A page exists only once something is on it, so none is blank. */
export class Pager {
  readonly pages: Mark[][] = [];
  readonly area: Area;
  /** Set at the top of every page but the first. */
  private readonly runningHead: Box | undefined;
  private page: Mark[] | null = null;
  private used = 0;

  constructor(area: Area, runningHead?: Box) {
    this.area = area;
    this.runningHead = runningHead;
  }

  /** The height that is left on this page. */
  get room(): number {
    return this.area.height - this.used;
  }

  turnPage(): void {
    if (!this.page) return;
    this.page = null;
    this.used = this.runningHead?.height ?? 0;
  }

  /** Sets a box where the page has got to, whether or not it fits. */
  place({ height, marks }: Box, before = 0): void {
    const { x, y } = this.area;
    if (this.page) this.used += before;
    else {
      this.page = this.runningHead && this.used ? [at(x, y, this.runningHead.marks)] : [];
      this.pages.push(this.page);
    }
    this.page.push(at(x, y + this.used, marks));
    this.used += height;
  }

  /** Sets a flow, in even columns if there is a grid, on as many pages as it takes. */
  pour(flow: Flow, before = 0, grid = gridOf(this.area.width, 1, 0)): void {
    for (let rest = flow; rest.length > 0;) {
      const gap = this.page ? Math.max(before, rest[0]?.before ?? 0) : 0;
      const set = balance(rest, grid.count, this.room - gap, !this.page);
      if (set.rest !== rest) this.place(inGrid(set, grid), gap);
      rest = set.rest;
      if (rest.length > 0) this.turnPage();
    }
  }
}
