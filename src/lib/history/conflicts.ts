import { same } from '../../rules/changes.ts';
import { isBornId, refTo, splitRef, type EntryRef } from '../../rules/ids.ts';
import type { Problem } from '../campaign/problems.ts';
import type { Campaign } from '../campaign/types.ts';
import { EntryIndex } from '../chronicle/entry-index.ts';
import { refsIn } from '../chronicle/issue.ts';
import { calendarWith } from '../chronicle/record.ts';
import type { FixedTurn } from '../chronicle/types.ts';

const INSTEAD = {
  factions: 'set "status: fallen"',
  people: 'set "status: dead" or "status: retired"',
  places: 'set "status: ruined" or the like',
  lore: 'set "status: forgotten" or the like',
};

function namesIt({ record, issue }: FixedTurn, ref: EntryRef): boolean {
  const { kind, id } = splitRef(ref);
  if (kind === 'factions') return Object.hasOwn(record.world.factions, id);
  const roles = record.events.flatMap(({ place, person, member }) =>
    kind === 'places' ? [place] : kind === 'people' ? [person, member] : [],
  );
  return roles.includes(id) || refsIn(issue).has(ref);
}

function deletedEntries(campaign: Campaign, fixed: readonly FixedTurn[]): Problem[] {
  const entryIndex = new EntryIndex(campaign, []);
  const played = (['factions', 'places', 'people'] as const).flatMap((kind) => {
    const ids = new Set<string>();
    for (const { record } of fixed) for (const id in record.world[kind]) ids.add(id);
    return [...ids].map((id) => refTo(kind, id));
  });
  const told = fixed.flatMap(({ issue }) => issue?.stories.flatMap(({ about }) => about) ?? []);
  return [...new Set([...played, ...told])]
    .filter((ref) => !entryIndex.get(ref) && !isBornId(splitRef(ref).id))
    .flatMap((ref) => {
      const first = fixed.find((turn) => namesIt(turn, ref))?.record.turn;
      if (!first) return [];
      const { kind, id } = splitRef(ref);
      const message = `This locked turn names "${id}", which is no longer among your ${kind}. If you renamed it, give it "id: ${id}". If you deleted it, put it back and ${INSTEAD[kind]}, or hide it with "unmet: true".`;
      return [{ severity: 'error', file: `chronicle/${first}.yaml`, message }];
    });
}

/** Edits that locked history cannot be squared with. */
export function conflictsWith(campaign: Campaign, fixed: readonly FixedTurn[]): Problem[] {
  const problems = deletedEntries(campaign, fixed);
  const calendar = calendarWith(campaign, fixed);
  const moved = fixed.find(
    ({ record: { turn, span, paced } }) =>
      !same(span, calendar.spanOf(turn)) ||
      (paced && !same(paced.ends, calendar.dateOf(span.last))),
  );
  if (moved) {
    const { turn } = moved.record;
    problems.push({
      ...campaign.settings.locate(['calendar']),
      severity: 'error',
      message: `This calendar moves the dates of turn ${turn}, which is locked. Put the start and the lengths of the months and the week back, or run "hearsay unlock --from ${turn}". Months can be renamed freely.`,
    });
  }
  return problems;
}
