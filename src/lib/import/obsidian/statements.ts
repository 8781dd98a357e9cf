// The ties that a note states in its text. They are read from the text as the loader reads it, so
// a tie is public only if players can read the words that state it.
import type { EntryKind } from '../../../rules/ids.ts';
import type { Directory } from '../../campaign/directory.ts';
import type { Prose } from '../../campaign/prose.ts';
import { meansSecret } from '../../campaign/vocabulary.ts';
import { findWords, hasSecretWord, isOnList, tieNamedBy, wordsOf, type TieWord } from '../words.ts';
import { goalIn } from './goals.ts';
import { kindAmong } from './kinds.ts';
import { outlineOf, type Line } from './outline.ts';

export interface Statement {
  readonly tie: TieWord;
  /** An entry's ref, a name that fits no entry, or a goal's words. */
  readonly value: string;
  readonly secret: boolean;
}

const KINDS: Readonly<Record<Exclude<TieWord, 'goals'>, EntryKind>> = {
  leader: 'people',
  seat: 'places',
  holds: 'places',
  location: 'places',
  parent: 'factions',
  allies: 'factions',
  rivals: 'factions',
  holder: 'factions',
  faction: 'factions',
};
const SEVERAL: readonly TieWord[] = ['holds', 'allies', 'rivals'];
const LINK = /\[\[([^|\]]+)\|([^\]]*)\]\](['’]s\b)?/;
/** Outside links and brackets. */
const outside = (marks: string): RegExp => new RegExp(`(?:${marks})(?![^[(]{0,200}[\\])])`, 'u');
const REMARK = outside(' [—–-] |[—:]|(?<!(?:^|\\P{L})\\p{Lu}\\p{Ll}{0,2})\\. ');
const SEPARATOR = outside('[,;·•]| (?:and|&|y|et|und|e|i|и|/) ');
/** No tie takes more to state. */
const LONGEST_LINE = 1000;

type Topic = TieWord | 'relations' | 'others';

/** "Secret goals" names the same tie as "Goals". */
function topicOf(label: string): Exclude<Topic, 'others'> | undefined {
  const bare = wordsOf(label.replace(/\(.*\)/, ''))
    .filter((word) => !meansSecret(word))
    .join(' ');
  if (label.includes('[[') || findWords('doubt', /\(.*\)/.exec(label)?.[0] ?? '')) return undefined;
  return tieNamedBy(bare) ?? (isOnList('relations', bare) ? 'relations' : undefined);
}

const unlinked = (text: string): string => text.replace(new RegExp(LINK, 'g'), '');

function hintsAtSecret(text: string): boolean {
  const words = unlinked(text);
  return hasSecretWord(words) || !!(findWords('secretly', words) ?? findWords('really', words));
}

function stanceIn(text: string): 'allies' | 'rivals' | undefined {
  const [friendly, hostile] = ['friendly', 'hostile'].map((list) =>
    findWords(list, unlinked(text)),
  );
  return friendly && !hostile ? 'allies' : hostile && !friendly ? 'rivals' : undefined;
}

class StatementReader {
  readonly found: Statement[] = [];
  private readonly directory: Directory;
  /** The headings and lone labels that the line stands under. */
  private open: { topic: Topic | undefined; rank: number; secret: boolean; read: number }[] = [];

  constructor(directory: Directory) {
    this.directory = directory;
  }

  read(line: Line): void {
    const { type, depth, label, value, whole } = line;
    if (whole.length > LONGEST_LINE) return;
    // Headings outrank paragraphs, and those outrank the items of a list.
    const rank = type === 'heading' ? depth : 10 + depth;
    const isUnderLabel = type === 'text' && !label && this.open.at(-1)?.read === 0;
    this.open = this.open.filter((one) => one.rank < rank || (isUnderLabel && one.rank === rank));
    const section = this.open.findLast(({ topic }) => topic);
    if (section?.topic === 'others') return;
    const title = type === 'heading' && !(label && value) ? whole : label;
    const topic = topicOf(title);
    const secret = hintsAtSecret(title) || this.open.some((one) => one.secret);
    const isTitle = title !== '' && (title === whole || !value);
    const push = (opened: Topic | undefined): unknown =>
      this.open.push({ topic: opened, rank, secret, read: 0 });
    if (topic && isTitle) return void push(topic);
    if (topic && section?.topic !== 'goals' && this.state(topic, value, secret)) return;
    if (section?.topic === 'goals') {
      // Prose gives one goal, and a list one for each item.
      const isFirst = section.read === 0 || topic === 'goals';
      if (isTitle && title.split(' ').length < 3) return;
      if (type !== 'text' || isFirst) section.read += this.goal(line, secret);
      if (type !== 'text') push('others');
    } else if (section?.topic) {
      section.read++;
      const stated = this.state(section.topic, whole, secret);
      if (type !== 'text' && stated) push('others');
      else if (isTitle) push(findWords('doubt', title) ? 'others' : undefined);
    } else if (type !== 'text') push(this.isAboutOthers(line) ? 'others' : undefined);
  }

  /** What stands under "Members", or under another entry's name, is not said of this one. */
  private isAboutOthers({ type, whole }: Line): boolean {
    if (type === 'item' || whole.includes('[[')) return true;
    const kind = kindAmong([whole]);
    const isList = kind !== undefined && kind !== 'lore' && !isOnList('factions', whole, 'en');
    return isList || this.directory.find(whole).length > 0;
  }

  private goal({ label, value, whole }: Line, secret: boolean): number {
    const isLead = label.split(' ').length > 2 && !topicOf(label);
    return this.state('goals', isLead ? label : label && value ? value : whole, secret);
  }

  /** Returns how many ties the words state. */
  private state(topic: Exclude<Topic, 'others'>, text: string, isSecret: boolean): number {
    const before = this.found.length;
    const tie = topic === 'relations' ? stanceIn(text) : topic;
    if (tie === 'goals') {
      for (const part of text.split(outside('; '))) {
        const value = goalIn(part);
        const secret =
          isSecret ||
          !!findWords('secretly', part) ||
          hintsAtSecret(/\(.*\)/.exec(part)?.[0] ?? '');
        if (value) this.found.push({ tie, value, secret });
      }
    } else if (tie) {
      const [names = '', ...remarks] = text.split(REMARK);
      const remark = remarks.join(' ');
      const parts = this.entryIn(names, tie, false) ? [names] : names.split(SEPARATOR);
      const isOver = findWords('doubt', wordsOf(remark).slice(0, 1).join(''));
      for (const [at, part] of parts.slice(0, SEVERAL.includes(tie) ? undefined : 1).entries()) {
        const isOpposite = SEVERAL.includes(tie) && (stanceIn(part) ?? tie) !== tie;
        if (isOver || isOpposite || findWords('doubt', unlinked(part))) continue;
        const value = this.entryIn(part, tie, at === 0) ?? (LINK.test(part) ? '' : bare(part));
        const secret =
          isSecret || hintsAtSecret(`${SEVERAL.includes(tie) ? part : names} ${remark}`);
        if (value) this.found.push({ tie, value, secret });
      }
    }
    return this.found.length - before;
  }

  /** The entry that some words are the name of, or with `loosely` the first that they link to. */
  private entryIn(words: string, tie: keyof typeof KINDS, loosely: boolean): string | undefined {
    const name = bare(words);
    const {
      0: link,
      1: ref = '',
      3: possessive,
      index,
    } = LINK.exec(name) ?? ({} as RegExpExecArray);
    if (link) {
      const before = name.slice(0, index).trim();
      const isAlone =
        before.split(' ').length === 1 && name.endsWith(link) && !SEPARATOR.test(name);
      // "A nephew of Ann" is not Ann.
      const isOther = possessive || (tie === 'leader' && /(^| )(of|de|von|di)$/.test(before));
      return ref.startsWith(KINDS[tie]) && !isOther && (isAlone || loosely) ? ref : undefined;
    }
    // A rank may stand before a person's name.
    const ranks = tie === 'leader' && loosely ? [0, 1, 2] : [0];
    const names = ranks.map((skipped) => name.split(' ').slice(skipped).join(' ')).filter(Boolean);
    const fits = names.map((one) => this.directory.find(one, [KINDS[tie]]));
    return fits.find(({ length }) => length === 1)?.[0]?.ref;
  }
}

function bare(words: string): string {
  return words
    .replace(/\([^()]*\)(?![^[]*\]\])/g, '')
    .replace(/[\s.]+$/, '')
    .trim();
}

/** In the order written, the public ones first. */
export function statementsIn(prose: Prose, directory: Directory): Statement[] {
  const [open = [], all = []] = (['players', 'gm'] as const).map((audience) => {
    const reader = new StatementReader(directory);
    for (const line of outlineOf(prose, audience)) reader.read(line);
    return reader.found;
  });
  const distinct = new Map<string, Statement>();
  const keyOf = ({ tie, value }: Statement): string => `${tie} ${value}`;
  const hinted = new Set(all.filter(({ secret }) => secret).map(keyOf));
  for (const one of open)
    distinct.set(keyOf(one), { ...one, secret: one.secret || hinted.has(keyOf(one)) });
  for (const one of all) {
    // A hidden remark after a public goal makes no second goal.
    const isLonger = open.some(
      ({ tie, value }) => tie === one.tie && one.value.startsWith(`${value} `),
    );
    if (!isLonger && !distinct.has(keyOf(one))) distinct.set(keyOf(one), { ...one, secret: true });
  }
  return [...distinct.values()].sort((a, b) => Number(a.secret) - Number(b.secret));
}
