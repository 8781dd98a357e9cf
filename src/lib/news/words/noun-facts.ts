import {
  cached,
  splitRef,
  type Attitude,
  type Genre,
  type KnownFaction,
  type KnownGoal,
  type KnownItem,
  type KnownPerson,
  type KnownPlace,
  type KnownWorld,
  type Noun,
} from '../../view/index.ts';
import { ASSET_SORTS, ROLE_SORTS } from '../phrases/vocabulary.ts';
import { kindInWords, prepositionFor, titleOf } from './callings.ts';
import {
  claiming,
  factAt,
  flag,
  keyed,
  listed,
  thing,
  words,
  type Facts,
  type Maybe,
} from './facts.ts';
import { sortOf } from './goal-words.ts';
import { nameToken, pronounOf, type Naming } from './name-tokens.ts';
import type { Token } from './tokens.ts';
import { isInhuman, isPeopled, STRONG, WEAK } from './traits.ts';
import { Writer } from './writer.ts';

/** A longer list of holdings is no use read aloud. */
const FEW = 3;

export interface NounSetting extends Naming {
  /** Says who leads each faction, so that a deed is not given to a later leader. */
  readonly then: KnownWorld;
  readonly genre: Genre;
  /** Picks one of an entry's assets or features. A story keeps to one. */
  readonly round: number;
  /** Those who are in the story already. A friend or a foe is somebody else. */
  readonly sides: readonly (Noun | null)[];
  readonly goal: (goal: KnownGoal) => Maybe;
}

/** Turns nouns into facts, as things stand at one instant. */
export class NounFacts {
  private readonly setting: NounSetting;
  private readonly described = new Map<Noun, Facts>();

  constructor(setting: NounSetting) {
    this.setting = setting;
  }

  /** `regardedBy` is set in a sentence that tells what that faction thinks of the noun. */
  name(noun: Noun | null | undefined, regardedBy?: Noun): Maybe {
    if (!noun) return undefined;
    const describe = (): Facts => cached(this.described, noun, () => this.fieldsOf(noun));
    return {
      noun,
      key: noun.key,
      say: (possessive) => [
        {
          ...nameToken(this.setting, noun, possessive),
          ...(regardedBy?.ref && { regardedBy: regardedBy.ref }),
        },
      ],
      agree: (one, many) => [{ type: 'agree', noun, one, many }],
      get fields() {
        return describe();
      },
    };
  }

  /** A faction's leader, or itself if it has none to speak for it. */
  head(noun: Noun | null | undefined): Maybe {
    return factAt({ it: this.name(noun) }, ['it', 'head']);
  }

  names(nouns: readonly Noun[]): Maybe {
    return listed(
      this.setting.phrases,
      nouns.map((noun) => this.name(noun)),
    );
  }

  /** Its name, said in some other way where that is clear. */
  private variant(noun: Noun, token: (possessive: boolean) => Token[]): Maybe {
    return {
      key: noun.key,
      say: token,
      agree: (one, many) => [{ type: 'agree', noun, one, many }],
    };
  }

  private eager(noun: Noun, form: number): Maybe {
    return this.variant(noun, () => [
      { ...nameToken(this.setting, noun, form === 2, form), eager: true },
    ]);
  }

  private pronounFact(noun: Noun, form: number): Maybe {
    const token = pronounOf(this.setting, noun, form);
    if (!token) return undefined;
    const plural =
      pronounOf(this.setting, noun, 0) === this.setting.phrases.list('grammar.pronouns.they')[0];
    return {
      say: () => [token],
      agree: (one, many) => [
        typeof token === 'string' ? (plural ? many : one) : { type: 'agree', noun, one, many },
      ],
    };
  }

  private fieldsOf(noun: Noun): Facts {
    const { world } = this.setting;
    const [faction, place] = [world.faction(noun.ref), world.place(noun.ref)];
    const person = world.person(noun.ref);
    return {
      masked: flag(noun.masked),
      known: flag(!noun.masked),
      plural: flag(noun.plural),
      head: () => this.name(noun),
      sort: words(noun.ref && splitRef(noun.ref).kind),
      they: () => this.pronounFact(noun, 0),
      them: () => this.pronounFact(noun, 1),
      their: () => this.pronounFact(noun, 2),
      he: () => this.eager(noun, 0),
      him: () => this.eager(noun, 1),
      his: () => this.eager(noun, 2),
      ...(faction && this.factionFields(faction)),
      ...(place && this.placeFields(place)),
      ...(person && this.personFields(person)),
    };
  }

  private one<Item>(items: readonly Item[]): Item | undefined {
    return items[this.setting.round % items.length];
  }

  private two(items: readonly KnownItem[]): Maybe {
    const first = this.setting.round % Math.max(1, items.length - 1);
    const things = items.slice(first, first + 2).map((item) => thing(item));
    return listed(this.setting.phrases, things);
  }

  private regarded(faction: KnownFaction, attitude: Attitude): Maybe {
    const { world, sides } = this.setting;
    const others = [...faction.attitudes]
      .flatMap(([ref, held]) => (held === attitude && world.faction(ref)) || [])
      .filter(({ status, ref }) => status === 'active' && !sides.some((side) => side?.ref === ref));
    return this.name(this.one(others)?.noun, faction.noun);
  }

  /** A thing, with its `sort` if it has one. */
  asset(item: KnownItem | null | undefined): Maybe {
    const sort = item && sortOf(this.setting.phrases, 'assets.sorts', item.name);
    return thing(item, { sort: sort ? { is: sort } : undefined });
  }

