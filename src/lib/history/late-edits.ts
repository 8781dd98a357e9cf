import { same } from '../../rules/changes.ts';
import { isBornId, lookUp, refTo } from '../../rules/ids.ts';
import type { Stats } from '../../rules/world.ts';
import type { Problem, Source } from '../campaign/problems.ts';
import type { Campaign, Entry } from '../campaign/types.ts';
import type { IdentifiedItem } from '../chronicle/identities.ts';
import { listAt, turnLists, type ListShape } from '../chronicle/own-items.ts';
import { isCutDown, mechanicsOf } from '../chronicle/texts.ts';
import { aimsOf, ordersOf, startingStats } from '../chronicle/record.ts';
import type { Chronicle, TurnRecord } from '../chronicle/types.ts';
import { amendmentsBetween, writtenAfter } from '../chronicle/written-state.ts';
import { unsureItems } from './item-ids.ts';

/** Whether two values play alike. A name that is reworded as a secret, or cut down, only hides. */
function playAlike(then: unknown, now: unknown): boolean {
  if (typeof then === 'string' && typeof now === 'string') return isCutDown(then, now);
  if (typeof then !== 'object' || typeof now !== 'object') return false;
  const [before, after] = [Object(then), Object(now)];
  return Object.keys({ ...before, ...after }).every(
    (key) =>
      mechanicsOf({ [key]: before[key] }) === mechanicsOf({ [key]: after[key] }) ||
      (key === 'name' && after.secret) ||
      playAlike(before[key], after[key]),
  );
}

const doesNothing = (turn: number, what: string): string =>
  `Turn ${turn} is locked, so ${what} does nothing. Put it in an open turn's file instead, or run "hearsay unlock --from ${turn}".`;

/** Changes to the orders that have no identity, such as vetoes and rolls. */
function changedOrders(
  { campaign, game }: Chronicle,
  { turn, inputs }: TurnRecord,
  lists: readonly ListShape[],
): Problem[] {
  const systems = game.systems.filter(({ id }) => inputs.rules.includes(id));
  const [now, then] = [ordersOf(campaign, turn, systems), inputs.orders].map(
    ({ reroll, veto, systems: blocks }): Record<string, unknown> => ({ reroll, veto, ...blocks }),
  );
  const mechanics = (orders: Record<string, unknown> = {}, key: string): string => {
    const items = lists.flatMap(({ path: [first, list] }) =>
      first === key && list ? [[list, []]] : [],
    );
    return mechanicsOf({ ...Object(orders[key]), ...Object.fromEntries(items) });
  };
  return Object.keys(now ?? {})
    .filter((key) => !lists.some(({ path }) => path.join() === key))
    .filter((key) => mechanics(now, key) !== mechanics(then, key))
    .map((key) => ({
      ...locateIn(campaign, turn, [key]),
      severity: 'warning',
      message: doesNothing(turn, `the change to its "${key}"`),
    }));
}

const locateIn = (campaign: Campaign, turn: number, path: readonly string[]): Source =>
  campaign.turnFiles.get(turn)?.locate(path) ?? { file: `turns/${turn}.yaml` };

const TEXT_ADDED = 'giving this item a "text"';

/** The edit to an item that its locked turn cannot follow, if there is one. */
function idleEdit(
  { then, marks, value, texts }: IdentifiedItem,
  list: string,
  played: unknown,
): string | null {
  // A recap is no news, so it can be written at any time.
  if (list === 'recaps') return null;
  if (marks.order) {
    if (!playAlike(played, value)) return `the change to its "${list}"`;
    // The locked story has no place for words that it never quoted.
    const added = Object.keys(texts).some((text) => marks[text] && then && !then.marks[text]);
    return added && !value.secret ? TEXT_ADDED : null;
  }
  if (value.secret || value.only?.length) return null;
  if (then?.confidence) return 'giving this item to the whole table';
  if (!then) return `the change to its "${list}"`;
  return then.secret ? 'taking "secret" off this item' : null;
}

function changedItems(
  { campaign, identities }: Chronicle,
  { turn, inputs }: TurnRecord,
  lists: readonly ListShape[],
): Problem[] {
  return lists.flatMap(({ path }) => {
    const list = ['turns', turn, ...path].join('/');
    const orders = listAt({ ...inputs.orders, ...inputs.orders.systems }, path);
    const played = new Map(inputs.items[list]?.map(({ id }, index) => [id, orders[index]]));
    const edited = identities.itemsIn(list).flatMap((item) => {
      const edit = idleEdit(item, path.join(': '), played.get(item.id));
      const message =
        edit === TEXT_ADDED
          ? `Turn ${turn} is locked, so ${edit} does nothing. To reword its story, put your words under "rewrite", or run "hearsay unlock --from ${turn}".`
          : edit && doesNothing(turn, edit);
      return message ? { ...item.at, message } : [];
    });
    const deleted = identities.missingFrom(list).flatMap((item) => {
      const { secret } = identities.fateOf(list, item);
      if (!item.told || (secret && !item.marks.order)) return [];
      const hide = secret
        ? ''
        : ` To hide it, put it back with "id: ${item.id}" and "secret: true".`;
      const message = `Turn ${turn} is locked, so it keeps "${item.told}", which is gone from its "${path.join(': ')}".${hide} To play the turn without it, run "hearsay unlock --from ${turn}".`;
      return { ...locateIn(campaign, turn, path), message };
    });
    return [...edited, ...deleted].map((problem): Problem => ({ ...problem, severity: 'warning' }));
  });
}

function changedStats({ campaign, game }: Chronicle, records: readonly TurnRecord[]): Problem[] {
  return campaign.factions
    .filter(({ id }) => !isBornId(id))
    .flatMap((faction) =>
      Object.entries(startingStats(faction, game.systems)).flatMap(([system, now]) => {
        const statsIn = (record?: TurnRecord): Stats | undefined =>
          record && lookUp(record.inputs.stats, faction.id)?.[system];
        return Object.entries(statsIn(records.find(statsIn)) ?? {})
          .filter(([stat, value]) => stat in now && !playAlike([value], [now[stat]]))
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
    options:
      (last.inputs.options.clocks ?? settings.clocks) !== settings.clocks ||
      !same(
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
      // A place's status is the GM's word alone, which shows at once.
      return entry && field !== 'condition'
        ? [notice(entry.locate([field]), `${what} applies ${from}.`)]
        : [];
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
  const lists = turnLists(chronicle.campaign);
  return [
    ...records.flatMap((record) => changedOrders(chronicle, record, lists)),
    ...records.flatMap((record) => changedItems(chronicle, record, lists)),
    ...unsureItems(chronicle.identities),
    ...changedStats(chronicle, records),
    ...carriedForward(chronicle, last),
  ];
}
