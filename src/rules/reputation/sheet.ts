import { signed } from '../english.ts';
import { named, PARTY, refTo, type Id } from '../ids.ts';
import { wordFor, type Label, type StatBlock, type StatRow } from '../sheet.ts';
import type { Context, Plan } from '../system.ts';
import { CHARACTERISTICS, MAX_REPUTATION } from './ask-order.ts';
import { askOdds, reactionModifier, SCALES } from './odds.ts';
import {
  capOn,
  hasRenounced,
  holdersOf,
  speakerFor,
  standingWith,
  tiesLeft,
  type Holder,
} from './standing.ts';
import { MAX_CHARACTERISTIC, type Reputation, type ReputationStats } from './types.ts';

const NAMES = { force: 'Force', cunning: 'Cunning', wealth: 'Wealth' };
const REACTION_NAMES = {
  hostile: 'Hostile',
  negative: 'Negative',
  neutral: 'Neutral',
  positive: 'Positive',
  friendly: 'Friendly',
};
/** By reaction modifier, from −3. */
const REGARD = ['hated', 'distrusted', 'doubted', 'given a hearing', 'liked', 'trusted', 'honored'];
/** For −4, below average, average, above it, and +4. */
const ABILITY = {
  force: ['defenseless', 'poorly armed', 'able to fight', 'well armed', 'fearsome'],
  cunning: ['guileless', 'ill informed', 'fairly shrewd', 'cunning', 'all but all-knowing'],
  wealth: ['penniless', 'poor', 'of fair means', 'wealthy', 'vastly rich'],
};

const OUT_OF_REACH: StatRow = {
  type: 'text',
  label: ['Asks'],
  text: ['Nobody can be found to ask.'],
};

const nameOf = (faction: Id): Label => [{ ref: refTo('factions', faction) }];
const whose = (holder: Holder): Label =>
  holder === PARTY ? [] : [{ ref: refTo('people', holder) }];

/** A chance short of certain never reads as 0% or 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  return `${Math.min(99, Math.round(chance * 100))}%`;
}

function trackRow(context: Context<Reputation>, faction: Id, holder: Holder): StatRow {
  const { reputation: value } = standingWith(context, faction, holder);
  const regard = wordFor(reactionModifier(value), REGARD, -3);
  return {
    type: 'track',
    personal: { member: holder },
    label: holder === PARTY ? ['Reputation'] : whose(holder),
    min: Math.min(3, value),
    max: Math.max(18, value),
    value,
    words: hasRenounced(context, faction, holder) ? 'ties renounced' : regard,
  };
}

function figuresRow(stats: ReputationStats, reputation: number): StatRow {
  const figures = CHARACTERISTICS.map((key) => ({ label: NAMES[key], value: signed(stats[key]) }));
  const words = CHARACTERISTICS.map((key) => {
    const step = Math.sign(stats[key]) * (Math.abs(stats[key]) === MAX_CHARACTERISTIC ? 2 : 1);
    return wordFor(step, ABILITY[key], -2);
  });
  return {
    type: 'figures',
    label: ['Means'],
    figures: [...figures, { label: 'Reaction', value: signed(reactionModifier(reputation)) }],
    words: words.join(', '),
  };
}

/** The odds by the faction's best characteristic, after a neutral reaction. */
function oddsRow(stats: ReputationStats, reputation: number, fumble: 'ones' | 'tens'): StatRow {
  const best = CHARACTERISTICS.reduce((a, b) => (stats[b] >= stats[a] ? b : a));
  const odds = SCALES.map((_, index) =>
    askOdds({ scale: index + 1, modifier: stats[best], reputation, fumble }),
  );
  return {
    type: 'table',
    label: ['Odds'],
    columns: [`Ask, by ${NAMES[best]}`, ...SCALES],
    rows: [
      ['Dice', ...odds.map(({ dice }) => `${dice}d10`)],
      ['Chance', ...odds.map(({ success }) => percent(success))],
    ],
  };
}

