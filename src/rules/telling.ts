import * as z from 'zod';
import type { OrderPath } from './events.ts';
import { idField, placeField } from './fields.ts';
import type { Id } from './ids.ts';
import type { TurnOrders } from './orders.ts';

/**
 * Keys for any order of a system. The system only names the order in the events that carry it out:
 * the turn places them, and the view quotes the text.
 */
export const TELLING_KEYS = {
  place: placeField.optional().describe('Where it happens.'),
  text: z.string().optional().describe('How the news should tell it.'),
  secret: z.boolean().optional().describe('It makes no news.'),
  id: idField,
};

export interface Telling {
  readonly place?: Id | undefined;
  readonly text?: string | undefined;
  readonly secret?: boolean | undefined;
}

/** The system's order that an event names, if it names one. */
export function tellingAt({ systems }: TurnOrders, order: OrderPath | null): Telling {
  return Object(order?.reduce<unknown>((outer, key) => Object(outer)[key], systems));
}

/** The items of every list in some blocks of orders, each with its path. */
export function ordersIn(blocks: object): [OrderPath, Telling][] {
  const within = (value: unknown, path: OrderPath): [OrderPath, Telling][] =>
    Array.isArray(value)
      ? value.map((item, index) => [[...path, index], Object(item)])
      : Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
          within(inner, [...path, key]),
        );
  return within(blocks, []);
}
