import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { lookUp, type Id } from '../../rules/ids.ts';
import { refuse, type Problem } from '../campaign/problems.ts';
import { quoted } from '../campaign/suggest.ts';
import type { Campaign } from '../campaign/types.ts';
import { decode, type Files } from '../files/index.ts';

/** Beside campaign.yaml, where it is copied and committed with the rest. */
export const KEYS_FILE = 'player-keys.json';

/** By a party member's id, 128 random bits in hexadecimal. */
export type PlayerKeys = Readonly<Record<Id, string>>;

const keysSchema = z
  .record(z.string(), z.string().regex(/^[\da-f]{32}$/))
  .refine((keys) => new Set(Object.values(keys)).size === Object.keys(keys).length);

export function readKeys(files: Files): PlayerKeys {
  if (!files.has(KEYS_FILE)) return {};
  const text = decode(files.read(KEYS_FILE));
  try {
    return keysSchema.parse(JSON.parse(text));
  } catch {
    return refuse(
      KEYS_FILE,
      'This file is damaged, or gives two members one key. Put back a copy. Or delete it, run "hearsay keys", and give every player their new link.',
    );
  }
}

/** Gives each of these members a new key, in place of any that they had. */
export function issueKeys(files: Files, members: readonly Id[]): PlayerKeys {
  const fresh = members.map((id) => [id, randomBytes(16).toString('hex')]);
  const keys = { ...readKeys(files), ...Object.fromEntries(fresh) };
  if (fresh.length > 0) files.write(KEYS_FILE, `${JSON.stringify(keys, null, 2)}\n`);
  return keys;
}

export const lackingKeys = (keys: PlayerKeys, members: readonly Id[]): Id[] =>
  members.filter((id) => !lookUp(keys, id));

/** What stands between the members and their own pages. It writes nothing. */
export function keyProblems({ files, party, people, settings }: Campaign): Problem[] {
  if (!party.pages) return [];
  const keys = readKeys(files);
  const members = people.flatMap(({ id, member }) => (member ? id : []));
  const [newcomer] = lackingKeys(keys, members);
  const strays = Object.keys(keys).filter((id) => newcomer && !members.includes(id));
  const noSite =
    'Letters cannot carry the link to a member\'s own page until "site" gives the address of the wiki.';
  return [
    ...(settings.site ? [] : [{ ...settings.locate(['party', 'pages']), message: noSite }]),
    ...strays.map((id) => ({
      file: KEYS_FILE,
      message: `No party member has the id ${quoted(id)}. If you renamed them, write "id: ${id}" on the member, and their link goes on working. If not, take that line out of this file.`,
    })),
  ].map((problem) => ({ ...problem, severity: 'warning' }));
}
