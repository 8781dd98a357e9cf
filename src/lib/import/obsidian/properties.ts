import { frontMatterIn } from '../../campaign/front-matter.ts';
import { CampaignError } from '../../campaign/problems.ts';
import { SourceText, type Written } from '../../campaign/written.ts';
import { readYaml } from '../../campaign/yaml.ts';
import { targetsIn, withWikilinks } from './body.ts';
import { withoutTemplater } from './plugins.ts';
import { keysFor, propertyKey } from '../words.ts';

/** A note's properties, by their loose keys. Empty ones are not there. */
export class Properties extends Map<string, { label: string; values: string[] }> {
  add(label: string, values: readonly string[]): void {
    const key = propertyKey(label);
    const all = [...(this.get(key)?.values ?? []), ...values]
      .map((value) => value.trim())
      .filter(Boolean);
    if (key && all.length > 0) this.set(key, { label, values: [...new Set(all)] });
  }

  /** The values of the properties that have some meanings or keys. */
  of(...meanings: readonly string[]): string[] {
    return keysFor(...meanings).flatMap((key) => this.get(key)?.values ?? []);
  }

  /** All that its values could be the names of. */
  names(): string[] {
    return [...this.values()].flatMap(({ values }) => values.flatMap(namesIn));
  }
}

/** The names in a value: its links, or else its plain words. */
export function namesIn(value: string): string[] {
  const targets = targetsIn(withWikilinks(value));
  return targets.length > 0 ? targets : [value];
}

const PAIR = /^([^\s:#[{-][^:\n]*):(.*)$/;

function valuesOf(written: Written): string[] {
  if (written.type === 'text') return [written.text];
  if (written.type === 'list') return written.items.flatMap(valuesOf);
  return written.pairs.map(({ key, value }) => `${key.text}: ${valuesOf(value).join(', ')}`);
}

function unlessBroken<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof CampaignError) return undefined;
    throw error;
  }
}

/** Returns whether the text was keys with values. */
function readInto(properties: Properties, yaml: string): boolean {
  const written = unlessBroken(() => readYaml(new SourceText('', yaml)));
  if (written?.type !== 'map') return written !== undefined && valuesOf(written).join('') === '';
  for (const { key, value } of written.pairs) properties.add(key.text, valuesOf(value));
  return true;
}

/** Reads what it can of broken properties. `doubtful` means that a mark of secrecy may be lost. */
export function readNote(typed: string): {
  properties: Properties;
  body: string;
  doubtful: boolean;
} {
  const properties = new Properties();
  const text = typed.replace(/^\s*<%[^]*?%>\s*(?=---\n)/, '');
  const parts = unlessBroken(() => frontMatterIn(new SourceText('', text)));
  if (!parts) return { properties, body: text, doubtful: parts === undefined };
  const head = withoutTemplater(text.slice(parts.start, parts.end))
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
  return { properties, body: text.slice(parts.body), doubtful };
}
