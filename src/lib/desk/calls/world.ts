import * as z from 'zod';
import { ATTITUDES } from '../../../rules/world.ts';
import { layoutOf } from '../../art/atlas/layout.ts';
import { toSvg } from '../../art/drawing.ts';
import { mapOf } from '../../art/map.ts';
import { preparePicture } from '../../art/pictures.ts';
import { refuse } from '../../campaign/problems.ts';
import { reviewCampaign } from '../../edition/review.ts';
import type { Files } from '../../files/index.ts';
import { counted } from '../../import/report.ts';
import { PAGE_PALETTE } from '../../site/figures.ts';
import { castOf, CROWD, lacksInWords, setCast } from '../../start/cast.ts';
import { call } from '../call.ts';
import { changeForm } from '../forms/edit.ts';
import type { Value, Values } from '../forms/field.ts';
import { Forms } from '../forms/forms.ts';

const listOf = (value: Value): readonly Values[] => (value ?? []) as readonly Values[];
const nameIn = (value: Value): string => String((value as Values | undefined)?.['name'] ?? '');

const attitudeIn = (value: Value): { is: string; secret: boolean } => ({
  is: String((value as Values | undefined)?.['is'] ?? ''),
  secret: (value as Values | undefined)?.['secret'] === true,
});

/** The factions as they are written, by ref. */
export const factions = call(z.object({}), (_, { snapshot: { forms } }) => {
  const written = forms?.entries.filter(({ kind }) => kind === 'factions') ?? [];
  return Object.fromEntries(
    written.map(({ ref }) => {
      const { leader, seat, goals, attitudes } = forms?.ifReadable(ref)?.values ?? {};
      const toward = listOf(attitudes).map(
        ({ key, value }) => [`${key}`, attitudeIn(value)] as const,
      );
      const ties = { leader: nameIn(leader), seat: nameIn(seat), goals: nameIn(listOf(goals)[0]) };
      return [ref, { ...ties, attitudes: Object.fromEntries(toward) }];
    }),
  );
});

/** As `hearsay cast`. */
export const cast = call(z.object({}), (_, { snapshot }) => ({
  crowd: CROWD,
  members: castOf(snapshot.sound().checked.chronicle.campaign).map((member) => ({
    ...member,
    lacking: lacksInWords(member),
  })),
}));

export const pickCast = call(
  z.object({ playing: z.array(z.string()) }),
  ({ playing }, desk, progress) =>
    desk.change(
      `Picked ${counted(playing.length, 'faction')} to take turns`,
      (files) => setCast(reviewCampaign(files).chronicle.campaign, playing),
      progress,
    ),
);

const cell = z.object({
  of: z.string(),
  toward: z.string(),
  /** What the page showed there. */
  was: z.string(),
});

const setting = z.object({
  cells: z.array(cell).min(1),
  is: z.enum(ATTITUDES).nullable(),
  secret: z.boolean(),
});

export const setAttitudes = call(setting, ({ cells, is, secret }, desk, progress) => {
  const forms = new Forms(desk.files);
  const entryOf = (ref: string): NonNullable<ReturnType<Forms['open']>['entry']> =>
    forms.open(ref).entry ?? refuse(ref, 'This is no faction.');
  const set = (files: Files, { of, toward, was }: z.output<typeof cell>): void =>
    changeForm(files, of, (values) => {
      const [key, pairs] = [forms.reference(entryOf(toward)), listOf(values['attitudes'])];
      const index = pairs.findIndex((pair) => pair['key'] === key);
      if (attitudeIn(pairs[index]?.['value']).is !== was)
        refuse('', 'That attitude was changed elsewhere meanwhile. Look at it, and try again.');
      const fresh = is ? [{ key, value: { is, secret } }] : [];
      return {
        ...values,
        attitudes: pairs.toSpliced(index < 0 ? pairs.length : index, 1, ...fresh),
      };
    });
  const [first, second] = [cells[0]?.of, cells[0]?.toward].map((ref) => entryOf(ref ?? '').name);
  const label =
    cells.length > 1
      ? `Set how ${first} and ${second} regard each other`
      : `Set the attitude of ${first} toward ${second}`;
  return desk.change(label, (files) => cells.forEach((each) => set(files, each)), progress);
});

/** The map without its names, and where each place is on it, in percent. */
export const map = call(z.object({}), async (_, { snapshot, files }) => {
  const { edition } = snapshot.sound();
  const own =
    edition.map && (await preparePicture(files, edition.map, { maxWidth: 1600, format: 'webp' }));
  const image = own ? { aspect: own.width / own.height } : undefined;
  const drawing = mapOf(edition, { palette: PAGE_PALETTE, image, links: false });
  const { width, height } = drawing;
  const pins = layoutOf(edition, height).sites.map(
    ({ place: { ref, name, at }, point: [x, y] }) => ({
      ref,
      name,
      at,
      // On the GM's own map, a guessed position would be a wrong one.
      shown: at ?? (own ? null : ([(100 * x) / width, (100 * y) / height] as const)),
    }),
  );
  const ground = own
    ? ''
    : toSvg({ ...drawing, labels: [] }, { genre: edition.genre, decorative: true });
  return { width, height, ground, picture: edition.map?.asset ?? null, pins };
});
