// What has become of people.
import type { EntryRef } from '../../rules/ids.ts';
import type { Named } from '../view/dossier-types.ts';
import { extract } from './extracts.ts';
import { pageOf } from './lookup.ts';
import type { Edition, FactionPage, PersonPage } from './types.ts';
import { say } from './words/say.ts';

const captivesHeldBy = extract('captives', ({ people }, holder: EntryRef): Named[] =>
  people
    .filter(({ status, captor }) => status === 'captive' && captor?.ref === holder)
    .map(({ ref, name, secrecy }) => ({ ref, name, secret: secrecy !== 'public' })),
);

/** Those whom a faction holds captive. */
export const captivesOf = (edition: Edition, { ref }: FactionPage): Named[] =>
  captivesHeldBy(edition, ref);

const FATES = {
  missing: 'Missing',
  captive: 'Captive',
  wounded: 'Wounded',
  deposed: 'Deposed',
  retired: 'Retired',
  dead: 'Dead',
} as const;

/** What has become of a person, unless they go about their business. */
export function fateOf(wording: Pick<Edition, 'words'>, { status }: PersonPage): string | null {
  return status === 'active' ? null : say(wording, FATES[status]);
}

const fateOfPerson = extract('fate of a person', (edition, ref: EntryRef) =>
  fateOf(edition, pageOf<PersonPage>(edition, ref)),
);

/** "(captive)", to follow a person's name in a list. Empty for anyone and anything else. */
export function fateBeside(edition: Edition, { ref }: Named): string {
  const words = ref?.startsWith('people/') && fateOfPerson(edition, ref);
  return words ? `(${words.toLowerCase()})` : '';
}
