import type { Item } from '../../rules/fields.ts';
import { ENTRY_KINDS } from '../../rules/ids.ts';
import { shapeOf, shortKeyOf, type Schema } from '../campaign/loose/shape.ts';
import type { Source } from '../campaign/problems.ts';
import { objectsIn, plainProse, type Prose } from '../campaign/prose.ts';
import { entrySchemas } from '../campaign/schemas/entries.ts';
import { turnSchema } from '../campaign/schemas/turn.ts';
import type { Campaign, OwnStory, Recap, Rumor, TurnFile } from '../campaign/types.ts';
import { fingerprint } from './fingerprint.ts';
import { asProse, marksOf, mechanicsOf } from './texts.ts';

/** Its texts, by the name that each has in a story's source: `turns/2/headlines/0`. */
type Texts = Readonly<Record<string, Prose>>;

/** A deed, story, rumor, goal or the like, as the GM's files have it today. */
export interface OwnItem {
  /** As the loader read it. Its `id` is the one in the file, if there is one. */
  readonly value: {
    readonly id?: string | undefined;
    readonly secret?: boolean | undefined;
    readonly only?: readonly string[];
  };
  readonly texts: Texts;
  /** What it is known by when it has no id: a mark of each of its parts. */
  readonly marks: Readonly<Record<string, string>>;
  /** What a message calls it. */
  readonly label: string;
  readonly at: Source;
  /** The world keeps track of it whether or not a story tells it: a faction's goal, or a stat. */
  readonly inPlay?: boolean;
  /** The key that a lone text stands for. */
  readonly short: string | undefined;
}

/** The texts that belong to an item of a list with another name. */
const LIST_OF_TEXT: Readonly<Record<string, string>> = {
  headlines: 'news',
  speakers: 'rumors',
  'history-names': 'history',
  'holiday-names': 'holidays',
};

/** `turns/2/headlines/0` is the text `headlines` of the first item of `turns/2/news`. */
export function splitSource(source: string): { list: string; index: number; text: string } {
  const steps = source.split('/');
  const [text = '', index] = steps.splice(-2);
  return { list: [...steps, LIST_OF_TEXT[text] ?? text].join('/'), index: Number(index), text };
}

export interface ListShape {
  readonly path: readonly string[];
  readonly short: string | undefined;
}

/** The lists in a schema whose items can have an id. */
function listsIn(schema: Schema, path: readonly string[] = []): ListShape[] {
  const { def } = shapeOf(schema);
  if (def.type === 'object')
    return Object.entries(def.shape).flatMap(([key, field]) => listsIn(field, [...path, key]));
  const item = def.type === 'array' ? shapeOf(def.element) : null;
  const identified = item?.def.type === 'object' && 'id' in item.def.shape;
  return identified ? [{ path, short: shortKeyOf(item) }] : [];
}

export const turnLists = ({ systems }: Campaign): ListShape[] => listsIn(turnSchema(systems));

export function listAt<Value>(within: object, path: readonly (string | number)[]): Value[] {
  const list = path.reduce<unknown>((outer, key) => Object(outer)[key], within);
  return Array.isArray(list) ? list : [];
}

export const orderMark = (order: object): string => fingerprint(mechanicsOf(order));

/** Whether the GM worded any of an order. The rest of it is ids, numbers and fixed choices. */
export const hasWords = (order: object): boolean =>
  objectsIn<Record<string, unknown>>([order]).some(
    ({ text, name, role, place, status }) => text ?? name ?? role ?? (place && status),
  );

/** An order's text, or else the names in it: `netters, a flat boat`. */
export function orderLabel(order: { readonly text?: string }): string {
  const names = Object.entries(Object(order) as Record<string, Item>).flatMap(([key, value]) =>
    key !== 'id' && typeof (value?.name ?? value) === 'string' ? (value.name ?? value) : [],
  );
  return order.text ?? names.join(', ');
}

function worded(texts: Texts): Pick<OwnItem, 'texts' | 'marks' | 'label'> {
  const label = Object.values(texts).map(plainProse).find(Boolean) ?? '';
  return { texts, marks: marksOf(texts), label };
}

const rumorTexts = ({ text, speaker }: Rumor): Texts => ({
  rumors: asProse(text),
  speakers: asProse(speaker),
});

const TURN_TEXTS: Readonly<Record<string, (value: never) => Texts>> = {
  news: ({ headline, text }: OwnStory) => ({ headlines: asProse(headline), news: text }),
  recaps: ({ title, text }: Recap) => ({ titles: asProse(title), recaps: text }),
  rumors: rumorTexts,
};

function turnItems(file: TurnFile, { path, short }: ListShape): OwnItem[] {
  const key = path.join('/');
  const values = listAt<object>({ ...file, ...file.orders, ...file.orders.systems }, path);
  return values.map((value, index) => {
    const item = { value, at: file.locate([...path, index]), short };
    const texts = TURN_TEXTS[key]?.(value as never);
    if (texts) return { ...item, ...worded(texts) };
    const order = worded({ [path.at(-1) ?? '']: asProse(file.texts[`${key}/${index}`] ?? []) });
    return {
      ...item,
      ...order,
      label: orderLabel(value),
      marks: { ...order.marks, order: orderMark(value) },
    };
  });
}

/** By list: `rumors`, `turns/2/deeds`, `turns/2/SYSTEM/actions`, `factions/guild/goals`. */
export function ownItems(campaign: Campaign): Map<string, OwnItem[]> {
  const { settings, rumors, history, holidays } = campaign;
  const lists = new Map<string, OwnItem[]>();
  const addSettings = <Value extends OwnItem['value'] & { at?: Source }>(
    list: string,
    values: readonly Value[],
    textsOf: (value: Value) => Texts,
  ): void => {
    const items = values.map((value, index) => {
      const at = value.at ?? settings.locate([list, index]);
      return { value, at, short: 'text', ...worded(textsOf(value)) };
    });
    lists.set(list, items);
  };
  addSettings('rumors', rumors, rumorTexts);
  addSettings('history', history, ({ text, name }) => ({
    history: asProse(text),
    'history-names': asProse(name),
  }));
  addSettings('holidays', holidays, ({ name, text }) => ({
    'holiday-names': asProse([name]),
    holidays: asProse(text),
  }));
  for (const shape of turnLists(campaign)) {
    for (const file of campaign.turnFiles.values())
      lists.set(['turns', file.turn, ...shape.path].join('/'), turnItems(file, shape));
  }
  const schemas = entrySchemas(campaign.systems);
  for (const kind of ENTRY_KINDS) {
    // No story tells these, and they are often written as one text with commas.
    const shapes = listsIn(schemas[kind]).filter(
      ({ path }) => !['aliases', 'tags'].includes(path.join()),
    );
    for (const entry of campaign[kind]) {
      const keys = { ...entry, ...('stats' in entry && entry.stats) };
      for (const { path, short } of shapes) {
        const inPlay = kind === 'factions' && (path.length > 1 || path[0] === 'goals');
        const items = listAt<Item>(keys, path).map((value, index) => {
          const at = entry.locate([...path, index]);
          return {
            value,
            at,
            short,
            inPlay,
            texts: {},
            marks: { name: value.name },
            label: value.name,
          };
        });
        if (items.length > 0) lists.set(`${entry.ref}/${path.at(-1)}`, items);
      }
    }
  }
  return lists;
}
