import { groupWords, listWords, numberWords } from '../change-words.ts';
import { signed, upperFirst } from '../english.ts';
import type { Item } from '../fields.ts';
import { named, refTo, type Id } from '../ids.ts';
import type { Label, StatBlock, StatRow } from '../sheet.ts';
import type { Context, Plan } from '../system.ts';
import { conflictsOf } from './conflicts.ts';
import { bonusOf, ladderWord, LOWEST_RANK, SKILLS } from './skills.ts';
import type { Stunt, Use } from './skills.ts';
import { SEVERITIES, type Advantage, type Consequence, type FateStats } from './stats.ts';
import { boxesOf } from './stress.ts';
import { lastTurnOf } from './tactics.ts';
import type { Fate } from './types.ts';

const PURPOSE: Readonly<Record<Use, string>> = {
  overcome: ' to overcome',
  advantage: ' to create an advantage',
  attack: ' to attack',
  defend: ' to defend',
};
const TROUBLE = {
  scandal: ['Mired in scandal', 'Living down a scandal'],
  desertion: ['Losing its people', 'Winning its people back'],
  debt: ['Deep in debt', 'Paying off its debts'],
  discord: ['Quarreling within', 'Patching up its quarrels'],
} as const;
const ALLEGIANCE = { allegiant: 'Inclined to help the party', controlled: 'Run by the party' };

const ref = (faction: Id): Label[number] => ({ ref: refTo('factions', faction) });

function listRow(label: string, items: readonly Label[], gmOnly = false): StatRow[] {
  return items.length > 0 ? [{ type: 'list', label: [label], items, gmOnly }] : [];
}

function skillsRow({ skills }: FateStats): StatRow {
  const ranked = SKILLS.toSorted((a, b) => skills[b] - skills[a]);
  const ranks = new Set(ranked.map((skill) => skills[skill]).filter((rank) => rank > LOWEST_RANK));
  const rungs = [...ranks].map((rank) => {
    const names = ranked.filter((skill) => skills[skill] === rank).map(upperFirst);
    return `${ladderWord(rank)} ${names.join(', ')}`;
  });
  return {
    type: 'figures',
    label: ['Skills'],
    figures: ranked.map((skill) => ({ label: upperFirst(skill), value: signed(skills[skill]) })),
    words: rungs.join('; ') || 'None stands out',
  };
}

/** Without figures, so that it suits players who get no numbers. */
function stuntLabel(stunt: Stunt, withFigures: boolean): Label {
  const { name, secret, text, skill, action, replaces, heals } = stunt;
  const purpose = action ? PURPOSE[action] : '';
  const bonus = withFigures ? `${signed(bonusOf(stunt))} to` : 'better at';
  const effects = [
    skill && replaces && `${upperFirst(skill)} in place of ${upperFirst(replaces)}${purpose}`,
    skill && bonusOf(stunt) > 0 && `${bonus} ${upperFirst(skill)}${purpose}`,
    heals && 'heals its own consequences',
  ].filter(Boolean);
  return [
    { name, secret },
    ...(effects.length > 0 ? [` (${effects.join('; ')})`] : []),
    ...(text ? [': ', { name: text, secret }] : []),
  ];
}

function stressRow(stats: FateStats): StatRow {
  const boxes = boxesOf(stats).map((box) => ({
    label: String(box),
    marked: stats.marked.includes(box),
  }));
  const share = stats.marked.length / stats.stress;
  const words =
    share === 0 ? 'steady' : share < 0.5 ? 'shaken' : share < 1 ? 'strained' : 'reeling';
  return { type: 'boxes', label: ['Stress'], boxes, words };
}

function woundLabel({ name, trouble, wait }: Consequence): Label {
  return [name && !name.secret ? name : TROUBLE[trouble][wait === null ? 0 : 1]];
}

function consequencesRow({ consequences, suffered }: FateStats): StatRow {
  const slots = SEVERITIES.flatMap((severity) => {
    const wounds = suffered.filter((wound) => wound.severity === severity).map(woundLabel);
    return consequences
      .filter((slot) => slot === severity)
      .map((_, index) => ({ label: upperFirst(severity), text: wounds[index] ?? null }));
  });
  return { type: 'slots', label: ['Consequences'], slots };
}

