import type { Dial } from '../edition/index.ts';

/** One stroke or patch of a dial, in the colors of the page that it is drawn on. */
export interface DialShape {
  /** An SVG path. */
  readonly d: string;
  readonly fill: 'accent' | 'ink' | null;
  readonly stroke: 'ink' | 'muted' | 'paper' | null;
  readonly weight: number;
}

/** A goal's clock, which fills from the top, in a square of this side. It holds up in gray. */
export function dialShapes(dial: Dial, side: number): DialShape[] {
  const [middle, unit] = [side / 2, side / 24];
  const radius = middle - unit;
  const short = (value: number): string => value.toFixed(2);
  const point = (turn: number, reach = radius): string => {
    const angle = 2 * Math.PI * turn;
    return `${short(middle + reach * Math.sin(angle))} ${short(middle - reach * Math.cos(angle))}`;
  };
  const arc = (to: number, long: boolean, reach = radius): string =>
    `A ${short(reach)} ${short(reach)} 0 ${Number(long)} 1 ${point(to, reach)}`;
  const disc = (reach: number): string =>
    `M ${point(0, reach)} ${arc(0.5, false, reach)} ${arc(1, false, reach)} Z`;
  const patch = (d: string, fill: DialShape['fill']): DialShape => ({
    d,
    fill,
    stroke: null,
    weight: 0,
  });
  const line = (d: string, stroke: DialShape['stroke'], weight: number): DialShape => ({
    d,
    fill: null,
    stroke,
    weight: weight * unit,
  });
  const spoke = (turn: number): string => `M ${point(0, 0)} L ${point(turn)}`;
  const sweep = (share: number): DialShape[] =>
    share > 0 ? [patch(`${spoke(0)} ${arc(share, share > 0.5)} Z`, 'accent')] : [];
  const rim = line(disc(radius), 'ink', 1.3);
  switch (dial.type) {
    case 'plain':
      return [patch(disc(radius / 4), 'accent')];
    case 'share':
      return [...sweep(dial.share), line(spoke(0), 'ink', 0.8), rim];
    case 'steps': {
      const { filled, clock } = dial;
      const spokes = Array.from({ length: clock }, (_, step) =>
        line(spoke(step / clock), step > 0 && step < filled ? 'paper' : 'ink', 0.8),
      );
      return [...sweep(filled / clock), ...spokes, rim];
    }
    case 'achieved': {
      const tick = `M ${point(0.74, radius * 0.5)} L ${point(0.56, radius * 0.4)} L ${point(0.15, radius * 0.62)}`;
      return [patch(disc(radius), 'ink'), line(tick, 'paper', 2), rim];
    }
    case 'failed': {
      const across = (turn: number): string =>
        `M ${point(turn, radius * 0.55)} L ${point(turn + 0.5, radius * 0.55)}`;
      const cross = `${across(0.125)} ${across(0.375)}`;
      return [line(cross, 'muted', 1.6), line(disc(radius), 'muted', 1.3)];
    }
  }
}
