import type { Game } from '../../rules/game.ts';
import type { Id } from '../../rules/ids.ts';
import type { World } from '../../rules/world.ts';

/** The phrasebook's words for factions and people that arise in play. No list is empty. */
export interface BirthNames {
  readonly factions: readonly {
    readonly name: string;
    readonly plural: boolean;
    readonly kind: string;
    readonly summary: string;
    /** What its leader is called. */
    readonly role: string;
  }[];
  readonly people: readonly { readonly name: string; readonly pronouns: string }[];
  /** Each can follow "means to". */
  readonly goals: readonly string[];
}

export type BornFaction = BirthNames['factions'][number] & {
  readonly id: Id;
  /** Empty where goals have clocks, since it then takes one up in play. */
  readonly goal: string;
};
export type BornPerson = BirthNames['people'][number] & { readonly id: Id };

/** The words given to those who arose in one turn. */
export interface Born {
  readonly factions: readonly BornFaction[];
  readonly people: readonly BornPerson[];
}

const wordsOf = (name: string): string[] => name.split(' ').filter((word) => word.length > 3);

/** Names a turn's newcomers, and adds each name to `taken`. */
export function nameBirths(
  world: World,
  names: BirthNames,
  taken: Set<string>,
  { dice, clocks }: Pick<Game, 'dice' | 'clocks'>,
): Born {
  function fresh<Named extends { readonly name: string }>(id: Id, list: readonly Named[]): Named {
    // A second Edda, or a second Court, would be taken for the first.
    const used = new Set([...taken].flatMap(wordsOf));
    for (let round = 1; round <= taken.size + 1; round++) {
      const free = list
        .map((each) => (round > 1 ? { ...each, name: `${each.name} ${round}` } : each))
        .filter(({ name }) => !taken.has(name));
      if (free.length === 0) continue;
      const unlike = free.filter(({ name }) => !wordsOf(name).some((word) => used.has(word)));
      const name = dice(['name', id]).pick(
        (unlike.length > 0 ? unlike : free).map((each) => each.name),
      );
      taken.add(name);
      return free.find((each) => each.name === name) as Named;
    }
    throw new RangeError('The phrasebook has no names for those born in play.');
  }
  const ids = Object.keys(world.born)
    .filter((id) => world.born[id]?.turn === world.turn)
    .sort();
  return {
    factions: ids
      .filter((id) => Object.hasOwn(world.factions, id))
      .map((id) => ({
        id,
        ...fresh(id, names.factions),
        goal: clocks ? '' : dice(['goal', id]).pick(names.goals),
      })),
    people: ids
      .filter((id) => Object.hasOwn(world.people, id))
      .map((id) => ({ id, ...fresh(id, names.people) })),
  };
}
