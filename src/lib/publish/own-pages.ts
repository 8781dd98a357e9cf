import { lookUp, refTo, type Id } from '../../rules/ids.ts';
import { refuse, type Problem } from '../campaign/problems.ts';
import { OWN_PAGE, type Edition } from '../edition/index.ts';
import { membersWithPages, ownPageOf } from '../edition/own-pages.ts';
import type { Files } from '../files/index.ts';
import { issueKeys, KEYS_FILE, lackingKeys, readKeys } from '../history/player-keys.ts';
import type { ToldChronicle } from '../resolve/told.ts';
import type { KeyedPage } from '../site/own-pages.ts';

export type MemberKey = KeyedPage & { readonly member: Id };

/** Each member who has a key, with their page. */
export function keyedPages(told: ToldChronicle): MemberKey[] {
  const members = membersWithPages(told);
  const keys = members.length > 0 ? readKeys(told.knowledge.chronicle.campaign.files) : {};
  return members.flatMap((member) => {
    const key = lookUp(keys, member);
    return key ? { member, key, page: () => ownPageOf(told, member) } : [];
  });
}

/** Makes the keys that are lacking, and says so. */
export function makeLackingKeys(told: ToldChronicle, files: Files): Problem[] {
  const members = membersWithPages(told);
  const lacking = members.length > 0 ? lackingKeys(readKeys(files), members) : [];
  if (lacking.length === 0) return [];
  // A build server forgets what it writes, so each run would lock the pages with keys that nobody has.
  if (process.env.CI && process.env.CI !== 'false') {
    refuse(
      KEYS_FILE,
      'A party member has no key, and one made on a build server would be lost. Run "hearsay keys" on your own computer, and commit this file.',
    );
  }
  issueKeys(files, lacking);
  const message =
    'This file has new keys to the members\' own pages. Keep it with the campaign, and commit it if you use git. To see the links, run "hearsay keys".';
  return [{ file: KEYS_FILE, severity: 'notice', message }];
}

export const ownLink = (site: string, key: string): string => `${site}${OWN_PAGE}#${key}`;

export function withOwnLinks(edition: Edition, members: readonly MemberKey[]): Edition {
  const { site } = edition;
  if (!site) return edition;
  const ownLinks = members.map(({ member, key }) => ({
    member: refTo('people', member),
    url: ownLink(site, key),
  }));
  return { ...edition, ownLinks };
}
