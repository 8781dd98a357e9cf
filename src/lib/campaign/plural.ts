const PLURAL_WORDS =
  /^(\p{L}*(men|folk|children)|people|brethren|faithful|dead|undead|few|many|geese|mice)$/u;
const SINGULAR_WORDS = /(ss|us|is|os|as|'s|’s)$|^(\p{L}*omen|yemen|amen|carmen)$(?<!women)/u;

/** Guesses from a name's chief word: "The Reed Kings" and "Sons of the Fen" are plural. */
export function soundsPlural(name: string): boolean {
  const [chief = ''] = name
    .toLowerCase()
    .split(/\s(?:of|in|at|from|for|under|beyond|without)\s|[,:(]/);
  const word = chief.trim().split(/\s+/).at(-1) ?? '';
  return !SINGULAR_WORDS.test(word) && (PLURAL_WORDS.test(word) || /\p{L}{2}s$/u.test(word));
}
