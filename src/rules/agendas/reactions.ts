import type { Day } from '../calendar.ts';
import type { GameEvent } from '../events.ts';
import type { Id } from '../ids.ts';
import { merged } from '../merged.ts';
import { PLOT } from '../plot/events.ts';
import type { Turn } from '../system.ts';
import { mayCourt, pactWith, pursue, seekerOf } from './action-table.ts';
import { aimOf, dueDay, setAction } from './actions.ts';
import { isWeak, weakest } from './fortunes.ts';
import { atOdds, nameOf, othersThan, vacuums } from './ties.ts';
import type { Agendas, Aim, Choice } from './types.ts';

/** The fewest days that an altered action takes, so that the answer never outruns the news. */
const TURNABOUT = 3;

/** Whom a harmed faction holds to account. Where the party acted, it is whoever they helped. */
function culpritOf(turn: Turn<Agendas>, event: GameEvent, victim: Id): Id | null {
  const { actor, target, gained, secret } = event;
  const culprit = actor === victim ? target : (actor ?? gained.find((id) => id !== victim));
  return culprit && !secret && turn.world.isActive(culprit) ? culprit : null;
}

/** The other systems seldom name openings: there, a faction's trouble is one for its enemies. */
export function seesOpening({ world }: Turn<Agendas>, event: GameEvent, faction: Id): boolean {
  const { openings, harmed, gained, factions, system, secret } = event;
  if (openings.length + harmed.length === 0) return false;
  if (harmed.includes(faction) || gained.includes(faction)) return false;
  if (openings.includes(faction)) return true;
  if (system === 'agendas' || (system === PLOT && event.kind !== 'climax')) return false;
  if (secret || factions.includes(faction)) return false;
  return harmed.some((id) => world.attitude(faction, id) === 'hostile');
}

export function chanceIn({ world }: Turn<Agendas>, event: GameEvent, faction: Id): Aim {
  const emptied = event.changes.filter(({ stat, to }) => stat === 'vacuum' && to);
  const place = emptied.find(({ id }) => vacuums(world).includes(id))?.id;
  const target = event.harmed.find(
    (id) => id !== faction && world.isActive(id) && world.isFairGame(faction, id),
  );
  return { kind: 'opening', cause: event.id, ...(place ? { place } : target && { target }) };
}

/** A faction that is too weak to strike back looks for an enemy of the culprit's, or undermines it. */
function weakAnswer(turn: Turn<Agendas>, faction: Id, culprit: Id): Choice {
  const { world } = turn;
  const allies = othersThan(world, faction, culprit).filter(
    (id) =>
      mayCourt(turn, faction, id) &&
      atOdds(world, id, culprit) &&
      world.attitude(faction, id) !== 'friendly',
  );
  const weak = `It is too weak to face ${nameOf(culprit)}`;
  if (allies.length === 0) {
    return {
      aim: { kind: 'attack', topic: 'sabotage', target: culprit },
      why: `${weak}, so it undermines it.`,
    };
  }
  const target = turn.dice(faction, 'policy').pick(allies);
  return {
    aim: { kind: 'pact', topic: 'alliance', target },
    why: `${weak}, so it seeks an ally against it.`,
  };
}

/** What a harmed faction does about it: it goes for the culprit, or else for the outcome. */
function counterMove(turn: Turn<Agendas>, event: GameEvent, faction: Id): Choice {
  const target = culpritOf(turn, event, faction);
  const mend: Aim = { kind: 'build', topic: weakest(turn.stats(faction)) };
  const choose = (): Choice => {
    if (!target) return { aim: mend, why: 'It has no faction to blame, so it repairs the damage.' };
    if (turn.world.atPeace(faction, target)) {
      return {
        aim: mend,
        why: `Its feud with ${nameOf(target)} is over, so it repairs the damage.`,
      };
    }
    if (isWeak(turn.world, faction)) return weakAnswer(turn, faction, target);
    return { aim: { kind: 'revenge', target }, why: `It blames ${nameOf(target)}.` };
  };
  const { aim, why } = choose();
  return { aim: merged(aim, { cause: event.id, counter: true }), why };
}

/** An action that is altered keeps its place on the calendar, if that is the sooner. */
function alteredDue(turn: Turn<Agendas>, faction: Id, aim: Aim): Day {
  const fresh = dueDay(turn, faction, aim);
  const kept = turn.stats(faction).current?.due ?? fresh;
  return Math.min(fresh, Math.max(kept, turn.today + turn.calendar.pacedDays(TURNABOUT)));
}

