import type { EntryRef } from '../../rules/ids.ts';
import { linesOf, nodesIn, plainProse, type Prose } from '../campaign/prose.ts';
import { asProse, markOf, ownTexts, type OwnText } from '../chronicle/texts.ts';
import type { ChronicleTurn } from '../chronicle/types.ts';
import { Censor } from '../view/censor.ts';
import type { KnowledgeAt } from '../view/knowledge-at.ts';

/** Sources that differ only in their last step are one list, in which items can move. */
const listOf = (source: string): string => source.slice(0, source.lastIndexOf('/'));

export function holdsSecrets(prose: Prose): boolean {
  const inline = linesOf(prose)
    .flatMap(nodesIn)
    .some((node) => typeof node !== 'string' && node.type === 'secret');
  return inline || JSON.stringify(prose).includes('"type":"gm"');
}

/** A part of an entry that an announcement quoted: `people/ide/secrets/the-dark-night`. */
function entryText(now: KnowledgeAt, source: string): OwnText | undefined {
  const [, ref, field, label = ''] =
    /^((?:factions|places|people|lore)\/[^/]+)\/(\w+)\/?(.*)$/s.exec(source) ?? [];
  const entry = ref && now.entry(ref as EntryRef);
  if (!entry) return undefined;
  const hidden = !now.isPublic(entry.ref);
  const out = (type: 'secret' | 'fact'): boolean =>
    now.secrets.revealed(entry.ref, { type, name: label }) !== undefined;
  if (field === 'summary') return { prose: asProse(entry.summary), secret: hidden };
  const fact = field === 'facts' ? entry.facts.find((each) => each.label === label) : undefined;
  if (fact) return { prose: asProse(fact.value), secret: hidden || (fact.secret && !out('fact')) };
  const secret = entry.secrets.find((each) => each.label === label);
  return secret && { prose: secret.text, secret: hidden || !out('secret') };
}

/** Settles what becomes of the GM's own words in one turn's stories, after later edits. */
export class Quotes {
  private readonly now: KnowledgeAt;
  private readonly live: ReadonlyMap<string, OwnText>;
  private readonly then: Readonly<Record<string, string>> | null;

  /** `now` is the players' sight of today. */
  constructor(now: KnowledgeAt, { turn, fixed }: Pick<ChronicleTurn, 'turn' | 'fixed'>) {
    this.now = now;
    this.live = ownTexts(now.vantage.chronicle.campaign, turn);
    this.then = fixed?.issue ? fixed.record.inputs.texts : null;
  }

  /** The text as the GM has it now, if it is the one that was quoted or a correction of it. */
  current(source: string): { text: OwnText; changed: boolean } | undefined {
    const here = this.live.get(source) ?? entryText(this.now, source);
    const { then } = this;
    if (!then) return here && { text: here, changed: false };
    const inList = <Value>(entries: Iterable<[string, Value]>): Value[] =>
      [...entries].filter(([other]) => listOf(other) === listOf(source)).map(([, value]) => value);
    const moved = [here, ...inList(this.live)].find(
      (text) => text && markOf(text.prose) === then[source],
    );
    if (moved) return { text: moved, changed: false };
    // A neighbor that has slid into its place is no correction.
    const neighbor = here && inList(Object.entries(then)).includes(markOf(here.prose));
    return here && !neighbor ? { text: here, changed: true } : undefined;
  }

  /**
   * What to show for stored words: themselves, a correction, or null once they are secret. Only a
   * turn's own file corrects its stories, since the settings' lists are rewritten all the time.
   */
  settle(source: string, stored: Prose, censor: (prose: Prose) => Prose): Prose | null {
    const { text, changed } = this.current(source) ?? {};
    if (text?.secret) return null;
    if (!text || !changed) return stored;
    if (source.startsWith('turns/')) return censor(text.prose);
    const today = (prose: Prose): string => plainProse(new Censor(this.now).prose(prose));
    return holdsSecrets(text.prose) && !today(text.prose).includes(today(stored)) ? null : stored;
  }
}
