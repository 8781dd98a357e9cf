// The build seals with this file and the browser opens with it, so it uses only what both have.

type Bytes = Uint8Array<ArrayBuffer>;

const NONCE_BYTES = 12;
const LENGTH_BYTES = 4;
/** Room for years of letters, so that as a rule every member's file is of this one size. */
const PADDED_BYTES = 128 * 1024;

const bytesOf = (text: string): Bytes => new TextEncoder().encode(text);

/** A key of its own for each use, so that none says anything about another. */
async function derived(key: string, use: 'address' | 'cipher' | 'nonce'): Promise<ArrayBuffer> {
  const source = await crypto.subtle.importKey('raw', bytesOf(key), 'HKDF', false, ['deriveBits']);
  const info = bytesOf(`hearsay own page ${use}`);
  const hkdf = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info };
  return crypto.subtle.deriveBits(hkdf, source, 256);
}

async function cipherKey(key: string, use: 'encrypt' | 'decrypt'): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', await derived(key, 'cipher'), 'AES-GCM', false, [use]);
}

/** The same text gets the same nonce, which keeps builds alike. Any other text gets another. */
async function nonceFor(key: string, padded: Bytes): Promise<Bytes> {
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const signer = await crypto.subtle.importKey('raw', await derived(key, 'nonce'), hmac, false, [
    'sign',
  ]);
  return new Uint8Array(await crypto.subtle.sign('HMAC', signer, padded), 0, NONCE_BYTES);
}

const through = (data: Bytes, stream: CompressionStream | DecompressionStream): Response =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

/** The name of the file that a key opens. Only the key leads to it. */
export async function sealedFile(key: string): Promise<string> {
  const name = new Uint8Array(await derived(key, 'address'), 0, 16);
  return `${[...name].map((byte) => byte.toString(16).padStart(2, '0')).join('')}.bin`;
}

/** The nonce, then under AES-GCM the length of the compressed text, that text, and zeros. */
export async function seal(key: string, text: string): Promise<Bytes> {
  const packed = await through(bytesOf(text), new CompressionStream('deflate')).arrayBuffer();
  let size = PADDED_BYTES;
  while (size < LENGTH_BYTES + packed.byteLength) size *= 4;
  const padded = new Uint8Array(size);
  new DataView(padded.buffer).setUint32(0, packed.byteLength);
  padded.set(new Uint8Array(packed), LENGTH_BYTES);
  const iv = await nonceFor(key, padded);
  const secret = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv },
    await cipherKey(key, 'encrypt'),
    padded,
  );
  return new Uint8Array(await new Blob([iv, secret]).arrayBuffer());
}

/** Throws for another key, and for a file that was changed. */
export async function unseal(key: string, sealed: Bytes): Promise<string> {
  const padded = await crypto.subtle.decrypt(
    { name: 'AES-GCM', iv: sealed.subarray(0, NONCE_BYTES) },
    await cipherKey(key, 'decrypt'),
    sealed.subarray(NONCE_BYTES),
  );
  const packed = new Uint8Array(padded, LENGTH_BYTES, new DataView(padded).getUint32(0));
  return through(packed, new DecompressionStream('deflate')).text();
}
