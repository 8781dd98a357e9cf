import type { Item } from '../../rules/fields.ts';
import { refTo, type EntryKind, type EntryRef, type Id } from '../../rules/ids.ts';
import type { Block, Prose } from '../campaign/prose.ts';
import type { Entry } from '../campaign/types.ts';
import { Censor } from './censor.ts';
import type { Dossier, Listed, Named } from './dossier-types.ts';
import type { KnowledgeAt } from './knowledge-at.ts';
import type { Knowledge } from './knowledge.ts';

/** Picks out of entries what an audience may know today. For the GM it marks the rest. */
export class DossierBuilder {
  readonly knowledge: Knowledge;
  readonly now: KnowledgeAt;
  readonly censor: Censor;

  constructor(knowledge: Knowledge) {
    this.knowledge = knowledge;
    this.now = knowledge.now;
    this.censor = new Censor(knowledge.now);
  }

  /** `hidden`: the tie to it is a secret. */
  named(
    kind: EntryKind,
    id: Id | null | undefined,
    hidden: (id: Id) => boolean = () => false,
  ): Named | null {
    const entry = id ? this.now.entry(refTo(kind, id)) : undefined;
    if (!entry || !this.now.hasPage(entry.ref)) return null;
    const secret = hidden(entry.id) || !this.now.isPublic(entry.ref);
    return secret && !this.now.gm ? null : { ref: entry.ref, name: entry.name, secret };
  }

  /** Like `named`, but for players a hidden place is the nearest known one around it. */
  located(place: Id | null | undefined, hidden: (id: Id) => boolean): Named | null {
    if (!place || this.now.gm) return this.named('places', place, hidden);
    const noun = hidden(place) ? null : this.now.whereabouts(place);
    return noun && { ref: noun.ref, name: noun.name, secret: false };
  }

  listed(owner: EntryRef, items: readonly Item[]): Listed[] {
    return items
      .map((item) => ({ text: item.name, secret: this.now.secrets.item(owner, item) }))
      .filter(({ secret }) => this.now.gm || !secret);
  }

  dossier(entry: Entry): Dossier {
    const { now, censor } = this;
    const { ref } = entry;
    const secrets = entry.secrets.map((secret) => ({
      ...secret,
      day: now.secrets.revealed(ref, { type: 'secret', name: secret.label }),
    }));
    const labelled = (label: string, text: Prose): Block[] => [
      { type: 'paragraph', children: [{ type: 'strong', children: [label] }] },
      ...text,
    ];
    const notes = [
      entry.gm,
      ...secrets
        .filter(({ day }) => day === undefined)
        .map(({ label, text }) => labelled(label, text)),
    ];
    const forGm = now.gm ? notes.map((blocks): Block => ({ type: 'gm', blocks })) : [];
    return {
      ref,
      id: entry.id,
      address: entry.address,
      name: entry.name,
      aliases: this.listed(ref, entry.aliases),
      kind: entry.kind,
      summary: censor.line(entry.summary),
      description: censor.page([...entry.description, ...forGm]),
      tags: this.listed(ref, entry.tags),
      image: entry.image,
      facts: entry.facts
        .map(({ label, value, secret }) => ({
          label,
          value: censor.line(value),
          secret: secret && now.secrets.revealed(ref, { type: 'fact', name: label }) === undefined,
        }))
        .filter(({ value, secret }) => value.length > 0 && (now.gm || !secret)),
      revealed: secrets
        .flatMap(({ day, text }) =>
          day === undefined ? [] : { when: this.knowledge.when(day), text: censor.prose(text) },
        )
        .sort((a, b) => a.when.day - b.when.day),
      secrecy: now.secrecy(ref),
      cover:
        now.gm || now.secrets.revealed(ref, null) !== undefined ? now.secrets.coverOf(ref) : null,
    };
  }
}
