import { splitRef, type EntryKind, type EntryRef, type Id } from '../../../rules/ids.ts';
import type { GoalKind, GoalReading, Prize } from '../../../rules/plot/types.ts';
import { goalWords, stemsIn, type Verb, type Word } from '../goal-words.ts';
import type { Faction } from '../types.ts';
import { Mentions, type Entries, type Mention } from './mentions.ts';
import { rulersAmong } from './rulers.ts';
import { sentenceOf, type Sentence } from './sentence.ts';

export type Guess = Omit<GoalReading, 'kills' | 'costs' | 'asset'> & {
  /** Null where it depends on who the opponent turns out to be. */
  readonly costs: Prize | null;
  /** It must be at somebody's cost, though the words name nobody. */
  readonly contested: boolean;
};

const NOTHING: Guess = {
  kind: 'other',
  target: null,
  against: null,
  place: null,
  costs: null,
  standing: false,
  contested: false,
};

const PEACEABLE: readonly (Verb | null)[] = [null, 'keep', 'become', 'install'];
const CONTESTED: readonly (Verb | null)[] = ['overthrow', 'contest', 'trade'];

/** What each verb costs an opponent. Any other takes the place that is named, or else an asset. */
const PRIZE_OF: Readonly<Partial<Record<Verb, Prize>>> = {
  overthrow: 'leader',
  oppose: 'leader',
  contest: 'leader',
  trade: 'trade',
  plunder: 'asset',
};

function idIn(kind: EntryKind, ref: EntryRef | undefined): Id | null {
  const found = ref && splitRef(ref);
  return found?.kind === kind ? found.id : null;
}

const isPlace = (ref: EntryRef): boolean => splitRef(ref).kind === 'places';

/** Reads goals from their words. With `secrets` it may draw on what players do not know. */
export class GoalReader {
  private readonly entries: Entries;
  private readonly secrets: boolean;
  private readonly mentions: Mentions;
  private readonly factions: ReadonlyMap<Id, Faction>;
  /** The faction that holds each place and has each person, at the start. */
  private readonly owners = new Map<EntryRef, Id>();
  private rulers: Id[] | undefined;

  constructor(entries: Entries, secrets: boolean) {
    this.entries = entries;
    this.secrets = secrets;
    this.mentions = new Mentions(entries, secrets);
    const known = entries.factions.filter(({ secrecy }) => secrets || secrecy === 'public');
    this.factions = new Map(known.map((faction) => [faction.id, faction]));
    const own = (kind: EntryKind, tie: Faction['seat'], owner: Id): void => {
      if (tie && (secrets || !tie.secret)) this.owners.set(`${kind}/${tie.id}`, owner);
    };
    for (const { id, ref, seat, leader } of known) {
      this.owners.set(ref, id);
      own('places', seat, id);
      own('people', leader, id);
    }
    for (const { id, holds } of known) for (const place of holds) own('places', place, id);
    for (const { id, faction } of entries.people) {
      if (faction && this.factions.has(faction.id)) own('people', { ...faction, id }, faction.id);
    }
  }

  read(faction: Faction, words: readonly Word[]): Guess {
    const sentence = sentenceOf(words, this.mentions);
    if (sentence.verb === 'keep') return this.standing(faction, sentence);
    if (sentence.seeksRule) return this.bidForRule(faction, sentence);
    return this.aimed(faction, sentence) ?? this.other(faction, sentence);
  }

  /** The first entry of one of these kinds that the words name, outside the faction itself. */
  named(faction: Faction, words: readonly Word[], kinds: readonly EntryKind[]): EntryRef | null {
    const { object, mentions } = sentenceOf(words, this.mentions);
    const fits = ({ ref }: Mention): boolean =>
      kinds.includes(splitRef(ref).kind) && ref !== faction.ref;
    return [...(object ? [object] : []), ...mentions].find(fits)?.ref ?? null;
  }

  /** The kind that the verb gives a goal whose target the GM has stated. */
  kindByVerb(words: readonly Word[], target: EntryRef): GoalKind {
    const { verb } = sentenceOf(words, this.mentions);
    if (target.startsWith('places')) return verb === 'take' ? 'take' : 'other';
    return verb === 'destroy' || verb === 'win' ? verb : 'other';
  }

  /** Whether a goal is to wreck something, or to stop that being done. */
  stanceOf(words: readonly Word[]): 'stops' | 'wrecks' | null {
    if (!words.some(({ stem }) => goalWords().wrecking.has(stem))) return null;
    const { verb } = sentenceOf(words, this.mentions);
    if (verb === 'force' || verb === 'destroy') return 'wrecks';
    return verb === 'oppose' || verb === 'keep' ? 'stops' : null;
  }

  /** What a goal would cost its opponent, once that and its place are settled. */
  prize(
    words: readonly Word[],
    { against, place }: Pick<GoalReading, 'against' | 'place'>,
  ): Pick<GoalReading, 'costs' | 'asset'> {
    const { verb, mentions } = sentenceOf(words, this.mentions);
    const asset = this.assetIn(words, against);
    // To stop something in a faction's town is no move against its leader.
    const named = mentions.some(({ ref }) => !isPlace(ref) && this.owners.get(ref) === against);
    if (verb === 'oppose' && !named) return { costs: 'asset', asset };
    const theirs = place !== null && this.owners.get(`places/${place}`) === against;
    const violent = (verb === 'force' || verb === 'capture') && asset === null;
    const usual = theirs ? 'place' : violent ? 'captive' : 'asset';
    return { costs: (verb && PRIZE_OF[verb]) ?? usual, asset };
  }

