import { expect, it } from 'vitest';
import { hashesOf, mergeKeys } from '../../src/lib/import/merge.ts';

it('a goal whose reading a lock has written out still follows its source, and keeps the reading', () => {
  const locked = { name: 'take Millford', kind: 'take', target: 'Millford', id: 'q1' };
  const before = hashesOf({ goals: ['take Millford'] });
  expect(mergeKeys({ goals: [locked] }, before, { goals: ['take Millford', 'dig'] })).toEqual({
    edits: [{ op: 'set', path: ['goals'], value: [locked, 'dig'] }],
    contested: [],
  });
});
