import { say, type EntryPage, type Prose, type Text } from '../../edition/index.ts';
import { series, type Flow } from '../layout/flow.ts';
import { lineOf, type Press } from '../press.ts';
import { setPicture } from './figures.ts';
import { setProse } from './prose.ts';
import { joinText, listed, secretIf, type Words } from './text.ts';

export type Field = readonly [label: Words, value: Words];

/** For the GM: that players do not know of it, and what they call it. */
export function secrecyOf({ edition }: Press, { secrecy }: EntryPage): Text {
  if (secrecy === 'public') return [];
  return secretIf(true, say(edition, secrecy === 'secret' ? 'Hidden from players' : 'Not yet met'));
}

/** The fields that every kind of entry has. */
export function commonFields({ edition }: Press, entry: EntryPage): Field[] {
  return [
    [say(edition, 'Also called'), joinText(entry.aliases.map(listed))],
    [say(edition, 'Cover'), entry.cover ?? ''],
    ...entry.facts.map(({ label, value, secret }): Field => [label, secretIf(secret, ...value)]),
  ];
}

/** Its picture, its description, and what has come out about it. */
export function account(press: Press, entry: EntryPage, width: number): Flow {
  const revealed = entry.revealed.map(({ when, text }): Prose[number] => ({
    type: 'callout',
    tone: 'note',
    title: [say(press.edition, 'Came to light, {date}', { date: when.text })],
    blocks: text,
  }));
  const picture = entry.image ? setPicture(press, entry.image, width, 170) : [];
  return series(
    [picture, setProse(press, [...entry.description, ...revealed], width)],
    lineOf(press) * 0.45,
  );
}
