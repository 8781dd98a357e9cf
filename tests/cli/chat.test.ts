import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chatMessages } from '../../src/lib/publish/chat.ts';

const story = (letter, length) => letter.repeat(length);

it('packs whole stories into messages', () => {
  const [a, b, c] = [story('a', 999), story('b', 999), story('c', 10)];
  expect(chatMessages([a, b, c])).toEqual([`${a}\n\n${b}`, c]);
});

it('cuts a long story between paragraphs, or else sentences, and keeps a quotation one', () => {
  const paragraph = 'It rained all day. '.repeat(70).trim();
  expect(chatMessages([`${paragraph}\n\n${paragraph}`])).toEqual([paragraph, paragraph]);
  expect(chatMessages([`> ${paragraph} ${paragraph}`])).toEqual([
    expect.stringMatching(/^> It.*day\.$/),
    expect.stringMatching(/^> It.*day\.$/),
  ]);
});

it('leaves nothing that pings, and a link that works', () => {
  const [message] = chatMessages([
    '@everyone @here <@12> <@!12> <@&34> [me](<https://a.example/@me>)',
  ]);
  expect(message).not.toMatch(/@(?!\u200b)/);
  expect(message).toContain('(<https://a.example/%40me>)');
});

it('any text comes whole, in messages of at most 2,000 characters', () => {
  const piece = fc.tuple(fc.constantFrom('a', '龍', '👩‍🚀', '@', 'ab ', 'x.\n', '\\*'), fc.nat(900));
  const text = fc.array(piece, { minLength: 1, maxLength: 4 });
  const bare = (texts) => texts.join('').replace(/[\s\u200b]/g, '');
  fc.assert(
    fc.property(fc.array(text, { maxLength: 3 }), (drawn) => {
      const stories = drawn.map(
        (pieces) => `A${pieces.map(([unit, n]) => unit.repeat(n)).join('')}`,
      );
      const messages = chatMessages(stories);
      expect(messages.filter((each) => each.length > 2000 || !each.isWellFormed())).toEqual([]);
      expect(bare(messages)).toBe(bare(stories));
    }),
    { seed: 3, numRuns: 60 },
  );
});
