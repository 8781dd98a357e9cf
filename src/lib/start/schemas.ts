import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { jsonSchemas } from '../campaign/json-schema.ts';
import { MEMORY_FOLDER } from '../history/memory.ts';

/** The first line of each file that `init` writes points an editor here. */
const SCHEMAS = `${MEMORY_FOLDER}/schemas`;

export function writeSchemas(folder: string): void {
  mkdirSync(join(folder, SCHEMAS), { recursive: true });
  for (const [name, schema] of Object.entries(jsonSchemas())) {
    writeFileAtomic.sync(join(folder, SCHEMAS, name), `${JSON.stringify(schema)}\n`);
  }
}
