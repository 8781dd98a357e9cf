import {
  splitRef,
  type Attitude,
  type Dice,
  type KnownFaction,
  type KnownPlace,
  type Line,
  type KnownWorld,
  type Noun,
  type KnownItem,
} from '../../view/index.ts';
import type { Shelf } from '../phrases/shelf.ts';
import type { Path } from '../phrases/template.ts';
import type { Passage } from './tokens.ts';

/** Something that a phrase can test or say. What is not known has no fact. */
export interface Fact {
  readonly say?: (possessive: boolean) => Passage;
  readonly agree?: (one: string, many: string) => Passage;
  /** What a condition compares. */
  readonly is?: string;
  readonly noun?: Noun;
  /** Set for what a story should bring up only once. */
  readonly once?: string;
  readonly fields?: Facts;
}

type Maybe = Fact | undefined;
/** A function is called only if a phrase asks for its fact. */
export type Facts = Readonly<Record<string, Maybe | (() => Maybe)>>;

export function factAt(facts: Facts, path: Path): Maybe {
  let fact: Maybe = { fields: facts };
  for (const step of path) {
    const fields: Record<string, Facts[string]> | undefined = fact?.fields;
    const entry: Facts[string] = fields?.[step];
    // The answer takes the place of the question, since many lines ask the same.
    fact = fields && typeof entry === 'function' ? (fields[step] = entry()) : (entry as Maybe);
  }
  return fact;
}

export const flag = (holds: unknown): Maybe => (holds ? {} : undefined);

export const words = (text: string | null | undefined): Maybe =>
  text ? { is: text, say: () => [text] } : undefined;

export const passage = (tokens: Passage | null): Maybe =>
  tokens ? { say: () => tokens } : undefined;

export const verbatim = (line: Line | null, phrase = false): Maybe =>
  line?.length ? passage([{ type: 'verbatim', line, phrase }]) : undefined;

export function thing(item: KnownItem | null | undefined): Maybe {
  if (!item) return undefined;
  const once = `${item.owner} ${item.list} ${item.index}`;
  const worded = (definite: boolean): Fact => ({
    once,
    say: () => [{ type: 'thing', thing: item, definite }],
  });
  return { ...worded(false), fields: { the: worded(true), list: words(item.list) } };
}

export function number(shelf: Shelf, value: number): Fact {
  const digits = String(value);
  return {
    is: digits,
    say: () => [shelf.list('grammar.numbers')[value - 1] ?? digits],
    fields: { digits: words(digits), th: () => words(shelf.list('grammar.ordinals')[value - 1]) },
  };
}

/** False only for a place whose kind says that nobody lives there. */
export function isPeopled(shelf: Shelf, place: KnownPlace | undefined): boolean {
  const kind = place?.kind?.toLowerCase().split(/\s+/) ?? [];
  return !shelf.list('grammar.unpeopled').some((word) => kind.includes(word));
}

export const STRONG = 1.3;
export const WEAK = 0.7;

/** Turns nouns into facts, as things stand at one moment. */
export class Cast {
  private readonly shelf: Shelf;
  private readonly moment: KnownWorld;
  /** The same purpose must give the same dice, so that a story keeps to one goal or asset. */
  private readonly dice: (purpose: string) => Dice;
  /** Those who are in the story already. A friend or a foe is somebody else. */
  private readonly sides: readonly (Noun | null)[];

  constructor(
    shelf: Shelf,
    moment: KnownWorld,
    dice: (purpose: string) => Dice,
    sides: readonly (Noun | null)[],
  ) {
    this.sides = sides;
    this.shelf = shelf;
    this.moment = moment;
    this.dice = dice;
  }

  name(noun: Noun | null | undefined, once = false): Maybe {
    if (!noun) return undefined;
    let fields: Facts | undefined;
    const describe = (): Facts => this.fieldsOf(noun);
    return {
      noun,
      ...(once && { once: noun.key }),
      say: (possessive) => [{ type: 'name', noun, possessive }],
      agree: (one, many) => [{ type: 'agree', noun, one, many }],
      get fields() {
        return (fields ??= describe());
      },
    };
  }

  /** A name in a sentence that tells what `faction` thinks of it. */
  seenBy(faction: Noun, noun: Noun | undefined): Maybe {
    const fact = this.name(noun);
    const { ref: regardedBy } = faction;
    if (!fact || !noun || !regardedBy) return fact;
    const say = (possessive: boolean): Passage => [{ type: 'name', noun, possessive, regardedBy }];
    return Object.assign(fact, { say });
  }

  private fieldsOf(noun: Noun): Facts {
    const sort = noun.ref ? splitRef(noun.ref).kind : null;
    return {
      masked: flag(noun.masked),
      known: flag(!noun.masked),
      plural: flag(noun.plural),
      sort: words(sort),
      they: () => this.pronoun(noun, sort === 'people', 0),
      them: () => this.pronoun(noun, sort === 'people', 1),
      their: () => this.pronoun(noun, sort === 'people', 2),
      ...(sort === 'factions' && this.factionFields(noun)),
      ...(sort === 'places' && this.placeFields(noun)),
      ...(sort === 'people' && this.personFields(noun)),
    };
  }

