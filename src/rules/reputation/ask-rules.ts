import type { AskChances, AskRules } from '../asks.ts';
import { sum } from '../dice.ts';
import type { GameEvent } from '../events.ts';
import type { Context } from '../system.ts';
import { isSpending, type Ask } from './ask-order.ts';
import { modifiersOf } from './ask.ts';
import { askDice, askOdds, askTarget, contactTarget, REACTION_BONUS } from './odds.ts';
import { reactionFor, REACTIONS, reactionOf, type Reaction } from './odds.ts';
import { ownReputation, speakerFor, standingWith } from './standing.ts';
import type { Reputation } from './types.ts';

const D6 = [1, 2, 3, 4, 5, 6];

/** Equally likely reactions. Dice from the table leave fewer, as they do in play. */
function possibleReactions({ reaction, reactionDice, dice }: Ask, reputation: number): Reaction[] {
  if (reaction ?? (dice && !reactionDice)) return [reaction ?? 'neutral'];
  const [first, second] = [0, 1].map((die) => reactionDice?.slice(die, die + 1) ?? []);
  const faces = (given: readonly number[] = []): readonly number[] => (given[0] ? given : D6);
  return faces(first).flatMap((a) => faces(second).map((b) => reactionFor([a, b], reputation)));
}

function chances(context: Context<Reputation>, ask: Ask): AskChances {
  const { of: faction, scale, tag } = ask;
  const speaker = speakerFor(context, faction, ask.by);
  const { reputation } = standingWith(context, faction, speaker);
  const possible = possibleReactions(ask, reputation);
  const share = (reaction: Reaction): number =>
    possible.filter((each) => each === reaction).length / possible.length;
  const heard = REACTIONS.flatMap((reaction) => {
    const goodwill = REACTION_BONUS[reaction];
    if (goodwill === null) return [];
    const modifier = sum(modifiersOf(context, ask, goodwill).map(([, value]) => value));
    const terms = { ...context.options, scale, tag, modifier, reputation };
    return { reaction, target: askTarget(terms), chance: askOdds(terms).success };
  });
  const found = Number(Boolean(ask.contact ?? ask.dice ?? context.world.isPresent(faction)));
  const searches = ask.contact === 'hard' && !(ask.reaction ?? ask.reactionDice ?? ask.dice);
  const contact = searches && !isSpending(ask) ? contactTarget(reputation) / 20 : found;
  const rolled = sum(heard.map(({ reaction, chance }) => share(reaction) * chance));
  return {
    standing: reputation,
    contact,
    hearing: sum(heard.map(({ reaction }) => share(reaction))),
    dice: `${askDice(ask)}d10`,
    heard,
    granted: contact * (isSpending(ask) ? 1 : rolled),
    price: ask.cost ?? scale,
    purse: ownReputation(context, faction, speaker),
  };
}

function settled({ outcome, rolls }: GameEvent): Record<string, unknown> {
  if (outcome === 'spent') return {};
  const [contact, reaction, ask] = ['contact', 'reaction', 'ask'].map((name) =>
    rolls.find((roll) => roll.for === name),
  );
  if (outcome === 'unreached') return { contact: false, contactDie: undefined };
  return {
    ...(contact && { contactDie: contact.faces[0] }),
    ...(reaction && {
      reactionDice: reaction.faces,
      reaction: reactionOf(sum(reaction.faces) + (reaction.modifier ?? 0)),
    }),
    ...(ask && { dice: ask.faces, outcome }),
  };
}

export const asking: AskRules<Context<Reputation>> = {
  list: 'asks',
  chances: (context, ask) => chances(context, ask as Ask),
  settled,
};
