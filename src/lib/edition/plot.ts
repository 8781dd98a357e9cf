// Goals and feuds in words, which the site and the handouts both set.
import { midSentence, upperFirst } from '../../rules/english.ts';
import type { EntryRef } from '../../rules/ids.ts';
import type { GoalClock, Named, Text } from '../view/dossier-types.ts';
import type { OpenFeud } from '../view/open-feuds.ts';
import type { ReportedGoal, ReportedTurningPoint } from '../view/report.ts';
import { pageOf } from './lookup.ts';
import { filled, secretIf } from './text.ts';
import type { Edition, FactionPage, Month, PersonPage, TimelineItem } from './types.ts';
import { say, type Word } from './words/say.ts';

type Wording = Pick<Edition, 'words'>;

/** What to draw beside a goal. A `share` has no steps to count. */
export type Dial =
  | { readonly type: 'steps'; readonly filled: number; readonly clock: number }
  | { readonly type: 'share'; readonly share: number }
  | { readonly type: 'achieved' | 'failed' | 'plain' };

/** A goal, ready to set. */
export interface GoalLine {
  readonly dial: Dial;
  readonly name: Text;
  /** The one in hand. */
  readonly pursued: boolean;
  /** How it stands, in a few words. It says all that the dial does. */
  readonly state: string;
  /** Further lines, for the GM. */
  readonly notes: readonly Text[];
}

const PROGRESS = {
  'not begun': ['Not begun', 0],
  begun: ['Begun', 0.25],
  'well along': ['Well along', 0.625],
  'last step': ['One step from done', 0.875],
} as const;

const TURNING_TYPES = {
  fall: 'Fall',
  death: 'Death',
  climax: 'Climax',
  capture: 'Capture',
  casualty: 'Casualty',
  conquest: 'Conquest',
} as const;

function nameText({ ref, name, secret }: Named, cased = midSentence): Text {
  return secretIf(secret, ref ? { type: 'mention', ref, text: cased(name) } : cased(name));
}

function goalText(wording: Wording, goal: Pick<GoalClock, 'text' | 'kind' | 'aim'>): Text {
  const { text, kind, aim } = goal;
  if (text !== null || !aim) return [text ?? ''];
  const word: Word =
    kind === 'take' ? 'take {name}' : kind === 'win' ? 'win over {name}' : 'humble {name}';
  return filled(say(wording, word), { name: nameText(aim) });
}

function opening([first, ...rest]: Text): Text {
  return first === undefined
    ? []
    : [typeof first === 'string' ? upperFirst(first) : first, ...rest];
}

function dialOf({ status, steps, progress }: GoalClock): Dial {
  if (status !== 'open') return { type: status };
  if (steps) return { type: 'steps', ...steps };
  return progress ? { type: 'share', share: PROGRESS[progress][1] } : { type: 'plain' };
}

