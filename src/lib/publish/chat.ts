/** The most that Discord takes in one message. It counts no more than JavaScript does. */
const MOST_CHARACTERS = 2000;
const ZERO_WIDTH_SPACE = '\u200b';

/** Every ping needs an at sign with its name or number right behind it. */
const unpinging = (text: string): string =>
  text.replace(/\]\(<[^>]*>\)|[@＠]/g, (found) =>
    found.length > 1 ? found.replaceAll('@', '%40') : found + ZERO_WIDTH_SPACE,
  );

/** From the best place to cut to the worst: between paragraphs, lines, sentences and words. */
const BREAKS = [/\n\n/g, /\n/g, /(?<=[.!?…。][”’*]*)\s/g, /\s/g];

/** Where the first part of a text must end, to be no longer than `room`. */
function cutAt(text: string, room: number): number {
  const head = text.slice(0, room + 1);
  for (const pattern of BREAKS) {
    const at = [...head.matchAll(pattern)].at(-1)?.index ?? 0;
    if (at > room / 2) return at;
  }
  const at = new Intl.Segmenter('en').segment(head).containing(room)?.index || room;
  return at - (/(?<!\\)(\\\\)*\\$/.test(head.slice(0, at)) ? 1 : 0);
}

function piecesOf(story: string): string[] {
  const pieces: string[] = [];
  let rest = story;
  while (rest.length > MOST_CHARACTERS) {
    const at = cutAt(rest, MOST_CHARACTERS);
    const piece = rest.slice(0, at).trimEnd();
    pieces.push(piece);
    // A quotation that is cut within a line goes on as one.
    const quoting = /(^|\n)> [^\n]*$/.test(piece) && rest[at] !== '\n';
    rest = (quoting ? '> ' : '') + rest.slice(at).trimStart();
  }
  return [...pieces, rest];
}

/** Packs stories into as few messages as will hold them. Only one too long for any is cut. */
export function chatMessages(stories: readonly string[]): string[] {
  const messages: string[] = [];
  for (const piece of stories.map(unpinging).flatMap(piecesOf)) {
    const last = messages.at(-1);
    const joined = `${last}${piece.startsWith('- ') && /(^|\n)- .*$/.test(last ?? '') ? '\n' : '\n\n'}${piece}`;
    if (last !== undefined && joined.length <= MOST_CHARACTERS)
      messages[messages.length - 1] = joined;
    else messages.push(piece);
  }
  return messages;
}
