import * as z from 'zod';
import { compareText, splitRef, type EntryKind, type EntryRef } from '../../../rules/ids.ts';
import { SYSTEM_IDS } from '../../../rules/registry.ts';
import { allowAll } from '../../campaign/allowed.ts';
import { bareKey } from '../../campaign/directory.ts';
import { GENRES, type Genre } from '../../campaign/types.ts';
import { entryPath, plainText, urlTo } from '../../edition/index.ts';
import { reviewCampaign } from '../../edition/review.ts';
import { entriesOf } from '../../site/routes.ts';
import { call } from '../call.ts';
import { looks } from '../looks.ts';
import type { Snapshot } from '../snapshot.ts';
import { readLog } from '../undo.ts';

export interface ListedEntry {
  readonly ref: EntryRef;
  readonly kind: EntryKind;
  readonly name: string;
  /** What a file writes in order to refer to it. */
  readonly reference: string;
  readonly secret: boolean;
  readonly member: boolean;
  /** Arisen in play, so it has no form. */
  readonly born: boolean;
  readonly about: string;
  /** Its page in the GM edition. */
  readonly url: string | null;
}

export function genreOf({ played, forms }: Snapshot): Genre {
  const written = played?.edition.genre ?? forms?.ifReadable('settings')?.values['genre'];
  return GENRES.find((genre) => genre === written) ?? 'fantasy';
}

function entriesIn({ played, forms }: Snapshot): ListedEntry[] {
  const pages = new Map((played ? entriesOf(played.edition) : []).map((page) => [page.ref, page]));
  const written = new Map(forms?.entries.map((entry) => [entry.ref, entry]));
  const all = [...new Map<EntryRef, { name: string }>([...pages, ...written])];
  return all
    .sort(([, a], [, b]) => compareText(bareKey(a.name), bareKey(b.name)))
    .map(([ref, { name }]) => {
      const [page, entry] = [pages.get(ref), written.get(ref)];
      return {
        ref,
        kind: splitRef(ref).kind,
        name,
        reference: forms?.reference({ ref, name }) ?? name,
        secret: entry?.hidden ?? page?.secrecy !== 'public',
        member: entry?.member ?? false,
        born: !entry,
        about: page ? plainText(page.summary) || (page.kind ?? '') : '',
        url: page && played ? urlTo(played.edition, entryPath(played.edition, ref)) : null,
      };
    });
}

/** What every page needs. */
export const overview = call(z.object({}), (_, { snapshot, files }) => {
  const { version, exists, played, problems, forms } = snapshot;
  const settings = played?.checked.chronicle.campaign.settings;
  return {
    version,
    exists,
    sound: played !== null,
    title: settings?.title ?? String(forms?.ifReadable('settings')?.values['title'] ?? ''),
    genre: genreOf(snapshot),
    looks: looks().sheets,
    systems: SYSTEM_IDS,
    rules: settings?.rules ?? null,
    /** The last turn that is played. */
    turn: settings?.turns ?? null,
    problems: snapshot.place(problems),
    entries: entriesIn(snapshot),
    changes: readLog(files).map(({ id, label, time, undone }) => ({ id, label, time, undone })),
  };
});

export const undo = call(
  z.object({ id: z.int(), undone: z.boolean() }),
  ({ id, undone }, desk, progress) => desk.revert(id, undone, progress),
);

/** As `hearsay allow`, for one thing. */
export const allow = call(
  z.object({ allow: z.string(), in: z.string() }),
  (given, desk, progress) =>
    desk.change(
      `Allowed “${given.allow}”`,
      (files) => {
        const { chronicle, problems } = reviewCampaign(files);
        const meant = problems.filter(
          ({ answer }) => answer?.allow === given.allow && answer.in === given.in,
        );
        allowAll(chronicle.campaign, meant);
      },
      progress,
    ),
);