function stateOf(wording: Wording, goal: GoalClock): string {
  const { status, standing, pursued, steps, progress, nextStep, due, ended } = goal;
  if (status !== 'open') {
    const word = status === 'achieved' ? 'Achieved {date}' : 'Failed {date}';
    return say(wording, standing ? 'Lost {date}' : word, { date: ended?.text ?? '' });
  }
  if (standing) return say(wording, 'To be kept');
  const far = steps
    ? say(wording, '{filled} of {clock} steps', steps)
    : !due && progress && say(wording, PROGRESS[progress][0]);
  return [
    !pursued && progress === 'not begun' && !steps ? say(wording, 'Waiting its turn') : far,
    nextStep && say(wording, 'Next: {step}', { step: nextStep }),
    due && say(wording, 'Last step on {date}', { date: due.text }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function goalLine(wording: Wording, goal: GoalClock): GoalLine {
  return {
    dial: dialOf(goal),
    name: secretIf(goal.secret, ...opening(goalText(wording, goal))),
    pursued: goal.pursued,
    state: stateOf(wording, goal),
    notes: [],
  };
}

/** The goal in hand, the other open ones, and then those that have ended, the latest first. */
export function goalLinesOf(wording: Wording, { clocks }: FactionPage): GoalLine[] {
  const open = clocks.filter(({ status }) => status === 'open');
  return [
    ...open.toSorted((a, b) => Number(b.pursued) - Number(a.pursued)),
    ...clocks
      .filter(({ status }) => status !== 'open')
      .sort((a, b) => (b.ended?.day ?? 0) - (a.ended?.day ?? 0)),
  ].map((goal) => goalLine(wording, goal));
}

/** For the GM: with how it was read, and what its last step will do. */
export function reportedGoalLine(wording: Wording, goal: ReportedGoal): GoalLine {
  const { name, status, standing, filled, clock, reading, lastStep, wantsThen, when } = goal;
  const line = goalLine(wording, {
    ...goal,
    ...{ text: name, kind: 'other', aim: null, progress: null, due: when, ended: when },
    steps: status === 'open' && !standing ? { filled, clock } : null,
  });
  const effects = lastStep?.effects.join(' ');
  const file = wantsThen && [wantsThen.at.file, wantsThen.at.line].filter(Boolean).join(':');
  const ask = 'Give this goal a “then” ({file}), or Hearsay decides what it changes.';
  const notes: Text[] = [
    reading && reading !== name ? [say(wording, 'Read as: {reading}', { reading })] : [],
    effects ? [say(wording, 'If it succeeds: {effects}', { effects })] : [],
    file ? [{ type: 'strong', children: [say(wording, ask, { file })] }] : [],
    wantsThen?.example ? [{ type: 'code', value: wantsThen.example }] : [],
  ];
  return { ...line, notes: notes.filter((note) => note.length > 0) };
}

/** For the timeline. The goals that fall with their faction are left to the news of the fall. */
export function endedGoals(wording: Wording, factions: readonly FactionPage[]): TimelineItem[] {
  return factions.flatMap(({ ref, name, clocks, fell }) =>
    clocks.flatMap((goal): TimelineItem[] => {
      const { status, ended, secret } = goal;
      if (!ended || (status === 'failed' && ended.day === fell?.day)) return [];
      const word: Word =
        status === 'achieved'
          ? '{faction} set out to {goal}, and succeeded'
          : '{faction} set out to {goal}, and failed';
      const text = filled(say(wording, word), {
        faction: [{ type: 'mention', ref, text: name }],
        goal: goalText(wording, goal),
      });
      return [{ when: ended, type: 'goal', text, article: null, secret }];
    }),
  );
}

/** The open feuds in which an entry is a side or the stake. */
export function feudsOver({ feuds }: Edition, ref: EntryRef): OpenFeud[] {
  return feuds.filter(
    ({ sides, stake }) =>
      sides.some((side) => side.ref === ref) ||
      (stake?.type === 'entry' && stake.entry.ref === ref),
  );
}

function stakeText(wording: Wording, stake: NonNullable<OpenFeud['stake']>): Text {
  if (stake.type === 'entry') return nameText(stake.entry);
  if (stake.type === 'words') return secretIf(stake.secret, stake.text);
  return filled(say(wording, 'the aim of {faction} to {goal}'), {
    faction: nameText(stake.faction),
    goal: goalText(wording, stake),
  });
}

export function feudLine(wording: Wording, feud: OpenFeud): { name: Text; state: Text } {
  const { sides, stake, since, ahead, secret } = feud;
  const parts = [
    stake ? filled(say(wording, 'Over {stake}'), { stake: stakeText(wording, stake) }) : [],
    [say(wording, 'since {date}', { date: `${since.month} ${since.year}` })],
    ahead ? filled(say(wording, 'Ahead: {faction}'), { faction: [midSentence(ahead.name)] }) : [],
  ].filter((part) => part.length > 0);
  const name = filled(say(wording, '{one} against {other}'), {
    one: nameText(sides[0], upperFirst),
    other: nameText(sides[1]),
  });
  return {
    name: secretIf(secret, ...name),
    state: parts.flatMap((part, index) => [...(index ? [' · '] : []), ...opening(part)]),
  };
}

export const turningTypes = (wording: Wording, { types }: ReportedTurningPoint): string[] =>
  types.map((type) => say(wording, TURNING_TYPES[type]));

/** Those of the month after this one, while players have not reached it. */
export function turningPointsAfter({ months }: Edition, { turn }: Month): ReportedTurningPoint[] {
  const next = months.find((month) => month.turn === turn + 1 && month.state === 'ahead');
  return [...(next?.report?.turningPoints ?? [])];
}

/** All that players have not reached, the soonest first. */
export function turningPointsToCome({ months }: Edition): ReportedTurningPoint[] {
  return months.flatMap(
    ({ state, report }) =>
      report?.turningPoints.filter(({ toCome }) => toCome || state === 'ahead') ?? [],
  );
}

/** Those whom a faction holds captive. */
export function captivesOf({ people }: Edition, { ref }: FactionPage): Named[] {
  return people
    .filter(({ status, captor }) => status === 'captive' && captor?.ref === ref)
    .map(({ ref, name, secrecy }) => ({ ref, name, secret: secrecy !== 'public' }));
}

const FATES = {
  missing: 'Missing',
  captive: 'Captive',
  wounded: 'Wounded',
  deposed: 'Deposed',
  retired: 'Retired',
  dead: 'Dead',
} as const;

/** What has become of a person, unless they go about their business. */
export function fateOf(wording: Wording, { status }: PersonPage): string | null {
  return status === 'active' ? null : say(wording, FATES[status]);
}

/** "(captive)", to follow a person's name in a list. Empty for anyone and anything else. */
export function fateBeside(edition: Edition, { ref }: Named): string {
  const words = ref?.startsWith('people/') && fateOf(edition, pageOf<PersonPage>(edition, ref));
  return words ? `(${words.toLowerCase()})` : '';
}
