import type { EntryRef } from '../../rules/ids.ts';
import { bareKey } from './directory.ts';
import type { Report } from './problems.ts';
import { linesOf, type Block, type Inline, type Mention, type Prose } from './prose.ts';
import type { Passage } from './reading.ts';
import { quoted } from './suggest.ts';
import type { Campaign, Entry } from './types.ts';

/** A name that players must not read before the turn in which it is revealed. */
interface SecretName {
  readonly name: string;
  readonly entry: Entry;
  readonly until: number;
  readonly pattern: RegExp;
}

/** Scripts that put no spaces between words. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Hangul}';
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, 'gu');

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

function openBlocks(prose: Prose): Prose {
  return prose.flatMap((block): Block[] => {
    if (block.type === 'gm') return [];
    if (block.type === 'list') return [{ ...block, items: block.items.map(openBlocks) }];
    return ['blocks' in block ? { ...block, blocks: openBlocks(block.blocks) } : block];
  });
}

/** The words and links of a run that players read. */
function openParts(inlines: readonly Inline[]): (string | Mention)[] {
  return inlines.flatMap((node) => {
    if (typeof node === 'string') return [node];
    if (node.type === 'mention') return node.labelled ? [node, node.text, '\0'] : [node, '\0'];
    if (node.type === 'secret') return [];
    if ('children' in node) return openParts(node.children);
    return [node.type === 'code' ? node.value : node.type === 'image' ? ` ${node.alt} ` : ' '];
  });
}

/** The turn in which the players learn of each entry, or of `entry/alias`. */
function revealTurns({ turnFiles, settings: { today, turns } }: Campaign): Map<string, number> {
  const found = new Map<string, number>();
  for (const { turn, reveal } of turnFiles.values()) {
    for (const { ref, part, date } of reveal) {
      const key = part === null ? ref : part.type === 'item' ? `${ref}/${part.name}` : '';
      const pending = today !== null && turn === turns && date > today;
      if (!found.has(key)) found.set(key, pending ? turn + 0.5 : turn);
    }
  }
  return found;
}

/** Secret names by their first word. One that a public entry bears too gives nothing away. */
function secretNames(
  entries: readonly Entry[],
  revealed: ReadonlyMap<string, number>,
): Map<string, SecretName[]> {
  const all = entries.flatMap((entry) =>
    [{ name: entry.name, secret: false }, ...entry.aliases].map(({ name, secret }) => {
      const key = secret ? `${entry.ref}/${name}` : entry.ref;
      return {
        name,
        entry,
        until: secret || entry.secrecy !== 'public' ? (revealed.get(key) ?? Infinity) : 0,
      };
    }),
  );
  const known = new Set(all.filter(({ until }) => until === 0).map(({ name }) => bareKey(name)));
  const byWord = new Map<string, SecretName[]>();
  for (const secret of all.filter(({ name }) => !known.has(bareKey(name)))) {
    const words = wordsOf(secret.name.replace(/^the\s+/i, ''));
    const first = words[0]?.toLowerCase();
    if (!first || bareKey(secret.name) === bareKey(secret.entry.cover ?? '')) continue;
    // A single word, such as "Hand", is a name only with its capital.
    const pattern = new RegExp(
      ` ${words.length > 1 ? words.join(' ') : `(${words[0]}|${first.toUpperCase()})`} `,
      words.length > 1 ? 'iu' : 'u',
    );
    byWord.set(first, [...(byWord.get(first) ?? []), { ...secret, pattern }]);
  }
  return byWord;
}

/** Warns where public text links to a secret entry, or spells out a secret name. */
export function warnOfExposure(
  campaign: Campaign,
  entries: ReadonlyMap<EntryRef, Entry>,
  passages: readonly Passage[],
  report: Report,
): void {
  const revealed = revealTurns(campaign);
  const names = secretNames([...entries.values()], revealed);
  const hidden = new Set(
    [...entries.values()].filter(({ secrecy }) => secrecy !== 'public').map(({ ref }) => ref),
  );
  if (hidden.size === 0 && names.size === 0) return;
  for (const { written, prose, self, turn } of passages) {
    const now = Math.max(campaign.settings.turns, turn ?? 0);
    const isHidden = (ref: EntryRef): boolean =>
      hidden.has(ref) && (revealed.get(ref) ?? Infinity) > now;
    // Of a hidden entry, players read only the cover.
    if (self && isHidden(self) && written.text.trim() !== entries.get(self)?.cover) continue;
    const parts = linesOf(openBlocks(prose)).flatMap((line) => [...openParts(line), '\0']);
    for (const link of new Map(
      parts.flatMap((part) =>
        typeof part === 'string' ? [] : [[part.ref + part.text, part] as const],
      ),
    ).values()) {
      const entry = isHidden(link.ref) && entries.get(link.ref);
      if (!entry) continue;
      const shown = link.labelled ? link.text : entry.cover;
      const message = `This links to ${quoted(entry.name)}, which is ${entry.secrecy}. Players read ${shown ? quoted(shown) : 'that it is unknown'}, with no link. If they should not, put the passage between %% and %%.`;
      report(written.find(link.text), message, 'warning');
    }
    const runs = parts
      .filter((part) => typeof part === 'string')
      .join('')
      .split('\0')
      .map(wordsOf);
    const suspects = [...new Set(runs.flat().map((word) => word.toLowerCase()))].flatMap(
      (word) => names.get(word) ?? [],
    );
    const text = suspects.length > 0 ? runs.map((run) => ` ${run.join(' ')} `).join('\n') : '';
    for (const { name, entry, until, pattern } of suspects) {
      const match = until > now && pattern.exec(text);
      if (!match) continue;
      const what = name === entry.name ? entry.secrecy : `a secret name of ${quoted(entry.name)}`;
      const typed = new RegExp(
        `(?<!\\[\\[(the )?)${match[0].trim().replaceAll(' ', '[^\\p{L}\\p{N}]*')}`,
        'u',
      );
      report(
        written.find(typed),
        `Players can read ${quoted(name)} here, which is ${what}. Reword it, or put it between %% and %%.`,
        'warning',
      );
    }
  }
}
