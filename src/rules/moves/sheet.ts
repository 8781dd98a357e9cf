import { named, refTo, type Id } from '../ids.ts';
import { wordFor, type Label, type StatBlock, type StatRow } from '../sheet.ts';
import type { Context, Plan } from '../system.ts';
import type { Move, Rank, Trait } from './events.ts';
import { membershipOf, rankOf, tieIsSecret } from './members.ts';
import { FAVOR_FOR_A_RANK, MAX_LEVEL, type Moves, type MovesStats } from './types.ts';

const RESOURCE =
  'penniless, destitute, in want, getting by, solvent, well supplied, rich, very rich, rich beyond counting';
const INFLUENCE =
  'ignored, scorned, doubted, tolerated, heeded, respected, influential, commanding, obeyed everywhere';
/** A word for every two HP. */
const FOLLOWING = [
  'deserted',
  'a remnant',
  'a modest following',
  'a fair following',
  'a large following',
  'a multitude',
];
const FAVOR = [
  'unproven',
  'noticed',
  'noticed',
  'well thought of',
  'well thought of',
  'due to rise',
];
const FEWEST_BOXES = 10;
const MOST_BOXES = 20;

function titleOf(word: Move | Rank | Trait): string {
  if (word === 'attack-base') return 'Attack a Base';
  return word.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

const boxes = (count: number, marked: number): { label: string; marked: boolean }[] =>
  Array.from({ length: count }, (_, index) => ({ label: `${index + 1}`, marked: index < marked }));

function levelRow(label: string, value: number, words: string): StatRow {
  const word = wordFor(value, words.split(', '));
  return { type: 'level', label: [label], value, max: MAX_LEVEL, words: word, charted: true };
}

function followersRow(hp: number): StatRow {
  const row = { label: ['Followers'], words: wordFor(Math.ceil(hp / 2), FOLLOWING) };
  if (hp > MOST_BOXES)
    return { ...row, type: 'figures', figures: [{ label: 'HP', value: `${hp}` }] };
  return { ...row, type: 'boxes', boxes: boxes(Math.max(FEWEST_BOXES, hp), hp) };
}

function memberRows(context: Context<Moves>, faction: Id): StatRow[] {
  return context.world.members().flatMap((member) => {
    const membership = membershipOf(context, faction, member);
    if (!membership) return [];
    const rank = rankOf(context, faction, membership);
    return {
      type: 'boxes',
      label: [{ ref: refTo('people', member) }, `, ${titleOf(rank)}`],
      boxes: boxes(FAVOR_FOR_A_RANK, membership.favor),
      words: rank === 'leader' ? 'in command' : wordFor(membership.favor, FAVOR),
      personal: { member, rank: titleOf(rank) },
      gmOnly: tieIsSecret(context, faction, member),
    };
  });
}

function schemeRows({ world }: Context<Moves>, stats: MovesStats): StatRow[] {
  const ref = (id: Id): Label => [{ ref: refTo('factions', id) }];
  const lists: Record<string, Label[]> = {
    'Still to come': stats.plan.map(({ move, target }) =>
      target ? [`${titleOf(move)} against `, ...ref(target)] : [titleOf(move)],
    ),
    'Sabotaged by': stats.traps
      .filter(({ by, turn }) => world.isActive(by) && turn >= world.state.turn)
      .map(({ by, move }) => [...ref(by), ` (${titleOf(move)})`]),
    'Knows a weak spot of': stats.scouted.filter((id) => world.isActive(id)).map(ref),
  };
  return Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => ({ type: 'list', label: [label], items, gmOnly: true }));
}

export function describe(context: Context<Moves>, faction: Id): StatBlock[] {
  const stats = context.stats(faction);
  const rows = [
    levelRow('Resource', stats.resource, RESOURCE),
    levelRow('Influence', stats.influence, INFLUENCE),
    followersRow(stats.hp),
  ];
  if (stats.traits.length > 0) {
    rows.push({ type: 'list', label: ['Traits'], items: stats.traits.map((t) => [titleOf(t)]) });
  }
  if (context.world.isActive(faction)) rows.push(...schemeRows(context, stats));
  const favor = memberRows(context, faction);
  return [{ title: 'Means', rows }, ...(favor.length > 0 ? [{ title: 'Favor', rows: favor }] : [])];
}

export function plans(context: Context<Moves>, faction: Id): Plan[] {
  const { world } = context;
  if (!world.isActive(faction)) return [];
  const { plan, hp, emptied } = context.stats(faction);
  const moves = plan.map(({ move, target, day }) => ({
    what: titleOf(move) + (target ? ` against ${named('factions', target)}` : ''),
    due: day,
  }));
  const sabotages = world.active().flatMap((victim) =>
    context
      .stats(victim)
      .traps.filter(({ by, turn }) => by === faction && turn >= world.state.turn)
      .map(({ move }) => ({
        what: `Wreck the next ${titleOf(move)} of ${named('factions', victim)}`,
        due: null,
      })),
  );
  const doomed =
    hp === 0 && emptied === world.state.turn && !world.factionProfile(faction).protected;
  const due = context.calendar.spanOf(world.state.turn + 1).last;
  return [...moves, ...sabotages, ...(doomed ? [{ what: 'Find followers, or disband', due }] : [])];
}
