import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

type Subsetter = Record<string, (...pointers: number[]) => number> & { memory: WebAssembly.Memory };

const NO_HINTING = 1;
const WRITABLE = 2;

const code = readFileSync(
  createRequire(import.meta.url).resolve('harfbuzzjs/dist/harfbuzz-subset.wasm'),
);
const compiled = new WebAssembly.Module(code);

/**
 * A font without its programs for coarse screens. A printer has no use for them, and they would be
 * copied into every PDF, where they take more room and time than the letters do.
 */
export function unhinted(font: Buffer): Buffer {
  // An instance for each font, so that nothing has to be freed.
  const exports = new WebAssembly.Instance(compiled).exports as Subsetter;
  const call = (name: string, ...args: number[]): number => exports[name]?.(...args) ?? 0;
  call('_initialize');
  const start = call('malloc', font.length);
  new Uint8Array(exports.memory.buffer).set(font, start);
  const face = call('hb_face_create', call('hb_blob_create', start, font.length, WRITABLE), 0);
  const input = call('hb_subset_input_create_or_fail');
  call('hb_subset_input_keep_everything', input);
  call('hb_subset_input_set_flags', input, call('hb_subset_input_get_flags', input) | NO_HINTING);
  const subset = call('hb_subset_or_fail', face, input);
  if (!subset) throw new Error('HarfBuzz could not rewrite a font.');
  const blob = call('hb_face_reference_blob', subset);
  const [data, length] = [call('hb_blob_get_data', blob, 0), call('hb_blob_get_length', blob)];
  return Buffer.from(exports.memory.buffer, data, length);
}
