import { compareText } from '../../rules/ids.ts';
import type { Inline, Prose } from '../campaign/prose.ts';
import type { Campaign } from '../campaign/types.ts';
import { fingerprint } from './fingerprint.ts';

export const asProse = (children: readonly Inline[]): Prose =>
  children.length > 0 ? [{ type: 'paragraph', children }] : [];

/** The texts of a turn's rewrites, by source. */
export function rewrittenTexts(campaign: Campaign, turn: number): Record<string, Prose> {
  const rewrites = campaign.turnFiles.get(turn)?.rewrite ?? [];
  return Object.fromEntries(
    rewrites.map(({ event, text }) => [`turns/${turn}/rewritten/${event}`, text ?? []]),
  );
}

/** Leaves out how a link spells its entry's name, so that a rename is no change. */
export function markOf(prose: Prose): string {
  const unspelt = JSON.stringify(prose, (_, node: Inline | null) =>
    node && typeof node === 'object' && node.type === 'mention' && !node.labelled ? node.ref : node,
  );
  return fingerprint(unspelt);
}

/** An empty text has no mark. */
export function marksOf(texts: Readonly<Record<string, Prose>>): Record<string, string> {
  const written = Object.entries(texts).filter(([, prose]) => prose.length > 0);
  return Object.fromEntries(written.map(([key, prose]) => [key, markOf(prose)]));
}

/** Wording and secrecy may change after a lock, and an empty value is as good as none. */
export function mechanicsOf(value: unknown): string {
  const kept = (key: string, part: unknown): unknown => {
    if (['id', 'text', 'secret', 'quiet'].includes(key) || part === false || part === null)
      return undefined;
    if (typeof part !== 'object') return part;
    const pairs = Object.entries(part);
    if (pairs.length === 0) return undefined;
    return Array.isArray(part)
      ? part
      : Object.fromEntries(pairs.sort(([a], [b]) => compareText(a, b)));
  };
  return JSON.stringify(value, kept) ?? '';
}

/** Whether `after` is `before` with words taken out, which is what `%%` leaves of a name. */
export function isCutDown(before: string, after: string): boolean {
  const [all = [], left = []] = [before, after].map(
    (text): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [],
  );
  return left.length < all.length && left.every((word) => all.includes(word));
}
