import { ENTRY_KINDS } from '../../rules/ids.ts';
import type { FilesOrPath } from '../files/index.ts';
import { editYaml, type Edit } from './editor/index.ts';
import { CampaignFolder } from './folder.ts';
import { isMarkdown } from './front-matter.ts';
import type { Source } from './problems.ts';
import { looseKey } from './slug.ts';
import type { Campaign, Entry } from './types.ts';
import { parseYamlFile } from './yaml.ts';

/** An id to write. `short` is the key that a lone text at that place stands for. */
interface IdAt {
  readonly id: string;
  readonly at: Source;
  readonly short: string | undefined;
}

/**
 * Writes `id:` into each entry whose id came from its name, and into these items, and makes
 * `more` edits with them. Returns the files that changed.
 */
export function writeOutIds(
  campaign: Campaign,
  items: readonly IdAt[] = [],
  more: readonly (Edit & { readonly at: Source })[] = [],
): string[] {
  const byFile = new Map<string, Edit[]>();
  const write = ({ id, at, short }: IdAt, after?: string): void => {
    const edits = byFile.get(at.file) ?? [];
    if (short) edits.push({ op: 'wrap', at, key: short });
    edits.push({ op: 'set', at, path: ['id'], value: id, after });
    byFile.set(at.file, edits);
  };
  for (const entry of ENTRY_KINDS.flatMap((kind): readonly Entry[] => campaign[kind])) {
    const at = entry.locate([]);
    const short = isMarkdown(at.file) ? undefined : 'name';
    if (!entry.idFromName) continue;
    write({ id: entry.id, at, short }, 'name');
    // An id made from a secret name must not become the address after a rename.
    if (entry.secrecy !== 'public')
      byFile.get(at.file)?.push({ op: 'set', at, path: ['auto address'], value: true });
  }
  for (const edit of more) byFile.set(edit.at.file, [...(byFile.get(edit.at.file) ?? []), edit]);
  for (const item of items) write(item);
  const { files } = campaign;
  files.save([...byFile].map(([file, edits]) => [file, editYaml(file, files.text(file), edits)]));
  return [...byFile.keys()].sort();
}

/** Sets how far play has come. Either key takes the place of the other. */
export function setSetting(
  location: FilesOrPath,
  key: 'turns' | 'today',
  value: string | number,
): void {
  const folder = new CampaignFolder(location, () => undefined);
  const file = folder.settingsFile();
  const text = folder.files.text(file);
  const keys = Object.keys(parseYamlFile(file, text).data ?? {}).map(looseKey);
  const other = key === 'turns' ? 'today' : 'turns';
  const edits: Edit[] = [{ op: 'set', path: [key], value, after: 'title' }];
  if (keys.includes(other) && !keys.includes(key))
    edits.unshift({ op: 'rename', path: [other], key });
  folder.files.write(file, editYaml(file, text, edits));
}
