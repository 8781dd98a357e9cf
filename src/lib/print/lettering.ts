import { cacheByOwner } from '../art/cache.ts';
import type { Edition, Problem } from '../edition/index.ts';
import type { FilesOrPath } from '../files/index.ts';
import { fontsFor } from './fonts.ts';

const MOST_NAMED = 10;
const known = cacheByOwner<readonly Problem[]>();

function named(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `"${character}" (U+${code})`;
}

function lackingMessage(lacking: readonly string[]): string {
  const more = lacking.length > MOST_NAMED ? ` and ${lacking.length - MOST_NAMED} more` : '';
  const it = lacking.length > 1 ? 'them' : 'it';
  return (
    `No font has ${lacking.slice(0, MOST_NAMED).map(named).join(', ')}${more}, so the PDFs show ◊ instead. ` +
    `Put a font that has ${it} in the assets folder, and list it under "fonts" in campaign.yaml.`
  );
}

/**
 * What the handouts cannot set. It looks at the whole edition, so that fifty handouts with the same
 * trouble give one warning.
 */
export function letteringProblems(edition: Edition, folder: FilesOrPath): readonly Problem[] {
  return known(edition, null, () => findProblems(edition, folder));
}

function findProblems(edition: Edition, folder: FilesOrPath): Problem[] {
  const text = JSON.stringify({ ...edition, css: null, fonts: [] }).normalize();
  const characters = [...new Set(text.match(/[^\0-\xff\u2028\u2029]/gu))];
  const fonts = fontsFor(edition, folder, { role: 'text' });
  const lacking = characters.filter((character) => fonts.lacks(character));
  if (lacking.length === 0) return [];
  return [{ severity: 'warning', file: 'campaign.yaml', message: lackingMessage(lacking) }];
}
