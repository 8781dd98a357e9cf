import { chardet } from 'jschardet';
import { LIMITS } from '../../campaign/limits.ts';

/** What spreadsheets save tables in: the detector's names, and the decoder's. */
const ENCODINGS: Readonly<Record<string, string>> = {
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
};

export function tableEncoding(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
    // The only accent may stand in the last row.
    maxBytes: LIMITS.fileSize,
  });
  return ENCODINGS[encoding ?? ''];
}
