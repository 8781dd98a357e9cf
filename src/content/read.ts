import { getLiveCollection, getLiveEntry } from 'astro:content';
import type { Edition } from '../lib/edition/index.ts';
import type { ListName } from '../lib/site/extracts.ts';

export async function listOf<Name extends ListName>(
  { edition }: App.Locals,
  name: Name,
): Promise<Edition[Name]> {
  const { entries, error } = await getLiveCollection<ListName>(name, { edition });
  if (!entries) throw error;
  return entries.map(({ data }) => data) as unknown as Edition[Name];
}

/** The item whose page is being drawn. */
export async function itemAt<Name extends ListName>(
  { edition, path }: App.Locals,
  name: Name,
): Promise<Edition[Name][number]> {
  const { entry, error } = await getLiveEntry<ListName>(name, { edition, id: path });
  if (!entry) throw error;
  return entry.data as Edition[Name][number];
}
