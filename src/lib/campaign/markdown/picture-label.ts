const SIZE = /^(\d{1,4})(?:px)?(?: ?x ?\d+)?$/;
/** What Obsidian's themes read as a picture's position or shape, such as "cover hm-sm". */
const LAYOUT_WORD =
  /^(left|right|cent(er|re)?|ctr|cover|banner|profile|portrait|circle|round|relative|inl(ine)?|float|clear|grid|border|lp|locl|locr|invert[bw]?|[a-z]{1,5}[-+][a-z\d+-]*|[wh]m?(micro|tiny|sm(all)?|med|tall|full|fit)|\d+(x\d+)?)$/;

/** What follows a picture's name: `The mill|right|300`. A height follows from the width. */
export function readPictureLabel(label: string): { caption: string; width?: number } {
  const parts = label.split(/\\?\|/).map((part) => part.trim());
  const width = Number(parts.map((part) => SIZE.exec(part)?.[1]).findLast(Boolean));
  const words = parts.filter(
    (part) =>
      part && !SIZE.test(part) && !part.split(/\s+/).every((word) => LAYOUT_WORD.test(word)),
  );
  return { caption: words.join(' '), ...(width > 0 && { width }) };
}

/** The same label, from the attributes of an `<img>`. */
export function labelOfTag(attributes: ReadonlyMap<string, string>): string {
  const width = SIZE.exec(attributes.get('width') ?? '')?.[1];
  return [attributes.get('alt'), width].filter(Boolean).join('|');
}
