import { headlineCase } from '../../rules/english.ts';
import { splitRef, type EntryRef } from '../../rules/ids.ts';
import {
  linesOf,
  objectsIn,
  plainProse,
  plainText,
  type Block,
  type Inline,
  type Prose,
} from '../campaign/prose.ts';
import type { Issue, Line, Slot, Story } from '../chronicle/issue.ts';
import { asProse } from '../chronicle/texts.ts';
import { Censor } from './censor.ts';
import type { Text } from './dossier-types.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { Knowledge } from './knowledge.ts';
import { LateSecrets } from './late-secrets.ts';
import { linksIn } from './own-words.ts';
import { Quotes } from './quotes.ts';
import { reshape, sentencesOf } from './reshape.ts';
import type { KnownItem, Noun } from './types.ts';

/** Fits what the players may call a thing into the sentence around it. */
export interface SlotWording {
  noun(slot: Extract<Slot, { type: 'name' | 'agree' }>, noun: Noun, titled: boolean): Inline;
  /** `name` is null for an item that is secret. */
  item(slot: KnownItem, name: string | null): string;
}

/** An issue with every noun worded, fit for one reader. */
export interface ResolvedIssue extends Omit<Issue, 'stories' | 'ahead' | 'spent'> {
  readonly stories: readonly Story<never>[];
  readonly ahead: readonly { readonly day: number; readonly text: Text }[];
}

/** What a line is worded with. */
interface Context {
  readonly turn: number;
  readonly day: number;
  readonly quotes: Quotes;
  /** Entries that this story must not name, though others may. */
  readonly masked?: readonly EntryRef[];
  /** The line is a headline in title case. */
  readonly titled?: boolean;
}

const folded = (text: string): string => text.toLowerCase().replaceAll('’', "'");

const SLOT_TYPES = ['name', 'agree', 'item', 'quoted'];
const isSlot = (node: Inline<Slot>): node is Slot =>
  typeof node !== 'string' && SLOT_TYPES.includes(node.type);

const recalledIn = (draft: unknown): string[] =>
  objectsIn<{ type: string; story: string }>(draft).flatMap(({ type, story }) =>
    type === 'recall' && story ? story : [],
  );

/**
 * Draft stories as they may be read today: renames and corrections show through, and whatever has been
 * made secret since is hidden. Issues must be shown in order, so that none links to a lost story.
 */
export class KnownIssues {
  private readonly wording: SlotWording;
  private readonly knowledge: Knowledge;
  private readonly reader: KnowledgeAt;
  private readonly censor: Censor;
  private readonly lateSecrets: LateSecrets;
  private readonly shown = new Set<string>();
  private readonly withdrawn = new Set<string>();

  /** `knowledge` is the players'. A GM `reader` also gets the secret parts of the GM's own texts. */
  constructor(knowledge: Knowledge, reader: KnowledgeAt, wording: SlotWording) {
    this.wording = wording;
    this.knowledge = knowledge;
    this.reader = reader;
    this.censor = new Censor(reader);
    this.lateSecrets = new LateSecrets(knowledge);
  }

  issue(issue: Issue): ResolvedIssue {
    const { turn, dateline } = issue;
    const reached = this.knowledge.turns[turn - 1];
    if (!reached) throw new RangeError(`Turn ${turn} is not played.`);
    const { played, until } = reached;
    const month = { turn, quotes: new Quotes(this.knowledge, this.reader, turn) };
    const hidden = this.lateSecrets.events(reached, issue);
    const due = issue.stories.filter(({ day }) => day <= until);
    for (const story of due) {
      const { id, events, private: sealed } = story;
      const lost =
        events.some((key) => hidden.has(key)) || this.lateSecrets.foretellsSecret(reached, story);
      if (lost) this.withdrawn.add(id);
      else if (!sealed) this.shown.add(id);
    }
    const stories = due.flatMap((story) => {
      if (this.withdrawn.has(story.id)) return [];
      const masked = this.lateSecrets.masked(reached, story);
      const worded = this.story(story, { ...month, day: story.day, masked });
      const spelt =
        worded &&
        story.source?.startsWith('holiday-names/') &&
        this.lateSecrets.spellsOutHoliday(
          reached,
          plainText(worded.headline) + plainProse(worded.body),
        );
      if (worded && !spelt) return worded;
      this.withdrawn.add(story.id);
      return [];
    });
    const over = until === played.span.last;
    // Even their order would tell players who is strongest.
    const ranked = over && this.knowledge.chronicle.campaign.settings.stats !== 'none';
    return {
      turn,
      dateline,
      stories,
      standings: ranked ? issue.standings.filter(({ faction }) => this.isOpen(faction)) : [],
      ahead: (over ? issue.ahead : [])
        .map(({ day, text }) => ({ day, text: this.line(text, { ...month, day: until }) }))
        .filter(({ day, text }) => text.length > 0 && !this.lateSecrets.isSecretHoliday(day, text))
        .filter(({ text }) => !this.lateSecrets.spellsOutHoliday(reached, plainText(text))),
    };
  }

