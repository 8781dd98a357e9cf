import type { ToldOutcome } from '../../view/index.ts';
import { settingOf, sidesOf } from '../events/tone.ts';
import type { Fact, Facts } from '../words/facts.ts';
import { Writer } from '../words/writer.ts';
import { includesOf, type Fault } from './proofread.ts';
import { branchesOf, type PhraseChanges, type PhraseIndex } from './phrase-index.ts';

/** The parts that a story is made of. docs/phrasebooks.md explains each. */
const PARTS = new Set(
  `headline fall-headline deck kicker deed follow after detail sequel transfer fall birth turned rivalry gains
  stands left ruin aim retry deadline stakes upshot unsettled began broken why origin past reminder voice epitaph bridge terms did underwent tone weight ceiling
  rumor-true rumor-culprit rumor-place rumor-size rumor-false view outlook greeting warning`.split(
    /\s+/,
  ),
);

const STAND_IN: Fact = { say: () => ['…'], agree: () => ['…'] };
const WAYS_TO_SAY = Object.fromEntries(
  'they them their he him his the at'.split(' ').map((field) => [field, STAND_IN]),
);
const NAME_ONLY: Fact = {
  ...STAND_IN,
  fields: { known: {}, ...WAYS_TO_SAY, head: { ...STAND_IN, fields: WAYS_TO_SAY } },
};

/** Headlines and deeds that cannot be written of an event with nothing but its roles. */
export function wordless(phrases: PhraseIndex, outcomes: readonly ToldOutcome[]): string[] {
  return outcomes.flatMap(({ branch, roles }) => {
    const named = [...roles.filter((role) => role !== 'topic'), 'party', 'when', 'month'];
    const given = Object.fromEntries(named.map((role) => [role, NAME_ONLY]));
    const goal = { ...STAND_IN, fields: { kind: { is: 'other' }, named: {}, champion: NAME_ONLY } };
    const facts: Facts = {
      ...given,
      chief: given.actor,
      rival: given.target,
      fight: {},
      settled: {},
      ...(branch.startsWith('plot.') && { goal }),
      ...sidesOf(settingOf(phrases, branch, 'tone'), given.actor, given.target),
    };
    const branches = [...branchesOf(branch), ...phrases.anglesOf(branch)];
    const writer = new Writer(phrases, { branches, facts, seed: '', round: 0 });
    return ['headline', 'deed']
      .filter((part) => !writer.write(part))
      .map((part) => `${branch}.${part}`);
  });
}

/** Phrases that nothing would ever ask for, which are most likely misspelt. */
export function unusedKeys(
  standard: PhraseIndex,
  phrases: PhraseIndex,
  files: readonly PhraseChanges[],
  outcomes: readonly ToldOutcome[],
): Fault[] {
  const lines = files.flatMap(({ added, replacing }) => [...added, ...replacing]);
  const included = new Set(lines.flatMap((line) => includesOf(phrases, line)));
  const branches = new Set(
    [...standard.keys(), ...outcomes.map(({ branch }) => branch)].flatMap(branchesOf),
  );
  const firsts = new Map(lines.toReversed().map((line) => [line.key, line]));
  return [...firsts].flatMap(([key, variant]) => {
    const [, above = ''] = branchesOf(key);
    const part = key.slice(above.length + 1);
    const branch = above.replace(/\.angles\.[^.]+$/, '').replace(/^hidden\.\w+\.?/, '') || 'story';
    const asked = standard.variants(key).length > 0 || (branches.has(branch) && PARTS.has(part));
    if (
      asked ||
      included.has(key) ||
      /^(scenes|aims\.sorts)\./.test(key) ||
      branch === 'grammar.pronouns'
    )
      return [];
    const parent = branchesOf(key).find((each) => branches.has(each));
    const choices = [...branches]
      .filter((each) => branchesOf(each)[1] === parent)
      .map((each) => each.split('.').at(-1));
    const advice =
      parent && choices.length > 0
        ? ` Under "${parent}" there are: ${choices.sort().join(', ')}.`
        : '';
    return {
      variant,
      message: `No story asks for "${key}", so it will never be printed.${advice}`,
    };
  });
}
