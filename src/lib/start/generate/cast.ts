import type { Dice } from '../../../rules/dice.ts';
import { midSentence } from '../../../rules/english.ts';
import { refuse } from '../../campaign/problems.ts';
import { nameKey, type Mark, type Power, type Site, type Stage } from './stage.ts';
import { fill, type Archetype, type GeneratorWords, type PlaceWords } from './words.ts';

export interface NewGoal {
  readonly name: string;
  readonly kind: 'take' | 'destroy' | 'win' | 'other';
  readonly target?: string;
  readonly against?: string;
  readonly kills?: false;
}

/** The keys of a faction's entry, in the order in which they are written. */
export interface NewFaction {
  readonly name: string;
  readonly kind: string;
  readonly nature: string;
  readonly summary: string | undefined;
  readonly leader: string;
  readonly seat: string;
  readonly holds: string[];
  readonly goals: NewGoal[];
  readonly assets: readonly string[];
  readonly wants: string[];
  readonly provides: readonly string[];
  readonly attitudes: Map<string, 'hostile' | 'friendly'>;
}

export interface NewPerson {
  readonly name: string;
  readonly role: string;
  readonly pronouns: string;
  readonly faction: string;
  readonly place: string;
}

export interface NewPlace {
  readonly name: string;
  readonly kind: string;
  readonly features: readonly string[];
}

/** A new faction, as its rivals see it and as it is written. */
export interface Newcomer extends Power {
  readonly entry: NewFaction;
  readonly archetype: Archetype;
}

/** Enough that only a campaign with hundreds of generated factions runs out. */
const TRIES = 200;

/** Makes up factions, people and places whose names the campaign does not have. */
export class Cast {
  readonly people: NewPerson[] = [];
  readonly places: NewPlace[] = [];
  private readonly stage: Stage;
  private readonly words: GeneratorWords;
  private readonly dice: Dice;
  private readonly names: Set<string>;
  private readonly free: Site[];
  /** How often each word has been used, so that none comes twice before it must. */
  private readonly uses = new Map<string, number>();

  constructor(stage: Stage, words: GeneratorWords, dice: Dice) {
    this.stage = stage;
    this.words = words;
    this.dice = dice;
    this.names = new Set(stage.names);
    this.free = [...stage.free];
    const inUse = [...stage.names].map((name) => `-${name}-`).join('');
    const { she, he, families, sites, signs } = words;
    const used = [...she, ...he, ...families, ...sites, ...signs].filter((word) =>
      inUse.includes(`-${nameKey(word)}-`),
    );
    for (const word of [...used, ...stage.kinds]) this.use(word);
  }

  /** One of the least used that tells no secret. */
  choose(words: readonly string[]): string | undefined {
    const safe = words.filter((word) => !this.stage.spoils(word));
    const uses = (word: string): number => this.uses.get(word) ?? 0;
    const least = Math.min(...safe.map(uses));
    if (safe.length === 0) return undefined;
    return this.use(this.dice.pick(safe.filter((word) => uses(word) === least)));
  }

  /** A place that nobody holds: one of the campaign's, or else a new one. */
  prize(): Mark {
    const { prizes } = this.words;
    const kind = this.choose(prizes.map(([, each]) => each));
    return this.claim(this.free) ?? this.place(prizes.find(([, each]) => each === kind));
  }

  faction(): Newcomer {
    const { factions, families, wild } = this.words;
    const sort = this.choose(factions.map(({ kind }) => kind));
    const archetype = factions.find(({ kind }) => kind === sort) ?? this.runOut();
    const { kind, nature, roles, names } = archetype;
    const settled = this.free.filter(
      (site) => !wild.includes(site.kind?.toLowerCase().split(' ').at(-1) ?? ''),
    );
    const fitting = settled.filter((site) => site.kind === archetype.seat[1]);
    const seat = this.claim(fitting) ?? this.claim(settled) ?? this.place(archetype.seat);
    let family = '';
    const name = this.fresh(() => {
      family = this.choose(families) ?? this.runOut();
      return this.worded(this.choose(names), { family, seat: midSentence(seat.name) });
    });
    const home = { faction: name, place: seat.key };
    const [leader, deputy] = [this.person(roles[0], home, family), this.person(roles[1], home)];
    const some = (list: readonly string[], count: number): string[] => [
      ...new Set(list.slice(0, count).flatMap(() => this.choose(list) ?? [])),
    ];
    const provides = some([archetype.provides], 1);
    const entry: NewFaction = {
      ...{ name, kind, nature, summary: this.choose(archetype.summaries) },
      ...{ leader: leader.key, seat: seat.key, holds: [seat.key], goals: [] },
      ...{ assets: some(archetype.assets, 2), wants: [], provides, attitudes: new Map() },
    };
    const power = { name, key: name, leader, deputy, provides, outposts: [], covets: [] };
    return { ...power, protected: false, entry, archetype };
  }

  private use(word: string): string {
    this.uses.set(word, (this.uses.get(word) ?? 0) + 1);
    return word;
  }

  private claim(sites: readonly Site[]): Site | null {
    if (sites.length === 0) return null;
    const site = this.dice.pick(sites);
    this.free.splice(this.free.indexOf(site), 1);
    return site;
  }

  private worded(pattern = '', slots: Readonly<Record<string, string>> = {}): string {
    const any = (slot: string, list: readonly string[]): string =>
      pattern.includes(`{${slot}}`) ? (this.choose(list) ?? this.runOut()) : '';
    const { sites, signs } = this.words;
    return fill(pattern, { ...slots, site: any('site', sites), sign: any('sign', signs) });
  }

  private fresh(make: () => string): string {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const name = make();
      if (!name || this.names.has(nameKey(name)) || this.stage.spoils(name)) continue;
      this.names.add(nameKey(name));
      return name;
    }
    return this.runOut();
  }

  private place(words: PlaceWords | undefined): Mark {
    const [pattern, kind, feature] = words ?? this.runOut();
    const name = this.fresh(() => this.worded(pattern));
    this.places.push({ name, kind, features: this.stage.spoils(feature) ? [] : [feature] });
    return { name, key: name };
  }

  private person(role: string, home: Pick<NewPerson, 'faction' | 'place'>, family?: string): Mark {
    const pronouns = this.dice.pick(['she', 'he'] as const);
    const name = this.fresh(() =>
      [this.choose(this.words[pronouns]), family ?? this.choose(this.words.families)].join(' '),
    );
    this.people.push({ name, role, pronouns, ...home });
    return { name, key: name };
  }

  private runOut(): never {
    return refuse(
      'campaign.yaml',
      'Hearsay has run out of names that this campaign does not use, so nothing was written. Ask for fewer factions.',
    );
  }
}
