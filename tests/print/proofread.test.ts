import { expect, test } from 'vitest';
import { faultsOf, missingFrom } from './proofread.ts';

const run = (text, more = {}) => ({ text, x: 50, y: 100, width: 80, size: 10, role: 'P', ...more });
const pdf = (...runs) => ({ pages: [{ width: 600, height: 800, runs, text: '', links: [] }] });

test.each([
  ['is outside the margins', [run('a', { x: 500 })]],
  ['is outside the margins', [run('a', { y: 790 })]],
  ['overlaps', [run('a'), run('b', { x: 120, y: 104 })]],
  ['is blank', [run('1', { role: 'Artifact' })]],
  ['is stranded', [run('a'), run('b', { y: 700, role: 'H2' })]],
  ['is stranded', [run('a', { y: 700, role: 'H2' }), run('b', { x: 300 })]],
  ['is untagged', [run('a', { role: null })]],
])('the proofreader sees text that %s', (fault, runs) => {
  expect(faultsOf(pdf(...runs))).toEqual([expect.stringContaining(fault)]);
});

test('the proofreader sees text that is cut short', () => {
  const texts = ['The ferry left', 'The ferry left at noon'];
  expect(missingFrom(pdf(run('The ferry left')), texts)).toEqual([texts[1]]);
});
