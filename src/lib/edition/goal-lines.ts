// Goals in words, which the site and the handouts both set.
import { midSentence, upperFirst } from '../../rules/english.ts';
import type { GoalClock, Named, Text } from '../view/dossier-types.ts';
import type { ReportedGoal } from '../view/report.ts';
import { filled, secretIf } from './text.ts';
import type { Edition, FactionPage, TimelineItem } from './types.ts';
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
  'not begun': ['No headway', 0],
  begun: ['Begun', 0.25],
  'well along': ['Well along', 0.625],
  'last step': ['One step from done', 0.875],
} as const;

export function nameText({ ref, name, secret }: Named, cased = midSentence): Text {
  return secretIf(secret, ref ? { type: 'mention', ref, text: cased(name) } : cased(name));
}

export function goalText(wording: Wording, goal: Pick<GoalClock, 'text' | 'kind' | 'aim'>): Text {
  const { text, kind, aim } = goal;
  if (text !== null || !aim) return [text ?? ''];
  const word: Word =
    kind === 'take' ? 'take {name}' : kind === 'win' ? 'win over {name}' : 'humble {name}';
  return filled(say(wording, word), { name: nameText(aim) });
}

export function opening([first, ...rest]: Text): Text {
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