  /** In place of showing all the `earlier` issues: only the stories that `drafts` link back to. */
  catchUpFor(drafts: readonly Issue[], earlier: readonly Issue[]): void {
    const recalled = new Set(recalledIn(drafts));
    const parts = earlier.toReversed().map((each) => {
      const stories = each.stories.filter(({ id }) => recalled.has(id));
      for (const id of recalledIn(stories)) recalled.add(id);
      return { ...each, stories, standings: [], ahead: [] };
    });
    for (const part of parts.reverse()) if (part.stories.length > 0) this.issue(part);
  }

  /** For a line that belongs to no issue, such as the story so far. */
  title(line: Line): Text {
    const { now, today } = this.knowledge;
    const quotes = new Quotes(this.knowledge, this.reader, 0);
    return this.line(line, { turn: now.turn, day: today, quotes });
  }

  private isOpen(ref: EntryRef): boolean {
    return this.knowledge.now.isPublic(ref) && this.reader.hasPage(ref);
  }

  private story(story: Story, context: Context): Story<never> | null {
    const { source } = story;
    const { turn, day, quotes, masked = [] } = context;
    if (source && quotes.isSecret(source)) return null;
    // What is left of a rumor would make no sense.
    const lost = (block: Block<Slot>): boolean =>
      'children' in block && this.isLost(block.children, context);
    if (story.channel === 'gossip' && story.body.some(lost)) return null;
    const line = (draft: Line): Text => this.line(draft, context);
    const drafted = reshape<Slot, never>(story.body, { line });
    const whole = source?.startsWith(`turns/${turn}/`) && !source.includes('/rumors/');
    const settled = whole && source ? quotes.shown(source, drafted, day) : drafted;
    if (!settled || (story.to && !this.isOpen(story.to))) return null;
    const body = this.censor.prose(settled);
    if (body.length === 0 && story.body.length > 0) return null;
    const titled = story.headline.every(
      (node) => typeof node !== 'string' || node === headlineCase(node),
    );
    const headline = this.line(story.headline, { ...context, titled });
    const linked = source ? linksIn(body, asProse(headline)) : [];
    // A link that a correction has taken out, or hidden, must not leave the story on that page.
    const unlinked = source ? linksIn(story.body as Prose, asProse(story.headline as Text)) : [];
    const about = story.about.filter((ref) => linked.includes(ref) || !unlinked.includes(ref));
    const listed = (ref: EntryRef): boolean => this.isOpen(ref) && !masked.includes(ref);
    return {
      ...story,
      matter: undefined,
      correction: line(story.correction ?? []),
      kicker: line(story.kicker),
      headline,
      deck: line(story.deck),
      body,
      speaker: line(story.speaker),
      about: [...new Set([...about, ...linked])].filter(listed),
      lately: story.lately
        .map(({ faction, text }) => ({ faction, text: line(text) }))
        .filter(({ faction, text }) => listed(faction) && text.length > 0),
    };
  }

  private slot(slot: Exclude<Slot, { type: 'quoted' }>, context: Context): Inline {
    const { now } = this.knowledge;
    const { masked = [], titled = false } = context;
    if (slot.type !== 'item')
      return this.wording.noun(
        slot,
        masked.includes(slot.ref) ? now.mask(slot.ref) : now.noun(slot.ref),
        titled,
      );
    return this.wording.item(slot, this.itemName(slot, context));
  }

  private itemName(item: KnownItem, { turn, masked = [] }: Context): string | null {
    return masked.includes(item.owner) ? null : this.lateSecrets.itemName(item, turn);
  }

  /** Whether it recalls a story that is withdrawn, or tells an attitude or a goal that is now secret. */
  private isLost(line: Line, context: Context): boolean {
    return line.some((node) => {
      if (typeof node === 'string') return false;
      if (node.type === 'item' && node.part && node.list === 'goals') {
        const name = this.itemName(node, context);
        return name === null || (name !== node.name && !folded(name).includes(folded(node.text)));
      }
      if (node.type === 'name' && node.regardedBy) {
        return this.knowledge.now.secrets.tie(node.regardedBy, 'attitudes', splitRef(node.ref).id);
      }
      if (node.type === 'recall' && this.withdrawn.has(node.story)) return true;
      return 'children' in node && this.isLost(node.children, context);
    });
  }

  /** Empty if it quotes words that are now secret, since the rest of it may lean on them. */
  private line(draft: Line, context: Context): Text {
    if (draft.length === 0) return [];
    let withdrawn = false;
    const fill = (nodes: Line, filled: Inline[] = []): Text => {
      for (const node of nodes) {
        if (typeof node === 'string' || !(isSlot(node) || 'children' in node)) filled.push(node);
        else if (!isSlot(node)) {
          if (node.type === 'recall' && !this.shown.has(node.story)) fill(node.children, filled);
          else filled.push({ ...node, children: fill(node.children) });
        } else if (node.type !== 'quoted') filled.push(this.slot(node, context));
        else {
          const words = asProse(fill(node.children));
          const settled = context.quotes.shown(node.source, words, context.day);
          withdrawn ||= !settled?.length;
          filled.push(...(linesOf(settled ?? [])[0] ?? []));
        }
      }
      return filled;
    };
    const kept = this.isLost(draft, context)
      ? sentencesOf(draft)
          .filter((each) => !this.isLost(each, context))
          .flat()
      : draft;
    const filled = fill(kept);
    return withdrawn ? [] : this.censor.line(filled);
  }
}
