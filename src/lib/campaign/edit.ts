import { ENTRY_KINDS } from '../../rules/ids.ts';
import type { FilesOrPath } from '../files/index.ts';
import { editYaml, type Edit } from './editor/index.ts';
import { CampaignFolder } from './folder.ts';
import { isMarkdown } from './front-matter.ts';
import { looseKey } from './slug.ts';
import type { Campaign, Entry } from './types.ts';
import { parseYamlFile } from './yaml.ts';

/** Writes `id:` into each entry whose id came from its name. Returns the files that changed. */
export function writeOutIds(campaign: Campaign): string[] {
  const byFile = new Map<string, Edit[]>();
  for (const entry of ENTRY_KINDS.flatMap((kind): readonly Entry[] => campaign[kind])) {
    if (!entry.idFromName) continue;
    const at = entry.locate([]);
    const edits = byFile.get(at.file) ?? [];
    if (!isMarkdown(at.file)) edits.push({ op: 'wrap', at, key: 'name' });
    edits.push({ op: 'set', at, path: ['id'], value: entry.id, after: 'name' });
    byFile.set(at.file, edits);
  }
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
