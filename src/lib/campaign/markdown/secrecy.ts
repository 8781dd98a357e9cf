const GM = '(?:gm|dm|game ?master|dungeon ?master|keeper|referee)s?';
const NOTES = '(?:notes?|only|eyes|secrets?|info|information|section)';
const SECRET_TITLE = new RegExp(
  `^(?:the )?(?:secrets\\b|secret$|secret ${NOTES}$|[gd]m$)|\\b(?:and )secrets$|\\b${GM} ?${NOTES}\\b|\\b(?:notes?|only) for (?:the )?${GM}\\b`,
);

function wordsOf(title: string): string {
  const plain = title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[&/]/g, ' and ')
    .replace(/['’.\p{Cf}]/gu, '');
  return (plain.match(/\p{L}+/gu) ?? []).join(' ');
}

/** "GM Notes", "DM’s notes:", "Secrets (act 2)" and the like. When in doubt, it is. */
export function isSecretTitle(title: string): boolean {
  return SECRET_TITLE.test(wordsOf(title.slice(0, 200))) || /^\P{L}*secret\s*[:(]/iu.test(title);
}

/** Whether a title is one that the manual names, so that hiding it can surprise nobody. */
export function isPlainlySecret(title: string): boolean {
  return !/^(the )?secrets (of|in|at|for|from|are|that) /.test(wordsOf(title));
}

/** The type of a callout: `secret`, `gm`, `dm-only`… */
export function isSecretTone(tone: string): boolean {
  return /\b(secrets?|gm|dm|private|hidden|spoilers?)\b/.test(wordsOf(tone)) || isSecretTitle(tone);
}

const LABEL = new RegExp(`^(?:secrets?|[gd]m|${GM} ?${NOTES}(?: only)?)$`);

/** A line that does a secret heading's or callout's job without being one: `**GM Notes:** …`. */
export function opensSecret(line: string): boolean {
  const start = line.slice(0, 200);
  // Most lines are sentences, and need no closer look.
  if (/^[^:#![]{60}/.test(start)) return false;
  const tone = /^[\s>]*\[\s*!([^\]]*)\]/.exec(start)?.[1];
  if (tone !== undefined) return isSecretTone(tone);
  if (/^[\s>]*#{2}|^[\s>]*# /.test(start)) return isSecretTitle(start);
  const [label = ''] = start.split(':');
  // The last word of a wrapped sentence can stand alone on its line.
  return (
    !/^\s*\p{Ll}[^:]*$/u.test(start) && !/[.!?,]\s*$/.test(label) && LABEL.test(wordsOf(label))
  );
}
