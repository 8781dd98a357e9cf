import { compareText, type Issue } from '../../view/index.ts';
import { activeIn, type Month } from '../month.ts';
import { STRONG, verbatim, WEAK, words } from '../words/facts.ts';
import { Typesetter } from '../words/typesetter.ts';
import { Wear } from '../words/wear.ts';

const LEVELS: readonly (readonly [from: number, level: string])[] = [
  [1.7, 'mighty'],
  [STRONG, 'strong'],
  [0.95, 'middling'],
  [WEAK + 0.001, 'modest'],
  [-Infinity, 'weak'],
];
/** A change in strength that people would notice. */
const NOTICEABLE = 0.04;

function trendOf(now: number, before: number | undefined): string {
  if (before === undefined) return 'new';
  if (Math.abs(now - before) < NOTICEABLE) return 'steady';
  return now > before ? 'rising' : 'falling';
}

/** Empty where players see no stats, since even the order would tell them who is strongest. */
export function standings({ room, turn }: Month): Issue['standings'] {
  if (room.view.stats === 'none') return [];
  return activeIn(turn.closing)
    .sort((a, b) => b.strength - a.strength || compareText(a.ref, b.ref))
    .map(({ ref, strength }) => {
      const job = { key: `standing ${ref}`, day: turn.until, wear: new Wear() };
      const pen = room.pen(job, 'paper', {
        level: words(LEVELS.find(([from]) => strength >= from)?.[1]),
        trend: words(trendOf(strength, turn.opening.faction(ref)?.strength)),
      });
      return { faction: ref, words: new Typesetter(room.shelf).plain(pen.write('standing')) };
    });
}

export function dateline({ room, turn }: Month): string {
  const job = { key: 'dateline', day: turn.span.first, wear: new Wear() };
  return new Typesetter(room.shelf).plain(room.pen(job, 'paper', {}).write('dateline'));
}

export function ahead({ room, turn }: Month): Issue['ahead'] {
  return turn.holidaysAhead.map(({ day, name, text }) => {
    const facts = { holiday: words(name), text: verbatim(text) };
    const pen = room.pen({ key: 'ahead', day, wear: new Wear() }, 'paper', facts);
    return { day, text: new Typesetter(room.shelf).set(pen.write('ahead')) };
  });
}
