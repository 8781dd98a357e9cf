import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import sharp from 'sharp';
import { isAsset } from '../../campaign/assets.ts';
import { decodedPath } from '../../campaign/markdown/links.ts';
import { Account } from '../account.ts';
import { checkVault, filesIn } from './vault.ts';

const folded = (text: string): string => text.normalize('NFC').toLowerCase();
const IMAGE_NAME = /[^\n/[\]"<>]{1,255}\.(png|jpe?g|webp|gif|avif|svg)\b/g;

function mentionsIn(file: string): string[] {
  try {
    const lines = folded(readFileSync(file, 'utf8')).split('\n');
    return lines
      .filter((line) => /\.(png|jpe?g|webp|gif|avif|svg)/.test(line))
      .flatMap((line) => line.match(IMAGE_NAME) ?? []);
  } catch {
    // The import itself says why a note cannot be read.
    return [];
  }
}

/** Those that would stop a build. Only images that some note names are opened. */
export async function damagedImages(root: string): Promise<string[]> {
  checkVault(root);
  const files = filesIn(root, '.', new Account());
  const mentions = files
    .filter((file) => /\.(md|markdown)$/i.test(file))
    .flatMap((file) => mentionsIn(join(root, file)));
  const named = mentions.flatMap((text) => [text, folded(decodedPath(text))]).join('\n');
  const damaged: string[] = [];
  for (const file of files.filter(
    (one) => isAsset('image', one) && named.includes(folded(posix.basename(one))),
  )) {
    await sharp(join(root, file))
      .resize(16)
      .raw()
      .toBuffer()
      .catch(() => damaged.push(file));
  }
  return damaged;
}
