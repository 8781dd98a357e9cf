import sharp from 'sharp';
import { plainText, say } from '../edition/index.ts';
import type { FilesOrPath } from '../files/index.ts';
import type { Edition, EntryRef, Genre } from '../edition/index.ts';
import { toSvg } from './drawing.ts';
import { badgeOf, frontPageOf, profileOf, strongestOf } from './extracts.ts';
import { LOOKS, type Palette } from './looks.ts';
import { mastheadOf } from './masthead.ts';
import { inCapitals } from './measure.ts';
import { picturesAt, type PictureSource } from './pictures.ts';
import { border, element, path, placed, stroke, type Point } from './svg.ts';
import { fit, outlinesOf, type FitOptions, type PlacedText } from './typeset.ts';

export type CardSubject =
  { readonly home: true } | { readonly faction: EntryRef } | { readonly turn: number };

const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 90;
const MEASURE = WIDTH - 2 * MARGIN;
const LEADING = 1.16;
const GAP = 20;

const FRAMES: Readonly<Record<Genre, (palette: Palette) => string>> = {
  fantasy: ({ ink }) =>
    stroke(border(WIDTH, HEIGHT, 24), ink, 5) + stroke(border(WIDTH, HEIGHT, 34), ink, 1.5),
  space: ({ accent, rule }) =>
    stroke('M28 28H1132L1172 68V602H68L28 562Z', rule, 3) +
    stroke('M28 120V28H220M1172 510V602H980', accent, 7),
  gothic: ({ ink }) =>
    stroke(border(WIDTH, HEIGHT, 12), ink, 26) + stroke(border(WIDTH, HEIGHT, 36), ink, 1.5),
  modern: ({ ink, accent }) =>
    path(`M0 0H${WIDTH}V26H0Z`, { fill: accent }) +
    stroke(`M${MARGIN} ${HEIGHT - 30}h${MEASURE}`, ink, 2),
};

interface Card {
  readonly edition: Edition;
  readonly folder: FilesOrPath;
  readonly pictures: PictureSource;
  readonly palette: Palette;
}

/** One of a card's parts, which stand one above another. */
interface Row {
  readonly height: number;
  readonly at: (top: number) => string | PlacedText;
}

function textRow(
  { edition, folder }: Card,
  words: string,
  color: string,
  wanted: Omit<FitOptions, 'width'>,
  left?: number,
): Row[] {
  if (!words) return [];
  const text = fit(edition, folder, words, { ...wanted, width: WIDTH - MARGIN - (left ?? MARGIN) });
  const place = { x: left ?? WIDTH / 2, centered: left === undefined, leading: LEADING };
  const height = text.lines.length * text.size * LEADING;
  return [{ height, at: (top) => ({ text, color, y: top + text.size * 0.88, ...place }) }];
}

function kicker(card: Card, parts: readonly (string | null)[], left?: number): Row[] {
  const words = inCapitals(parts.filter(Boolean).join(' · '));
  return textRow(
    card,
    words,
    card.palette.accent,
    { role: 'label', bold: true, sizes: [28], least: 22 },
    left,
  );
}

function deck(card: Card, words: string, sizes: readonly number[], left?: number): Row[] {
  const italic = LOOKS[card.edition.genre].card.italicDeck;
  return textRow(card, words, card.palette.ink, { role: 'text', italic, sizes, least: 30 }, left);
}

async function titleRow(
  { edition, folder, palette }: Card,
  title: string,
  width: number,
): Promise<Row> {
  const { shapes, height } = await mastheadOf(edition, folder, title, width, palette);
  return { height, at: (top) => placed([(WIDTH - width) / 2, top], 1, shapes) };
}

function ruleRow({ palette }: Card): Row {
  const rule = (y: number, weight: number): string =>
    stroke(`M${MARGIN} ${y}h${MEASURE}`, palette.ink, weight);
  return { height: 8, at: (top) => rule(top, 4) + rule(top + 8, 1.5) };
}

