import type { OrderPath } from '../events.ts';
import type { TurnState } from '../play/turn-state.ts';
import { ordersIn } from '../telling.ts';
import { allInPlay } from './events.ts';

/** Once a turn is over, tells the GM of each order whose place or text it could not use. */
export function reportTellings(turnState: TurnState): void {
  const { file, events, complaints } = turnState;
  for (const [path, { place, text }] of ordersIn(file.systems)) {
    if (!place && !text) continue;
    const isAbout = ({ order }: { order: OrderPath | null }): boolean =>
      path.every((step, index) => order?.[index] === step);
    if (complaints.some(isAbout) && !events.some(isAbout)) continue;
    if (!allInPlay(turnState, path, { places: [place] }) || !text || events.some(isAbout)) continue;
    const message = 'This does not come to pass, so its "text" is not told. Take the text out.';
    complaints.push({ severity: 'warning', order: path, message });
  }
}
