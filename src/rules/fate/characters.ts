import { signed } from '../english.ts';
import type { OrderPath, Roles } from '../events.ts';
import { named, type Id } from '../ids.ts';
import type { Turn } from '../system.ts';
import { createAdvantage, opposing } from './advantages.ts';
import { landHit } from './attack.ts';
import { rollContest } from './contest.ts';
import { imposeTerms, orderedDefeat } from './defeat.ts';
import { beginHealing, HEALING_DIFFICULTY, woundToHeal } from './healing.ts';
import { characterAction, type CharacterOrder } from './orders.ts';
import { allPresent } from './presence.ts';
import { sideOf, type Side } from './roller.ts';
import type { Fate } from './types.ts';

type Given = CharacterOrder & { readonly order: OrderPath };

/** An unopposed task is set at a character's scale, not a faction's. */
const CHARACTER_DIFFICULTY = 2;

function characterSide(given: Given): Side {
  const { person: id, rank: modifier, backed: faction = null, against: foe = null } = given;
  const basis = `skill ${signed(modifier)}`;
  return { id, name: named('people', id), modifier, basis, faction, foe, given };
}

function rolesOf(turn: Turn<Fate>, { person, order, secret }: Given, target: Id): Partial<Roles> {
  const member = turn.world.personProfile(person).member ? person : null;
  return { target, person, member, order, secret };
}

function assist(turn: Turn<Fate>, given: Given, target: Id): void {
  const { against = null, skill = 'contacts', aspect: name = null, defender } = given;
  const counter = defender?.skill ?? opposing(skill);
  turn.play('assist', rolesOf(turn, given, target), (scene) => {
    const margin = rollContest(turn, scene, {
      acting: characterSide(given),
      opposition: against
        ? sideOf(scene, against, { skill: counter, use: 'defend', foe: null }, defender)
        : CHARACTER_DIFFICULTY,
      given,
    });
    if (createAdvantage(scene, target, margin, { skill, against, name }) === 'nothing') {
      return 'failed';
    }
    scene.assign({ gained: [target] });
    return 'helped';
  });
}

function heal(turn: Turn<Fate>, given: Given, target: Id): void {
  const wound = woundToHeal(turn, target, given);
  if (!wound) return;
  const { severity, trouble: topic, cause } = wound;
  turn.play('assist', { ...rolesOf(turn, given, target), topic, cause }, (scene) => {
    const margin = rollContest(turn, scene, {
      acting: characterSide(given),
      opposition: HEALING_DIFFICULTY[severity],
      given,
    });
    if (margin < 0) return 'failed';
    if (margin === 0) scene.because('A tie succeeds at a minor cost, to be named at the table.');
    if (margin >= 3) scene.because('Style earns the character a boost, to use at the table.');
    beginHealing(scene, target, severity, given.aspect);
    return 'healed';
  });
}

function strike(turn: Turn<Fate>, given: Given, target: Id): void {
  const { defender, order, backed: by = null } = given;
  turn.play('strike', rolesOf(turn, given, target), (scene) => {
    const margin = rollContest(turn, scene, {
      acting: characterSide(given),
      opposition: sideOf(scene, target, { skill: 'will', use: 'defend', foe: null }, defender),
      given,
      isAttack: true,
    });
    const trades = margin >= 3 && given.boost;
    if (trades || margin === 0) scene.because('The character earns a boost, to use at the table.');
    const shifts = trades ? margin - 1 : margin;
    if (shifts <= 0) return 'repelled';
    if (landHit(turn, scene, { by, target, shifts, defender, order })) return 'hit';
    const ending = orderedDefeat(turn, target)?.ending;
    const victor = ending === 'takeover' ? by : null;
    if (ending !== 'spare' && scene.fall(target, victor, Boolean(ending))) return 'toppled';
    imposeTerms(turn, scene, target);
    return 'hit';
  });
}

/** A character creates an advantage for a faction, heals one or attacks one. */
export function playCharacter(turn: Turn<Fate>, written: CharacterOrder, order: OrderPath): void {
  const { person, for: friend, against, backed, defender } = written;
  const cast = { factions: [friend, against, backed], people: [person] };
  if (!allPresent(turn, order, { ...cast, members: [defender?.payer, ...(written.present ?? [])] }))
    return;
  if (backed && (backed === against || turn.stats(backed).allegiance !== 'controlled')) {
    const message = `${named('factions', backed)} cannot back this: only a controlled faction lends its aspects, and never against itself.`;
    return turn.complain([...order, 'backed'], message);
  }
  const given = { ...written, order };
  if (friend) (characterAction(given) === 'heal' ? heal : assist)(turn, given, friend);
  else if (against) strike(turn, given, against);
}
