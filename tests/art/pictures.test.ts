import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { preparePicture } from '../../src/lib/art/pictures.ts';

const folder = mkdtempSync(join(tmpdir(), 'hearsay-pictures-'));
afterAll(() => rmSync(folder, { recursive: true }));

const red = (channels = 3) =>
  sharp({ create: { width: 400, height: 200, channels, background: '#ff000080' } });
const svg = (side, content = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">${content}</svg>`;

function prepare(asset, bytes, format = 'print', maxWidth = 100) {
  writeFileSync(join(folder, asset), bytes);
  return preparePicture(folder, { asset, alt: '' }, { maxWidth, format });
}

test.each(['webp', 'print'])(
  'a photo for %s is upright, smaller and without metadata',
  async (format) => {
    const photo = await red()
      .withExif({ IFD0: { Artist: 'The traitor' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(photo.includes('traitor')).toBe(true);
    const picture = await prepare('photo.jpg', photo, format);
    expect(picture).toMatchObject({
      width: 100,
      height: 200,
      extension: format === 'webp' ? 'webp' : 'jpg',
    });
    expect(picture.data.includes('traitor')).toBe(false);
  },
);

test('a small see-through picture stays small and see-through', async () => {
  expect(await prepare('seal.png', await red(4).png().toBuffer(), 'print', 900)).toMatchObject({
    width: 400,
    extension: 'png',
  });
});

test('an SVG becomes pixels and shows no other file', async () => {
  await red().toFile(join(folder, 'secret.png'));
  const images = ['secret.png', `file://${folder}/secret.png`].map(
    (href) => `<image href="${href}" width="20" height="20"/>`,
  );
  const picture = await prepare('map.svg', svg(20, images.join('')));
  expect(picture).toMatchObject({ width: 100, extension: 'png' });
  expect((await sharp(picture.data).stats()).channels[3].max).toBe(0);
});

test('a vast or broken picture is refused in plain words', async () => {
  await expect(prepare('vast.svg', svg(20_000))).rejects.toThrow(/vast\.svg.*too large/);
  await expect(prepare('broken.png', 'not a picture')).rejects.toThrow(
    /broken\.png.*cannot be read/,
  );
  await expect(prepare('empty.png', '')).rejects.toThrow(/empty\.png.*cannot be read/);
});
