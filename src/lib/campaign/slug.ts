import type { Id } from '../../rules/ids.ts';

/** Leaves room for `faction-` and `.pdf` within the 255 bytes of a file's name. */
const MAX_BYTES = 200;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/;
const [encoder, room] = [new TextEncoder(), new Uint8Array(MAX_BYTES)];

/** An id that keeps letters of any script, and is safe as a file name and in a URL. */
export function slugOf(name: string): Id {
  const lower = name.toLowerCase().normalize('NFC').trim();
  const words = lower.replace(/['’‘ʼ`´]/g, '').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  // A name of symbols alone still needs an id of its own.
  const whole = (words ?? [...lower].map((sign) => sign.codePointAt(0)?.toString(16))).join('-');
  const { read } = encoder.encodeInto(whole, room);
  const slug = whole.slice(0, read).replace(/-$/, '').normalize('NFC');
  return WINDOWS_DEVICES.test(slug) ? `${slug}-entry` : slug;
}

/** A key or a choice, whatever its case, spaces, hyphens and underscores. */
export function looseKey(text: string): string {
  return text.toLowerCase().replace(/[\s_\-'’]+/g, '');
}

export function unaccented(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ł', 'l');
}
