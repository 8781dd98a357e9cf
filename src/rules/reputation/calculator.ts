import { percent, type Calculator, type Values } from '../calculator.ts';
import { signed } from '../english.ts';
import {
  askDice,
  askOdds,
  askTarget,
  judgeAsk,
  REACTION_BONUS,
  reactionFor,
  reactionModifier,
} from './odds.ts';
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
    if (name === 'ask') {
      const target = askTarget(terms);
      const sum = `${terms.reputation} ${signed(target - terms.reputation).replace(/\d/, ' $&')}`;
      const slots = { target: target === terms.reputation ? `${target}` : `${target} (${sum})` };
      return { faces, text: 'asked', slots, outcome: judgeAsk(faces, terms) };
    }
    const reaction = reactionFor(faces, terms.reputation);
    const modifier = reactionModifier(terms.reputation);
    const total = faces.reduce((sum, face) => sum + face, modifier);
    const slots = { modifier: signed(modifier), total: `${total}`.replace('-', '−') };
    return { faces, text: 'reacted', slots, outcome: reaction, values: { reaction } };
  },
};
