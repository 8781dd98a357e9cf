import {
  compareText,
  type KnownEvent,
  type Noun,
  type Remembered,
  type View,
} from '../view/index.ts';
import { markOf, type Shelf } from './phrases/shelf.ts';
import { isClash, sidesOf } from './tone.ts';
import type { Clipping } from './words/typesetter.ts';
import { Wear } from './words/wear.ts';

/** An event, with what the paper knows of those before it. */
export interface Filed {
  readonly event: KnownEvent;
  /** `intrigue.usurp.won` */
  readonly branch: string;
  /** Where its words come from: its own branch, unless one side is hidden. */
  readonly wording: string;
  readonly tone: string;
  readonly winner: Noun | null;
  readonly loser: Noun | null;
  /** Names the two sides of a clash, in either order. */
  readonly feud: string | null;
  readonly cause: Filed | undefined;
  /** The clash before this one between the same two. */
  readonly last: Filed | undefined;
  /** This year, and counting this one: events of its kind with the same actor and target. */
  readonly count: number;
  /** This year, and counting this one: clashes between the two. */
  readonly bouts: number;
  /** Clashes in a row between the two that this winner has won. */
  readonly streak: number;
  /** How much it changed. */
  readonly weight: number;
}

/** The wording of an event whose two sides go by the same cover. */
export const STRANGERS = 'hidden.both';

/** The paper prints it for all to read. */
export const isPublic = ({ notice, gossipOnly }: KnownEvent): boolean =>
  !gossipOnly && (notice === 'story' || notice === 'brief');

export const pairOf = (a: Noun, b: Noun): string => [a.key, b.key].sort(compareText).join(' ');

export function sharesAName(a: KnownEvent, b: KnownEvent): boolean {
  const keys = ({ actor, target, person, others }: KnownEvent): string[] =>
    [actor, target, person, ...others].flatMap((noun) => noun?.key ?? []);
  return keys(a).some((key) => keys(b).includes(key));
}

/**
 * Nobody sees the barns and councils of a hidden faction, so what befalls one is told as it looks
 * from outside, unless the outcome has lines of its own for that.
 */
function wordingOf(shelf: Shelf, event: KnownEvent, branch: string, tone: string): string {
  const { actor, target, fallen, born, transfers } = event;
  if (actor?.masked && actor.key === target?.key) return STRANGERS;
  const side = target?.masked ? 'target' : actor?.masked && !isClash(tone) ? 'actor' : null;
  const plain = [fallen, born, transfers].some(({ length }) => length > 0) || event.text;
  if (!side || plain || !actor || event.member || event.system === 'world') return branch;
  const provided = [branch, ...shelf.anglesOf(branch)]
    .flatMap((each) => shelf.variants(`${each}.deed`))
    .flatMap(({ template }) => template.conditions)
    .some(({ path, negated }) => !negated && path.join('.') === `${side}.masked`);
  return provided ? branch : `hidden.${side}.${branch}`;
}

function weigh(event: KnownEvent): number {
  const swing = event.swings.reduce((total, { by }) => total + Math.abs(by), 0);
  const obscure = event.actor?.masked && !event.target;
  return (
    (event.notice === 'story' && !obscure ? 2 : 0.5) +
    10 * event.fallen.length +
    4 * Math.min(2, event.transfers.length) +
    4 * event.born.length +
    4 * Math.min(1, swing) +
    0.5 * Math.min(2, event.turned.length) +
    (event.major ? 5 : 0) +
    (event.text || event.rewritten ? 2 : 0)
  );
}

/** The paper's memory of the months so far. */
export class Archive {
  readonly wear = new Wear();
  private readonly view: View;
  private readonly shelf: Shelf;
  private readonly events = new Map<string, Filed>();
  private readonly clippings = new Map<string, Clipping>();
  private readonly lastClashes = new Map<string, Filed>();
  private readonly tallies = new Map<string, number>();

  constructor(view: View, shelf: Shelf) {
    this.view = view;
    this.shelf = shelf;
  }

  /** Events must come in the order in which they happened. */
  file(event: KnownEvent): Filed {
    const { actor, target, system, kind, outcome } = event;
    const branch = `${system}.${kind}.${outcome}`;
    const tone = this.shelf.word(`${branch}.tone`);
    const { winner = null, loser = null } = sidesOf(tone, actor, target);
    const printed = isPublic(event);
    const feud =
      isClash(tone) && actor && target && actor.key !== target.key ? pairOf(actor, target) : null;
    const last = feud ? this.lastClashes.get(feud) : undefined;
    const { year } = this.view.calendar.dateOf(event.day);
    const tally = (what: string): number => {
      const count = (this.tallies.get(`${year} ${what}`) ?? 0) + 1;
      if (printed) this.tallies.set(`${year} ${what}`, count);
      return count;
    };
    const filed: Filed = {
      event,
      branch,
      wording: wordingOf(this.shelf, event, branch, tone),
      tone,
      winner,
      loser,
      feud,
      cause: this.events.get(event.cause ?? ''),
      last,
      count: tally(`${system} ${kind} ${actor?.key} ${target?.key}`),
      bouts: feud ? tally(feud) : 0,
      streak: winner && last?.winner?.key === winner.key ? last.streak + 1 : 1,
      weight: weigh(event) + (Number(this.shelf.word(`${branch}.weight`)) || 0),
    };
    if (printed) this.events.set(event.key, filed);
    if (printed && feud) this.lastClashes.set(feud, filed);
    return filed;
  }

  /** Notes where a month's events were told, so that stories can link to them. */
  clip(turn: number, stories: Remembered['stories']): void {
    for (const story of stories.filter((each) => each.channel === 'crier' && !each.private)) {
      for (const key of story.events) {
        if (!this.clippings.has(key)) this.clippings.set(key, { turn, story: story.id });
      }
    }
  }

  clippingOf(event: string): Clipping | undefined {
    return this.clippings.get(event);
  }

  spend(marks: readonly string[]): void {
    for (const mark of marks) this.wear.use(mark);
  }

  /** The incident that an event was told as, so that it is recalled as the same one. */
  angleOf({ event, wording }: Filed): string | null {
    if (event.rewritten) return null;
    const angles = this.shelf.anglesOf(wording);
    return angles.find((angle) => this.wear.lastUse(angleMark(event, angle)) > 0) ?? null;
  }
}

export const angleMark = (event: KnownEvent, angle: string): string =>
  markOf(`${event.key} ${angle}`);
