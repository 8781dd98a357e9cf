const OPENS = /[\s([{<“‘«‹–—/-]/;
/** 'tis, 'em and '09 have lost a letter, and are not quotations. */
const CLIPPED = /^(?:(?:tis|twas|twere|twill|em|til|n)\b|\d\d(?:s|\b(?!')))/i;

/** Real quotation marks and apostrophes. `before` is the character that the text follows. */
export function curl(text: string, before = ' '): string {
  let [last, lastAt] = [before, -1];
  return text.replace(/["']/g, (mark, index: number) => {
    const previous = lastAt === index - 1 ? last : (text[index - 1] ?? before);
    const after = text.slice(index + 1, index + 8);
    const cutOff = /[–—-]/.test(previous) && /^(\s|$)/.test(after);
    const opens = OPENS.test(previous) && !cutOff;
    if (mark === '"') last = opens ? '“' : '”';
    else last = opens && !CLIPPED.test(after) ? '‘' : '’';
    lastAt = index;
    return last;
  });
}
