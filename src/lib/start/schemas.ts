import { SYSTEMS } from '../../rules/registry.ts';
import { jsonSchemas } from '../campaign/json-schema.ts';
import { filesAt, type FilesOrPath } from '../files/index.ts';
import { MEMORY_FOLDER } from '../history/memory.ts';

/** The first line of each file that `init` writes points an editor here. */
const SCHEMAS = `${MEMORY_FOLDER}/schemas`;

export function writeSchemas(location: FilesOrPath, systems = SYSTEMS): void {
  const schemas = Object.entries(jsonSchemas(systems));
  filesAt(location).save(
    schemas.map(([name, schema]) => [`${SCHEMAS}/${name}`, `${JSON.stringify(schema)}\n`]),
  );
}
