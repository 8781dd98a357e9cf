import { ENTRY_KINDS, type EntryRef } from '../../rules/ids.ts';
import {
  holdsSecrets,
  linesOf,
  nodesIn,
  objectsIn,
  plainProse,
  type Mention,
  type Prose,
} from '../campaign/prose.ts';
import { SecretNames } from '../campaign/secret-names.ts';
import type { Entry } from '../campaign/types.ts';
import { writtenInGoal } from '../chronicle/goal-orders.ts';
import { splitSource } from '../chronicle/own-items.ts';
import { asProse, rewrittenTexts } from '../chronicle/texts.ts';
import { Censor } from './censor.ts';
import { confidantsOf } from './confidants.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { Knowledge } from './knowledge.ts';

/** Words of the GM's that a story quotes, as they stand today. */
interface OwnText {
  /** Undefined once they are deleted. */
  readonly prose: Prose | undefined;
  readonly secret: boolean;
  /** They may differ from those in the story. */
  readonly changed?: boolean;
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
  private readonly knowledge: Knowledge;
  private readonly reader: KnowledgeAt;
  private readonly turn: number;
  private secretNames: SecretNames | undefined;

  /** `knowledge` is the players'. A GM `reader` also gets the secret parts of a text. */
  constructor(knowledge: Knowledge, reader: KnowledgeAt, turn: number) {
    this.knowledge = knowledge;
    this.reader = reader;
    this.turn = turn;
  }

  isSecret(source: string): boolean {
    return this.current(source).secret;
  }

  /** What to show for stored words: themselves, a correction, or null once they are secret. */
  shown(source: string, stored: Prose, day: number): Prose | null {
    const { prose, secret, changed } = this.current(source);
    if (secret) return null;
    if (!prose) return this.namesSecret(stored, []) ? null : stored;
    const { knowledge } = this;
    // The lists of the settings are rewritten all the time, so only a turn's file corrects a story.
    if (changed && !source.startsWith('turns/')) {
      const today = (text: Prose): string => plainProse(new Censor(knowledge.now).prose(text));
      const cut = holdsSecrets(prose) && !today(prose).includes(today(stored));
      return cut || this.spellsOutSecret(prose, stored) || this.namesSecret(stored, prose)
        ? null
        : stored;
    }
    if (this.reader.gm && holdsSecrets(prose) && !source.includes('/secrets/')) return prose;
    if (!changed && !this.spellsOutSecret(prose, stored)) return stored;
    const turn = knowledge.chronicle.campaign.calendar.turnOf(day);
    return new Censor(knowledge.evening(turn, day)).prose(prose);
  }

  private current(source: string): OwnText {
    const { chronicle, now } = this.knowledge;
    const ofEntry = entryText(now, source);
    if (ofEntry)
      return { ...ofEntry, changed: Boolean(chronicle.turns[this.turn - 1]?.fixed?.issue) };
    const inGoal = writtenInGoal(chronicle.campaign, chronicle.identities, source.split('/'));
    if (inGoal) {
      const line = inGoal.goal.notes.texts[inGoal.path.join('/')];
      return { prose: line && asProse(line), secret: false, changed: true };
    }
    const rewritten = rewrittenTexts(chronicle.campaign, this.turn)[source];
    if (rewritten) return { prose: rewritten, secret: false };
    const { list, index, text } = splitSource(source);
    const { now: item, then, secret } = chronicle.identities.at(this.turn, list, index);
    return {
      prose: item?.texts[text],
      secret: secret || (item !== undefined && confidantsOf(chronicle, list, item).length > 0),
      changed: then && then.marks[text] !== item?.marks[text],
    };
  }

  /** The loader asks about a secret name in the GM's files, but not one that only a story keeps. */
  private namesSecret(stored: Prose, written: Prose): boolean {
    const { chronicle, now } = this.knowledge;
    const names = (this.secretNames ??= new SecretNames(
      ENTRY_KINDS.flatMap((kind): readonly Entry[] => chronicle.campaign[kind]),
      ({ ref }, name) =>
        name === null
          ? now.secrets.of(ref) !== 'public'
          : now.secrets.item(ref, { name, secret: true }),
    ));
    const words = nodesIn(linesOf(stored).flat()).filter((node) => typeof node === 'string');
    const asked = names.in(plainProse(written)).map(({ name }) => name.name);
    return names.in(words.join('')).some(({ name }) => !asked.includes(name.name));
  }

  /** A link to an entry that was not yet in play is stored as plain words. */
  private spellsOutSecret(written: Prose, stored: Prose): boolean {
    const links = (prose: Prose): Mention[] =>
      objectsIn<Mention>(prose).filter((node): node is Mention => node.type === 'mention');
    const hiddenThen = this.knowledge.chronicle.turns[this.turn - 1]?.fixed?.record.inputs.hidden;
    if (!hiddenThen) return false;
    return links(written).some(
      ({ ref, text, labelled }) =>
        !labelled &&
        !hiddenThen[ref] &&
        this.knowledge.now.secrets.of(ref) !== 'public' &&
        !links(stored).some((link) => link.ref === ref) &&
        plainProse(stored).includes(text),
    );
  }
}
