import { describe, expect, it } from 'vitest';
import { actionSet, item, ofKind, rated, realm, SEEDS } from './realm.ts';

/** The Guild's first action, from scripted d6s. */
function roll(faces, setup) {
  const played = realm(setup).play({ agendas: { idle: ['abbey', 'court', 'kings'] } }, faces);
  const event = ofKind(played, 'plan').find(({ actor }) => actor === 'guild');
  return { ...actionSet(event), event };
}
const across = (faces, setup, read) =>
  new Set(SEEDS.map((seed) => read(roll(faces, { ...setup, seed }))));
const frail = { agendas: { manpower: 1 } };

describe('the table of actions', () => {
  it('1 attacks the most vulnerable faction, and says why', () => {
    const { kind, target, event } = roll([1], { factions: { court: frail } });
    expect([kind, target]).toEqual(['attack', 'court']);
    expect(event.reasons[0]).toContain('most vulnerable');
    expect(event.rolls).toEqual([{ for: 'guild', sides: 6, faces: [1] }]);
  });

  it('1 takes a weak neutral before an enemy, an enemy among equals, and never a friend', () => {
    const targets = (attitudes) =>
      across([1], { factions: { court: frail, guild: { attitudes } } }, ({ target }) => target);
    expect(targets({ kings: 'hostile' })).toEqual(new Set(['court']));
    expect(targets({ court: 'friendly', kings: 'hostile' })).toEqual(new Set(['kings']));
    expect(targets({ court: 'friendly' })).toEqual(new Set(['abbey', 'kings']));
  });

  it('1 has five ways of attack', () => {
    const ways = [2, 3].flatMap((level) => {
      const guild = { agendas: rated(level), attitudes: { kings: 'hostile' } };
      return [...across([1], { factions: { guild } }, ({ topic }) => topic)];
    });
    expect(new Set(ways).size).toBe(5);
  });

  it('2 builds on its most substantial advantage, or its easiest when it is weak', () => {
    const guild = (agendas) => ({ factions: { guild: { agendas } } });
    const strong = roll([2], guild({ economy: 4, advantages: [item('the pans')] }));
    expect(strong).toMatchObject({ kind: 'build', topic: 'economy', subject: item('the pans') });
    expect(roll([2], guild({ culture: 0 })).topic).toBe('culture');
  });

  it('2 sometimes founds a subfaction, if the faction is strong and births are on', () => {
    const founds = (level, births) =>
      across([2], { births, factions: { guild: { agendas: rated(level) } } }, (a) => a.subfaction);
    expect(founds(4, true)).toEqual(new Set([true, undefined]));
    expect([...founds(2, true), ...founds(4, false)]).toEqual([undefined, undefined]);
  });

  it.each([
    ['trade', { guild: { wants: [item('Eels')] }, kings: { provides: [item('eels')] } }],
    ['goodwill', { kings: { attitudes: { guild: 'friendly' } } }],
    ['an enemy', { court: { attitudes: { guild: 'hostile', kings: 'hostile' } } }],
  ])('3 courts a faction with which it shares %s', (_, factions) => {
    expect(roll([3], { factions })).toMatchObject({ kind: 'pact', target: 'kings' });
  });

  it.each([4, 5, 6])("%i pursues its own goals and its leader's", (face) => {
    const setup = {
      factions: { guild: { leader: 'maud', goals: [item('corner salt')] } },
      people: { maud: { goals: [item('win a title')] } },
    };
    expect(across([face], setup, ({ subject }) => subject.owner)).toEqual(
      new Set(['factions/guild', 'people/maud']),
    );
  });

  it('rolls again when a row does not fit', () => {
    const { kind, event } = roll([3, 1, 2], { factions: { guild: { agendas: rated(1) } } });
    expect([kind, event.rolls.map(({ faces }) => faces[0])]).toEqual(['build', [3, 1, 2]]);
  });

  it('takes a d6 rolled at the table', () => {
    const played = realm().quietly({ rolls: [{ faction: 'guild', table: 2 }] });
    const event = ofKind(played, 'plan').find(({ actor }) => actor === 'guild');
    expect([actionSet(event).kind, event.rolls[0].atTable]).toEqual(['build', true]);
  });
});

it('an action must be able to touch a party whose place is known, and a goal always can', () => {
  const far = { people: { wren: { member: true, place: 'holt' } } };
  const begun = (seed, guild) =>
    realm({ ...far, seed, factions: { guild } })
      .play()
      .events.find(({ actor, kind }) => actor === 'guild' && ['plan', 'veil'].includes(kind));
  for (const seed of SEEDS.slice(0, 12)) {
    const aimless = begun(seed, {});
    expect(aimless.kind === 'veil' || aimless.target === 'kings').toBe(true);
    const driven = begun(seed, { goals: [{ name: 'drain the fen' }] });
    expect(driven.target === 'kings' || driven.subject.name === 'drain the fen').toBe(true);
  }
});
