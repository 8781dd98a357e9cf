import { percent, type Calculator, type Values } from '../calculator.ts';
import { askDice, askOdds, askTarget, judgeAsk, REACTION_BONUS, reactionFor } from './odds.ts';
import type { AskTerms, Reaction } from './odds.ts';

const whole = (value = ''): number => Math.trunc(Number(value));

function termsOf(values: Values): AskTerms {
  const goodwill = REACTION_BONUS[values.reaction as Reaction] ?? 0;
  return {
    scale: whole(values.scale),
    modifier: whole(values.using) + whole(values.circumstances) + goodwill,
    reputation: whole(values.reputation),
    tag: (values.tag || undefined) as AskTerms['tag'],
    fumble: values.fumble as AskTerms['fumble'],
  };
}

export const askCalculator: Calculator = {
  odds(values) {
    if (REACTION_BONUS[values.reaction as Reaction] === null)
      return { chance: 0, text: 'unheard', slots: {}, closed: ['ask'] };
    const terms = termsOf(values);
    const { success, fumble, dice } = askOdds(terms);
    const slots = { target: `${askTarget(terms)}`, dice: `${dice}`, fumble: percent(fumble) };
    return { chance: success, text: 'odds', slots };
  },

  roll(name, values, throwDice) {
    const terms = termsOf(values);
    const faces = name === 'ask' ? throwDice(askDice(terms), 10) : throwDice(2, 6);
    if (name === 'ask') return { faces, outcome: judgeAsk(faces, terms) };
    const reaction = reactionFor(faces, terms.reputation);
    return { faces, outcome: reaction, values: { reaction } };
  },
};
