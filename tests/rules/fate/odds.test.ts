import { expect, test } from 'vitest';
import { chanceOfMargin } from '../../../src/rules/fate/odds.ts';
import { act, fateTable } from './table.ts';

const PUBLISHED = [
  [0, [0.4156, 0.1687, 0.2743, 0.1413]],
  [2, [0.1413, 0.1195, 0.3236, 0.4156]],
];

function expectOdds(odds, published) {
  odds.forEach((chance, index) => expect(chance).toBeCloseTo(published[index], 4));
}

test.each(PUBLISHED)('the policy knows the exact odds at a lead of %i', (lead, published) => {
  const [tie, succeed, style] = [0, 1, 3].map((margin) => chanceOfMargin(lead, margin));
  expectOdds([1 - tie, tie - succeed, succeed - style, style], published);
});

test.each(PUBLISHED)('every throw at a lead of %i, played, gives those odds', (lead, published) => {
  const ways = new Map();
  for (let dice = 0; dice < 81; dice++) {
    const total = [...dice.toString(3)].reduce((sum, face) => sum + Number(face), -4);
    ways.set(total, (ways.get(total) ?? 0) + 1);
  }
  const odds = [0, 0, 0, 0];
  for (const [ours, ourWays] of ways) {
    for (const [theirs, theirWays] of ways) {
      const { play, of } = fateTable({ guild: { skills: { deceive: 4 + lead } } });
      play(act('scheme', { against: 'reeds', skill: 'deceive' }), [ours, theirs]);
      const [made] = of('guild').advantages;
      odds[!made ? 0 : made.skill ? 1 + made.invokes : 1] += (ourWays * theirWays) / 81 ** 2;
    }
  }
  expectOdds(odds, published);
});

test('margins beyond the dice are certain or impossible', () => {
  expect([chanceOfMargin(0, -20), chanceOfMargin(0, 9)]).toEqual([1, 0]);
});
