import sharp from 'sharp';
import type { Edition, FactionPage, Month } from '../edition/index.ts';
import { mastheadOf } from './masthead.ts';

export type CardSubject =
  { readonly home: true } | { readonly faction: FactionPage } | { readonly month: Month };

/** A link preview: a PNG of 1200 by 630. */
export async function cardOf(
  edition: Edition,
  folder: string,
  _subject: CardSubject,
): Promise<Buffer> {
  const { svg } = await mastheadOf(edition, folder, { width: 1200 });
  return sharp(Buffer.from(svg)).resize(1200, 630, { fit: 'contain' }).png().toBuffer();
}
