import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { cardOf } from '../../src/lib/art/cards.ts';
import { mastheadOf } from '../../src/lib/art/masthead.ts';
import { fit } from '../../src/lib/art/typeset.ts';
import { edition, faction, GENRES, world } from './fixture.ts';

const LONG =
  'The Right Worshipful and United Society of Bellfounders, Ropemakers and Kindred Crafts';
const SCRIPTS = 'The Łódź Орден Ἀθῆναι Đặng <b>&';
const written = ({ lines }) => lines.map((runs) => runs.map(({ text }) => text).join('')).join(' ');

describe.each(GENRES)('in %s', (genre) => {
  test('every letter of Latin, Greek and Cyrillic finds a font', () => {
    expect(
      written(fit(edition({ genre }), '.', SCRIPTS, { role: 'masthead', width: 500, sizes: [60] })),
    ).toBe(SCRIPTS);
  });

  test.each(['Ox', SCRIPTS, LONG, 'W'.repeat(100)])(
    'the masthead holds all of %s',
    async (title) => {
      const { shapes, height } = await mastheadOf(edition({ genre }), '.', title, 500);
      const roomy = `<svg viewBox="-50 -50 600 300" width="600" height="300">${shapes}</svg>`;
      const { info } = await sharp(Buffer.from(roomy)).trim().toBuffer({ resolveWithObject: true });
      const [left, top] = [-info.trimOffsetLeft - 50, -info.trimOffsetTop - 50];
      expect(
        Math.min(left, top, 500 - left - info.width, height - top - info.height),
      ).toBeGreaterThanOrEqual(0);
      expect(shapes).not.toMatch(/<b>|<text| id=/);
    },
  );

  test('each kind of card is 1200 by 630, and the same every time', async () => {
    const [small, long] = [world(genre, 3, 0), faction(LONG)];
    const campaign = { ...small, factions: [...small.factions, long] };
    for (const subject of [
      { home: true },
      { faction: long.ref },
      { turn: campaign.months[0].turn },
    ]) {
      const card = await cardOf(campaign, '.', subject);
      expect(await sharp(card).metadata()).toMatchObject({
        format: 'png',
        width: 1200,
        height: 630,
      });
      expect(card.equals(await cardOf(campaign, '.', subject))).toBe(true);
    }
  });
});

test("a letter that our fonts lack comes from the campaign's", async () => {
  const fonts = [
    'node_modules/@expo-google-fonts/ibm-plex-mono/400Regular/IBMPlexMono_400Regular.ttf',
  ];
  const paths = async (more) =>
    (await mastheadOf(edition(more), '.', 'A ╬', 500)).shapes.split('<path').length;
  expect(await paths({ fonts })).toBe((await paths({})) + 1);
});

test('text that would be too small is cut short', () => {
  const text = fit(edition(), '.', `${LONG} `.repeat(20), {
    role: 'text',
    width: 600,
    sizes: [40, 36],
    least: 30,
  });
  expect(text.size).toBeGreaterThanOrEqual(30);
  expect(written(text)).toMatch(/^The Right Worshipful .*…$/);
});
