import type { Day } from '../../rules/calendar.ts';
import { seededDice } from '../../rules/dice.ts';
import type { Game } from '../../rules/game.ts';
import { lookUp, PARTY, type Id } from '../../rules/ids.ts';
import type { Goal } from '../../rules/plot/types.ts';
import { systemsOn } from '../../rules/system.ts';
import type { FactionProfile, PersonProfile, PlaceProfile, Roster } from '../../rules/world.ts';
import type { Campaign, Entry, Faction, Person, Place, Reveal } from '../campaign/types.ts';
import { Identities } from './identities.ts';

/** Who holds each place at the start. A seat that nobody else holds or shares counts as held. */
function holdersOf({ factions, party }: Campaign): Map<Id, Id | null> {
  const holders = new Map<Id, Id | null>();
  for (const { id, seat, status } of factions) {
    if (seat && status !== 'fallen') holders.set(seat.id, holders.has(seat.id) ? null : id);
  }
  for (const { id, holds } of factions) for (const place of holds) holders.set(place.id, id);
  for (const place of party.holds) holders.set(place.id, PARTY);
  return holders;
}

/** A date without its year is the first such day that is still to be played. */
function nextSuchDay({ calendar }: Campaign, day: Day | null, turn: number): Day | null {
  const { first } = calendar.spanOf(turn);
  if (day === null || day >= first) return day;
  const { month, day: dayOfMonth } = calendar.dateOf(day);
  const { year } = calendar.dateOf(first);
  const thisYear = calendar.dayOf({ year, month, day: dayOfMonth });
  const next = year === -1 && !calendar.shape.yearZero ? 1 : year + 1;
  return thisYear >= first ? thisYear : calendar.dayOf({ year: next, month, day: dayOfMonth });
}

function byId<From extends Entry, To>(
  entries: readonly From[],
  profile: (entry: From) => To,
): Record<Id, To> {
  return Object.fromEntries(entries.map((entry) => [entry.id, profile(entry)]));
}

/**
 * What the rules need to know of a campaign's entries, once `reveals` have come out. It shares with
 * an `earlier` roster the places and people that no reveal bears on.
 */
export function rosterOf(
  campaign: Campaign,
  identities: Identities,
  reveals: readonly Reveal[] = [],
  earlier?: Roster,
): Roster {
  const holders = holdersOf(campaign);
  const led = new Map(campaign.factions.map((faction) => [faction.leader?.id, faction]));
  const revealed = new Set(reveals.map(({ ref }) => ref));
  const isOut = (entry: Entry, field: string | null): boolean =>
    revealed.has(entry.ref) &&
    reveals.some(
      ({ ref, part }) =>
        ref === entry.ref && (part ? part.type === 'tie' && part.field === field : !field),
    );
  const untouched = <Profile>(
    { id, ref }: Entry,
    profiles?: Readonly<Record<Id, Profile>>,
  ): Profile | undefined =>
    profiles && !revealed.has(ref) && !led.has(id) ? lookUp(profiles, id) : undefined;
  const shared = (entry: Entry): Pick<PlaceProfile, 'since' | 'hidden' | 'tags'> => ({
    since: entry.since,
    hidden: entry.secrecy !== 'public' && !isOut(entry, null),
    tags: entry.tags,
  });

  const goalsOf = ({ ref, goals }: Faction): Goal[] =>
    goals.map(({ notes, ...goal }, index) => {
      const told = reveals.some(
        (each) => each.ref === ref && each.part?.type === 'item' && each.part.name === goal.name,
      );
      return {
        ...goal,
        id: identities.itemsIn(`${ref}/goals`)[index]?.id ?? '',
        secret: goal.secret && !told,
        due: notes.dueLacksYear
          ? nextSuchDay(campaign, goal.due, identities.firstOpenTurn)
          : goal.due,
      };
    });

  const factionProfile = (faction: Faction): FactionProfile => ({
    ...shared(faction),
    protected: faction.protected,
    background: faction.background,
    goals: goalsOf(faction),
    assets: faction.assets.map((asset, index) => ({
      ...asset,
      id: identities.itemsIn(`${faction.ref}/assets`)[index]?.id,
    })),
    wants: faction.wants,
    provides: faction.provides,
    start: {
      status: faction.status,
      leader: faction.leader?.id ?? null,
      seat: faction.seat?.id ?? null,
      parent: faction.parent?.id ?? null,
      met: false,
      attitudes: Object.fromEntries(faction.attitudes.map(({ id, is }) => [id, is])),
      stats: faction.stats,
    },
  });

  const personProfile = (person: Person): PersonProfile => {
    // A leader belongs to the faction without having to say so twice.
    const leads = person.faction ? undefined : led.get(person.id);
    return {
      ...shared(person),
      member: person.member,
      protected: person.protected,
      covert: leads
        ? Boolean(leads.leader?.secret) && !isOut(leads, 'leader')
        : Boolean(person.faction?.secret) && !isOut(person, 'faction'),
      goals: person.goals,
      strengths: person.strengths,
      weaknesses: person.weaknesses,
      scores: person.scores,
      start: {
        status: person.status,
        role: person.role,
        faction: person.faction?.id ?? leads?.id ?? null,
        place: person.place?.id ?? null,
      },
    };
  };

  const placeProfile = (place: Place): PlaceProfile => ({
    ...shared(place),
    protected: place.protected,
    in: place.in?.id ?? null,
    start: {
      holder: holders.get(place.id) ?? null,
      vacuum: false,
      ...(place.status && { condition: place.status }),
    },
  });

  return {
    factions: byId(campaign.factions, factionProfile),
    places: byId(campaign.places, (each) => untouched(each, earlier?.places) ?? placeProfile(each)),
    people: byId(
      campaign.people,
      (each) => untouched(each, earlier?.people) ?? personProfile(each),
    ),
  };
}

export function gameOf(campaign: Campaign, identities = new Identities(campaign, [])): Game {
  const { rules, options, births, clocks, seed } = campaign.settings;
  return {
    systems: systemsOn(campaign.systems, rules),
    options,
    births,
    clocks,
    calendar: campaign.calendar,
    roster: rosterOf(campaign, identities),
    dice: seededDice(seed),
  };
}
