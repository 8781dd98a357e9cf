import type { GameEvent, OrderPath } from '../events.ts';
import { compareText, named, PARTY, refTo, type Id } from '../ids.ts';
import type { Scene, Turn } from '../system.ts';
import type { RewardedDeed } from './ask-order.ts';
import { react } from './ask.ts';
import { canDeal, capOn, earn, holdersOf, speakerFor } from './standing.ts';
import type { Promised, Reputation } from './types.ts';

type Orders = Reputation['orders'];
type Obey<List extends keyof Orders> = (
  turn: Turn<Reputation>,
  given: Orders[List][number],
  order: OrderPath,
) => void;

function reward(
  scene: Scene<Reputation>,
  faction: Id,
  by: Id | null | undefined,
  worth: number,
): void {
  scene.setFaction(faction, { met: true });
  earn(scene, faction, holdersOf(scene, by), worth);
}

const without = (list: readonly Promised[], settled: Promised): Promised[] =>
  list.filter((each) => each !== settled);

const mission: Obey<'missions'> = (turn, given, order) => {
  const { faction, by, reputation, failed, secret } = given;
  const { loans } = turn.stats(faction);
  const loan = reputation === undefined ? loans[given.which - 1] : undefined;
  if (reputation === undefined && !loan) {
    const message = `${named('factions', faction)} has no such loan for this mission to settle. Say what it earns with "reputation".`;
    return turn.complain(order, message);
  }
  const member = by ?? loan?.member;
  const roles = { target: faction, member, subject: loan?.subject, cause: loan?.event };
  turn.play('mission', { ...roles, order, secret }, (scene) => {
    if (loan) scene.set(faction, { loans: without(loans, loan) });
    reward(scene, faction, member, failed ? 0 : (reputation ?? loan?.worth ?? 0));
    if (failed) return 'failed';
    scene.assign({ gained: [faction] });
    return 'done';
  });
};

const goods: Obey<'goods'> = (turn, { faction, by, what, reputation, secret }, order) => {
  const owner = refTo('factions', faction);
  const subject = { name: what, secret, owner, list: 'goods', index: 0 };
  const roles = { target: faction, gained: [faction], member: by, subject, order, secret };
  turn.play('goods', roles, (scene) => {
    reward(scene, faction, by, reputation);
    return 'delivered';
  });
};

const information: Obey<'information'> = (turn, { faction, by, reputation, believed }, order) => {
  turn.play('information', { target: faction, member: by, order }, (scene) => {
    reward(scene, faction, by, believed ? reputation : 0);
    if (believed) return 'believed';
    const told = { worth: reputation, member: by ?? null, event: scene.id, subject: null };
    scene.set(faction, { unproven: [...scene.stats(faction).unproven, told] });
    return 'doubted';
  });
};

const proof: Obey<'proof'> = (turn, { faction, which, believed }, order) => {
  const { unproven } = turn.stats(faction);
  const told = unproven[which - 1];
  if (!told) {
    const message = `${named('factions', faction)} has no such information waiting for proof, so this item does nothing.`;
    return turn.complain(order, message);
  }
  const roles = { target: faction, member: told.member, cause: told.event, order };
  turn.play('information', roles, (scene) => {
    scene.set(faction, { unproven: without(unproven, told) });
    if (believed) reward(scene, faction, told.member, told.worth);
    return believed ? 'believed' : 'disproved';
  });
};

const renounce: Obey<'renounce'> = (turn, { faction, by, cost, secret }, order) => {
  const who = by && turn.options.track === 'character' ? by : PARTY;
  const roles = { target: faction, harmed: [faction], member: by, order, secret };
  turn.play('renounce', roles, (scene) => {
    const capped = (): Id[] => scene.world.factions((_, id) => capOn(scene, id, who) !== null);
    const before = capped();
    const renouncedBy = [...new Set([...scene.stats(faction).renouncedBy, who])].sort();
    scene.set(faction, { renouncedBy });
    reward(scene, faction, by, -cost);
    const after = capped();
    for (const id of before.filter((each) => !after.includes(each))) {
      scene.because(`That lifts the cap on reputation with ${named('factions', id)}.`);
    }
    return 'renounced';
  });
};

const connection: Obey<'connections'> = (turn, { faction, ally, bonus = null, known }, order) => {
  if (ally === faction) return turn.complain(order, 'A faction is not its own ally.', 'error');
  if (!canDeal(turn, order, [ally])) return;
  if (known && bonus === null && turn.world.attitude(faction, ally) !== 'friendly') {
    const message = `${named('factions', faction)} is not friendly to ${named('factions', ally)} on this day, so this adds nothing yet. Give a "bonus" to make it count anyway.`;
    turn.complain(order, message);
  }
  turn.play('connection', { target: faction, others: [ally], order }, (scene) => {
    const knows = scene.stats(faction).knows.filter((each) => each.ally !== ally);
    if (known) knows.push({ ally, bonus });
    scene.set(faction, { knows: knows.sort((a, b) => compareText(a.ally, b.ally)) });
    return known ? 'known' : 'lost';
  });
};

const reaction: Obey<'reactions'> = (turn, { faction, by, dice, outcome }, order) => {
  turn.play('reaction', { target: faction, member: by, order }, (scene) => {
    const speaker = speakerFor(scene, faction, by);
    scene.assign({ topic: react({ turn, scene, faction, speaker }, outcome, dice) });
    return 'rolled';
  });
};

const cap: Obey<'caps'> = (turn, given, order) => {
  turn.play('cap', { target: given.faction, order }, (scene) => {
    scene.set(given.faction, { cap: given.cap ?? null, renounce: given.renounce });
    return 'set';
  });
};

function queue<List extends keyof Orders>(
  turn: Turn<Reputation>,
  list: List,
  obey: Obey<List>,
): void {
  turn.orders[list].forEach((given, index) => {
    const order = ['reputation', list, index];
    turn.on(given.date ?? turn.span.first, () => {
      const by = 'by' in given ? given.by : undefined;
      if (canDeal(turn, order, [given.faction], by)) obey(turn, given, order);
    });
  });
}

/** Within a day, limits move before anything is earned. */
export function queueDealings(turn: Turn<Reputation>): void {
  queue(turn, 'caps', cap);
  queue(turn, 'renounce', renounce);
  queue(turn, 'connections', connection);
  queue(turn, 'missions', mission);
  queue(turn, 'goods', goods);
  queue(turn, 'information', information);
  queue(turn, 'proof', proof);
  queue(turn, 'reactions', reaction);
}

/** A deed's reputation goes to the faction that it helped, or else is lost with the one it hurt. */
export function answerDeed(turn: Turn<Reputation>, event: GameEvent): void {
  const deed: RewardedDeed | undefined = turn.file.deeds[Number(event.order?.[1])];
  const faction = deed?.for ?? deed?.against;
  if (!deed?.reputation || !faction) return;
  const worth = deed.for ? deed.reputation : -Math.abs(deed.reputation);
  const roles = { target: faction, member: deed.by, cause: event.id, secret: deed.secret };
  turn.play('regard', roles, (scene) => {
    const moved = earn(scene, faction, holdersOf(scene, deed.by), worth);
    return worth < 0 ? 'lowered' : moved ? 'raised' : 'capped';
  });
}
