import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slugOf } from '../../src/lib/campaign/slug.ts';
import { soundsPlural } from '../../src/rules/english.ts';

test.each([
  ['The Margrave’s Court', 'the-margraves-court'],
  ['Żelazna Straż'.normalize('NFD'), 'żelazna-straż'],
  ['龍門', '龍門'],
  ['हिन्दी', 'हिन्दी'],
  ['../../etc/passwd', 'etc-passwd'],
  ['CON', 'con-entry'],
  ['★', '2605'],
])('%s has the id %s', (name, id) => {
  expect(slugOf(name)).toBe(id);
});

test('an id is its own id, and fits a file name', () => {
  const name = fc.string({ unit: 'binary', minLength: 1, maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(name, (text) => {
      fc.pre(text.trim() !== '');
      const id = slugOf(text);
      expect(id).toMatch(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*$/u);
      expect(Buffer.byteLength(`faction-${id}.pdf`)).toBeLessThan(255);
      expect(slugOf(id)).toBe(id);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('plurals are guessed from the chief word', () => {
  const plural = [
    'a few riders',
    'Those Who Wait',
    'the people upstairs',
    'The Reed Kings',
    'Sons of the Fen',
    'Lightermen',
    'The Wise Women',
    'Marsh Folk',
  ];
  const singular = [
    'Order of Ashes',
    'The Congress',
    'The Circus',
    'The Omen',
    'Highcastle',
    "Maud's",
    'a woman selling keys',
    'the man with two scars',
  ];
  expect([...plural, ...singular].filter(soundsPlural)).toEqual(plural);
});
