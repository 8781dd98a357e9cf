import { SYSTEMS } from '../../rules/registry.ts';
import { isYaml } from '../campaign/folder.ts';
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

const SCHEMA_NAMES = {
  factions: 'faction',
  places: 'place',
  people: 'person',
  lore: 'lore',
  turns: 'turn',
};

/** The first line for a new YAML file in one of the campaign's folders. */
export function schemaLine(file: string): string {
  const name = Object.entries(SCHEMA_NAMES).find(([folder]) => file.startsWith(`${folder}/`))?.[1];
  return name && isYaml(file) ? `# yaml-language-server: $schema=../${SCHEMAS}/${name}.json\n` : '';
}
