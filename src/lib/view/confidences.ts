import { upperFirst } from '../../rules/english.ts';
import { refTo, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Prose } from '../campaign/prose.ts';
import type { OwnStory, Rumor } from '../campaign/types.ts';
import { asProse } from '../chronicle/texts.ts';
import type { Article } from './articles.ts';
import { Censor } from './censor.ts';
import { confidantsOf } from './confidants.ts';
import type { Text } from './dossier-types.ts';
import type { Knowledge } from './knowledge.ts';
import { learnedBy, type Learned } from './learned.ts';
import { wordName } from './naming.ts';
import { partyPlace } from './party-place.ts';
import { reshape, tidy } from './reshape.ts';

/** What one member alone has read or heard. `learned` is set for a reveal, and follows the body. */
export type Confidence = Omit<Article, 'id'> & { readonly learned?: Learned['facts'] };

/**
 * The stories, rumors and reveals that the GM gives to some members alone. The news never sees
 * them, so they cannot move a word of what anyone else gets.
 */
export class Confidences {
  private readonly table: Knowledge;
  private readonly reader: Knowledge;
  private readonly members = new Map<Id, Knowledge>();

  constructor(table: Knowledge, reader: Knowledge) {
    this.table = table;
    this.reader = reader;
  }

  /** Those of a turn that the reader gets, one for each member, in order of date. */
  of(turn: number): Confidence[] {
    const { table, reader } = this;
    const { played, until } = table.turns[turn - 1] ?? {};
    if (!played || until === undefined) return [];
    const gets = (only: readonly Id[]): Id[] =>
      [...new Set(only)].filter(
        (id) => reader.getsPrivate(refTo('people', id)) && table.now.isPublic(refTo('people', id)),
      );
    const { first } = played.span;
    const fromStart = table.chronicle.campaign.rumors.filter(
      ({ date, secret }) => !secret && (turn === 1 || (date ?? -Infinity) >= first),
    );
    const words = [
      ...fromStart,
      ...this.itemsIn(`turns/${turn}/news`),
      ...this.itemsIn(`turns/${turn}/rumors`),
    ];
    const reveals = table.chronicle.campaign.turnFiles.get(turn)?.privateReveal ?? [];
    return [
      ...words.flatMap((own) => {
        const day = Math.max(own.date ?? first, first);
        return day <= until ? gets(own.only).flatMap((id) => this.told(own, id, turn, day)) : [];
      }),
      ...reveals.flatMap((reveal) =>
        (reveal.date <= until ? gets(reveal.only) : []).map((id): Confidence => {
          const { name, text, facts } = learnedBy(this.knowledgeOf(id), reveal, turn);
          return {
            ...this.blank(id, reveal.date),
            headline: [name],
            body: this.proseFor(text),
            learned: facts.map((fact) => ({ ...fact, value: this.lineFor(fact.value) })),
          };
        }),
      ),
    ].sort((a, b) => (a.when?.day ?? 0) - (b.when?.day ?? 0));
  }

  /** Those that were locked outlast a deletion. */
  private itemsIn(list: string): (OwnStory | Rumor)[] {
    const { chronicle } = this.table;
    const { identities } = chronicle;
    const written = identities.itemsIn(list).map((item) => ({
      ...(item.value as OwnStory | Rumor),
      only: confidantsOf(chronicle, list, item),
    }));
    const deleted = identities
      .missingFrom(list)
      .flatMap((item) => (identities.fateOf(list, item).secret ? [] : (item.confidence ?? [])));
    return [...written, ...deleted].filter(({ secret }) => !secret);
  }

  private knowledgeOf(member: Id): Knowledge {
    const { table, reader } = this;
    if (reader.character) return reader;
    const known = this.members.get(member) ?? table.for({ character: member });
    this.members.set(member, known);
    return known;
  }

  private blank(member: Id, day: number): Confidence {
    return {
      channel: 'briefing',
      rank: 'story',
      when: this.table.when(day),
      kicker: [],
      headline: [],
      deck: [],
      body: [],
      speaker: [],
      to: refTo('people', member),
      private: true,
      about: [],
      gm: this.reader.gmOnly(() => ({ event: null, events: [], truth: 'true', note: '' })),
    };
  }

  private told(own: OwnStory | Rumor, member: Id, turn: number, day: number): Confidence[] {
    const knownAt = this.knowledgeOf(member).recalling(turn, day);
    const censor = new Censor(this.reader.gm ? this.reader.now : knownAt);
    const blank = this.blank(member, day);
    const named = (ref: EntryRef): Text => [wordName(knownAt.noun(ref), { form: 'start' })];
    if ('headline' in own) {
      const headline = this.lineFor(censor.line(own.headline));
      const body = this.proseFor(censor.prose(own.text));
      const speaker = own.from ? named(own.from) : [];
      const channel = own.channel === 'crier' ? 'briefing' : own.channel;
      return headline.length + body.length > 0
        ? [{ ...blank, channel, headline, body, speaker }]
        : [];
    }
    const body = this.proseFor(censor.prose(asProse(own.text)));
    const place = knownAt.whereabouts(own.place ?? partyPlace(knownAt.chronicle.campaign, turn));
    const teller = this.lineFor(censor.line(own.speaker));
    const speaker = tidy([
      ...teller,
      teller.length > 0 && place ? ', ' : '',
      place?.name ?? '',
    ]).map((node, index) => (index === 0 && typeof node === 'string' ? upperFirst(node) : node));
    const gm = blank.gm && { ...blank.gm, truth: own.truth };
    return body.length > 0 ? [{ ...blank, channel: 'gossip', body, speaker, gm }] : [];
  }

  /** What one member alone knows of has no page on the wiki, and so no link. */
  private isLinked(ref: EntryRef): boolean {
    return this.reader.gm ? this.reader.now.hasPage(ref) : this.table.now.isPublic(ref);
  }

  private lineFor(line: Text): Text {
    return line.map((node) => {
      if (typeof node === 'string') return node;
      if (node.type === 'mention') return this.isLinked(node.ref) ? node : node.text;
      return 'children' in node ? { ...node, children: this.lineFor(node.children) } : node;
    });
  }

  private proseFor(prose: Prose): Prose {
    return reshape<never, never>(prose, {
      line: (line) => this.lineFor(line),
      block: (block) =>
        block.type === 'faction-card' && !this.isLinked(block.faction.ref)
          ? asProse([block.faction.text])
          : undefined,
    });
  }
}
