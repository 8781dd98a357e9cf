import type { Inline, Prose } from '../campaign/prose.ts';
import type { Campaign } from '../campaign/types.ts';
import { fingerprint } from './fingerprint.ts';

/** Words of the GM's that a story can quote. Its source is a path such as `turns/2/deeds/0`. */
export interface OwnText {
  readonly prose: Prose;
  readonly secret: boolean;
}

export const asProse = (children: readonly Inline[]): Prose =>
  children.length > 0 ? [{ type: 'paragraph', children }] : [];

/** The texts of the settings and of one turn's file, by source. */
export function ownTexts(campaign: Campaign, turn: number): Map<string, OwnText> {
  const texts = new Map<string, OwnText>();
  const add = (source: string, line: readonly Inline[], secret: boolean): void => {
    if (line.length > 0) texts.set(source, { prose: asProse(line), secret });
  };
  const file = campaign.turnFiles.get(turn);
  const here = `turns/${turn}`;
  for (const [prefix, rumors] of [
    ['', campaign.rumors],
    [`${here}/`, file?.rumors ?? []],
  ] as const) {
    rumors.forEach(({ text, speaker, secret }, index) => {
      add(`${prefix}rumors/${index}`, text, secret);
      add(`${prefix}speakers/${index}`, speaker, secret);
    });
  }
  campaign.history.forEach(({ text, name, secret }, index) => {
    add(`history/${index}`, text, secret);
    add(`history-names/${index}`, name, secret);
  });
  campaign.holidays.forEach(({ name, text, secret }, index) => {
    add(`holidays/${index}`, text, secret);
    add(`holiday-names/${index}`, [name], secret);
  });
  if (!file) return texts;
  for (const list of ['deeds', 'adjust'] as const) {
    file.orders[list].forEach(({ secret }, index) =>
      add(`${here}/${list}/${index}`, file.texts[`${list}/${index}`] ?? [], secret),
    );
  }
  file.news.forEach(({ headline, text, secret }, index) => {
    add(`${here}/headlines/${index}`, headline, secret);
    texts.set(`${here}/news/${index}`, { prose: text, secret });
  });
  for (const { event, headline, text } of file.rewrite) {
    add(`${here}/rewritten-headlines/${event}`, headline ?? [], false);
    if (text) texts.set(`${here}/rewritten/${event}`, { prose: text, secret: false });
  }
  return texts;
}

/** Leaves out how a link spells its entry's name, so that a rename is no change. */
export function markOf(prose: Prose): string {
  const unspelt = JSON.stringify(prose, (_, node: Inline | null) =>
    node && typeof node === 'object' && node.type === 'mention' && !node.labelled ? node.ref : node,
  );
  return fingerprint(unspelt);
}

export function marksOf(texts: ReadonlyMap<string, OwnText>): Record<string, string> {
  return Object.fromEntries([...texts].map(([source, { prose }]) => [source, markOf(prose)]));
}
