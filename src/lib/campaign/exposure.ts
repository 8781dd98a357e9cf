import type { EntryRef, Id } from '../../rules/ids.ts';
import type { Directory } from './directory.ts';
import { doubt, type Problem } from './problems.ts';
import {
  linesOf,
  plainText,
  type Block,
  type Inline,
  type Mention,
  type Picture,
  type Prose,
} from './prose.ts';
import type { Passage } from './reading.ts';
import { SecretNames, type Name } from './secret-names.ts';
import { quoted } from './suggest.ts';
import type { Campaign, Entry } from './types.ts';
import { markingOf } from './vocabulary.ts';
import type { WrittenText } from './written.ts';

const WIKILINK = /\[\[([^[\]|#\\]+)[^[\]|]*(?:\|([^[\]]+))?\]\]/g;
/** The most characters of a sentence that an answer keeps on each side of a name. */
const CONTEXT = 200;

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
function revealedSoFar(
  { turnFiles, settings: { today, turns } }: Campaign,
  member: Id | null,
): Set<string> {
  const reveals = [...turnFiles.values()].flatMap(({ turn, reveal, privateReveal }) =>
    [...reveal, ...privateReveal.filter(({ only }) => member && only.includes(member))].filter(
      ({ date }) => turn <= turns && date <= (today ?? Infinity),
    ),
  );
  return new Set(
    reveals.map(({ ref, part }) => (part ? `${ref}/${'name' in part ? part.name : ''}` : ref)),
  );
}

const whatIs = ({ name, entry }: Name): string =>
  name === entry.name ? entry.secrecy : `a secret name of ${quoted(entry.name)}`;

/** The sentence around some words of a line, which an answer is tied to. */
function sentenceAt(line: string, start: number, words: string): string {
  const end = start + words.length;
  const before = line
    .slice(Math.max(0, start - CONTEXT), start)
    .split(/[.!?] /)
    .at(-1);
  const after = line.slice(end, end + CONTEXT).split(/(?<=[.!?]) /)[0];
  return `${before}${words}${after}`;
}

function typedNames(written: WrittenText, line: string, names: SecretNames): Problem[] {
  return names.in(line).map(({ name, typed, index }) => {
    const spelled = new RegExp(typed.replace(/[^\p{L}\p{M}\p{N}]+/gu, '[^\\p{L}\\p{N}]*'), 'u');
    const message = `Players can read ${quoted(name.name)} here, which is ${whatIs(name)}. Reword it, or put it between %% and %%.`;
    const answer = { allow: name.name, in: sentenceAt(line, index, typed) };
    return doubt(written.find(spelled), message, answer);
  });
}

function nearMisses(
  written: WrittenText,
  text: string,
  names: SecretNames,
  directory: Directory,
): Problem[] {
  const links = names.secret.length > 0 ? [...written.text.matchAll(WIKILINK)] : [];
  return links.flatMap(([link, target = '', label = target]) => {
    const leads = directory.find(target).length > 0 || directory.formerly(target);
    const shown = label
      .trim()
      .replace(/\s+/g, ' ')
      .replace(/^\w+\//, '');
    const name = !leads && text.includes(shown) && names.near(target.replace(/.*\//, ''));
    if (!name) return [];
    const message = `This link leads nowhere, so players can read it, and it is close to ${quoted(name.name)}, which is ${whatIs(name)}. Correct it.`;
    return doubt(written.find(link), message, { allow: link, in: written.at.file });
  });
}

function markedPicture({ at }: WrittenText, { asset }: Picture): Problem[] {
  const markings = asset
    .replace(/\.\w+$/, '')
    .split('/')
    .map(markingOf);
  if (!markings.includes('secret') && !markings.includes('likely')) return [];
  const message = `Players get the picture ${quoted(asset)}, whose name sounds secret. Show another, or rename it.`;
  return [doubt(at, message, { allow: asset, in: at.file })];
}

function secretLink(
  written: WrittenText,
  link: Mention,
  entry: Entry,
  names: SecretNames,
): Problem {
  const at = written.find(link.text);
  const opening = `This links to ${quoted(entry.name)}, which is ${entry.secrecy}.`;
  const own = names.secret.filter((name) => name.entry === entry);
  if (link.labelled && link.text !== entry.cover && names.near(link.text, own)) {
    const message = `${opening} Its label ${quoted(link.text)} gives the name away. Take the label off.`;
    return doubt(at, message, { allow: `[[${entry.name}|${link.text}]]`, in: at.file });
  }
  const shown = link.labelled ? link.text : entry.cover;
  const message = `${opening} Players read ${shown ? quoted(shown) : 'that it is unknown'}, with no link.`;
  return { ...at, severity: 'notice', message, hides: true };
}

function problemsIn(
  { written, prose }: Passage,
  names: SecretNames,
  directory: Directory,
  hidden: (ref: EntryRef) => Entry | undefined,
): Problem[] {
  const runs = linesOf(openBlocks(prose)).map(openNodes);
  const searched = names.secret.length > 0 ? runs : [];
  const lines = searched.map((run) =>
    run
      .map(wordsOf)
      .join('')
      .replace(/\s\s+|[^\S ]/g, ' ')
      .trim(),
  );
  return [
    ...lines.flatMap((line) => typedNames(written, line, names)),
    ...nearMisses(written, lines.join('\n'), names, directory),
    ...runs.flat().flatMap((node) => {
      if (typeof node === 'string') return [];
      if (node.type === 'image') return markedPicture(written, node);
      const entry = node.type === 'mention' && hidden(node.ref);
      return entry ? secretLink(written, node, entry, names) : [];
    }),
  ];
}

/** What was hidden in the texts that players get, and what in them could still be a secret. */
export function exposures(
  campaign: Campaign,
  entries: ReadonlyMap<EntryRef, Entry>,
  passages: readonly Passage[],
  directory: Directory,
): Problem[] {
  const members = campaign.people.flatMap(({ id, member }) => (member ? id : []));
  const unjudged = new Set(passages);
  // The table comes first. A member's own texts may then name what that member alone has learned.
  const problems = [null, ...members].flatMap((member) => {
    const revealed = revealedSoFar(campaign, member);
    const hidden = (ref: EntryRef): Entry | undefined => {
      const entry = entries.get(ref);
      return entry?.secrecy === 'public' || revealed.has(ref) ? undefined : entry;
    };
    const isOpen = ({ written, self, turn, part, only = [] }: Passage): boolean => {
      const entry = self && entries.get(self);
      const since = turn ?? entry?.since ?? 1;
      if (since > Math.max(turn ? 0 : 1, campaign.settings.turns)) return false;
      if (only.some((id) => members.includes(id)) && !only.includes(member ?? '')) return false;
      // Of a hidden entry, players read only the cover.
      if (self && hidden(self)) return written.text.trim() === entry?.cover;
      return part === undefined || revealed.has(`${self}/${part}`);
    };
    const open = [...unjudged].filter(isOpen);
    if (open.length === 0) return [];
    if (!member) for (const passage of open) unjudged.delete(passage);
    const names = new SecretNames([...entries.values()], ({ ref }, alias) =>
      alias === null ? hidden(ref) !== undefined : !revealed.has(`${ref}/${alias}`),
    );
    return open.flatMap((passage) => [
      ...passage.remarks,
      ...problemsIn(passage, names, directory, hidden),
    ]);
  });
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}
