import { describe, expect, it } from 'vitest';
import { item, rated, realm, ruled, SEEDS, UNCLEAR } from './realm.ts';

const BUILD = { how: 'economy' };
const ATTACK = { how: 'sabotage', target: 'kings' };
const guild = (agendas, more = {}) => ({ guild: { agendas, ...more } });
const hatesGuild = { attitudes: { guild: 'hostile' } };
const lineOf = (event, title) => event.reasons.find((reason) => reason.startsWith(title));

describe('the five questions', () => {
  it.each([
    ['Institutional', 'yes', '+1', guild({ role: ['build'] }), BUILD],
    ['Institutional', 'yes', '+1', guild({}, { goals: [item('corner salt')] }), { kind: 'goal' }],
    ['Institutional', 'no', '-1', guild({ unsuited: ['build'] }), BUILD],
    ['Institutional', 'unclear', '0', {}, BUILD],
    ['Power', 'yes', '+1', guild(rated(3)), ATTACK],
    ['Power', 'no', '-1', { kings: { agendas: rated(3) } }, ATTACK],
    ['Power', 'unclear', '0', {}, ATTACK],
    ['Power', 'yes', '+1', guild(rated(3)), BUILD],
    ['Power', 'no', '-1', guild(rated(1)), BUILD],
    ['Precedent', 'yes', '+1', { court: { agendas: { economy: 4 } } }, BUILD],
    ['Precedent', 'no', '-1', guild({ economy: 4 }), BUILD],
    ['Precedent', 'unclear', '0', {}, ATTACK],
    ['Foreign', 'yes', '-1', guild({ foreign: ['attack'] }), ATTACK],
    ['Foreign', 'yes', '-1', guild({ technology: 0 }), { how: 'technology' }],
    ['Foreign', 'no', '+1', {}, { ...BUILD, answers: { foreign: 'no' } }],
    ['Foreign', 'unclear', '0', {}, BUILD],
    ['Opposition', 'yes', '-1', {}, ATTACK],
    ['Opposition', 'no', '+1', {}, BUILD],
    ['Opposition', 'unclear', '0', { court: hatesGuild }, BUILD],
    ['Opposition', 'unclear', '0', guild(rated(5)), ATTACK],
  ])('%s: %s is %s (case %#)', (title, answer, value, factions, action) => {
    const line = lineOf(realm({ factions }).attempt(action).event, title);
    expect(line).toContain(`: ${answer}, as `);
    expect(line).toContain(`(${value}).`);
  });

  it('finds a precedent in an earlier success', () => {
    const table = realm();
    table.attempt(ATTACK, [], ruled('success'));
    const { event } = table.attempt(ATTACK);
    expect(lineOf(event, 'Precedent')).toContain('yes, as [[factions/guild]] has done the like');
  });

  it('finds opposition in an enemy that is working against it', () => {
    const actions = [{ faction: 'court', target: 'guild', duration: 90 }];
    const { event } = realm({ factions: { court: hatesGuild } }).attempt(BUILD, [], { actions });
    expect(lineOf(event, 'Opposition')).toContain('yes, as [[factions/court]] is working');
  });

  it('adds the answers up', () => {
    const answers = { knowledge: 'yes', power: 'yes', precedent: 'no', foreign: 'no' };
    const { event } = realm().attempt({ ...BUILD, answers }, [2, 3]);
    expect([event.rolls[0].modifier, event.outcome]).toEqual([3, 'grown']);
  });
});

describe('facts and debts', () => {
  const modifier = (setup, action = ATTACK, file = {}) =>
    realm(setup).attempt({ ...action, answers: UNCLEAR }, [], {}, file).event.rolls[0].modifier ??
    0;
  const facts = [
    { fact: item('old soldier'), helps: ['attack'] },
    { fact: item('innumerate'), hinders: ['build'] },
  ];
  const led = {
    factions: guild({ facts }, { leader: 'maud' }),
    people: { maud: { faction: 'guild' } },
  };

  it("counts the leader's facts that bear on the action", () => {
    expect([modifier(led), modifier(led, BUILD), modifier(led, { kind: 'goal' })]).toEqual([
      1, -1, 0,
    ]);
  });

  it('stops counting them when that leader is gone', () => {
    expect(modifier(led, ATTACK, { adjust: [{ person: 'maud', status: 'dead' }] })).toBe(0);
  });

  it.each([
    ['strengths', 1],
    ['weaknesses', -1],
  ])("lets a person's %s bear on some actions", (list, value) => {
    const setup = {
      factions: guild({}, { leader: 'maud' }),
      people: { maud: { [list]: [item('proud')] } },
    };
    const seen = new Set(SEEDS.map((seed) => modifier({ ...setup, seed })));
    expect(seen).toEqual(new Set([0, value]));
  });

  it('counts a debt against the debtor and for the creditor', () => {
    expect(modifier({ factions: guild({ debts: [{ to: 'kings' }] }) })).toBe(-1);
    expect(modifier({ factions: { kings: { agendas: { debts: [{ to: 'guild' }] } } } })).toBe(1);
  });

  it('counts a debt to a bystander only when it is overdue', () => {
    expect(modifier({ factions: guild({ debts: [{ to: 'court' }] }) })).toBe(0);
    expect(modifier({ factions: guild({ debts: [{ to: 'court', due: -1 }] }) })).toBe(-1);
  });
});
