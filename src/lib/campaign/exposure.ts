import type { EntryRef } from '../../rules/ids.ts';
import type { Directory } from './directory.ts';
import { doubt, type Problem } from './problems.ts';
import { linesOf, nodesIn, plainText, type Block, type Inline, type Prose } from './prose.ts';
import type { Passage } from './reading.ts';
import { SecretNames, type Name } from './secret-names.ts';
import { quoted } from './suggest.ts';
import type { Campaign, Entry } from './types.ts';
import { markingOf, meansSecret } from './vocabulary.ts';

function openBlocks(prose: Prose): Prose {
  return prose.flatMap((block): Block[] => {
    if (block.type === 'gm') return [];
    if (block.type === 'list') return [{ ...block, items: block.items.map(openBlocks) }];
    return ['blocks' in block ? { ...block, blocks: openBlocks(block.blocks) } : block];
  });
}

/** The leaves of a run that players get. */
function openNodes(inlines: readonly Inline[]): Inline[] {
  return inlines.flatMap((node) => {
    if (typeof node === 'string' || !('children' in node)) return [node];
    if (node.type === 'secret') return [];
    const inner = openNodes(node.children);
    if (node.type === 'link') return [...inner, ` ${node.url} `];
    return node.type === 'footnote' ? [' ', ...inner, ' '] : inner;
  });
}

/** A link without a label shows its entry's name or cover, and not what was typed. */
function wordsOf(node: Inline): string {
  if (typeof node !== 'string' && node.type === 'image') return ` ${node.alt} `;
  const unlabelled = typeof node !== 'string' && node.type === 'mention' && !node.labelled;
  return unlabelled ? ' … ' : plainText([node]);
}

/** The entries, and the parts as `entry/name`, that a played turn has revealed. */
function revealedSoFar({ turnFiles, settings: { today, turns } }: Campaign): Set<string> {
  const reveals = [...turnFiles.values()].flatMap(({ turn, reveal }) =>
    reveal.filter(({ date }) => turn <= turns && date <= (today ?? Infinity)),
  );
  return new Set(
    reveals.map(({ ref, part }) => (part ? `${ref}/${'name' in part ? part.name : ''}` : ref)),
  );
}

const whatIs = ({ name, entry }: Name): string =>
  name === entry.name ? entry.secrecy : `a secret name of ${quoted(entry.name)}`;

function problemsIn(
  { written, prose }: Passage,
  names: SecretNames,
  directory: Directory,
  hidden: (ref: EntryRef) => Entry | undefined,
): Problem[] {
  const lines = linesOf(openBlocks(prose)).map(openNodes);
  const sentences = lines.flatMap((line) =>
    line
      .map(wordsOf)
      .join('')
      .replace(/\s+/g, ' ')
      .trim()
      .split(/(?<=\p{Ll}{3}[.!?]) /u),
  );
  const named = sentences.flatMap((sentence) =>
    names.in(sentence).map(({ name, typed }) => {
      const spelled = new RegExp(typed.join('[^\\p{L}\\p{N}]*'), 'u');
      const message = `Players can read ${quoted(name.name)} here, which is ${whatIs(name)}. Reword it, or put it between %% and %%.`;
      return doubt(written.find(spelled), message, { allow: name.name, in: sentence });
    }),
  );
  const missed = [...written.text.matchAll(/\[\[([^[\]|#]+)[^[\]]*\]\]/g)].flatMap(
    ([link, typed = '']) => {
      const shown = link.slice(2, -2).split('|').at(-1)?.split('#')[0]?.trim() ?? '';
      const name =
        directory.find(typed).length === 0 && !directory.formerly(typed) && names.near(typed);
      const sentence = name && sentences.find((each) => each.includes(shown));
      if (!sentence) return [];
      const message = `This link leads nowhere, so players can read it, and it is close to ${quoted(name.name)}, which is ${whatIs(name)}. Correct it.`;
      return doubt(written.find(link), message, { allow: link, in: sentence });
    },
  );
  const others = nodesIn(lines.flat()).flatMap((node): Problem | [] => {
    if (typeof node === 'string') return [];
    if (node.type === 'image') {
      const marked = node.asset
        .replace(/\.\w+$/, '')
        .split('/')
        .some((name) => meansSecret(name) || markingOf(name) === 'likely');
      const message = `Players get the picture ${quoted(node.asset)}, whose name sounds secret. Show another, or rename it.`;
      return marked ? doubt(written.at, message, { allow: node.asset, in: written.at.file }) : [];
    }
    const entry = node.type === 'mention' && hidden(node.ref);
    if (!entry) return [];
    const at = written.find(node.text);
    const links = `This links to ${quoted(entry.name)}, which is ${entry.secrecy}.`;
    const own = names.secret.filter((name) => name.entry === entry);
    if (node.labelled && node.text !== entry.cover && names.near(node.text, own)) {
      const message = `${links} Its label ${quoted(node.text)} gives the name away. Take the label off.`;
      return doubt(at, message, { allow: `[[${entry.name}|${node.text}]]`, in: at.file });
    }
    const shown = node.labelled ? node.text : entry.cover;
    const message = `${links} Players read ${shown ? quoted(shown) : 'that it is unknown'}, with no link.`;
    return { ...at, severity: 'notice', message, hides: true };
  });
  return [...named, ...missed, ...others];
}

/** What was hidden in the texts that players get, and what in them could still be a secret. */
export function exposures(
  campaign: Campaign,
  entries: ReadonlyMap<EntryRef, Entry>,
  passages: readonly Passage[],
  directory: Directory,
): Problem[] {
  const revealed = revealedSoFar(campaign);
  const hidden = (ref: EntryRef): Entry | undefined => {
    const entry = entries.get(ref);
    return entry?.secrecy === 'public' || revealed.has(ref) ? undefined : entry;
  };
  const names = new SecretNames([...entries.values()], ({ ref }, alias) =>
    alias === null ? hidden(ref) !== undefined : !revealed.has(`${ref}/${alias}`),
  );
  const isOpen = ({ written, self, turn, part }: Passage): boolean => {
    const entry = self && entries.get(self);
    const since = turn ?? entry?.since ?? 1;
    if (since > Math.max(turn ? 0 : 1, campaign.settings.turns)) return false;
    // Of a hidden entry, players read only the cover.
    if (self && hidden(self)) return written.text.trim() === entry?.cover;
    return part === undefined || revealed.has(`${self}/${part}`);
  };
  return passages
    .filter(isOpen)
    .flatMap((passage) => [...passage.remarks, ...problemsIn(passage, names, directory, hidden)]);
}
