import * as z from 'zod';
import { allItems } from '../../campaign/items.ts';
import { entriesOf } from '../../site/routes.ts';
import { call } from '../call.ts';

/** What a reveal can name: hidden entries, and their secrets, secret facts and secret items. */
export const secrets = call(z.object({}), (_, { snapshot }) => {
  const { edition, checked } = snapshot.sound();
  const { factions, places, people, lore, systems } = checked.chronicle.campaign;
  const hidden = entriesOf(edition).filter(({ secrecy }) => secrecy !== 'public');
  const parts = [...factions, ...places, ...people, ...lore].flatMap((entry) =>
    [
      ...entry.secrets.map(({ label }) => label),
      ...entry.facts.flatMap(({ label, secret }) => (secret ? label : [])),
      ...allItems(entry, systems).flatMap(({ name, secret }) => (secret ? name : [])),
    ].map((label) => `${entry.name}/${label}`),
  );
  return [...hidden.map(({ name }) => name), ...parts];
});
