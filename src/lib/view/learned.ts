import { upperFirst } from '../../rules/english.ts';
import { PARTY, refTo, splitRef, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Change } from '../../rules/events.ts';
import { ITEM_LISTS } from '../campaign/items.ts';
import type { Prose } from '../campaign/prose.ts';
import { TIE_KINDS, type Reveal, type TieField } from '../campaign/types.ts';
import { asProse } from '../chronicle/texts.ts';
import { Censor } from './censor.ts';
import type { Text } from './dossier-types.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { Knowledge } from './knowledge.ts';

/** What a reveal tells a member, who has no page on the wiki to read it on. */
export interface Learned {
  readonly name: string;
  readonly text: Prose;
  /** Each is labelled by a `field` of an entry, such as `leader`, or by a `label` as it stands. */
  readonly facts: readonly {
    readonly field?: string;
    readonly label?: string;
    readonly value: Text;
  }[];
}

type Fact = Learned['facts'][number];

const nameOf = (knownAt: KnowledgeAt, ref: EntryRef): Text => [knownAt.noun(ref).name];

function tieFact(knownAt: KnowledgeAt, owner: Id, field: TieField, other: Id): Fact {
  return {
    field: field === 'attitudes' ? knownAt.attitude(owner, other) : field,
    value: nameOf(knownAt, refTo(TIE_KINDS[field], other)),
  };
}

function changeFact(
  knownAt: KnowledgeAt,
  subject: EntryRef,
  { of, id, stat, from, to }: Change,
): Fact[] {
  const [field = '', part = ''] = stat.split('.');
  const other = typeof to === 'string' ? to : null;
  if (field === 'holder') {
    const place = nameOf(knownAt, refTo('places', id));
    if (subject !== refTo(of, id))
      return [{ field: other === splitRef(subject).id ? 'holds' : 'left', value: place }];
    if (!other) return [{ field: 'unclaimed', value: [] }];
    return [
      {
        field,
        value: other === PARTY ? [knownAt.party().name] : nameOf(knownAt, refTo('factions', other)),
      },
    ];
  }
  if (subject !== refTo(of, id)) return [];
  if (field === 'attitudes') return [tieFact(knownAt, id, field, part)];
  if (field in TIE_KINDS) {
    const fact = tieFact(knownAt, id, field as TieField, other ?? String(from));
    return [other ? fact : { ...fact, field: 'left' }];
  }
  if (other)
    return [field === 'status' ? { field: other, value: [] } : { value: [upperFirst(other)] }];
  // A figure is not given, since the campaign may show players none.
  const stated = typeof to === 'number' && typeof from === 'number';
  return stated ? [{ field: to > from ? 'higher' : 'lower', value: [upperFirst(part)] }] : [];
}

/** What would be on an entry's page. */
function wholeEntry(knownAt: KnowledgeAt, ref: EntryRef): Omit<Learned, 'name'> {
  const { secrets } = knownAt;
  const [entry, { id }] = [knownAt.entry(ref), splitRef(ref)];
  if (!entry) return { text: [], facts: [] };
  const censor = new Censor(knownAt);
  const state = ref.startsWith('factions/') ? knownAt.state('factions', id) : undefined;
  const { leader = null, seat = null } = state ?? {};
  const known = {
    cover: secrets.coverOf(ref),
    leader: leader && !secrets.leading(id, leader) ? knownAt.known('people', leader)?.name : null,
    seat: seat && !secrets.seat(id, seat) ? knownAt.whereabouts(seat)?.name : null,
    goals: ('goals' in entry ? entry.goals : [])
      .flatMap((goal) => (secrets.item(ref, goal) ? [] : goal.name))
      .join('; '),
  };
  return {
    text: censor.prose([...asProse(entry.summary), ...entry.description]),
    facts: [
      ...Object.entries(known).flatMap(([field, value]) =>
        value ? { field, value: [value] } : [],
      ),
      ...entry.facts.flatMap(({ label, value, secret }) =>
        secret ? [] : { label, value: censor.line(value) },
      ),
    ],
  };
}

function partLearned(member: Knowledge, knownAt: KnowledgeAt, reveal: Reveal): Partial<Learned> {
  const { ref, part } = reveal;
  const [entry, censor] = [knownAt.entry(ref), new Censor(knownAt)];
  switch (part?.type) {
    case undefined:
      return wholeEntry(knownAt, ref);
    case 'secret':
      return {
        text: censor.prose(entry?.secrets.find(({ label }) => label === part.name)?.text ?? []),
      };
    case 'fact': {
      const value = entry?.facts.find(({ label }) => label === part.name)?.value ?? [];
      return { facts: [{ label: part.name, value: censor.line(value) }] };
    }
    case 'item': {
      const field = ITEM_LISTS.find((list) =>
        Object(entry)[list]?.some(({ name }: { name: string }) => name === part.name),
      );
      return { facts: [{ ...(field && { field }), value: [part.name] }] };
    }
    case 'tie':
      return { facts: [tieFact(knownAt, splitRef(ref).id, part.field, part.id)] };
    case 'bond': {
      const system = knownAt.chronicle.campaign.systems.find(({ id }) => id === part.system);
      const label = system?.secrets?.bonds?.label ?? '';
      return { facts: [{ label, value: nameOf(knownAt, refTo('factions', part.id)) }] };
    }
    case 'change': {
      const [event] = [...member.revealBehind].find(([, each]) => each === reveal) ?? [];
      return { facts: event?.changes.flatMap((change) => changeFact(knownAt, ref, change)) ?? [] };
    }
  }
}

export function learnedBy(member: Knowledge, reveal: Reveal, turn: number): Learned {
  const knownAt = member.evening(turn, reveal.date);
  const name = upperFirst(knownAt.noun(reveal.ref).name);
  return { name, text: [], facts: [], ...partLearned(member, knownAt, reveal) };
}
