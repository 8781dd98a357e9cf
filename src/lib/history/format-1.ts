import type { Item } from '../../rules/fields.ts';
import { ITEM_LISTS } from '../campaign/items.ts';
import { newItemId, turnOfList } from '../chronicle/identities.ts';
import { wordingOf } from '../chronicle/match-items.ts';
import { listAt, orderLabel, orderMark, splitSource } from '../chronicle/own-items.ts';
import { namedIn, opening, quotedIn } from '../chronicle/stored-items.ts';
import { markOf } from '../chronicle/texts.ts';
import type { StoredItem, StoredTurn, TurnRecord } from '../chronicle/types.ts';

type Draft = Omit<StoredItem, 'id'>;

/**
 * Format 1 has no `inputs.items`. They are made from its orders, the marks of its texts and the
 * names that it told. Outside its own file an id follows from the marks, so that all turns agree.
 */
export function fromFormat1({ record, issue }: StoredTurn): TurnRecord {
  const { turn, inputs, events } = record;
  const lists: Record<string, Draft[]> = {};
  const add = (list: string, index: number, part: Draft): void => {
    const items = (lists[list] ??= []);
    items[index] = { ...items[index], ...part, marks: { ...items[index]?.marks, ...part.marks } };
  };

  const quoted = quotedIn(issue);
  for (const [source, mark] of Object.entries(inputs.texts)) {
    const { list, index, text } = splitSource(source);
    if (text.startsWith('rewritten') || mark === markOf([])) continue;
    const words = quoted.findLast((each) => each.source === source)?.words;
    const told = lists[list]?.[index]?.told ?? (words === undefined ? words : opening(words));
    add(list, index, { marks: { [text]: mark }, told });
  }
  const { systems, ...shared } = inputs.orders;
  const blocks = Object.entries(systems).flatMap(([id, block]) =>
    Object.keys(Object(block)).map((key) => [id, key]),
  );
  for (const path of [['deeds'], ['asks'], ['adjust'], ...blocks]) {
    const orders = listAt<{ secret?: boolean; text?: string }>({ ...shared, ...systems }, path);
    for (const [index, order] of orders.entries()) {
      const told = opening(orderLabel(order));
      const marks = { order: orderMark(order) };
      add(['turns', turn, ...path].join('/'), index, { marks, told, secret: order.secret });
    }
  }
  const named = namedIn(events, issue).filter(({ list }) =>
    ITEM_LISTS.includes(list.split('/').at(-1) ?? ''),
  );
  for (const [faction, stats] of Object.entries(inputs.stats)) {
    for (const [key, stat] of Object.values(stats).flatMap((block) => Object.entries(block))) {
      for (const { name, secret } of listAt<Partial<Item>>(Object(stat), []))
        if (name && !secret) named.push({ list: `factions/${faction}/${key}`, name });
    }
  }
  for (const { list, name } of named) {
    const items = lists[list] ?? [];
    if (!items.some(({ marks }) => marks.name === name))
      add(list, items.length, { marks: { name }, told: opening(name) });
  }

  const items = Object.entries(lists).map(([list, drafts]) => {
    const twins = new Map<string, number>();
    const identified = Array.from(drafts, (draft = { marks: {} }) => {
      const seed = turnOfList(list) ? list : wordingOf(draft);
      twins.set(seed, (twins.get(seed) ?? 0) + 1);
      return { ...draft, id: newItemId(seed, twins.get(seed)) };
    });
    return [list, identified];
  });
  return { ...record, inputs: { ...inputs, items: Object.fromEntries(items) } };
}
