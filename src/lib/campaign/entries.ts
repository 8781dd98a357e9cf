import type * as z from 'zod';
import { soundsPlural } from '../../rules/english.ts';
import { compareText, splitRef, type EntryKind, type Id } from '../../rules/ids.ts';
import { extraValues } from '../../rules/system.ts';
import type { Stats } from '../../rules/world.ts';
import { addressesOf } from './addresses.ts';
import type { ListedDraft } from './drafts.ts';
import { withGoals, type WrittenGoals } from './goals/index.ts';
import type { LoadCache } from './load-cache.ts';
import { readLoose } from './loose/index.ts';
import { readProse } from './markdown/index.ts';
import { isFirm } from './nature.ts';
import { plainText } from './prose.ts';
import type { Reading } from './reading.ts';
import { entrySchemas, type EntrySchemas } from './schemas/entries.ts';
import { blocksIn } from './schemas/fields.ts';
import type { Campaign, Entry, Tie } from './types.ts';

type Keys<Kind extends EntryKind> = z.output<EntrySchemas[Kind]>;

function readEntry<Value extends Omit<Keys<'lore'>, 'status'>>(
  schema: z.ZodType<Value>,
  draft: ListedDraft,
  address: string,
  outer: Reading,
): { entry: Entry; keys: Value; writtenAt: WrittenGoals['writtenAt'] } | null {
  const { ref, name, body, idFromName } = draft;
  const reading = { ...outer, self: ref };
  const { value: keys, locate, writtenAt } = readLoose(schema, draft.written, reading);
  const text = body ? readProse(body, reading) : [];
  if (!keys) return null;
  const facts = Object.entries(keys.facts).map(([label, { value, secret }]) => {
    if (/^(secret|unmet)$/i.test(label) && /^(true|yes)$/i.test(plainText(value))) {
      reading.report(
        locate(['facts', label]),
        `"${label}" stands among the facts, where it hides nothing. Move it out to the same column as "facts".`,
      );
    }
    return { label, value, secret };
  });
  const entry: Entry = {
    ref,
    id: splitRef(ref).id,
    address,
    name,
    aliases: keys.aliases,
    kind: keys.kind,
    summary: keys.summary,
    description: [...keys.description, ...text],
    tags: keys.tags,
    image: keys.image && { ...keys.image, alt: name },
    facts,
    since: Math.max(1, keys.since),
    secrecy: keys.unmet ? 'unmet' : draft.hidden ? 'secret' : 'public',
    cover: keys.cover,
    gm: keys.gm,
    secrets: Object.entries(keys.secrets).map(([label, text]) => ({ label, text })),
    locate,
    idFromName,
  };
  return { entry, keys, writtenAt };
}

/** Each place once. One that is also listed as a secret stays a secret. */
export function distinctTies(ties: readonly Tie[]): Tie[] {
  const secret = new Set(ties.filter((tie) => tie.secret).map(({ id }) => id));
  return [...new Set(ties.map(({ id }) => id))].map((id) => ({ id, secret: secret.has(id) }));
}

export function readEntries(
  drafts: readonly ListedDraft[],
  reading: Reading,
  cache: LoadCache,
): Pick<Campaign, EntryKind> {
  const addresses = addressesOf(drafts);
  const { directory, calendar, systems, report } = reading;
  const known = JSON.stringify([directory.contents(), calendar?.shape]);
  // One object stands for all that an entry can refer to, and is quick to compare.
  const context = cache.reuse('context', [known, systems], report, () => ({}));
  const readKind = <Value extends Omit<Keys<'lore'>, 'status'>, Rest>(
    kind: EntryKind,
    schema: z.ZodType<Value>,
    rest: (keys: Value, draft: ListedDraft, writtenAt: WrittenGoals['writtenAt']) => Rest,
  ): (Entry & Rest)[] =>
    drafts
      .filter((draft) => draft.kind === kind)
      .flatMap((draft) => {
        const address = addresses.get(draft.ref) as string;
        const inputs = [draft.written, draft.body, address, context];
        const read = cache.reuseReading(`entry ${draft.ref}`, inputs, reading, (own) =>
          readEntry(schema, draft, address, own),
        );
        return read ? [Object.assign({}, read.entry, rest(read.keys, draft, read.writtenAt))] : [];
      })
      .sort((a, b) => compareText(a.id, b.id));

  const schemas = entrySchemas(reading.systems);
  const goals = new Map<Id, WrittenGoals>();
  const entries = {
    factions: readKind('factions', schemas.factions, (keys, { name, ref }, writtenAt) => {
      goals.set(splitRef(ref).id, { keys: keys.goals, writtenAt });
      return {
        status: keys.status,
        leader: keys.leader,
        seat: keys.seat,
        holds: distinctTies(keys.holds),
        parent: keys.parent,
        goals: [],
        assets: keys.assets,
        wants: keys.wants,
        provides: keys.provides,
        attitudes: Object.entries(keys.attitudes)
          .map(([id, attitude]) => ({ id, ...attitude }))
          .sort((a, b) => compareText(a.id, b.id)),
        plural: keys.plural ?? (soundsPlural(name) && !isFirm(name, keys.kind)),
        nature: keys.nature,
        pronouns: keys.pronouns,
        color: keys.color,
        emblem: keys.emblem,
        protected: keys.protected,
        background: keys.background,
        stats: blocksIn<Stats>(reading.systems, keys),
      };
    }),
    places: readKind('places', schemas.places, (keys) => ({
      status: keys.status,
      in: keys.in,
      at: keys.at,
      features: keys.features,
      protected: keys.protected,
    })),
    people: readKind('people', schemas.people, (keys, { member = false }) => ({
      status: keys.status,
      member,
      protected: keys.protected,
      role: keys.role,
      faction: keys.faction,
      place: keys.place,
      pronouns: keys.pronouns,
      goals: keys.goals,
      strengths: keys.strengths,
      weaknesses: keys.weaknesses,
      scores: extraValues(reading.systems, 'person', keys),
    })),
    lore: readKind('lore', schemas.lore, ({ status }) => ({ status })),
  };
  return { ...entries, factions: withGoals(entries, goals, reading) };
}
