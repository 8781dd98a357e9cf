// What has become of people.
import type { Named } from '../view/dossier-types.ts';
import { pageOf } from './lookup.ts';
import type { Edition, FactionPage, PersonPage } from './types.ts';
import { say } from './words/say.ts';

/** Those whom a faction holds captive. */
export function captivesOf({ people }: Edition, { ref }: FactionPage): Named[] {
  return people
    .filter(({ status, captor }) => status === 'captive' && captor?.ref === ref)
    .map(({ ref, name, secrecy }) => ({ ref, name, secret: secrecy !== 'public' }));
}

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

/** "(captive)", to follow a person's name in a list. Empty for anyone and anything else. */
export function fateBeside(edition: Edition, { ref }: Named): string {
  const words = ref?.startsWith('people/') && fateOf(edition, pageOf<PersonPage>(edition, ref));
  return words ? `(${words.toLowerCase()})` : '';
}
