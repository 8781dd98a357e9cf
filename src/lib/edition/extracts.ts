// A drawing is kept for as long as all that it read of the edition stays the same. To read a field
// is to depend on the whole of it, so a drawing takes what it needs of a long list by an extract.
import type { Edition } from './types.ts';

type Argument = string | number | null;

/** An extract's name, and what it was asked for. */
export type Reading = readonly [extract: string, ...args: Argument[]];

type Take = (edition: Edition, ...args: never[]) => unknown;

const extracts = new Map<string, Take>();

/** The same in every bundle: the pages' renderer has its own copy of this file. */
const WATCH = Symbol.for('hearsay.watch');

interface Watch {
  readonly edition: Edition;
  note(reading: Reading): void;
}

/** Names a function from an edition to plain data. Its caller depends on that data alone. */
export function extract<Args extends Argument[], Value>(
  name: string,
  take: (edition: Edition, ...args: Args) => Value,
): (edition: Edition, ...args: Args) => Value {
  if (extracts.has(name)) throw new RangeError(`Two extracts are called ${name}.`);
  extracts.set(name, take as unknown as Take);
  return (edition, ...args) => {
    const watch = (edition as { [WATCH]?: Watch })[WATCH];
    watch?.note([name, ...args]);
    return take(watch?.edition ?? edition, ...args);
  };
}

extracts.set('field', (edition, name: keyof Edition) => edition[name]);

/** The same edition, which tells `note` of every way in which it is read. */
export function watched(edition: Edition, note: (reading: Reading) => void): Edition {
  const watch: Watch = { edition, note };
  const noted = new Set<string>();
  return new Proxy(edition, {
    get(_, name: keyof Edition | typeof WATCH) {
      if (name === WATCH) return watch;
      if (!noted.has(name)) note(['field', name]);
      noted.add(name);
      return edition[name];
    },
  });
}

/** What a reading gives in this edition. It throws if it asks for what the edition lacks. */
export function reread(edition: Edition, [name, ...args]: Reading): unknown {
  const take = extracts.get(name);
  if (!take) throw new RangeError(`There is no extract called ${name}.`);
  return take(edition, ...(args as never[]));
}
