import { splitRef, type EntryKind, type EntryRef, type Id } from '../../../rules/ids.ts';
import type { GoalKind, GoalReading, Prize } from '../../../rules/plot/types.ts';
import { goalWords, stemsIn, type Verb, type Word } from '../goal-words.ts';
import type { Faction } from '../types.ts';
import { Mentions, type Entries, type Mention } from './mentions.ts';
import { sentenceOf, type Sentence } from './sentence.ts';

export type Guess = Omit<GoalReading, 'kills'> & {
  /** It must be at somebody's cost, though the words name nobody. */
  readonly contested: boolean;
};

const NOTHING: Guess = {
  kind: 'other',
  target: null,
  against: null,
  place: null,
  costs: 'leader',
  standing: false,
  contested: false,
};

const FORCEFUL: readonly (Verb | null)[] = ['take', 'destroy', 'capture', 'force'];
const OPPOSED: readonly (Verb | null)[] = [...FORCEFUL, 'overthrow', 'oppose', 'contest', 'win'];
const CONTESTED: readonly (Verb | null)[] = ['overthrow', 'contest'];

function idIn(kind: EntryKind, ref: EntryRef | undefined): Id | null {
  const found = ref && splitRef(ref);
  return found?.kind === kind ? found.id : null;
}

/** Reads goals from their words. With `secrets` it may draw on what players do not know. */
export class GoalReader {
  private readonly entries: Entries;
  private readonly secrets: boolean;
  private readonly mentions: Mentions;
  private readonly factions: ReadonlyMap<Id, Faction>;
  /** The faction that holds each place and has each person, at the start. */
  private readonly owners = new Map<EntryRef, Id>();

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
    if (sentence.seeksRule) return this.overthrow(faction, this.ruler(faction));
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

  /** The faction that sits on a throne, the only one whose kind is to rule, or the only such that is a foe. */
  private ruler(claimant: Faction): Id | null {
    const { rulers } = goalWords();
    const thrones = this.entries.places.filter(({ features }) =>
      features.some(
        ({ name, secret }) => !secret && stemsIn(name).some((stem) => stem === 'throne'),
      ),
    );
    const seated = thrones.flatMap(({ ref }) => this.owners.get(ref) ?? []);
    const ruling = [...this.factions.values()]
      .filter(({ kind }) => rulers.has(stemsIn(kind ?? '').at(-1) ?? ''))
      .map(({ id }) => id);
    const resented = ruling.filter((id) =>
      claimant.attitudes.some((each) => each.id === id && each.is === 'hostile' && !each.secret),
    );
    return [ruling, resented, seated].find(({ length }) => length === 1)?.[0] ?? null;
  }

  private overthrow(faction: Faction, ruler: Id | null): Guess {
    const against = ruler === faction.id ? null : ruler;
    const seat = against ? this.factions.get(against)?.seat : null;
    const place = seat && (this.secrets || !seat.secret) ? seat.id : null;
    return { ...NOTHING, against, place, costs: 'rule', contested: true };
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
      return verb === 'overthrow' || verb === 'take' ? this.overthrow(faction, id) : null;
    }
    if (verb === 'overthrow') return { ...NOTHING, kind: 'destroy', target };
    const captures = theirs && (verb === 'capture' || verb === 'take');
    return captures ? { ...NOTHING, target, costs: 'captive' } : null;
  }

  /** Whoever the words name is its opponent if the verb is unkind, or the two are enemies. */
  private other(faction: Faction, { verb, mentions, namesRule }: Sentence): Guess {
    const opposes = (id: Id | null | undefined): id is Id => {
      const other = id && id !== faction.id && this.factions.get(id);
      if (!other) return false;
      const attitudes = [this.attitude(faction, id), this.attitude(other, faction.id)];
      return (
        attitudes.includes('hostile') || (OPPOSED.includes(verb) && attitudes[0] !== 'friendly')
      );
    };
    const owners = mentions.map(({ ref }) => this.owners.get(ref));
    const against = [...owners, namesRule ? this.ruler(faction) : null].find(opposes) ?? null;
    const site = mentions.find(({ ref }) => idIn('places', ref))?.ref;
    const theirs = site !== undefined && this.owners.get(site) === against;
    const costs: Prize = FORCEFUL.includes(verb) ? (theirs ? 'place' : 'captive') : 'leader';
    return {
      ...NOTHING,
      against,
      place: idIn('places', site),
      costs,
      contested: CONTESTED.includes(verb),
    };
  }
}
