import type { Noun } from '../../view/index.ts';
import type { Newsroom } from '../newsroom.ts';
import { number } from '../words/facts.ts';
import type { Pen } from '../words/pen.ts';
import type { Wear } from '../words/wear.ts';
import type { Bundle } from './layout.ts';
import type { Report } from './report.ts';

/** With fewer blows than this, the heavier one makes the story. */
const FEWEST_BLOWS = 3;
/** An outcome that the phrasebook weighs at this much settles something. */
const SETTLING = 3;

/** A pen for summing up a month of one feud, unless one of its events stands out from the rest. */
export function summaryPen(room: Newsroom, bundle: Bundle, wear: Wear): Pen | null {
  const standsOut = ({ filed: { event, branch, tone, feud } }: Report): boolean =>
    !feud ||
    tone === 'yield' ||
    event.major ||
    event.text !== null ||
    [event.fallen, event.born, event.transfers].some(({ length }) => length > 0) ||
    Number(room.shelf.word(`${branch}.weight`)) >= SETTLING;
  const [first] = bundle;
  if (!first || bundle.length < FEWEST_BLOWS || bundle.some(standsOut)) return null;

  const { key, actor, target, after } = first.filed.event;
  // A blow that lands counts for more than one that is warded off.
  const score = (side: Noun | null): number =>
    bundle
      .filter(({ filed }) => filed.winner?.key === side?.key)
      .reduce((total, { filed }) => total + (filed.tone === 'win' ? 2 : 1), 0);
  const margin = score(actor) - score(target);
  const [winner, loser] =
    Math.abs(margin) < 2 ? [] : margin > 0 ? [actor, target] : [target, actor];
  const entryIndex = room.cast(key, after);
  return room.pen({ ...first.job, wear }, 'feud', {
    actor: entryIndex.name(actor),
    target: entryIndex.name(target),
    winner: entryIndex.name(winner),
    loser: entryIndex.name(loser),
    count: number(room.shelf, bundle.length),
  });
}
