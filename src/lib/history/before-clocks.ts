import { same } from '../../rules/changes.ts';
import { systemsOn } from '../../rules/system.ts';
import type { Problem } from '../campaign/problems.ts';
import type { Campaign } from '../campaign/types.ts';
import { ordersOf } from '../chronicle/record.ts';
import { mechanicsOf } from '../chronicle/texts.ts';
import type { FixedTurn, StoredTurn, TurnRecord } from '../chronicle/types.ts';
import { conflictsWith } from './conflicts.ts';
import { turnsInWords } from './drift.ts';
import { TurnStore } from './turn-store.ts';

/** Open turns that players were given by a version without clocks, which cannot be played alike. */
export interface BeforeClocks {
  /** Those whose orders are as they were, from the first open turn on. */
  readonly kept: readonly FixedTurn[];
  /** The first turn that has clocks. */
  readonly clocksFrom: number;
  readonly problems: readonly Problem[];
}

function isUnchanged(campaign: Campaign, { turn, inputs }: TurnRecord): boolean {
  const { seed, rules } = campaign.settings;
  const now = ordersOf(campaign, turn, systemsOn(campaign.systems, rules));
  const [then, today] = [inputs.orders, now].map(({ systems, ...shared }) =>
    mechanicsOf({ ...shared, ...systems }),
  );
  return seed === inputs.seed && same(rules, inputs.rules) && then === today;
}

/** The news is written afresh for a month that was not over, or that has gained a story since. */
function asFixed(campaign: Campaign, { record, issue }: StoredTurn): FixedTurn {
  const file = campaign.turnFiles.get(record.turn);
  const grown = (['news', 'rumors'] as const).some(
    (list) =>
      (file?.[list].length ?? 0) !==
      (record.inputs.items[`turns/${record.turn}/${list}`]?.length ?? 0),
  );
  return { record, issue: record.until === undefined && !grown ? issue : null };
}

/** Reads the latest printing of that time. A copy that cannot be read is reported elsewhere. */
export function putOutBeforeClocks(
  campaign: Campaign,
  locked: readonly StoredTurn[],
): BeforeClocks {
  const first = locked.length + 1;
  const copies = TurnStore.printed(campaign.files)
    .stores()
    .map((store) => store.readAll((turn) => turn >= first).turns)
    .map((turns) => turns.filter(({ record }) => record.inputs.options.clocks === undefined))
    .findLast(({ length }) => length > 0);
  const last = copies?.at(-1)?.record.turn;
  if (!copies || last === undefined) return { kept: [], clocksFrom: 1, problems: [] };
  const changed = copies.findIndex(
    ({ record }, index) => record.turn !== first + index || !isUnchanged(campaign, record),
  );
  const unchanged = copies
    .slice(0, changed < 0 ? undefined : changed)
    .map((copy) => asFixed(campaign, copy));
  const kept = conflictsWith(campaign, [...locked, ...unchanged]).some(
    ({ severity }) => severity === 'error',
  )
    ? []
    : unchanged;
  const turns = turnsInWords(copies.map(({ record }) => record.turn));
  const message = `Your players have had ${turns} without clocks, so those begin with turn ${last + 1}. Run "hearsay lock" to keep what they had for good.`;
  const notice: Problem = { file: campaign.settings.locate([]).file, severity: 'notice', message };
  return { kept, clocksFrom: last + 1, problems: campaign.settings.clocks ? [notice] : [] };
}