function calculatorRow(stats: ReputationStats, reputation: number, fumble: string): StatRow {
  const scales = SCALES.map((label, index) => ({ value: `${index + 1}`, label }));
  const means = CHARACTERISTICS.map((key) => ({
    value: `${stats[key]}`,
    label: NAMES[key],
    note: signed(stats[key]),
  }));
  const reactions = Object.entries(REACTION_NAMES).map(([value, label]) => ({ value, label }));
  const tags = Object.entries({ '': 'None', helps: 'One helps', hinders: 'One hinders' });
  return {
    type: 'calculator',
    calculator: 'ask',
    label: ['Work out an ask'],
    fields: [
      { name: 'scale', label: 'Scale', value: '1', options: scales },
      {
        name: 'using',
        label: 'Drawing on',
        value: '',
        options: [{ value: '', label: 'None' }, ...means],
      },
      { name: 'reaction', label: 'Reaction', value: 'neutral', options: reactions },
      {
        name: 'tag',
        label: 'Tag',
        value: '',
        options: tags.map(([value, label]) => ({ value, label })),
      },
      {
        name: 'reputation',
        label: 'Reputation',
        value: `${reputation}`,
        min: 0,
        max: MAX_REPUTATION,
      },
      { name: 'circumstances', label: 'Circumstances', value: '0', min: -8, max: 8 },
    ],
    fixed: { fumble },
    rolls: [
      { name: 'reaction', label: 'Roll the reaction' },
      { name: 'ask', label: 'Roll the ask' },
    ],
    texts: {
      odds: 'It takes {target} or less on {dice}d10. A fumble: {fumble}.',
      asked: 'Rolled {dice} against {target}: {outcome}',
      reacted: 'Rolled {dice}, and {modifier} makes {total}: {outcome}',
      unheard: 'They will not hear it.',
      granted: 'Granted',
      refused: 'Refused',
      fumbled: 'Fumbled',
      ...REACTION_NAMES,
    },
  };
}

/** What lies behind the figure is for the GM to tell, or keep. */
function noteRows(context: Context<Reputation>, faction: Id, holder: Holder): StatRow[] {
  const { through } = standingWith(context, faction, holder);
  const cap = capOn(context, faction, holder);
  const ties = tiesLeft(context, faction, holder).flatMap((id, index) => [
    index === 0 ? ', without renouncing ' : ' and ',
    ...nameOf(id),
  ]);
  const notes: [string, Label | null][] = [
    ['Good word', through && [`${signed(through.bonus)} through `, ...nameOf(through.ally)]],
    ['Cap', cap === null ? null : [`${cap}`, ...ties]],
  ];
  const suffix = holder === PARTY ? [] : [' for ', ...whose(holder)];
  return notes.flatMap(([label, text]) =>
    text ? { type: 'text', label: [label, ...suffix], text, gmOnly: true } : [],
  );
}

export function describe(context: Context<Reputation>, faction: Id): StatBlock[] {
  const stats = context.stats(faction);
  const { fumble } = context.options;
  const holders = holdersOf(context);
  const { reputation } = standingWith(context, faction, speakerFor(context, faction));
  const rows: StatRow[] = [
    ...holders.map((holder) => trackRow(context, faction, holder)),
    figuresRow(stats, reputation),
    ...(context.world.faction(faction).status === 'veiled'
      ? [OUT_OF_REACH]
      : [oddsRow(stats, reputation, fumble), calculatorRow(stats, reputation, fumble)]),
    ...holders.flatMap((holder) => noteRows(context, faction, holder)),
  ];
  return [{ title: 'Standing with the Party', rows }];
}

export function plans(context: Context<Reputation>, faction: Id): Plan[] {
  if (context.world.faction(faction).status === 'fallen') return [];
  const { loans, unproven } = context.stats(faction);
  const who = (member: Id | null): string => (member ? named('people', member) : 'the party');
  return [
    ...loans.map(({ member, worth, subject }) => ({
      what: `Awaits a mission worth ${worth} reputation from ${who(member)}, for a loan`,
      subject,
      due: null,
    })),
    ...unproven.map(({ member, worth }) => ({
      what: `Awaits proof of information worth ${worth} reputation from ${who(member)}`,
      due: null,
    })),
  ];
}
