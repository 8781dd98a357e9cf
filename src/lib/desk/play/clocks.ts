import type { Day } from '../../../rules/calendar.ts';
import { dialShapes, type DialShape } from '../../art/dial.ts';
import { curl } from '../../art/quotes.ts';
import { pageOf, type EntryRef, type ReportedGoal } from '../../edition/index.ts';
import { monthNumbered } from '../../edition/lookup.ts';
import type { Values } from '../forms/field.ts';
import type { Snapshot } from '../snapshot.ts';
import { turnValues } from './turn-edits.ts';

const DIAL_SIDE = 24;

/** A faction's goal in hand. */
export interface Clock extends Pick<ReportedGoal, 'name' | 'secret' | 'filled' | 'clock'> {
  readonly faction: EntryRef;
  readonly factionName: string;
  readonly next: string | null;
  readonly dial: readonly DialShape[];
  /** How a turn file refers to the faction. */
  readonly reference: string;
}

export const isTickOf = (item: Values, faction: string, date: string): boolean =>
  item['faction'] === faction &&
  item['date'] === date &&
  Object.keys(item).every((key) => ['faction', 'clock', 'date'].includes(key));

/** The clocks as a turn's report has them, and as any ticks on `day` have set them since. */
export function clocksOf(snapshot: Snapshot, turn: number, day: Day): Clock[] {
  const { edition, checked } = snapshot.sound();
  const { calendar } = checked.chronicle.campaign;
  const { goals = [], asOf } = monthNumbered(edition, turn).report ?? {};
  const { adjust = [] } =
    asOf && day > asOf.day ? turnValues(snapshot.forms, calendar.turnOf(day)) : {};
  return goals
    .filter(({ pursued, standing, status }) => pursued && !standing && status === 'open')
    .map(({ faction, name, secret, clock, nextStep, ...goal }) => {
      const page = pageOf(edition, faction);
      const reference = snapshot.forms?.reference(page) ?? page.id;
      const tick = adjust.findLast((item) => isTickOf(item, reference, calendar.format(day)));
      const filled = Math.min(clock, Number(tick?.['clock'] ?? goal.filled));
      return {
        ...{ faction, reference, secret, filled, clock },
        factionName: curl(page.name),
        name: curl(name),
        next: filled === goal.filled && nextStep ? curl(nextStep) : null,
        dial: dialShapes({ type: 'steps', filled, clock }, DIAL_SIDE),
      };
    });
}
