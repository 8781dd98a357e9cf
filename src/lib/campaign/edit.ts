import { readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { ENTRY_KINDS } from '../../rules/ids.ts';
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
  // Every file is worked out first, so that a refusal changes none.
  const texts = [...byFile].map(([file, edits]) => {
    const place = path.join(campaign.folder, file);
    return [place, editYaml(file, readFileSync(place, 'utf8'), edits)] as const;
  });
  for (const [place, text] of texts) writeFileAtomic.sync(place, text);
  return [...byFile.keys()].sort();
}

/** Sets how far play has come. Either key takes the place of the other. */
export function setSetting(folder: string, key: 'turns' | 'today', value: string | number): void {
  const file = new CampaignFolder(folder, () => undefined).settingsFile();
  const text = readFileSync(path.join(folder, file), 'utf8');
  const keys = Object.keys(parseYamlFile(file, text).data ?? {}).map(looseKey);
  const other = key === 'turns' ? 'today' : 'turns';
  const edits: Edit[] = [{ op: 'set', path: [key], value, after: 'title' }];
  if (keys.includes(other) && !keys.includes(key))
    edits.unshift({ op: 'rename', path: [other], key });
  writeFileAtomic.sync(path.join(folder, file), editYaml(file, text, edits));
}
