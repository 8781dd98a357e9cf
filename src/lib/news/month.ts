import type {
  Channel,
  Day,
  EntryRef,
  KnownFaction,
  KnownTurn,
  KnownWorld,
  Noun,
  Prose,
  Slot,
  Story,
  Truth,
} from '../view/index.ts';
import { isPublic, type Filed } from './archive.ts';
import type { Newsroom } from './newsroom.ts';
import { isPeopled } from './words/facts.ts';
import type { Passage } from './words/tokens.ts';

/** The month that is being told. */
export interface Month {
  readonly room: Newsroom;
  readonly turn: KnownTurn;
  readonly filed: readonly Filed[];
  /** The printed events of the months just before it. */
  readonly recent: readonly Filed[];
}

/** A story whose words are chosen, before it is numbered and set. */
export interface Draft {
  readonly channel: Channel;
  readonly rank: Story['rank'];
  readonly day: Day;
  /** Sets its place on the page. */
  readonly weight: number;
  readonly kicker?: Passage | null;
  readonly headline: Passage | null;
  readonly deck?: Passage | null;
  readonly paragraphs: readonly (Passage | null)[];
  /** The GM's own text, after the paragraphs. */
  readonly prose?: Prose<Slot>;
  readonly speaker?: Passage | null;
  readonly to?: Noun | null;
  readonly private?: boolean;
  readonly about: readonly (EntryRef | null | undefined)[];
  readonly lately?: readonly { readonly faction: EntryRef; readonly text: Passage }[];
  readonly events?: readonly Filed[];
  readonly truth?: Truth;
  readonly source?: string;
  /** The faction that it quotes, which calls itself "we". */
  readonly voice?: Noun;
  readonly marks?: readonly string[];
}

/** The day that lies some share of the way through the month. */
export function dayAt({ turn: { span } }: Month, share: number): Day {
  return span.first + Math.round(share * (span.last - span.first));
}

export function momentOn({ turn }: Month, day: Day): KnownWorld {
  return turn.events.findLast((event) => event.day <= day)?.after ?? turn.opening;
}

export function printedBy({ filed }: Month, day: Day): Filed[] {
  return filed.filter(({ event }) => event.day <= day && isPublic(event));
}

export function activeIn(moment: KnownWorld): KnownFaction[] {
  return moment.factions().filter(({ status }) => status === 'active');
}

/** Somewhere for people to be overheard: a town sooner than a whole region. */
export function somewhere(
  { room }: Month,
  key: string,
  moment: KnownWorld,
  except?: Noun | null,
): Noun | null {
  const refs = moment.placeRefs();
  if (refs.length === 0) return null;
  const dice = room.dice(key, 'somewhere');
  const seats = activeIn(moment).flatMap(({ seat }) => seat?.ref ?? []);
  const tried = [0, 1, 2, 3, 4, 5].flatMap((attempt) => {
    // The seats of factions are the places most surely lived in.
    const among = attempt < 3 && seats.length > 1 ? seats : refs;
    const place = moment.place(among[dice.between(0, among.length - 1)] ?? null);
    return place && place.noun.key !== except?.key && isPeopled(room.shelf, place) ? [place] : [];
  });
  return (tried.find(({ region }) => !region) ?? tried[0])?.noun ?? null;
}

export function involves({ event }: Filed, noun: Noun): boolean {
  return event.actor?.key === noun.key || event.target?.key === noun.key;
}

export function entriesIn({ event }: Filed): (EntryRef | null | undefined)[] {
  const { actor, target, others, place, person, member, transfers, fallen, born } = event;
  const moved = transfers.map((transfer) => transfer.place);
  return [actor, target, ...others, place, person, member, ...moved, ...fallen, ...born].map(
    (noun) => noun?.ref,
  );
}