/** Draws a faction's emblem, or the GM's picture of it, about a center. */
async function emblemAt(
  { edition, pictures }: Card,
  faction: EntryRef,
  width: number,
): Promise<(center: Point) => string> {
  const { image, drawing } = badgeOf(edition, faction);
  if (!image) {
    const { shapes, height } = drawing;
    return ([x, y]) => placed([x - width / 2, y - (height * width) / 200], width / 100, shapes);
  }
  const { data, extension } = await pictures(image, { maxWidth: width, format: 'print' });
  const href = `data:image/${extension === 'png' ? 'png' : 'jpeg'};base64,${data.toString('base64')}`;
  return ([x, y]) =>
    element('image', { href, x: x - width / 2, y: y - width * 0.6, width, height: width * 1.2 });
}

async function homeRows(card: Card): Promise<Row[]> {
  const { edition } = card;
  const leaders = strongestOf(edition, 7);
  const emblems = await Promise.all(leaders.map((faction) => emblemAt(card, faction, 96)));
  const parade = (top: number): string =>
    emblems
      .map((draw, i) => draw([WIDTH / 2 + (i - (emblems.length - 1) / 2) * 128, top + 72]))
      .join('');
  return [
    await titleRow(card, edition.title, MEASURE),
    ruleRow(card),
    ...deck(card, plainText(edition.summary), [42, 38]),
    ...(emblems.length > 0 ? [{ height: 132, at: parade }] : []),
  ];
}

async function monthRows(card: Card, turn: number): Promise<Row[]> {
  const { edition, palette } = card;
  const front = frontPageOf(edition, turn);
  return [
    await titleRow(card, edition.newsletter.title, 820),
    ruleRow(card),
    ...kicker(card, [say(edition, 'No. {number}', { number: front.number }), front.dateline]),
    ...textRow(card, front.headline, palette.ink, {
      role: 'display',
      bold: true,
      sizes: [84, 68],
      least: 44,
    }),
    ...deck(card, front.deck, [36]),
  ];
}

async function factionRows(card: Card, ref: EntryRef): Promise<Row[]> {
  const { edition, palette } = card;
  const left = 430;
  const faction = profileOf(edition, ref);
  const emblem = await emblemAt(card, ref, 280);
  return [
    { height: -GAP, at: () => emblem([MARGIN + 145, HEIGHT / 2]) },
    ...kicker(card, [faction.kind, faction.standing], left),
    ...textRow(
      card,
      badgeOf(edition, ref).name,
      palette.ink,
      { role: 'display', bold: true, sizes: [92, 78, 56, 42], least: 32 },
      left,
    ),
    ...deck(card, plainText(faction.summary), [38, 36, 32], left),
    ...textRow(
      card,
      edition.title,
      palette.muted,
      { role: 'masthead', bold: true, sizes: [38], least: 26 },
      left,
    ),
  ];
}

/** A link preview: a PNG of 1200 by 630. */
export async function cardOf(
  edition: Edition,
  folder: FilesOrPath,
  subject: CardSubject,
  pictures = picturesAt(folder),
): Promise<Buffer> {
  const look = LOOKS[edition.genre];
  const palette = look.colors[look.card.colors];
  const card = { edition, folder, pictures, palette };
  const rows = await ('faction' in subject
    ? factionRows(card, subject.faction)
    : 'turn' in subject
      ? monthRows(card, subject.turn)
      : homeRows(card));
  const depth = (count: number): number =>
    rows.slice(0, count).reduce((sum, { height }) => sum + height + GAP, 0);
  const top = (HEIGHT - depth(rows.length) + GAP) / 2;
  const parts = rows.map((row, i) => row.at(top + depth(i)));
  const shapes = [
    path(border(WIDTH, HEIGHT), { fill: palette.paper }),
    FRAMES[edition.genre](palette),
    ...parts.filter((part) => typeof part === 'string'),
    outlinesOf(parts.filter((part) => typeof part !== 'string')),
  ].join('');
  const svg = toSvg(
    { width: WIDTH, height: HEIGHT, shapes, labels: [], title: edition.title },
    edition,
  );
  return sharp(Buffer.from(svg)).removeAlpha().png({ compressionLevel: 4 }).toBuffer();
}