  /** "A, B and C" */
  names(nouns: readonly Noun[]): Maybe {
    if (nouns.length < 2) return this.name(nouns[0]);
    const [they, them, their] = this.shelf.list('grammar.pronouns.they');
    const last = nouns.length - 1;
    const joint = (index: number): string =>
      index === last ? ` ${this.shelf.word('grammar.and')} ` : ', ';
    return {
      say: (possessive) =>
        nouns.flatMap((noun, index) => [
          index > 0 ? joint(index) : '',
          { type: 'name' as const, noun, possessive: possessive && index === last },
        ]),
      agree: (_, many) => [many],
      fields: {
        plural: {},
        known: flag(nouns.every(({ masked }) => !masked)),
        they: { say: () => [they ?? ''], agree: (_, many) => [many] },
        them: words(them),
        their: words(their),
      },
    };
  }

  /** A person's pronouns are never guessed: without them, another line is chosen. */
  private pronoun(noun: Noun, person: boolean, form: number): Maybe {
    const set = (name: string): readonly string[] => this.shelf.list(`grammar.pronouns.${name}`);
    if (!person && !noun.pronouns) {
      const [one = '', many = ''] = [set('it')[form], set('they')[form]];
      return {
        say: () => [{ type: 'agree', noun, one, many }],
        agree: (singular, plural) => [{ type: 'agree', noun, one: singular, many: plural }],
      };
    }
    const typed = noun.pronouns?.split(/\s*\/\s*/) ?? [];
    const word = set(typed[0] ?? '')[form] ?? typed[form];
    if (!word) return undefined;
    return { say: () => [word], agree: (one, many) => [typed[0] === set('they')[0] ? many : one] };
  }

  private one<Item>(noun: Noun, purpose: string, items: readonly Item[]): Item | undefined {
    return items.length > 1 ? this.dice(`${noun.key} ${purpose}`).pick(items) : items[0];
  }

  private regarded(faction: KnownFaction, attitude: Attitude): Maybe {
    const others = [...faction.attitudes]
      .flatMap(([ref, held]) => (held === attitude && this.moment.faction(ref)) || [])
      .filter(
        ({ status, noun }) =>
          status === 'active' && !this.sides.some((side) => side?.key === noun.key),
      );
    return this.seenBy(faction.noun, this.one(faction.noun, attitude, others)?.noun);
  }

  private factionFields(noun: Noun): Facts {
    const faction = this.moment.faction(noun.ref);
    if (!faction) return {};
    const { status, strength, leader, seat, holds } = faction;
    const agents = (): Noun[] =>
      this.moment
        .peopleOf(faction.ref)
        .filter((each) => each.status === 'active' && !each.member && each.noun.key !== leader?.key)
        .map((each) => each.noun);
    // Nobody is quoted at a seat that an enemy has taken, and no line is put in a player's mouth.
    const seatHolder = this.moment.place(seat?.ref ?? null)?.holder;
    const ousted = seatHolder && seatHolder.key !== noun.key && holds.length > 0;
    const played = this.moment.person(leader?.ref ?? null)?.member;
    return {
      kind: words(faction.kind),
      leader: () => this.name(played ? null : leader, true),
      agent: () => this.name(this.one(noun, 'agent', agents()), true),
      seat: () =>
        this.name(!seatHolder || seatHolder.key === noun.key ? seat : ousted ? holds[0] : null),
      holding: () => this.name(this.one(noun, 'holding', holds)),
      parent: () => this.name(faction.parent),
      foe: () => this.regarded(faction, 'hostile'),
      friend: () => this.regarded(faction, 'friendly'),
      goal: () => thing(this.one(noun, 'goal', faction.goals)),
      asset: () => thing(this.one(noun, 'asset', faction.assets)),
      want: () => thing(this.one(noun, 'want', faction.wants)),
      ware: () => thing(this.one(noun, 'ware', faction.provides)),
      strong: flag(status !== 'fallen' && strength >= STRONG),
      weak: flag(status !== 'fallen' && strength <= WEAK),
      gone: flag(status === 'fallen'),
      met: flag(faction.met),
      landless: flag(holds.length === 0),
    };
  }

  private placeFields(noun: Noun): Facts {
    const place = this.moment.place(noun.ref);
    if (!place) return {};
    return {
      kind: words(place.kind),
      peopled: flag(isPeopled(this.shelf, place)),
      feature: () => thing(this.one(noun, 'feature', place.features)),
      region: () => this.name(place.in),
      holder: () => this.name(place.holder),
    };
  }

  private personFields(noun: Noun): Facts {
    const person = this.moment.person(noun.ref);
    if (!person) return {};
    return {
      role: person.role ? { is: person.role.name, say: thing(person.role)?.say } : undefined,
      faction: () => this.name(person.faction),
      place: () => this.name(person.place),
      tag: () => thing(this.one(noun, 'tag', person.tags)),
      goal: () => thing(this.one(noun, 'goal', person.goals)),
      leads: () => flag(this.moment.faction(person.faction?.ref ?? null)?.leader?.key === noun.key),
    };
  }
}
