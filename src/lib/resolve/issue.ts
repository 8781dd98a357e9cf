import { splitRef, type EntryRef } from '../../rules/ids.ts';
import { linesOf, type Block, type Inline, type Prose } from '../campaign/prose.ts';
import type { Issue, Line, Slot, Story } from '../chronicle/issue.ts';
import { asProse } from '../chronicle/texts.ts';
import { Censor } from '../view/censor.ts';
import type { Text } from '../view/dossier-types.ts';
import { LateSecrets } from '../view/late-secrets.ts';
import { linksIn } from '../view/own-words.ts';
import { holdsSecrets, Quotes } from './quotes.ts';
import { reshape, sentencesOf } from '../view/reshape.ts';
import type { KnowledgeAt } from '../view/knowledge-at.ts';
import { wordSlot, type Setting } from './slots.ts';
import type { Knowledge } from '../view/knowledge.ts';

/** An issue with every noun worded, fit for one reader. */
export interface ResolvedIssue extends Omit<Issue, 'stories' | 'ahead' | 'spent'> {
  readonly stories: readonly Story<never>[];
  readonly ahead: readonly { readonly day: number; readonly text: Text }[];
}

/** What a line is worded with. */
interface Context extends Setting {
  readonly quotes: Quotes;
  readonly day: number;
}

const SLOT_TYPES = ['name', 'agree', 'item', 'quoted'];
const isSlot = (node: Inline<Slot>): node is Slot =>
  typeof node !== 'string' && SLOT_TYPES.includes(node.type);

/**
 * Words draft stories as of today: renames and corrections show through, and whatever has been
 * made secret since is hidden. Issues must be shown in order, so that none links to a lost story.
 */
export class IssueResolver {
  private readonly knowledge: Knowledge;
  private readonly reader: KnowledgeAt;
  private readonly censor: Censor;
  private readonly lateSecrets: LateSecrets;
  private readonly shown = new Set<string>();
  private readonly withdrawn = new Set<string>();

  /** `watch` is the players'. A GM `reader` also gets the secret parts of the GM's own texts. */
  constructor(knowledge: Knowledge, reader: KnowledgeAt = knowledge.now) {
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
    const month = { turn, fixed: played.fixed, quotes: new Quotes(this.knowledge.now, played) };
    const hidden = this.lateSecrets.events(reached);
    const due = issue.stories.filter(({ day }) => day <= until);
    for (const { id, events, private: sealed } of due) {
      if (events.some((key) => hidden.has(key))) this.withdrawn.add(id);
      else if (!sealed) this.shown.add(id);
    }
    const stories = due.flatMap((story) => {
      if (this.withdrawn.has(story.id)) return [];
      const masked = this.lateSecrets.masked(reached, story);
      const worded = this.story(story, { ...month, day: story.day, masked });
      if (!worded) this.withdrawn.add(story.id);
      return worded ?? [];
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
        .filter(({ day, text }) => text.length > 0 && !this.lateSecrets.isSecretHoliday(day, text)),
    };
  }

  /** For a line that belongs to no issue, such as a storyline's title. */
  title(line: Line): Text {
    const { now, today } = this.knowledge;
    const none = { turn: now.turn, fixed: null };
    return this.line(line, { ...none, quotes: new Quotes(now, { ...none, turn: 0 }), day: today });
  }

  private isOpen(ref: EntryRef): boolean {
    return this.knowledge.now.isPublic(ref) && this.reader.hasPage(ref);
  }

  private story(story: Story, context: Context): Story<never> | null {
    const { source } = story;
    const { turn, quotes, masked = [] } = context;
    if (source && quotes.current(source)?.text.secret) return null;
    // What is left of a rumor would make no sense.
    const lost = (block: Block<Slot>): boolean =>
      'children' in block && this.isLost(block.children);
    if (story.channel === 'gossip' && story.body.some(lost)) return null;
    const line = (draft: Line): Text => this.line(draft, context);
    const drafted = reshape<Slot, never>(story.body, { line });
    const whole = source?.startsWith(`turns/${turn}/`) && !source.includes('/rumors/');
    const settled = whole && source ? this.own(source, drafted, context) : drafted;
    if (!settled || (story.to && !this.isOpen(story.to))) return null;
    const body = this.censor.prose(settled);
    if (body.length === 0 && story.body.length > 0) return null;
    const headline = line(story.headline);
    const linked = source ? linksIn(body, asProse(headline)) : [];
    const listed = (ref: EntryRef): boolean => this.isOpen(ref) && !masked.includes(ref);
    return {
      ...story,
      kicker: line(story.kicker),
      headline,
      deck: line(story.deck),
      body,
      speaker: line(story.speaker),
      about: [...new Set([...story.about, ...linked])].filter(listed),
      lately: story.lately
        .map(({ faction, text }) => ({ faction, text: line(text) }))
        .filter(({ faction, text }) => listed(faction) && text.length > 0),
    };
  }

  private own(source: string, stored: Prose, { quotes, day }: Context): Prose | null {
    const { knowledge } = this;
    const turn = knowledge.chronicle.campaign.calendar.turnOf(day);
    const settled = quotes.settle(source, stored, (prose) =>
      new Censor(knowledge.evening(turn, day)).prose(prose),
    );
    const live = quotes.current(source);
    const current =
      settled && this.reader.gm && live && (source.startsWith('turns/') || !live.changed);
    const abridged = current && holdsSecrets(live.text.prose) && !source.includes('/secrets/');
    return abridged ? live.text.prose : settled;
  }

  /** Whether it recalls a story that is withdrawn, or tells an attitude that is now secret. */
  private isLost(line: Line): boolean {
    return line.some((node) => {
      if (typeof node === 'string') return false;
      if (node.type === 'name' && node.regardedBy) {
        return this.knowledge.now.secrets.tie(node.regardedBy, 'attitudes', splitRef(node.ref).id);
      }
      if (node.type === 'recall' && this.withdrawn.has(node.story)) return true;
      return 'children' in node && this.isLost(node.children);
    });
  }

  /** Empty if it quotes words that are now secret, since the rest of it may lean on them. */
  private line(draft: Line, context: Context): Text {
    let withdrawn = false;
    const fill = (nodes: Line): Text =>
      nodes.flatMap((node): Text => {
        if (typeof node === 'string' || !(isSlot(node) || 'children' in node)) return [node];
        if (!isSlot(node)) {
          const children = fill(node.children);
          return node.type === 'recall' && !this.shown.has(node.story)
            ? children
            : [{ ...node, children }];
        }
        if (node.type !== 'quoted') return [wordSlot(node, this.knowledge.now, context)];
        const settled = this.own(node.source, asProse(fill(node.children)), context);
        withdrawn ||= !settled?.length;
        return linesOf(settled ?? [])[0] ?? [];
      });
    const kept = this.isLost(draft)
      ? sentencesOf(draft).filter((each) => !this.isLost(each))
      : [draft];
    const filled = fill(kept.flat());
    return withdrawn ? [] : this.censor.line(filled);
  }
}
