import GithubSlugger, { slug } from 'github-slugger';
import { closingArticle, sameName, withoutArticle } from '../../rules/english.ts';
import type { EntryRef } from '../../rules/ids.ts';
import { merged } from '../../rules/merged.ts';
import { findHeading, partOf, type Heading, type Part } from '../campaign/parts.ts';
import { plainText, type Block, type Inline, type Mention, type Prose } from '../campaign/prose.ts';
import type { Text } from './dossier-types.ts';
import { wordName } from './naming.ts';
import { reshape, tidy } from './reshape.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { Noun } from './types.ts';

interface PageHeading extends Heading {
  readonly id: string;
}

/** An embed within this many others is shown as a link. */
const EMBED_DEPTH = 2;
/** How many characters before a link can bear on its wording. */
const LOOK_BACK = 8;

/** A name that stands in for what was typed, fitted to the words before it. */
function fitted(noun: Noun, before: string): string {
  if (closingArticle(before) === 'definite') return withoutArticle(noun.name);
  return wordName(noun, { form: /(^|[.!?]\s+|\n)["“‘]?$/.test(before) ? 'start' : 'mid' });
}

/** Turns the GM's texts into what one audience may read. */
export class Censor {
  private readonly knownAt: KnowledgeAt;
  private readonly headings = new Map<EntryRef, readonly PageHeading[]>();

  constructor(knownAt: KnowledgeAt) {
    this.knownAt = knownAt;
  }

  line(line: Text): Text {
    return line.length > 0 ? tidy(this.run(line, '')) : line;
  }

  /** For a story, in which an embed is a link: what it would show can change. */
  prose(prose: Prose): Prose {
    return this.blocks(prose, EMBED_DEPTH);
  }

  /** For an entry's own page: embeds are filled, and headings get their ids. */
  page(prose: Prose, depth = 0): Prose {
    const slugger = new GithubSlugger();
    return reshape<never, never>(this.blocks(prose, depth), {
      line: (line) => line,
      block(block) {
        if (block.type === 'embed') return [block];
        if (block.type !== 'heading') return undefined;
        const id = slugger.slug(plainText(block.children));
        return [id ? merged(block, { id }) : block];
      },
    });
  }

  private run(line: Text, preceding: string): Text {
    let before = preceding;
    const kept: Inline[] = [];
    for (const node of line) {
      const shown = this.inline(node, before);
      if (shown === null) continue;
      kept.push(shown);
      const words = typeof shown === 'string' ? shown : plainText([shown]);
      before = (words.length < LOOK_BACK ? before + words : words).slice(-LOOK_BACK);
    }
    return tidy(kept, false);
  }

  private inline(node: Inline, before: string): Inline | null {
    // Where the GM's editor wrapped a line is nothing to a reader.
    if (typeof node === 'string') return node.replaceAll('\n', ' ');
    if (node.type === 'mention') return this.link(node, before);
    if (!('children' in node)) return node;
    const hidden = node.type === 'secret' && !this.knownAt.gm;
    const children = hidden ? [] : this.run(node.children, before);
    return children.length > 0 ? { ...node, children } : null;
  }

  private link({ ref, text, labelled, heading, under }: Mention, before: string): Inline {
    const { knownAt } = this;
    const entry = knownAt.entry(ref);
    if (!entry || !knownAt.hasPage(ref)) {
      // An entry that is merely not yet in play is no secret.
      const open = labelled || knownAt.gm || knownAt.secrets.of(ref) === 'public';
      return open ? text : fitted(knownAt.mask(ref), before);
    }
    const aliases = entry.aliases.filter(
      (alias) => knownAt.gm || !knownAt.secrets.item(ref, alias),
    );
    // An id is no way to write a proper name, though "a [[longsword]]" is right as it is.
    const byId =
      text === entry.id && !ref.startsWith('lore/') && closingArticle(before) !== 'indefinite';
    const typed =
      labelled || (!byId && [entry, ...aliases].some(({ name }) => sameName(text, name)));
    const name = typed ? text : entry.name;
    const named = {
      ref,
      key: ref,
      name,
      short: null,
      plural: false,
      pronouns: null,
      masked: false,
    };
    const anchor = heading && this.anchorOf(ref, { heading: slug(heading), under });
    return {
      type: 'mention',
      ref,
      text: labelled ? text : fitted(named, before),
      ...(labelled && { labelled }),
      ...(anchor && { heading: anchor }),
    };
  }

  /** A link to a heading that the audience cannot see would name it. */
  private anchorOf(ref: EntryRef, part: Part): string | undefined {
    const all = this.headingsOf(ref);
    // A stored story has the id itself.
    const found =
      all[findHeading(all, part)] ?? all.find(({ id }) => !part.under && id === part.heading);
    return found?.id;
  }

  private headingsOf(ref: EntryRef): readonly PageHeading[] {
    let ids = this.headings.get(ref);
    if (!ids) {
      const found: PageHeading[] = [];
      const slugger = new GithubSlugger();
      const note = (block: Block): Prose | undefined => {
        if (block.type === 'gm' && !this.knownAt.gm) return [];
        if (block.type !== 'heading') return undefined;
        const words = plainText(this.line(unanchored(block.children)));
        found.push({ depth: block.depth, slug: slug(words), id: slugger.slug(words) });
        return undefined;
      };
      reshape<never, never>(this.knownAt.entry(ref)?.description ?? [], {
        line: (line) => line,
        block: note,
      });
      this.headings.set(ref, (ids = found));
    }
    return ids;
  }

  private blocks(prose: Prose, depth: number): Prose {
    return reshape<never, never>(prose, {
      line: (line) => this.line(line),
      block: (block) => {
        if (block.type === 'gm') return this.knownAt.gm ? undefined : [];
        if (block.type === 'embed') return this.embed(block.source, depth);
        if (block.type !== 'faction-card') return undefined;
        const faction = this.link(block.faction, '');
        return isMention(faction) ? [{ ...block, faction }] : this.standIn(block.faction, faction);
      },
    });
  }

  private embed(typed: Mention, depth: number): Prose {
    const source = this.link(typed, '');
    if (!isMention(source)) return this.standIn(typed, source);
    const entry = this.knownAt.entry(source.ref);
    const whole = depth < EMBED_DEPTH && entry ? this.blocks(entry.description, depth + 1) : [];
    const blocks = partOf(whole, typed);
    return [
      blocks.length > 0
        ? { type: 'embed', source, blocks }
        : { type: 'paragraph', children: [source] },
    ];
  }

  private standIn({ ref, labelled }: Mention, words: Inline): Prose {
    const worthSaying = labelled || this.knownAt.secrets.coverOf(ref);
    return worthSaying ? [{ type: 'paragraph', children: [words] }] : [];
  }
}

const isMention = (node: Inline): node is Mention =>
  typeof node !== 'string' && node.type === 'mention';

function unanchored(line: Text): Text {
  return line.map((node) => {
    if (isMention(node)) return { ...node, heading: undefined };
    return typeof node !== 'string' && 'children' in node
      ? { ...node, children: unanchored(node.children) }
      : node;
  });
}
