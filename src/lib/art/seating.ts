export interface Pull {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

/** A seat round a table for each of `count` guests, so that those with strong ties sit close. */
export function seatsFor(count: number, ties: readonly Pull[]): number[] {
  const seats = Array.from({ length: count }, (_, guest) => guest);
  const tiesOf = seats.map((guest) =>
    ties.filter(({ from, to }) => from === guest || to === guest),
  );
  const strain = (guest: number): number =>
    (tiesOf[guest] ?? []).reduce((sum, { from, to, weight }) => {
      const apart = Math.abs((seats[from] ?? 0) - (seats[to] ?? 0));
      return sum + weight * Math.min(apart, count - apart);
    }, 0);
  const swap = (a: number, b: number): void => {
    [seats[a], seats[b]] = [seats[b] ?? 0, seats[a] ?? 0];
  };
  for (let improved = true; improved;) {
    improved = false;
    for (let a = 0; a < count; a++) {
      for (let b = 0; b < a; b++) {
        const before = strain(a) + strain(b);
        swap(a, b);
        if (strain(a) + strain(b) < before) improved = true;
        else swap(a, b);
      }
    }
  }
  return seats;
}
