import { sum } from '../dice.ts';
import { signed } from '../english.ts';
import type { OrderPath } from '../events.ts';
import { named, PARTY, refTo, type Id } from '../ids.ts';
import type { Context, Scene, Turn } from '../system.ts';
import { isSpending, type Ask } from './ask-order.ts';
import {
  askDice,
  askOdds,
  askTarget,
  contactTarget,
  judgeAsk,
  REACTION_BONUS,
  reactionFor,
  reactionModifier,
  type Reaction,
  type Verdict,
} from './odds.ts';
import { canDeal, earn, ownReputation, speakerFor, standingWith, type Holder } from './standing.ts';
import type { Reputation } from './types.ts';

/** The party before a faction. */
export interface Hearing {
  readonly turn: Turn<Reputation>;
  readonly scene: Scene<Reputation>;
  readonly faction: Id;
  readonly speaker: Holder;
}

export function react(
  { turn, scene, faction, speaker }: Hearing,
  chosen: Reaction | undefined,
  given: readonly number[] | undefined,
): Reaction {
  const { reputation, through } = standingWith(scene, faction, speaker);
  const ally = through ? `, ${through.bonus} of it through ${named('factions', through.ally)}` : '';
  scene.because(`Reputation is ${reputation}${ally}.`);
  scene.setFaction(faction, { met: true });
  const modifier = reactionModifier(reputation);
  const call = { for: 'reaction', sides: 6, count: 2, modifier, given };
  const roll = (): Reaction =>
    reactionFor(scene.roll(turn.dice(faction, 'reaction'), call), reputation);
  const rolled = chosen && given ? roll() : undefined;
  const reaction = chosen ?? roll();
  scene.because(`The reaction is ${chosen !== rolled ? 'taken to be ' : ''}${reaction}.`);
  return reaction;
}

function makesContact({ turn, scene, faction, speaker }: Hearing, { contactDie }: Ask): boolean {
  const target = contactTarget(standingWith(scene, faction, speaker).reputation);
  scene.because(`Contact is hard: it takes ${target} or less on a d20.`);
  const call = { for: 'contact', sides: 20, given: contactDie ? [contactDie] : [] };
  return sum(scene.roll(turn.dice(faction, 'contact'), call)) <= target;
}

export function modifiersOf(
  context: Context<Reputation>,
  ask: Ask,
  goodwill: number,
): [what: string, value: number][] {
  return Object.entries({
    ...(ask.using && { [ask.using]: context.stats(ask.of)[ask.using] }),
    reaction: goodwill,
    circumstances: ask.modifier ?? 0,
  }).filter(([, value]) => value !== 0);
}

function rollAsk({ turn, scene, faction, speaker }: Hearing, ask: Ask, goodwill: number): Verdict {
  const parts = modifiersOf(scene, ask, goodwill);
  const { reputation } = standingWith(scene, faction, speaker);
  const modifier = sum(parts.map(([, value]) => value));
  const terms = { ...scene.options, scale: ask.scale, tag: ask.tag, modifier, reputation };
  if (ask.tag) scene.because(`A tag ${ask.tag}.`);
  for (const [part, value] of parts) scene.because(`${signed(value)} for ${part}.`);
  const chance = Math.round(askOdds(terms).success * 100);
  scene.because(`It takes ${askTarget(terms)} or less on ${askDice(terms)}d10: ${chance}%.`);
  const call = { for: 'ask', sides: 10, count: askDice(terms), given: ask.dice };
  const faces = scene.roll(turn.dice(faction, 'ask'), call);
  const rolled = judgeAsk(faces, terms);
  const verdict = ask.outcome ?? rolled;
  if (ask.outcome && (!ask.dice || verdict !== rolled)) scene.because('The GM chose the outcome.');
  if (verdict === 'fumbled') earn(scene, faction, [speaker], -ask.scale);
  return verdict;
}

/** False if the price is too high, and the ask must be rolled after all. */
function pay({ turn, scene, faction, speaker }: Hearing, ask: Ask, order: OrderPath): boolean {
  const cost = ask.cost ?? ask.scale;
  const purse = ownReputation(scene, faction, speaker);
  if (cost > purse) {
    const message = `This ask costs ${cost} reputation with ${named('factions', faction)}, and there is only ${purse} to spend, so it is rolled instead.`;
    turn.complain(order, message);
    return false;
  }
  scene.because(`It is paid for with ${cost} reputation.`);
  scene.setFaction(faction, { met: true });
  earn(scene, faction, [speaker], -cost);
  return true;
}

export function playAsk(turn: Turn<Reputation>, ask: Ask, order: OrderPath): void {
  const { of: faction, by, secret } = ask;
  if (!canDeal(turn, order, [faction], by)) return;
  const speaker = speakerFor(turn, faction, by);
  const member = speaker === PARTY ? (by ?? null) : speaker;
  const owner = refTo('factions', faction);
  const subject = { name: ask.for, secret, owner, list: 'asks', index: 0 };
  const roles = { target: faction, member, subject, topic: ask.using ?? null, order, secret };
  turn.play('ask', roles, (scene) => {
    const hearing = { turn, scene, faction, speaker };
    // An ask that the GM has rolled or settled must have got a hearing.
    const heard = Boolean(ask.dice ?? ask.outcome);
    if (!(ask.contact ?? (heard || scene.world.isPresent(faction)))) return 'unreached';
    if (isSpending(ask) && pay(hearing, ask, order)) {
      if (ask.loan !== undefined) {
        const loan = { worth: ask.loan, member, event: scene.id, subject };
        scene.set(faction, { loans: [...scene.stats(faction).loans, loan] });
      }
      return 'spent';
    }
    const met = heard || Boolean(ask.reaction ?? ask.reactionDice);
    const searches = ask.contact === 'hard' && (!met || ask.contactDie);
    if (searches && !makesContact(hearing, ask) && !met) return 'unreached';
    const assumed = heard && !ask.reactionDice ? 'neutral' : undefined;
    const goodwill = REACTION_BONUS[react(hearing, ask.reaction ?? assumed, ask.reactionDice)];
    if (goodwill === null && !ask.outcome) return 'rebuffed';
    return rollAsk(hearing, ask, goodwill ?? 0);
  });
}
