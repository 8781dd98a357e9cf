import type { EntryRef } from '../../rules/ids.ts';
import { packagedData } from './packaged.ts';
import { unaccented } from './slug.ts';

export interface Word {
  /** In lower case, and without the ending of a plural or a possessive. */
  readonly stem: string;
  readonly capital: boolean;
  readonly plural: boolean;
  readonly possessive: boolean;
  /** The entry that the GM linked it to. */
  readonly link?: EntryRef;
}

export type Verb =
  | 'take'
  | 'destroy'
  | 'win'
  | 'overthrow'
  | 'capture'
  | 'force'
  | 'plunder'
  | 'trade'
  | 'oppose'
  | 'contest'
  | 'keep'
  | 'become'
  | 'install';

export interface GoalWords {
  /** The longest first. `after` is what follows the object, if the phrase goes round it. */
  readonly verbs: readonly { verb: Verb; before: string[]; after: string[] }[];
  readonly rule: ReadonlySet<string>;
  readonly rulers: ReadonlySet<string>;
  readonly thrones: ReadonlySet<string>;
  readonly monarchs: ReadonlySet<string>;
  readonly capitals: ReadonlySet<string>;
  readonly riches: ReadonlySet<string>;
  readonly wrecking: ReadonlySet<string>;
  readonly afflictions: ReadonlySet<string>;
  readonly links: ReadonlySet<string>;
  readonly articles: ReadonlySet<string>;
}

/** "Dwarves", "dwarven" and "dwarf" are one word. It need only treat both sides alike. */
const stemOf = (word: string): string =>
  word.length < 4 ? word : word.replace(/(?<=[lr])ve[ns]$/, 'f').replace(/(?<!s)s$/, '');

export function wordsIn(text: string): Word[] {
  return (text.match(/[\p{L}\p{N}]+(?:['’][\p{L}]*)?/gu) ?? []).map((typed) => ({
    stem: stemOf(unaccented(typed.replace(/['’]s?$/, '')).toLowerCase()),
    capital: /^[\p{Lu}\p{N}]/u.test(typed),
    plural: /[^s'’]s['’]?$/.test(typed),
    possessive: /(['’]s|s['’])$/.test(typed),
  }));
}

export const stemsIn = (text: string): string[] => wordsIn(text).map(({ stem }) => stem);

function readGoalWords(): GoalWords {
  type Lists = Record<string, string>;
  const { verbs, becoming, installing, ...lists } = packagedData<
    Lists & Record<'becoming' | 'installing', string> & { verbs: Lists }
  >('phrasebooks/goals/words.yaml');
  const phrases = Object.entries<string>({
    ...verbs,
    become: becoming,
    install: installing,
  }).flatMap(([verb, list]) =>
    list.split(',').map((phrase) => {
      const [before = [], after = []] = phrase.split('*').map(stemsIn);
      return { verb: verb as Verb, before, after };
    }),
  );
  const length = ({ before, after }: GoalWords['verbs'][number]): number =>
    before.length + after.length;
  const set = (list: string): Set<string> => new Set(stemsIn((lists as Lists)[list] ?? ''));
  return {
    verbs: phrases.sort((a, b) => length(b) - length(a)),
    rule: set('rule'),
    rulers: set('rulers'),
    thrones: set('thrones'),
    monarchs: set('monarchs'),
    capitals: set('capitals'),
    riches: set('riches'),
    wrecking: set('wrecking'),
    afflictions: set('afflictions'),
    links: set('links'),
    articles: set('articles'),
  };
}

let loaded: GoalWords | undefined;

export const goalWords = (): GoalWords => (loaded ??= readGoalWords());
