import type * as z from 'zod';
import type { Day } from '../calendar.ts';
import type { Subject } from '../events.ts';
import type { Item } from '../fields.ts';
import type { Id } from '../ids.ts';
import type { AGENDAS_EVENTS } from './events.ts';
import type * as schemas from './schemas.ts';

export type Kind = (typeof schemas.KINDS)[number];
export type Capability = (typeof schemas.CAPABILITIES)[number];
export type Result = (typeof schemas.RESULTS)[number];
export type Answers = z.output<typeof schemas.answersSchema>;
export type SaveOrder = z.output<typeof schemas.saveOrder>;
export type EventOrder = z.output<typeof schemas.eventOrder>;
export type Debt = z.output<typeof schemas.debtSchema> & { readonly cause?: string };

/** What a faction means to do. */
export interface Aim {
  readonly kind: Kind;
  readonly topic?: string;
  readonly target?: Id;
  readonly subject?: Subject;
  readonly place?: Id;
  /** The event that set it going. */
  readonly cause?: string;
  readonly subfaction?: boolean;
  /** Those who have joined forces with it. */
  readonly allies?: readonly Id[];
  /** It has been tried once already. */
  readonly again?: boolean;
  /** Who blocked the first try. */
  readonly obstacle?: Id;
  /** The days that it still needed when it was put off. */
  readonly daysLeft?: number;
  /** The id of the goal whose next step it is. */
  readonly goal?: string;
  /** It answers a harm, and the faction's own agenda follows it. */
  readonly counter?: boolean;
  /** It is fulfilled without a Save. */
  readonly sure?: boolean;
  /** The GM wrote it, and perhaps the four fields below. */
  readonly written?: boolean;
  readonly description?: Item;
  readonly answers?: Answers;
  readonly firm?: boolean;
  readonly secret?: boolean;
}

/** An aim on the calendar. */
export interface Action extends Aim {
  /** The event that set it. */
  readonly id: string;
  readonly due: Day;
  /** That event's turn and its position there, which order the actions of one day. */
  readonly set: readonly [turn: number, position: number];
}

/** An aim, with the policy's reason for it. */
export interface Choice {
  readonly aim: Aim;
  readonly why: string;
}

/** An action that is over, as far as policy and precedent need it. */
export interface Attempt {
  readonly key: string;
  readonly day: Day;
  readonly done: boolean;
}

/** What play adds to the stats that the GM writes. */
type InPlay = {
  readonly debts: readonly Debt[];
  /** Without one, an active faction is Idle. */
  readonly current?: Action | null;
  /** Its first action has been chosen. */
  readonly started?: boolean;
  /** An action that it has put off, to come back to. */
  readonly shelved?: Aim | null;
  /** Revenge that it still owes. */
  readonly grudge?: Aim | null;
  readonly attempts?: readonly Attempt[];
  /** How many of its advantages are gone, counted from the first. */
  readonly lost?: number;
  /** When it went off stage of its own accord. */
  readonly veiledOn?: Day | null;
};

export type AgendasStats = Omit<z.output<typeof schemas.statsSchema>, 'debts'> & InPlay;

export interface Agendas {
  stats: AgendasStats;
  options: z.output<typeof schemas.optionsSchema>;
  orders: z.output<typeof schemas.ordersSchema>;
  events: typeof AGENDAS_EVENTS;
}
