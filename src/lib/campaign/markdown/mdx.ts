import { createRequire } from 'node:module';
import type { Root, RootContent } from 'mdast';
import type { Plugin } from 'unified';
import { quoted } from '../suggest.ts';
import { markdown } from './parse.ts';
import type { Pieces } from './scan.ts';
import { stretchesOf } from './sections.ts';

interface MdxNode {
  readonly type: string;
  readonly value?: string;
  readonly children?: readonly MdxNode[];
}

/** The source of the public text, without its secrets and its quoted code. */
function openSources(text: string, nodes: readonly RootContent[], pieces: Pieces): string[] {
  return stretchesOf(nodes, pieces)
    .flatMap(({ secret, nodes }) => (secret ? [] : nodes))
    .flatMap((node) => {
      if (node.type === 'code') return [];
      if (['blockquote', 'list', 'listItem'].includes(node.type) && 'children' in node) {
        return openSources(text, node.children, pieces);
      }
      if (node.type === 'paragraph' && node.children.length === 0) return [];
      const source = text.slice(node.position?.start.offset, node.position?.end.offset);
      return [source.replace(/`[^`]+`/g, '')];
    });
}

function codeNodes({ type, value = '', children = [] }: MdxNode): string[] {
  if (type === 'mdxjsEsm') return [value];
  return type.endsWith('Expression') ? [`{${value}}`] : children.flatMap(codeNodes);
}

/** The MDX parser is slow to load, so it is asked only about a block that may hold code. */
function codeIn(source: string): string[] {
  const suspect = /^(import|export)\s.*|(?<!\\)\{.*/.exec(source);
  if (!suspect) return [];
  const { default: remarkMdx } = createRequire(import.meta.url)('remark-mdx') as {
    default: Plugin;
  };
  try {
    // Components are lifted out already, so any other `<` is only a character.
    return codeNodes(markdown().use(remarkMdx).parse(source.slice(0, 2000).replaceAll('<', '‹')));
  } catch {
    // A sentence may start with "import duties".
    return suspect[1] && !/["'={]/.test(suspect[0]) ? [] : [suspect[0]];
  }
}

const MOST_FAULTS = 20;

/** What MDX allows and we do not, since nothing of a campaign's is ever run. */
export function mdxFaults(
  text: string,
  root: Root,
  pieces: Pieces,
): { code: string; message: string }[] {
  const faults: { code: string; message: string }[] = [];
  for (const source of openSources(text, root.children, pieces)) {
    const tags = pieces
      .split(source)
      .flatMap((part) => (typeof part !== 'string' && part.type === 'tag' ? [part.raw] : []));
    const attributes = tags.flatMap(
      (tag) => /\{.*/.exec(tag.replace(/"[^"]*"|'[^']*'/g, ''))?.[0].replace(/\s*\/?>$/, '') ?? [],
    );
    for (const found of [...codeIn(source), ...attributes]) {
      const [code = ''] = pieces.restore(found).split('\n');
      const advice = code.startsWith('{')
        ? 'Remove it, or write \\{ for a plain brace.'
        : 'Remove it: <Faction />, <Rumors /> and <Map /> need no import.';
      faults.push({
        code,
        message: `Hearsay runs no code, so MDX cannot have imports, exports or expressions such as ${quoted(code)}. ${advice}`,
      });
    }
    for (const [code] of source.matchAll(/(?<!\\)<[A-Z][\w.]*(?=[\s/>])/g)) {
      faults.push({
        code,
        message: `There is no component called ${code} />. Use <Faction name="…" />, <Rumors /> or <Map />.`,
      });
    }
    if (faults.length >= MOST_FAULTS) break;
  }
  return faults.slice(0, MOST_FAULTS);
}
