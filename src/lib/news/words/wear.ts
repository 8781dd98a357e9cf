/** How long a joke must rest before it is told again. */
const MONTHS_OF_REST = 9;

/** When each phrase was last used, so that the freshest can be chosen. */
export class Wear {
  private readonly ticks = new Map<string, number>();
  private readonly earlier: Wear | undefined;
  /** The tick at which each month ended. */
  private readonly monthEnds: number[];
  private tick: number;

  /** What is used here never shows in `earlier`. */
  constructor(earlier?: Wear) {
    this.earlier = earlier;
    this.tick = earlier?.tick ?? 0;
    this.monthEnds = earlier?.monthEnds ?? [];
  }

  use(mark: string): void {
    this.ticks.set(mark, ++this.tick);
  }

  endMonth(): void {
    this.monthEnds.push(this.tick);
  }

  isRested(mark: string): boolean {
    return this.lastUse(mark) <= (this.monthEnds.at(-MONTHS_OF_REST - 1) ?? 0);
  }

  /** 0 for what has never been used. */
  lastUse(mark: string): number {
    return this.ticks.get(mark) ?? this.earlier?.lastUse(mark) ?? 0;
  }

  /** Those never used, or else the third that have rested longest. */
  freshest<Item>(items: readonly Item[], markOf: (item: Item) => string): Item[] {
    const uses = items.map((item) => this.lastUse(markOf(item)));
    const sorted = uses.toSorted((a, b) => a - b);
    const limit = sorted[0] === 0 ? 0 : (sorted[Math.floor((sorted.length - 1) / 3)] ?? 0);
    return items.filter((_, index) => (uses[index] ?? 0) <= limit);
  }
}
