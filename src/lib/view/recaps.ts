import type { Prose } from '../campaign/prose.ts';
import type { Recap } from '../campaign/types.ts';
import { Censor } from './censor.ts';
import type { Text, When } from './dossier-types.ts';
import type { Knowledge } from './knowledge.ts';

/** A turn's recaps up to a day. Those that were locked keep their order, and outlast a deletion. */
export function recapsOf(
  reader: Knowledge,
  turn: number,
  until: number,
): { when: When; title: Text; text: Prose }[] {
  const { identities } = reader.chronicle;
  const list = `turns/${turn}/recaps`;
  const locked = [...(identities.stored.get(list)?.values() ?? [])].map((item) => {
    const { now, secret } = identities.fateOf(list, item);
    return { ...((now?.value ?? item.recap) as Recap), secret };
  });
  const added = identities
    .itemsIn(list)
    .flatMap(({ then, value }) => (then ? [] : (value as Recap)));
  return [...locked, ...added]
    .filter(({ date, secret }) => date <= until && (!secret || reader.now.gm))
    .map(({ date, title, text, secret }) => {
      const censor = new Censor(reader.recalling(turn, date));
      const body = censor.prose(secret ? [{ type: 'gm', blocks: text }] : text);
      return { when: reader.when(date), title: censor.line(title), text: body };
    })
    .filter(({ title, text }) => title.length + text.length > 0);
}
