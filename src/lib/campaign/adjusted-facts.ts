import { PARTY, refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Adjustment } from '../../rules/orders.ts';
import type { HiddenFact, TieField } from './types.ts';

/** One change that an adjustment makes, as a `reveal` can name it. */
export interface AdjustedFact {
  /** The entry before the slash. */
  readonly owner: EntryRef;
  /** What may stand after it, besides the names of `other`. Messages use the first. */
  readonly keys: readonly string[];
  readonly other?: EntryRef | undefined;
  readonly fact: HiddenFact;
  readonly secret?: boolean;
  /** Set where an announcement can tell it as a tie of `owner` to `other`. */
  readonly tie?: TieField | undefined;
}

function ofPerson(id: Id, { faction, leaves, place, status, role }: Adjustment): AdjustedFact[] {
  const change = (stat: string, to: Id | null | undefined, more: object = {}): AdjustedFact => ({
    owner: refTo('people', id),
    keys: [stat],
    fact: { of: 'people', id, stat, to },
    ...more,
  });
  return [
    leaves && change('faction', null, { keys: ['faction', 'leaves'] }),
    faction && change('faction', faction, { tie: 'faction', other: refTo('factions', faction) }),
    place && change('place', place, { tie: 'place', other: refTo('places', place) }),
    status && change('status', status, { keys: ['status', status] }),
    role && change('role', undefined),
  ].flatMap((each) => each || []);
}

function ofFaction(id: Id, adjustment: Adjustment): AdjustedFact[] {
  const { leader, seat, status, stat: path, attitudes = {} } = adjustment;
  const change = (stat: string, to: Id | undefined, more: object): AdjustedFact => ({
    owner: refTo('factions', id),
    keys: [stat],
    fact: { of: 'factions', id, stat, to },
    ...more,
  });
  return [
    leader && change('leader', leader, { tie: 'leader', other: refTo('people', leader) }),
    seat && change('seat', seat, { tie: 'seat', other: refTo('places', seat) }),
    status && change('status', status, { keys: ['status', status] }),
    path && change(path.split('.', 2).join('.'), undefined, { keys: [path, 'stat'] }),
    ...Object.entries(attitudes).map(([toward, attitude]) =>
      change(`attitudes.${toward}`, attitude, {
        keys: ['attitudes'],
        tie: 'attitudes',
        other: refTo('factions', toward),
      }),
    ),
  ].flatMap((each) => each || []);
}

/** A holding can be named from either end, but the party's only from the place's. */
function ofPlaces({ faction, gains = [], loses = [] }: Adjustment): AdjustedFact[] {
  const holder = faction ?? PARTY;
  const facts = [
    ...gains.map((id): HiddenFact => ({ of: 'places', id, stat: 'holder', to: holder })),
    ...loses.map((id): HiddenFact => ({ of: 'places', id, stat: 'holder', from: holder })),
  ];
  return facts.flatMap((fact): AdjustedFact[] => {
    const [place, other] = [refTo('places', fact.id), faction && refTo('factions', faction)];
    const fromPlace = { owner: place, keys: ['holder'], other: other || undefined, fact };
    if (!other) return [fromPlace];
    const keys = ['holds', fact.to ? 'gains' : 'loses'];
    return [fromPlace, { owner: other, keys, other: place, fact, tie: 'holds' }];
  });
}

export function changesMadeBy(adjustment: Adjustment): AdjustedFact[] {
  const { person, faction, secret } = adjustment;
  const changes = person
    ? ofPerson(person, adjustment)
    : [...(faction ? ofFaction(faction, adjustment) : []), ...ofPlaces(adjustment)];
  return changes.map((change) => ({ ...change, secret }));
}