function advantageLabel({ skill, name, against, invokes }: Advantage): Label {
  return [
    name ?? (skill ? `Made with ${upperFirst(skill)}` : 'A boost'),
    ...(against ? [', against ', ref(against)] : []),
    ...(skill ? [` (free invokes: ${invokes})`] : []),
  ];
}

function partyRows({ allegiance, points, refresh, banked }: FateStats): StatRow[] {
  const figures = [
    { label: 'In hand', value: String(points) },
    ...(allegiance === 'controlled' ? [{ label: 'Refresh', value: String(refresh) }] : []),
  ];
  const gmOnly = allegiance !== 'controlled';
  const rows: (StatRow | false)[] = [
    allegiance !== 'hostile' && {
      type: 'text',
      label: ['Allegiance'],
      text: [ALLEGIANCE[allegiance]],
    },
    (!gmOnly || points > 0) && { type: 'figures', label: ['Fate points'], figures, gmOnly },
    banked > 0 && {
      type: 'figures',
      label: ['Skill raises'],
      figures: [{ label: 'Banked', value: String(banked) }],
      gmOnly,
    },
  ];
  return rows.filter((row) => row !== false);
}

export function describe(context: Context<Fate>, faction: Id): StatBlock[] {
  const stats = context.stats(faction);
  const { aspects, stunts, advantages, suffered } = stats;
  const known = stunts.filter(({ secret }) => !secret).map((stunt) => stuntLabel(stunt, false));
  const unusual = stunts
    .filter((stunt) => stunt.secret || ![0, 2].includes(bonusOf(stunt)))
    .map((stunt) => stuntLabel(stunt, true));
  const wordings = suffered.flatMap(({ name }) => (name?.secret ? [[name]] : []));
  const conflicts = conflictsOf(context, faction).map(({ foe, pool }) => [
    ref(foe),
    ` (your fate points: ${pool})`,
  ]);
  const character = [
    ...listRow(
      'Aspects',
      aspects.map((aspect) => [aspect]),
    ),
    skillsRow(stats),
    ...listRow('Stunts', known),
    ...listRow('Stunts, for the GM', unusual, true),
  ];
  const condition = [
    stressRow(stats),
    ...(stats.consequences.length > 0 ? [consequencesRow(stats)] : []),
    ...listRow('Consequences, for the GM', wordings, true),
    ...partyRows(stats),
    ...listRow('Advantages', advantages.map(advantageLabel), true),
    ...listRow('In conflict with', conflicts, true),
  ];
  return [
    { title: 'Character', rows: character },
    { title: 'Condition', rows: condition },
  ];
}

export function plans(context: Context<Fate>, faction: Id): Plan[] {
  if (!context.world.isActive(faction)) return [];
  const conflicts = conflictsOf(context, faction);
  const holds = context
    .stats(faction)
    .advantages.flatMap(({ skill, against, invokes }) => (skill && invokes ? (against ?? []) : []))
    .filter((id) => !conflicts.some(({ foe }) => foe === id));
  return [
    ...conflicts.map((conflict) => ({
      what: `Fight out its conflict with ${named('factions', conflict.foe)}`,
      due: context.calendar.spanOf(
        Math.max(context.world.state.turn + 1, lastTurnOf(context, faction, conflict)),
      ).last,
    })),
    ...[...new Set(holds)].map((id) => ({
      what: `Use its hold over ${named('factions', id)}`,
      due: null,
    })),
  ];
}

const quoted = ({ name }: Item): string => `“${name}”`;

export const CHANGE_WORDS = {
  skills: groupWords((skill) => `${upperFirst(skill)} skill`),
  stress: numberWords('Stress boxes'),
  points: numberWords('Fate points'),
  banked: numberWords('Skill raises banked'),
  aspects: listWords('new aspect:', 'lost aspect:', quoted),
  stunts: listWords('new stunt:', 'lost stunt:', quoted),
  marked: listWords('marked stress box', 'cleared stress box', String),
  suffered: listWords(
    'new consequence:',
    'healed consequence:',
    ({ severity, trouble }: Consequence) => `${severity} (${trouble})`,
  ),
};
