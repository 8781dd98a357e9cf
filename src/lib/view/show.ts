import type { EntryRef } from '../../rules/ids.ts';
import { linesOf, type Inline, type Prose } from '../campaign/prose.ts';
import type { Issue, Line, Slot, Story } from '../chronicle/issue.ts';
import { asProse } from '../chronicle/texts.ts';
import { Censor } from './censor.ts';
import { isConcealed, orderBehind } from './discretion.ts';
import type { Text } from './dossier-types.ts';
import { eventKey } from './hearing.ts';
import { linksIn } from './own-words.ts';
import { holdsSecrets, Quotes } from './quotes.ts';
import { reshape } from './reshape.ts';
import type { Sight } from './sight.ts';
import { wordSlot } from './slots.ts';
import type { Watch } from './watch.ts';

/** An issue with every noun worded, fit for one reader. */
export interface ShownIssue extends Omit<Issue, 'stories' | 'ahead' | 'spent'> {
  readonly stories: readonly Story<never>[];
  readonly ahead: readonly { readonly day: number; readonly text: Text }[];
}

const SLOT_TYPES = ['name', 'agree', 'item', 'quoted'];
const isSlot = (node: Inline<Slot>): node is Slot =>
  typeof node !== 'string' && SLOT_TYPES.includes(node.type);

/**
 * Words draft stories as of today: renames and corrections show through, and whatever has been
 * made secret since is hidden. Issues must be shown in order, so that none links to a lost story.
 */
export class Showing {
  private readonly watch: Watch;
  private readonly reader: Sight;
  private readonly censor: Censor;
  private readonly shown = new Set<string>();

  /** `watch` is the players'. A GM `reader` also gets the secret parts of the GM's own texts. */
  constructor(watch: Watch, reader: Sight = watch.now) {
    this.watch = watch;
    this.reader = reader;
    this.censor = new Censor(reader);
  }

  issue(issue: Issue): ShownIssue {
    const { turn, dateline } = issue;
    const { played, until } = this.watch.turns[turn - 1] ?? {};
    if (!played || until === undefined) throw new RangeError(`Turn ${turn} is not played.`);
    const quotes = new Quotes(this.watch.now, played);
    const withdrawn = this.withdrawnEvents(turn);
    const current = issue.stories.filter(
      ({ day, events }) => day <= until && !events.some((key) => withdrawn.has(key)),
    );
    for (const { id } of current.filter((story) => !story.private)) this.shown.add(id);
    const stories = current.flatMap((story) => {
      const worded = this.story(story, turn, quotes);
      if (!worded) this.shown.delete(story.id);
      return worded ?? [];
    });
    const over = until === played.span.last;
    return {
      turn,
      dateline,
      stories,
      standings: over ? issue.standings.filter(({ faction }) => this.isOpen(faction)) : [],
      ahead: (over ? issue.ahead : [])
        .map(({ day, text }) => ({ day, text: this.line(text, quotes, played.span.last) }))
        .filter(({ text }) => text.length > 0),
    };
  }

  /** For a line that belongs to no issue, such as a storyline's title. */
  title(line: Line): Text {
    return this.line(line, new Quotes(this.watch.now, { turn: 0, fixed: null }), this.watch.today);
  }

  private isOpen(ref: EntryRef): boolean {
    return this.watch.now.isPublic(ref) && this.reader.hasPage(ref);
  }

  /** The events of a locked turn that could not be told today. */
  private withdrawnEvents(turn: number): Set<string> {
    const { chronicle, ledger, now, turns } = this.watch;
    const { played, events = [] } = turns[turn - 1] ?? {};
    if (!played?.fixed) return new Set();
    const hidden = events.filter((event) => {
      const worded = Boolean(orderBehind(chronicle.campaign, played, event).then?.text);
      return ledger.unseen.has(event) || isConcealed(event, now, worded);
    });
    return new Set(hidden.map(({ id }) => eventKey(id)));
  }

  private story(story: Story, turn: number, quotes: Quotes): Story<never> | null {
    const line = (draft: Line): Text => this.line(draft, quotes, story.day);
    const drafted = reshape<Slot, never>(story.body, { line });
    const whole = story.source?.startsWith(`turns/${turn}/`) && !story.source.includes('/rumors/');
    const settled =
      whole && story.source ? this.own(story.source, drafted, quotes, story.day) : drafted;
    if (!settled || (story.to && !this.isOpen(story.to))) return null;
    const body = this.censor.prose(settled);
    if (body.length === 0 && story.body.length > 0) return null;
    const headline = line(story.headline);
    const linked = story.source ? linksIn(body, asProse(headline)) : [];
    return {
      ...story,
      kicker: line(story.kicker),
      headline,
      deck: line(story.deck),
      body,
      speaker: line(story.speaker),
      about: [...new Set([...story.about, ...linked])].filter((ref) => this.isOpen(ref)),
      lately: story.lately
        .map(({ faction, text }) => ({ faction, text: line(text) }))
        .filter(({ faction, text }) => this.isOpen(faction) && text.length > 0),
    };
  }

  private own(source: string, stored: Prose, quotes: Quotes, day: number): Prose | null {
    const { watch } = this;
    const turn = watch.chronicle.campaign.calendar.turnOf(day);
    const settled = quotes.settle(source, stored, (prose) =>
      new Censor(watch.evening(turn, day)).prose(prose),
    );
    const live = quotes.current(source);
    const current =
      settled && this.reader.gm && live && (source.startsWith('turns/') || !live.changed);
    const abridged = current && holdsSecrets(live.text.prose) && !source.includes('/secrets/');
    return abridged ? live.text.prose : settled;
  }

  /** Empty if it quotes words that are now secret, since the rest of it may lean on them. */
  private line(draft: Line, quotes: Quotes, day: number): Text {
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
        if (node.type !== 'quoted') return [wordSlot(node, this.watch.now)];
        const settled = this.own(node.source, asProse(fill(node.children)), quotes, day);
        withdrawn ||= !settled?.length;
        return linesOf(settled ?? [])[0] ?? [];
      });
    const filled = fill(draft);
    return withdrawn ? [] : this.censor.line(filled);
  }
}
