import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** A byte order mark names the encoding, as in the Encoding standard. Without one it is `encoding`. */
export function decode(
  bytes: Uint8Array,
  options: TextDecoderOptions = {},
  encoding = 'utf-8',
): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? encoding, options).decode(bytes);
}
