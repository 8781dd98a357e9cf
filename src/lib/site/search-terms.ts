// The site's script carries this file to browsers, so it imports nothing.

/** Letters that are not a plain one with an accent, as an English keyboard types them. */
const TYPED_AS: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ı: 'i',
  ħ: 'h',
  ŋ: 'n',
  ς: 'σ',
};

/** Scripts that put no spaces between words. */
const UNSPACED = '\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Thai}\\p{sc=Hangul}';
const LETTER = '[\\p{L}\\p{M}\\p{N}\\u00ad\\u2060\\u200c-\\u200d]';
const WORD = new RegExp(
  `((?:(?=[${UNSPACED}])${LETTER})+)|(?:(?![${UNSPACED}\\u02bb\\u02bc])${LETTER})+`,
  'gu',
);

export interface Term {
  /** Without case, accents or a plural's "s". */
  readonly term: string;
  /** Where its word stands in the text. */
  readonly start: number;
  readonly end: number;
}

function folded(word: string): string {
  const lower = word.toLowerCase();
  const plain = /^[a-z\d]*$/.test(lower)
    ? lower
    : lower
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]|\p{Cf}/gu, '')
        .replace(/./gu, (letter) => TYPED_AS[letter] ?? letter);
  return plain.length > 3 && plain.endsWith('s') && !plain.endsWith('ss')
    ? plain.slice(0, -1)
    : plain;
}

/** What a text is found by. Where a script has no spaces, each pair of characters is a word. */
export function termsIn(text: string): Term[] {
  const terms: Term[] = [];
  for (const { 0: word, 1: unspaced, index } of text.matchAll(WORD)) {
    let start = index;
    const pieces = unspaced ? [...word] : [word];
    pieces.forEach((piece, at) => {
      const typed = piece + (pieces[at + 1] ?? '');
      terms.push({ term: folded(typed), start, end: start + typed.length });
      start += piece.length;
    });
  }
  return terms.filter(({ term }) => term);
}
