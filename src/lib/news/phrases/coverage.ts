import { seededDice, type ToldOutcome } from '../../view/index.ts';
import type { Fact, Facts } from '../words/facts.ts';
import { Pen } from '../words/pen.ts';
import { Wear } from '../words/wear.ts';
import { sidesOf } from '../tone.ts';
import { includesOf, type Fault } from './proofread.ts';
import { branchesOf, type Contents, type Shelf } from './shelf.ts';

/** The parts that a story is made of. docs/phrasebooks.md explains each. */
const PARTS = new Set(
  `headline headline-again fall-headline deck kicker deed detail sequel transfer fall birth turned
  why again past stakes voice epitaph bridge terms recall did underwent tone weight rumor-true
  rumor-culprit rumor-place rumor-size rumor-false view outlook`.split(/\s+/),
);

const STAND_IN: Fact = { say: () => ['…'], agree: () => ['…'] };
const NAME_ONLY: Fact = {
  ...STAND_IN,
  fields: { known: {}, they: STAND_IN, them: STAND_IN, their: STAND_IN, the: STAND_IN },
};

/** Headlines and deeds that cannot be written of an event with nothing but its roles. */
export function wordless(shelf: Shelf, outcomes: readonly ToldOutcome[]): string[] {
  return outcomes.flatMap(({ branch, roles }) => {
    const given = Object.fromEntries(
      [...roles, 'party', 'when', 'month'].map((role) => [role, NAME_ONLY]),
    );
    const facts: Facts = {
      ...given,
      ...sidesOf(shelf.word(`${branch}.tone`), given.actor, given.target),
    };
    const pen = new Pen(shelf, { branch, facts, wear: new Wear(), dice: () => seededDice('')([]) });
    pen.chooseAngle();
    return ['headline', 'deed']
      .filter((part) => !pen.write(part))
      .map((part) => `${branch}.${part}`);
  });
}

/** Phrases that nothing would ever ask for, which are most likely misspelt. */
export function unusedKeys(
  standard: Shelf,
  shelf: Shelf,
  files: readonly Contents[],
  outcomes: readonly ToldOutcome[],
): Fault[] {
  const lines = files.flatMap(({ added, replacing }) => [...added, ...replacing]);
  const included = new Set(lines.flatMap((line) => includesOf(shelf, line)));
  const branches = new Set(
    [...standard.keys(), ...outcomes.map(({ branch }) => branch)].flatMap(branchesOf),
  );
  const firsts = new Map(lines.toReversed().map((line) => [line.key, line]));
  return [...firsts].flatMap(([key, variant]) => {
    const [, above = ''] = branchesOf(key);
    const part = key.slice(above.length + 1);
    const branch = above.replace(/\.angles\.[^.]+$/, '');
    const asked = standard.variants(key).length > 0 || (branches.has(branch) && PARTS.has(part));
    if (asked || included.has(key) || branch === 'grammar.pronouns') return [];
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
