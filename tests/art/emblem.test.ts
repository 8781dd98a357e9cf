import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { contrast } from '../../src/lib/art/colors.ts';
import { toSvg } from '../../src/lib/art/drawing.ts';
import { colorOf, emblemOf } from '../../src/lib/art/emblem.ts';
import { blazonOf } from '../../src/lib/art/heraldry/blazon.ts';
import { EMBLEM_CHARGES, EMBLEM_FIELDS } from '../../src/lib/edition/index.ts';
import { edition, faction, GENRES } from './fixture.ts';

const SIDE = 32;

/** Each emblem as a cheap printer would show it: small, and only black or white. */
async function inBlackAndWhite(genre, factions) {
  const stacked = factions.map(
    (page, i) =>
      `<g transform="translate(0 ${i * 125})">${emblemOf(edition({ genre }), page).shapes}</g>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${40 * factions.length}" viewBox="0 0 100 ${125 * factions.length}">${stacked.join('')}</svg>`;
  const pixels = await sharp(Buffer.from(svg))
    .flatten({ background: '#fff' })
    .grayscale()
    .raw()
    .toBuffer();
  return factions.map((_, i) =>
    pixels.subarray(i * SIDE * 40, (i + 1) * SIDE * 40).map((value) => Number(value > 140)),
  );
}

const unlike = (a, b) => a.reduce((sum, value, i) => sum + (value ^ b[i]), 0) / a.length;
const pairsOf = (items) => items.flatMap((a, i) => items.slice(0, i).map((b) => [a, b]));

test.each(['fantasy', 'space', 'gothic'])('a %s emblem depends on the id alone', (genre) => {
  const changed = faction('guild', { name: 'Another name', nature: 'cult' });
  expect(blazonOf(genre, changed)).toEqual(blazonOf(genre, faction('guild')));
});

test.each([
  ['The Moretti Family', 'M'],
  ['Local 212', '212'],
  ['The 47s', '47'],
  ['Class of 1999', 'C'],
  ['The FBI', 'FBI'],
  ['THE RED HAND', 'R'],
  ["l'équipe", 'É'],
  ['Братва', 'Б'],
  ['山口組', null],
  ['???', null],
])('the modern emblem of %s bears %s', (name, monogram) => {
  expect(blazonOf('modern', faction('a', { name })).monogram).toBe(monogram);
});

test.each(['police', 'movement', 'criminal', 'trade'])(
  'a modern emblem is shaped for %s',
  (nature) => {
    for (const id of 'abcdefgh')
      expect(blazonOf('modern', faction(id, { nature })).frame.suits).toContain(nature);
  },
);

describe.each(GENRES)('a %s emblem', (genre) => {
  const campaign = edition({ genre });
  const crowd = Array.from({ length: 200 }, (_, i) => faction(`house-${i}`));

  test('is the same among other factions, and under a name with the same initial', () => {
    const renamed = faction('guild', { name: 'Gilt Company', kind: 'cult' });
    expect(emblemOf(edition({ genre, factions: crowd }), renamed).shapes).toBe(
      emblemOf(campaign, faction('guild')).shapes,
    );
  });

  test('looks like another, in black and white, in under one pair of 200', async () => {
    const pairs = pairsOf(await inBlackAndWhite(genre, crowd));
    const alike = pairs.filter(([a, b]) => unlike(a, b) < 0.05);
    expect(alike.length / pairs.length).toBeLessThan(1 / 200);
  });

  test('has two colors that differ in gray, whichever one the GM chose', () => {
    const chosen = ['#ffffff', '#000000', '#808080', '#ff0000', '#ffee00', '#00a0ff'];
    const pages = [
      ...crowd,
      ...chosen.flatMap((color) => [
        faction('a', { color }),
        faction('a', { emblem: { second: color } }),
      ]),
    ];
    for (const page of pages) {
      const { color, second } = blazonOf(genre, page);
      expect(contrast(color, second)).toBeGreaterThanOrEqual(3);
    }
  });

  test("takes the GM's colors, and shows each field and charge differently", () => {
    const drawn = (emblem) =>
      emblemOf(
        campaign,
        faction('a', { color: '#123456', emblem: { second: '#fedcba', ...emblem } }),
      ).shapes;
    const all = EMBLEM_FIELDS.flatMap((field) =>
      EMBLEM_CHARGES.map((charge) => drawn({ field, charge })),
    );
    expect(new Set(all).size).toBe(all.length);
    expect(all.every((shapes) => shapes.includes('#123456'))).toBe(true);
    expect(all.filter((shapes) => !shapes.includes('#fedcba'))).toEqual([
      drawn({ field: 'plain', charge: 'none' }),
    ]);
    expect(colorOf(campaign, faction('a', { color: '#123456' }))).toBe('#123456');
  });

  test('keeps a name with markup as text', () => {
    const svg = toSvg(emblemOf(campaign, faction('a', { name: '"><script>' })), campaign);
    expect(svg).toContain('aria-label="Emblem of &#34;&#62;&#60;script&#62;"');
  });
});
