import { expect, test } from 'vitest';
import { afterDate } from '../../src/lib/edition/index.ts';

test.each([
  ['a festival', 'Goose Night', ['Goose Night.'], []],
  ['a festival with a text', 'Goose Night', ['Goose Night. Bring a goose.'], ['Bring a goose.']],
  ['a holiday', 'May', ['May Fair.'], ['May Fair.']],
])('%s in the month ahead is named once', (_, month, text, rest) => {
  expect(afterDate({ when: { month }, text })).toEqual(rest);
});
