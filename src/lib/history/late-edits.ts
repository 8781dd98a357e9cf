import { same } from '../../rules/changes.ts';
import { isBornId, lookUp, refTo } from '../../rules/ids.ts';
import type { Problem, Source } from '../campaign/problems.ts';
import type { Entry } from '../campaign/types.ts';
import { aimsOf, ordersOf, startingStats } from '../chronicle/record.ts';
import type { Chronicle, TurnRecord } from '../chronicle/types.ts';
import { amendmentsBetween, writtenAfter } from '../chronicle/written-state.ts';

/** Wording and secrecy may change after a lock, and an empty value is as good as none. */
function mechanicsOf(value: unknown): string {
  const kept = (key: string, part: unknown): unknown => {
    if (['text', 'secret', 'quiet'].includes(key) || part === false || part === null)
      return undefined;
    return typeof part === 'object' && Object.keys(part).length === 0 ? undefined : part;
  };
  return JSON.stringify(value, kept) ?? '';
}

function changedOrders({ campaign, game }: Chronicle, { turn, inputs }: TurnRecord): Problem[] {
  const systems = game.systems.filter(({ id }) => inputs.rules.includes(id));
  const { systems: blocks, ...lists } = ordersOf(campaign, turn, systems);
  const then: Record<string, unknown> = { ...inputs.orders, ...inputs.orders.systems };
  const changed = Object.entries({ ...lists, ...blocks })
    .filter(([key, orders]) => mechanicsOf(orders) !== mechanicsOf(then[key]))
    .map(([key]) => key);
  const file = campaign.turnFiles.get(turn);
  const added = (['news', 'rumors'] as const).filter(
    (key) => file?.[key].length && !inputs.texts[`turns/${turn}/${key}/${file[key].length - 1}`],
  );
  return [...changed, ...added].map((key) => ({
    ...(file?.locate([key]) ?? { file: `turns/${turn}.yaml` }),
    severity: 'warning',
    message: `Turn ${turn} is locked, so the change to its "${key}" does nothing. Put it in an open turn's file instead, or run "hearsay unlock --from ${turn}".`,
  }));
}

function changedStats({ campaign, game }: Chronicle, records: readonly TurnRecord[]): Problem[] {
  return campaign.factions
    .filter(({ id }) => !isBornId(id))
    .flatMap((faction) =>
      Object.entries(startingStats(faction, game.systems)).flatMap(([system, now]) => {
        const then = records
          .map(({ inputs }) => lookUp(inputs.stats, faction.id)?.[system])
          .find(Boolean);
        return Object.entries(then ?? {})
          .filter(([stat, value]) => stat in now && mechanicsOf(value) !== mechanicsOf(now[stat]))
          .map(([stat, value]): Problem => {
            const was = typeof value === 'number' ? ` back to ${value}` : ' back';
            const instead =
              typeof value === 'number'
                ? `add {faction: ${faction.id}, stat: ${system}.${stat}, to: ${Number(now[stat])}} under "adjust"`
                : `use "adjust" or the "${system}" orders`;
            return {
              ...faction.locate([system, stat]),
              severity: 'warning',
              message: `${faction.name} began play in a turn that is now locked, so changing its starting "${stat}" does nothing. Set it${was}, and ${instead} in turns/${records.length + 1}.yaml.`,
            };
          });
      }),
    );
}

const FIELD_WORDS: Readonly<Record<string, string>> = { parent: 'parent faction' };

function carriedForward(
  { campaign, entryIndex, game, world }: Chronicle,
  last: TurnRecord,
): Problem[] {
  const from = `from turn ${last.turn + 1}, the first that is not locked`;
  const notice = (source: Source, message: string): Problem => ({
    ...source,
    severity: 'notice',
    message,
  });
  const { settings } = campaign;
  const options = (all: Readonly<Record<string, unknown>>): unknown[] =>
    [...settings.rules.filter((id) => last.inputs.rules.includes(id)), 'births'].map(
      (id) => all[id],
    );
  const edited = {
    seed: settings.seed !== last.inputs.seed,
    rules: !same(settings.rules, last.inputs.rules),
    options: !same(
      options({ ...settings.options, births: settings.births }),
      options(last.inputs.options),
    ),
  };
  const isNew = ({ id }: Entry, kind: 'factions' | 'places' | 'people'): boolean =>
    Object.hasOwn(world[kind], id) && !Object.hasOwn(last.world[kind], id);
  const newcomers = (['factions', 'places', 'people'] as const).flatMap((kind) =>
    campaign[kind].filter(
      (entry) => entry.since <= last.turn && !isBornId(entry.id) && isNew(entry, kind),
    ),
  );
  const amendments = amendmentsBetween(
    last.inputs.written,
    writtenAfter(game.roster, last.world),
    last.world,
  );
  return [
    ...Object.entries(edited)
      .filter(([, changed]) => changed)
      .map(([key]) => notice(settings.locate([key]), `The change to "${key}" applies ${from}.`)),
    ...newcomers.map((entry) =>
      notice(entry.locate([]), `${entry.name} is new, and takes part ${from}.`),
    ),
    ...amendments.flatMap(({ of, id, stat }) => {
      const entry = entryIndex.get(refTo(of, id));
      const [field = ''] = stat.split('.');
      const what = `The change to the ${FIELD_WORDS[field] ?? field} of ${entry?.name}`;
      return entry ? [notice(entry.locate([field]), `${what} applies ${from}.`)] : [];
    }),
    ...campaign.factions
      .filter(
        (faction) => (lookUp(last.inputs.aims, faction.id) ?? aimsOf(faction)) !== aimsOf(faction),
      )
      .map(({ name, locate }) =>
        notice(
          locate(['goals']),
          `The change to the goals, assets or wants of ${name} applies ${from}.`,
        ),
      ),
  ];
}

/** Tells the GM what becomes of each edit made since a lock. */
export function lateEdits(chronicle: Chronicle, records: readonly TurnRecord[]): Problem[] {
  const last = records.at(-1);
  if (!last) return [];
  return [
    ...records.flatMap((record) => changedOrders(chronicle, record)),
    ...changedStats(chronicle, records),
    ...carriedForward(chronicle, last),
  ];
}
