import { wordFor } from '../sheet.ts';

export const SKILLS = [
  'bureaucracy',
  'contacts',
  'deceive',
  'education',
  'investigate',
  'provoke',
  'rapport',
  'resources',
  'technology',
  'will',
] as const;
export type Skill = (typeof SKILLS)[number];
export type Skills = Readonly<Record<Skill, number>>;

export const LOWEST_RANK = 4;
export const HIGHEST_RANK = 10;

/** The four things that a roll can be for. */
export const USES = ['overcome', 'advantage', 'attack', 'defend'] as const;
export type Use = (typeof USES)[number];

export interface Stunt {
  readonly name: string;
  readonly secret: boolean;
  readonly text?: string | undefined;
  readonly skill?: Skill | undefined;
  readonly action?: Use | undefined;
  readonly bonus?: number | undefined;
  readonly replaces?: Skill | undefined;
  readonly heals?: boolean | undefined;
}

interface Skilled {
  readonly skills: Skills;
  readonly stunts: readonly Stunt[];
}

interface Rating {
  /** The skill that is rolled, after any swap. */
  readonly skill: Skill;
  readonly rank: number;
  /** From stunts. */
  readonly bonus: number;
}

const LADDER = [
  'Great',
  'Superb',
  'Fantastic',
  'Epic',
  'Legendary',
  'Astronomical',
  'Unparalleled',
];

export const ladderWord = (rank: number): string => wordFor(rank, LADDER, LOWEST_RANK);
export const totalOf = ({ rank, bonus }: Rating): number => rank + bonus;

/** What a stunt adds to its skill: 2, unless it says otherwise or does something else. */
export function bonusOf({ skill, bonus, replaces }: Stunt): number {
  return bonus ?? (skill && !replaces ? 2 : 0);
}

/** The best that a faction can roll where `asked` is called for. */
export function ratingOf({ skills, stunts }: Skilled, asked: Skill, use: Use): Rating {
  const fitting = stunts.filter(({ action = use }) => action === use);
  const rate = (skill: Skill): Rating => ({
    skill,
    rank: skills[skill],
    bonus: fitting
      .filter((stunt) => stunt.skill === skill && (stunt.replaces ?? asked) === asked)
      .reduce((total, stunt) => total + bonusOf(stunt), 0),
  });
  let best = rate(asked);
  for (const { skill, replaces } of fitting) {
    if (skill && replaces === asked && totalOf(rate(skill)) > totalOf(best)) best = rate(skill);
  }
  return best;
}

/** How many skills have nothing under them in the columns, which start at +5. */
function overhang(skills: Skills): number {
  const counts = new Array<number>(HIGHEST_RANK + 1).fill(0);
  for (const rank of Object.values(skills)) counts[rank] = (counts[rank] ?? 0) + 1;
  let loose = 0;
  for (let rank = LOWEST_RANK + 2; rank <= HIGHEST_RANK; rank++) {
    loose += Math.max(0, (counts[rank] ?? 0) - (counts[rank - 1] ?? 0));
  }
  return loose;
}

/** The skills after some raises, or null if those would pass +10 or unsettle the columns. */
export function raised(skills: Skills, raises: readonly Skill[]): Skills | null {
  const after = { ...skills };
  for (const skill of raises) after[skill]++;
  const capped = raises.some((skill) => after[skill] > HIGHEST_RANK);
  return capped || overhang(after) > overhang(skills) ? null : after;
}
