import { at, type Box, type Mark, type Tag } from './marks.ts';

/** The least that a column can hold: a line of text, a picture, a row. */
export interface Slice extends Box {
  /** The room above it, which the top of a column swallows. */
  readonly before: number;
  /** It stays in the same column as the next. */
  readonly keep: boolean;
  /** It only parts what is above from what is below, and so never opens a column. */
  readonly parting?: true;
  /** Set above it when it opens a column: the head of its table. */
  readonly head?: Box;
  /** Says what it is part of, where that is not plain from the column before. */
  readonly resumes?: () => Flow;
}

/** Matter of one width, which can be cut between any two slices. */
export type Flow = readonly Slice[];

/** No slice that can be helped is taller than this, so that columns end near their foot. */
const TALLEST_SLICE = 160;

export function whole(box: Box, before = 0): Flow {
  return [{ height: box.height, marks: box.marks, before, keep: false }];
}

export function spaced(before: number, flow: Flow): Flow {
  const [first] = flow;
  return first ? flow.with(0, { ...first, before: Math.max(before, first.before) }) : flow;
}

/** Stays whole, and with what follows. */
export function kept(flow: Flow): Flow {
  return flow.map((slice) => ({ ...slice, keep: true }));
}

/** Stays whole if it is short. */
export function together(flow: Flow, most = TALLEST_SLICE): Flow {
  return heightOf(flow) > most ? flow : [...kept(flow.slice(0, -1)), ...flow.slice(-1)];
}

export function shifted(x: number, flow: Flow, tag?: Tag): Flow {
  return flow.map((slice) => ({
    ...slice,
    marks: [at(x, 0, slice.marks, tag)],
    ...(slice.head && { head: { ...slice.head, marks: [at(x, 0, slice.head.marks)] } }),
  }));
}

export function tagged(type: string, flow: Flow): Flow {
  return shifted(0, flow, { type });
}

/** Gives a flow the words that go above its rest, if it is taken up again somewhere else. */
export function resumable(flow: Flow, resumes: () => Flow): Flow {
  return flow.map((slice, index) => (index ? { ...slice, resumes } : slice));
}

export function resumed(rest: Flow): Flow {
  return [...kept(rest[0]?.resumes?.() ?? []), ...rest];
}

/** Adds marks at the top of the first slice, to be read before it. */
export function opening(marks: readonly Mark[], flow: Flow): Flow {
  const [first] = flow;
  return first ? flow.with(0, { ...first, marks: [...marks, ...first.marks] }) : flow;
}

/** One flow after another, with room or a parting between those that are not empty. */
export function series(flows: readonly Flow[], between: number | Flow): Flow {
  return flows
    .filter((flow) => flow.length > 0)
    .flatMap((flow, index) => {
      if (index === 0) return flow;
      return typeof between === 'number' ? spaced(between, flow) : [...between, ...flow];
    });
}

export function heightOf(flow: Flow): number {
  return flow.reduce((sum, { height, before }, index) => sum + height + (index ? before : 0), 0);
}

export function stack(flow: Flow): Box {
  let height = 0;
  const marks = flow.map((slice, index) => {
    const y = height + (index ? slice.before : 0);
    height = y + slice.height;
    return at(0, y, slice.marks);
  });
  return { height, marks };
}

/**
 * What fits in a height, and the rest. With `force` something is always taken, even if that parts
 * slices that should stay together.
 */
export function cut(flow: Flow, height: number, force = false): [taken: Flow, rest: Flow] {
  let [used, fitting, allowed] = [0, 0, 0];
  for (const slice of flow) {
    used += slice.height + (fitting ? slice.before : 0);
    if (used > height + 0.01) break;
    fitting++;
    if (!slice.keep || fitting === flow.length) allowed = fitting;
  }
  const count = allowed === 0 && force ? Math.max(1, fitting) : allowed;
  if (count === 0) return [[], flow];
  const rest = flow.slice(flow[count]?.parting ? count + 1 : count);
  const head = rest[0]?.head;
  // A head that leaves its row no room would be set again and again.
  const repeated = head && (count > 1 || !flow[0]?.keep) ? kept(whole(head)) : [];
  return [flow.slice(0, count), [...repeated, ...rest]];
}

export interface Columns {
  readonly columns: readonly Box[];
  readonly height: number;
  readonly rest: Flow;
}

function fill(flow: Flow, count: number, height: number, force: boolean): [Flow[], Flow] {
  let rest = flow;
  const columns = Array.from({ length: count }, () => {
    const [taken, left] = cut(rest, height, force);
    rest = left;
    return taken;
  });
  return [columns, rest];
}

/** Fills columns up to a height. If that takes the whole flow, they are made even. */
export function balance(flow: Flow, count: number, most: number, force = false): Columns {
  let [flows, rest] = fill(flow, count, most, force);
  if (rest.length === 0 && count > 1) {
    let [short, tall] = [0, Math.min(most, heightOf(flow))];
    while (tall - short > 1) {
      const middle = (short + tall) / 2;
      const [tried, left] = fill(flow, count, middle, false);
      if (left.length > 0) short = middle;
      else [flows, rest, tall] = [tried, left, middle];
    }
  }
  const columns = flows.map(stack);
  return { columns, rest, height: Math.max(...columns.map(({ height }) => height)) };
}

/** Flows side by side, each at its own offset. Long ones can be cut across. */
export function beside(cells: readonly (readonly [x: number, flow: Flow])[]): Flow {
  const slices: Slice[] = [];
  let left = cells;
  while (left.some(([, flow]) => flow.length > 0)) {
    const parts = left.map(([x, flow]) => ({ x, halves: cut(flow, TALLEST_SLICE, true) }));
    const boxes = parts.map(({ x, halves }) => ({ x, ...stack(halves[0]) }));
    slices.push({
      height: Math.max(...boxes.map(({ height }) => height)),
      marks: boxes.map(({ x, marks }) => at(x, 0, marks)),
      before: Math.max(...left.map(([, flow]) => flow[0]?.before ?? 0)),
      keep: false,
    });
    left = parts.map(({ x, halves }) => [x, halves[1]]);
  }
  return slices;
}

/** Draws behind each slice, over its height and the room below it, so that the parts join up. */
export function backed(flow: Flow, draw: (height: number) => Mark[]): Flow {
  return flow.map((slice, index) => ({
    ...slice,
    marks: [...draw(slice.height + (flow[index + 1]?.before ?? 0)), ...slice.marks],
  }));
}
