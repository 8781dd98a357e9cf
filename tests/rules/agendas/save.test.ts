import { describe, expect, it } from 'vitest';
import { saveResult } from '../../../src/rules/agendas/save.ts';
import { RESULTS } from '../../../src/rules/agendas/schemas.ts';
import { realm, UNCLEAR } from './realm.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const PAIRS = FACES.flatMap((a) => FACES.map((b) => [a, b]));
const ODDS = [
  [-2, [6, 20, 4, 5, 1]],
  [0, [1, 14, 6, 14, 1]],
  [2, [1, 5, 4, 20, 6]],
];
const tally = (results, among) => among.map((each) => results.filter((r) => r === each).length);

describe('a Save', () => {
  it.each(ODDS)('has the exact odds at %i', (modifier, odds) => {
    const results = PAIRS.map(([a, b]) => saveResult(a + b, modifier));
    expect(tally(results, RESULTS)).toEqual(odds);
  });

  it.each(ODDS)('plays to those odds at %i', (modifier, odds) => {
    const endings = PAIRS.map((faces) => {
      const table = realm();
      const saves = [{ faction: 'guild', answers: UNCLEAR, modifier }];
      const { event } = table.attempt({ how: 'economy' }, faces, { saves });
      return `${event.outcome} ${table.of('guild').economy}`;
    });
    const among = ['fumbled 2', 'blocked 2', 'partial 2', 'grown 3', 'grown 4'];
    expect(tally(endings, among)).toEqual(odds);
  });

  it('ignores modifiers on a natural 2 or 12', () => {
    expect([saveResult(2, 9), saveResult(12, -9)]).toEqual(['fumble', 'double']);
  });

  it('takes dice rolled at the table, and marks them so', () => {
    const saves = [{ faction: 'guild', dice: [3, 4], answers: UNCLEAR }];
    const { event } = realm().attempt({ kind: 'build' }, [6, 6], { saves });
    expect(event.outcome).toBe('partial');
    expect(event.rolls).toEqual([{ for: 'guild', sides: 6, faces: [3, 4], atTable: true }]);
  });

  it("gives way to the GM's result", () => {
    const saves = [{ faction: 'guild', result: 'success' }];
    const { event } = realm().attempt({ kind: 'build' }, [1, 1], { saves });
    expect(event.outcome).toBe('grown');
    expect(event.reasons).toContain('The GM chose a success.');
  });
});
