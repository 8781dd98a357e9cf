import { withoutThe } from '../../../rules/english.ts';
import { ENTRY_KINDS, lookUp, type EntryRef } from '../../../rules/ids.ts';
import { SecretNames } from '../../campaign/secret-names.ts';
import { slugOf } from '../../campaign/slug.ts';
import type { Entry, Faction, Place } from '../../campaign/types.ts';
import type { PlayedCampaign } from '../../history/replay.ts';
import { dossiersOf } from '../../view/dossiers.ts';
import { Knowledge } from '../../view/knowledge.ts';

/** An entry that a new one can name. `key` finds it and no other. */
export interface Mark {
  readonly name: string;
  readonly key: string;
}

export interface Site extends Mark {
  readonly kind: string | null;
}

/** A faction, with whatever of it a goal may aim at. */
export interface Power extends Mark {
  readonly leader: Mark | null;
  readonly deputy: Mark | null;
  /** Its seat is not among them. */
  readonly outposts: readonly Mark[];
  /** The places that it is known to be after. */
  readonly covets: readonly Mark[];
  readonly provides: readonly string[];
  readonly protected: boolean;
}

/** What there is to tie new factions to: only what players know, and know rightly. */
export interface Stage {
  readonly powers: readonly Power[];
  /** Places that nobody holds or is seated in. */
  readonly free: readonly Site[];
  /** The kinds of all its factions. */
  readonly kinds: readonly string[];
  /** As `nameKey` gives them, hidden ones too. */
  readonly names: ReadonlySet<string>;
  /** Whether a text has a secret name in it. */
  spoils(text: string): boolean;
}

export const nameKey = (name: string): string => slugOf(withoutThe(name));

export function stageOf({ chronicle, book }: PlayedCampaign): Stage {
  const { campaign, entryIndex, world } = chronicle;
  const all = ENTRY_KINDS.flatMap((kind): readonly Entry[] => entryIndex.all(kind));
  const bearers = new Map<string, number>();
  for (const { id, name, aliases, cover } of all) {
    const names = [id.replace(/^the-/, ''), name, cover ?? name, ...aliases.map((it) => it.name)];
    for (const key of new Set(names.map(nameKey))) bearers.set(key, (bearers.get(key) ?? 0) + 1);
  }
  const markOf = ({ ref, name }: Entry): Mark => ({
    name,
    key: bearers.get(nameKey(name)) === 1 ? name : ref,
  });
  const known = dossiersOf(new Knowledge(chronicle, 'table', book.standIns, null));
  const pages = new Map(known.places.map((page) => [page.ref, page]));
  const claimed = new Set(
    [campaign.party, ...campaign.factions]
      .flatMap((owner) => [...owner.holds, ...('seat' in owner && owner.seat ? [owner.seat] : [])])
      .map(({ id }) => id),
  );
  /** Places that can change hands, and whose holder is who players think. */
  const open = campaign.places.filter((place) => {
    const [page, holder] = [pages.get(place.ref), lookUp(world.places, place.id)?.holder];
    const believed = holder ? page?.holder?.ref === `factions/${holder}` : !page?.holder;
    return page && place.secrecy === 'public' && !place.protected && believed;
  });
  const places = new Map<EntryRef | null, Place>(open.map((place) => [place.ref, place]));
  const people = new Map(
    campaign.people
      .filter(({ secrecy, member, protected: safe }) => secrecy === 'public' && !member && !safe)
      .filter(({ id }) => lookUp(world.people, id)?.status === 'active')
      .map((person) => [person.ref, person]),
  );
  const marks = (
    refs: readonly (EntryRef | null | undefined)[],
    among: ReadonlyMap<EntryRef | null, Entry>,
  ): Mark[] => refs.flatMap((ref) => (ref && among.get(ref)) ?? []).map(markOf);

  function powerOf(faction: Faction): Power[] {
    const page = known.factions.find(({ ref }) => ref === faction.ref);
    const active = page?.status === 'active' && world.factions[faction.id]?.status === 'active';
    if (!active || faction.secrecy !== 'public') return [];
    const others = <Tied extends { ref: EntryRef | null }>(
      list: readonly Tied[],
      but: Tied | null,
    ): (EntryRef | null)[] => list.map(({ ref }) => ref).filter((ref) => ref !== but?.ref);
    const wanted = faction.goals.filter(({ kind, secret }) => kind === 'take' && !secret);
    return [
      {
        ...markOf(faction),
        leader: marks([page.leader?.ref], people)[0] ?? null,
        deputy: marks(others(page.people, page.leader), people)[0] ?? null,
        outposts: marks(others(page.holds, page.seat), places),
        covets: marks(
          wanted.map(({ target }) => target),
          places,
        ),
        provides: page.provides.map(({ text }) => text),
        protected: faction.protected,
      },
    ];
  }

  const secrets = new SecretNames(
    all,
    (entry, alias) => alias !== null || entry.secrecy !== 'public',
  );
  return {
    powers: campaign.factions.flatMap(powerOf),
    free: open
      .filter(({ id, ref }) => {
        const page = pages.get(ref);
        const plain = page && !page.holder && !page.status && page.contains.length === 0;
        return plain && page.seatOf.length === 0 && !claimed.has(id);
      })
      .map((place) => ({ ...markOf(place), kind: place.kind })),
    kinds: known.factions.flatMap(({ kind }) => kind ?? []),
    names: new Set(bearers.keys()),
    spoils: (text) => secrets.in(text).length > 0,
  };
}