  /** The public asset of a faction that shares a word with a goal, or is wealth where that is. */
  private assetIn(words: readonly Word[], faction: Id | null): number | null {
    const { links, articles, riches } = goalWords();
    const { assets = [], name = '' } = this.factions.get(faction ?? '') ?? {};
    const slight = new Set([...links, ...articles, ...stemsIn(name), 'a', 'an']);
    const stems = words.map(({ stem }) => stem).filter((stem) => !slight.has(stem));
    const first = (fits: (stem: string) => boolean): number =>
      assets.findIndex((asset) => !asset.secret && stemsIn(asset.name).some(fits));
    const named = first((stem) => stems.includes(stem));
    const rich = stems.some((stem) => riches.has(stem)) ? first((stem) => riches.has(stem)) : -1;
    return [named, rich].find((index) => index >= 0) ?? null;
  }

  /** Those that it is hostile to, or else those that are hostile to it. Mutual enemies come first. */
  enemiesOf(faction: Faction): Id[] {
    const others = [...this.factions.values()].filter(({ status }) => status !== 'fallen');
    const hated = others.filter(({ id }) => this.attitude(faction, id) === 'hostile');
    const hating = others.filter((other) => this.attitude(other, faction.id) === 'hostile');
    const mutual = hated.filter((other) => hating.includes(other));
    return ([mutual, hated, hating].find(({ length }) => length > 0) ?? []).map(({ id }) => id);
  }

  private attitude({ attitudes }: Faction, toward: Id): string {
    const tie = attitudes.find(({ id, secret }) => id === toward && (this.secrets || !secret));
    return tie?.is ?? 'neutral';
  }

  /** The ruler whom the words name, or else the plainest. Between equals, its own enemy. */
  private rulersFor(faction: Faction, { mentions }: Sentence): Id[] {
    const named = mentions.flatMap(
      ({ ref }) => this.factions.get(this.owners.get(ref) ?? '') ?? [],
    );
    const meant = rulersAmong(
      this.entries,
      named.filter(({ id }) => id !== faction.id),
    );
    const rulers =
      meant.length > 0
        ? meant
        : (this.rulers ??= rulersAmong(this.entries, [...this.factions.values()]));
    const hated = rulers.filter((id) => this.attitude(faction, id) === 'hostile');
    return hated.length > 0 ? hated : rulers;
  }

  /** One that rules already is after its challenger. Where several could be meant, the GM must say. */
  private bidForRule(faction: Faction, sentence: Sentence): Guess {
    const [ruler, second] = this.rulersFor(faction, sentence);
    if (!ruler) return NOTHING;
    if (second) return { ...NOTHING, costs: 'rule' };
    return ruler === faction.id
      ? { ...NOTHING, costs: 'rule', contested: true }
      : this.overthrow(ruler);
  }

  private overthrow(against: Id): Guess {
    const seat = this.factions.get(against)?.seat;
    const place = seat && (this.secrets || !seat.secret) ? seat.id : null;
    return { ...NOTHING, against, place, costs: 'rule' };
  }

  private standing(faction: Faction, sentence: Sentence): Guess {
    const own = sentence.mentions.filter(({ ref }) => this.owners.get(ref) === faction.id);
    const place = own.map(({ ref }) => idIn('places', ref)).find(Boolean) ?? null;
    const target = own.find(({ ref }) => idIn('people', ref))?.ref ?? null;
    const { against } = this.other(faction, { ...sentence, verb: null });
    return { ...NOTHING, target, against, place, standing: true, contested: true };
  }

  /** A goal whose verb acts on an entry outright. */
  private aimed(faction: Faction, { verb, object }: Sentence): Guess | null {
    if (!object || object.ref === faction.ref) return null;
    const { ref: target, part } = object;
    const { kind, id } = splitRef(target);
    const theirs = this.owners.get(target) !== faction.id;
    if (kind === 'places') {
      const takes =
        theirs && (verb === 'take' || (!part && (verb === 'win' || verb === 'overthrow')));
      return takes ? { ...NOTHING, kind: 'take', target } : null;
    }
    if (part || kind === 'lore') return null;
    if (verb === 'destroy') return { ...NOTHING, kind: 'destroy', target };
    if (verb === 'win' && theirs) return { ...NOTHING, kind: 'win', target };
    if (kind === 'factions') {
      return verb === 'overthrow' || verb === 'take' ? this.overthrow(id) : null;
    }
    if (verb === 'overthrow') return { ...NOTHING, kind: 'destroy', target };
    const captures = theirs && (verb === 'capture' || verb === 'take');
    return captures ? { ...NOTHING, target, costs: 'captive' } : null;
  }

  /** Whoever the words name is its opponent if the verb is unkind, or the two are enemies. */
  private other(faction: Faction, sentence: Sentence): Guess {
    const { verb, mentions, namesRule, relieves } = sentence;
    const opposes = (id: Id | null | undefined): id is Id => {
      const other = id && id !== faction.id && this.factions.get(id);
      if (!other) return false;
      const attitudes = [this.attitude(faction, id), this.attitude(other, faction.id)];
      return (
        attitudes.includes('hostile') || (!PEACEABLE.includes(verb) && attitudes[0] !== 'friendly')
      );
    };
    const owners = mentions.map(({ ref }) =>
      relieves && isPlace(ref) ? null : this.owners.get(ref),
    );
    const rulers = namesRule ? this.rulersFor(faction, sentence) : [];
    const against = [...owners, rulers.length === 1 ? rulers[0] : null].find(opposes) ?? null;
    const site = mentions.find(({ ref }) => idIn('places', ref))?.ref;
    return {
      ...NOTHING,
      against,
      place: idIn('places', site),
      contested: CONTESTED.includes(verb),
    };
  }
}
