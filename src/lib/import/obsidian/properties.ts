import { frontMatterIn } from '../../campaign/front-matter.ts';
import { CampaignError } from '../../campaign/problems.ts';
import { looseKey } from '../../campaign/slug.ts';
import { SourceText, type Written } from '../../campaign/written.ts';
import { readYaml } from '../../campaign/yaml.ts';
import { withoutTemplater } from './plugins.ts';

export interface Property {
  readonly label: string;
  readonly values: readonly string[];
}

/** A note's properties, by their loose keys. Empty ones are not there. */
export class Properties extends Map<string, Property> {
  add(label: string, values: readonly string[]): void {
    const key = looseKey(label);
    const all = [...this.of(key), ...values].map((value) => value.trim()).filter(Boolean);
    if (key && all.length > 0) this.set(key, { label, values: [...new Set(all)] });
  }

  of(...keys: readonly string[]): string[] {
    return keys.flatMap((key) => this.get(key)?.values ?? []);
  }
}

const PAIR = /^([^\s:#[{-][^:\n]*):(.*)$/;

function valuesOf(written: Written): string[] {
  if (written.type === 'text') return [written.text];
  if (written.type === 'list') return written.items.flatMap(valuesOf);
  return written.pairs.map(({ key, value }) => `${key.text}: ${valuesOf(value).join(', ')}`);
}

/** Returns whether the text was keys with values. */
function readInto(properties: Properties, yaml: string): boolean {
  try {
    const written = readYaml(new SourceText('', yaml));
    if (written.type !== 'map') return valuesOf(written).join('') === '';
    for (const { key, value } of written.pairs) properties.add(key.text, valuesOf(value));
    return true;
  } catch (error) {
    if (error instanceof CampaignError) return false;
    throw error;
  }
}

function partsOf(text: string): { head: string; body: string } | null {
  try {
    const { start = 0, end = 0, body = 0 } = frontMatterIn(new SourceText('', text)) ?? {};
    return { head: text.slice(start, end), body: text.slice(body) };
  } catch (error) {
    if (error instanceof CampaignError) return null;
    throw error;
  }
}

/** Reads what it can of broken properties. `doubtful` means that a mark of secrecy may be lost. */
export function readNote(text: string): {
  properties: Properties;
  body: string;
  doubtful: boolean;
} {
  const properties = new Properties();
  const parts = partsOf(text.replace(/^\s*<%[^]*?%>\s*(?=---\n)/, ''));
  if (!parts) return { properties, body: text, doubtful: true };
  const head = withoutTemplater(parts.head)
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    // To YAML, a bare #tag is a comment.
    .replace(
      /^([^:\n]+: +| *- +)(#\S.*)$/gm,
      (_, start: string, tags: string) => start + JSON.stringify(tags),
    );
  let doubtful = false;
  for (const chunk of readInto(properties, head) ? [] : head.trim().split(/\n(?=[^\s-])/)) {
    if (readInto(properties, chunk)) continue;
    const [, label, value = ''] = PAIR.exec(chunk.trim()) ?? [];
    doubtful ||= !label;
    properties.add(label ?? 'Unread properties', [label ? value : chunk]);
  }
  return { properties, body: parts.body, doubtful };
}