function growAngry(turn: Turn<Agendas>, event: GameEvent, faction: Id): void {
  const culprit = culpritOf(turn, event, faction);
  const { aim, why } = counterMove(turn, event, faction);
  turn.play('reaction', { actor: faction, target: culprit, cause: event.id }, (scene) => {
    const { current } = scene.stats(faction);
    const atIt = current?.cause && current.kind === aim.kind && current.target === aim.target;
    if (current?.firm) scene.because('It keeps to its action, which is firm.');
    else if (atIt) scene.because('Its action answers this harm too.');
    else {
      scene.because(why);
      // A step of its goal does not push aside an action of the GM's that is waiting.
      if (current?.written || (current?.goal && !scene.stats(faction).shelved?.written)) {
        const daysLeft = Math.max(1, current.due - turn.today);
        scene.set(faction, { shelved: merged(aimOf(current), { daysLeft }) });
      } else if (current?.kind === 'revenge') scene.set(faction, { grudge: aimOf(current) });
      setAction(turn, scene, faction, aim, alteredDue(turn, faction, aim));
    }
    if (culprit && scene.stats(faction).current?.target !== culprit) {
      scene.set(faction, { grudge: { kind: 'revenge', target: culprit, cause: event.id } });
    }
    return 'angry';
  });
}

/** Those who want revenge for one outcome band together, unless they are hostile to each other. */
function joinForces(turn: Turn<Agendas>, event: GameEvent, angry: readonly Id[]): void {
  const { world } = turn;
  const bands: { target: Id; members: Id[] }[] = [];
  for (const faction of angry) {
    const { current } = turn.stats(faction);
    const target = current?.kind === 'revenge' && !current.firm ? current.target : null;
    if (!target || target !== culpritOf(turn, event, faction)) continue;
    const band = bands.find(
      (each) => each.target === target && !each.members.some((id) => atOdds(world, id, faction)),
    );
    if (band) band.members.push(faction);
    else bands.push({ target, members: [faction] });
  }
  for (const { target, members } of bands) {
    const [actor, ...others] = members;
    if (!actor || others.length === 0) continue;
    const due = Math.min(...members.map((id) => turn.stats(id).current?.due ?? Infinity));
    turn.play('reaction', { actor, target, others, cause: event.id }, (scene) => {
      scene.because('One outcome angered them all, and they have no quarrel with each other.');
      for (const faction of members) {
        const allies = members.filter((id) => id !== faction);
        setAction(
          turn,
          scene,
          faction,
          { kind: 'revenge', target, cause: event.id, allies, counter: true },
          due,
        );
      }
      return 'joined';
    });
  }
}

/** What an idle faction makes of a benefit, if anything. */
function followUp(turn: Turn<Agendas>, faction: Id, benefactor: Id | null): Choice | null {
  const seeker = seekerOf(turn, faction);
  const target = benefactor && mayCourt(turn, faction, benefactor) ? benefactor : null;
  if (!target || !seeker.isFresh({ kind: 'pact', target })) return pursue(seeker);
  return { aim: pactWith(seeker, target), why: `It draws closer to ${nameOf(target)}.` };
}

function growPleased(turn: Turn<Agendas>, event: GameEvent, faction: Id): void {
  const target = event.actor && turn.world.isActive(event.actor) ? event.actor : null;
  turn.play('reaction', { actor: faction, target, cause: event.id }, (scene) => {
    const busy = scene.stats(faction).current;
    // A partner in a pact has nothing more to seek from the other.
    const next = busy ? null : followUp(turn, faction, event.kind === 'pact' ? null : target);
    scene.because(next?.why ?? (busy ? 'It is busy, and carries on.' : 'It sees no use for it.'));
    if (next) setAction(turn, scene, faction, merged(next.aim, { cause: event.id }));
    return 'pleased';
  });
}

function seizeOpening(turn: Turn<Agendas>, event: GameEvent, faction: Id): void {
  turn.play('reaction', { actor: faction, cause: event.id }, (scene) => {
    scene.because('It is idle, so it moves at once.');
    setAction(turn, scene, faction, chanceIn(turn, event, faction));
    return 'tempted';
  });
}

/** An actor does not react to its own deed, but does to a mishap or to its target's victory. */
const isOwnDoing = ({ system, kind, target }: GameEvent): boolean =>
  system === 'agendas' ? kind !== 'development' && kind !== 'shortage' : system === PLOT || !target;

/** The table of opinions and counter-moves. Each faction reacts once. */
export function react(turn: Turn<Agendas>, event: GameEvent): void {
  const { actor, harmed, gained, openings } = event;
  if (harmed.length + gained.length + openings.length === 0) return;
  const angry: Id[] = [];
  for (const faction of turn.world.active()) {
    if (turn.orders.unmoved.includes(faction)) continue;
    if (faction === actor && isOwnDoing(event)) continue;
    if (harmed.includes(faction)) {
      growAngry(turn, event, faction);
      angry.push(faction);
    } else if (gained.includes(faction)) {
      const wonByItself = faction === actor || (actor !== null && harmed.includes(actor));
      const arose = event.changes.some(({ id, stat }) => id === faction && stat === 'status');
      if (!wonByItself && !arose) growPleased(turn, event, faction);
    } else if (seesOpening(turn, event, faction) && !turn.stats(faction).current)
      seizeOpening(turn, event, faction);
  }
  if (angry.length > 1) joinForces(turn, event, angry);
}