  /** `force`, `spies`, `money`… */
  private assetsBySort(faction: KnownFaction): Facts {
    const { phrases } = this.setting;
    // Not "the Legion's bone legions".
    const stem = (name: string): string => name.toLowerCase().replace(/^.* |s$/g, '');
    const assets = faction.assets.filter(({ name }) => stem(name) !== stem(faction.noun.name));
    const ofSort = (sort: string) => (): Maybe =>
      thing(this.one(assets.filter(({ name }) => sortOf(phrases, 'assets.sorts', name) === sort)));
    return Object.fromEntries(ASSET_SORTS.map((sort) => [sort, ofSort(sort)]));
  }

  /** `captain`, `expert`… */
  private peopleByRole(people: () => readonly KnownPerson[]): Facts {
    const { phrases } = this.setting;
    const ofSort = (sort: string) => (): Maybe =>
      this.name(
        people().find(({ role }) => role && sortOf(phrases, 'roles', role.name) === sort)?.noun,
      );
    return Object.fromEntries(ROLE_SORTS.map((sort) => [sort, ofSort(sort)]));
  }

  /** How a faction gets what it wants: by arms, by money… */
  private ways(noun: Noun): Maybe {
    const facts = { it: this.name(noun), genre: { is: this.setting.genre } };
    const writer = new Writer(this.setting.phrases, { branches: [], facts, seed: '', round: 0 });
    const ways = writer.first('ways');
    return ways ? { is: ways } : undefined;
  }

  private factionFields(faction: KnownFaction): Facts {
    const { world, goal } = this.setting;
    const { noun, status, strength, seat, holds, nature, pursuing } = faction;
    const { leader } = this.setting.then.faction(faction.ref) ?? faction;
    const serves = (person: KnownPerson | undefined): boolean =>
      person?.status === 'active' && person.faction?.key === noun.key;
    const people = (): KnownPerson[] =>
      world
        .peopleOf(faction.ref)
        .filter((each) => serves(each) && serves(this.setting.then.person(each.ref)))
        .filter((each) => !each.member && each.noun.key !== leader?.key);
    // Nobody is sought at a seat that an enemy has taken, and no line is put in a player's mouth.
    const seatHolder = world.place(seat?.ref ?? null)?.holder;
    const ousted = seatHolder && seatHolder.key !== noun.key;
    const played = world.person(leader?.ref ?? null)?.member;
    const speaks = played || leader?.name === noun.name ? null : leader;
    const holding = (fact: Maybe): Maybe =>
      claiming(fact, { type: 'holds', faction: noun, places: holds });
    const standing = status !== 'fallen';
    return {
      kind: words(faction.kind),
      nature: nature ? { is: nature } : undefined,
      inhuman: flag(isInhuman(nature)),
      human: flag(nature && !isInhuman(nature)),
      leader: () => this.name(speaks),
      head: () => this.name(speaks ?? noun),
      agent: () => this.name(this.one(people())?.noun),
      ...this.peopleByRole(people),
      ways: () => this.ways(noun),
      seat: () => this.name(ousted || !seat ? holds[0] : seat),
      holding: () => this.name(this.one(holds)),
      lands: () => holding(holds.length <= FEW ? this.names(holds) : undefined),
      landless: keyed(holding(flag(holds.length === 0 && standing)), `landless ${noun.key}`),
      parent: () => this.name(faction.parent),
      foe: () => this.regarded(faction, 'hostile'),
      friend: () => this.regarded(faction, 'friendly'),
      goal: () =>
        pursuing ? goal(pursuing) : thing(faction.clocks.length > 0 ? null : faction.goals[0]),
      asset: () => thing(this.one(faction.assets)),
      ...this.assetsBySort(faction),
      assets: () => this.two(faction.assets),
      want: () => thing(this.one(faction.wants)),
      ware: () => thing(this.one(faction.provides)),
      strong: flag(standing && strength >= STRONG),
      weak: flag(standing && strength <= WEAK),
      gone: flag(!standing),
      met: flag(faction.met),
    };
  }

  private placeFields(place: KnownPlace): Facts {
    const { phrases, world } = this.setting;
    const { noun } = place;
    const calling = (): string | null => kindInWords(phrases, place);
    return {
      kind: words(place.kind),
      the: this.variant(noun, (possessive) => [
        { ...nameToken(this.setting, noun, possessive), calling: calling() },
      ]),
      at: this.variant(noun, () => [
        `${prepositionFor(phrases, place)} `,
        nameToken(this.setting, noun, false),
      ]),
      peopled: flag(isPeopled(phrases, world, place)),
      feature: () => thing(this.one(place.features)),
      features: () => this.two(place.features),
      region: () => this.name(place.in),
      holder: () => this.name(place.holder),
    };
  }

  private personFields(person: KnownPerson): Facts {
    const { noun, role } = person;
    const named = noun.name.toLowerCase().split(' ');
    // "Marshal Krell, Marshal"
    const repeats = role?.name
      .split(' ')
      .some((word) => word.length > 3 && named.includes(word.toLowerCase()));
    const side = (this.setting.then.person(person.ref) ?? person).faction;
    const faction = this.setting.then.faction(side?.ref ?? null);
    return {
      titled: flag(titleOf(this.setting.phrases, person)),
      role: role ? { is: role.name, say: repeats ? undefined : thing(role)?.say } : undefined,
      status: { is: person.status },
      faction: () => this.name(side),
      // "quartermaster", but not "keeper of the wards" or "the Duke's son"
      post: flag(
        faction?.status === 'active' &&
          /^(?!the |an? )[\p{L}-]+( [\p{L}-]+)?$/u.test(role?.name ?? ''),
      ),
      captor: () => this.name(person.captor),
      place: () => this.name(person.place),
      tag: () => thing(this.one(person.tags)),
      goal: () => thing(this.one(person.goals)),
      leads: flag(faction?.leader?.key === noun.key),
    };
  }
}
