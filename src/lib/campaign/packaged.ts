import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const PACKAGE = new URL('../../../', import.meta.url);

/** Each of Hearsay's own YAML files as JSON, by its path. Only the bundle has them. */
declare const PARSED_YAML: Readonly<Record<string, string>> | undefined;

export const packagedText = (file: string): string => readFileSync(new URL(file, PACKAGE), 'utf8');

/** A file of `phrasebooks/` or `vocabulary/`. */
export function packagedData<Data>(file: string): Data {
  const json = typeof PARSED_YAML === 'object' && PARSED_YAML[file];
  return json ? JSON.parse(json) : parse(packagedText(file), { merge: true });
}
