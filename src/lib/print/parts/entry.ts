import { say, type EntryPage, type Prose, type Text } from '../../edition/index.ts';
import { series, type Flow } from '../layout/flow.ts';
import { lineHeight, type PrintJob } from '../job.ts';
import { setPicture } from './figures.ts';
import { setProse } from './prose.ts';
import { joinText, listed, secretIf, type StyledText } from './text.ts';

export type Field = readonly [label: StyledText, value: StyledText];

/** For the GM: that players do not know of it, and what they call it. */
export function secrecyOf({ edition }: PrintJob, { secrecy }: EntryPage): Text {
  if (secrecy === 'public') return [];
  return secretIf(true, say(edition, secrecy === 'secret' ? 'Hidden from players' : 'Not yet met'));
}

/** The fields that every kind of entry has. */
export function commonFields({ edition }: PrintJob, entry: EntryPage): Field[] {
  return [
    [say(edition, 'Also called'), joinText(entry.aliases.map(listed))],
    [say(edition, 'Cover'), entry.cover ?? ''],
    ...entry.facts.map(({ label, value, secret }): Field => [label, secretIf(secret, ...value)]),
  ];
}

/** Its picture, its description, and what has come out about it. */
export function entryText(job: PrintJob, entry: EntryPage, width: number): Flow {
  const revealed = entry.revealed.map(({ when, text }): Prose[number] => ({
    type: 'callout',
    tone: 'note',
    title: [say(job.edition, 'Came to light, {date}', { date: when.text })],
    blocks: text,
  }));
  const picture = entry.image ? setPicture(job, entry.image, width, 170) : [];
  return series(
    [picture, setProse(job, [...entry.description, ...revealed], width)],
    lineHeight(job) * 0.45,
  );
}
