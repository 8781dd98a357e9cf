import { describe, expect, it } from 'vitest';
import { agendas } from '../../../src/rules/agendas/index.ts';
import { contextOf, worldQuery } from '../../../src/rules/game.ts';
import { item, realm, SEEDS } from './realm.ts';

const contextAt = ({ game, world }) => contextOf(game, worldQuery(game, world), 'agendas');
const rowsOf = (table) => agendas.describe(contextAt(table), 'guild').flatMap(({ rows }) => rows);
const publicRows = (table) => rowsOf(table).filter(({ gmOnly }) => !gmOnly);

describe('the sheet', () => {
  it('shows players nothing of a plan', () => {
    const [plotting, resting] = [realm(), realm()];
    plotting.quietly({ actions: [{ faction: 'guild', target: 'kings', duration: 90 }] });
    resting.quietly();
    expect(publicRows(plotting)).toEqual(publicRows(resting));
    expect(rowsOf(plotting).map(({ text }) => text)).toContainEqual(['Busy']);
    expect(rowsOf(resting).map(({ text }) => text)).toContainEqual(['Idle']);
  });

  it('keeps names and items apart, and secret debts for the GM', () => {
    const debts = [{ to: 'court' }, { to: 'kings', secret: true }];
    const advantages = [item('a spy', true)];
    const table = realm({ factions: { guild: { agendas: { debts, advantages } } } });
    expect(publicRows(table).flatMap(({ items = [] }) => items)).toEqual([
      advantages,
      [{ ref: 'factions/court' }],
    ]);
  });

  it("gives the GM a faction's plan and its date", () => {
    const table = realm();
    const due = table.first() + 90;
    table.quietly({ actions: [{ faction: 'guild', how: 'sabotage', target: 'kings', due }] });
    expect(agendas.plans(contextAt(table), 'guild')).toEqual([
      { what: 'Sabotage [[factions/kings]]', subject: null, due },
    ]);
  });
});

it('the wording of a secret moves no die', () => {
  const history = (seed, word) => {
    const secret = (what) => item(`${word} ${what}`, true);
    const guild = {
      leader: 'maud',
      goals: [secret('goal'), item('salt')],
      assets: [secret('asset')],
      agendas: {
        action: { description: secret('action') },
        advantages: [secret('edge')],
        facts: [{ fact: secret('fact'), helps: ['goal'] }],
      },
    };
    const people = { maud: { strengths: [secret('strength')], goals: [secret('wish')] } };
    const table = realm({ seed, factions: { guild }, people });
    const events = Array.from({ length: 12 }, () => table.play().events);
    return JSON.stringify(events).replaceAll(word, '');
  };
  for (const seed of SEEDS.slice(0, 5)) expect(history(seed, 'Aaaa')).toBe(history(seed, 'Zz zzz'));
});
