// Which factions take turns, and what each needs in order to make news.
import { listed } from '../../rules/english.ts';
import type { EntryRef } from '../../rules/ids.ts';
import { editYaml, type Edit } from '../campaign/editor/index.ts';
import { isMarkdown } from '../campaign/front-matter.ts';
import type { Campaign, Faction } from '../campaign/types.ts';

/** By the key that supplies it, the most needed first. */
const NEEDS = { goals: 'goal', attitudes: 'rival', leader: 'leader', seat: 'seat' } as const;
export type Need = keyof typeof NEEDS;

/** More than this, and a table cannot follow them all. */
export const CROWD = 12;
const SUGGESTED = 7;
const MOST_SECRET = 2;
const MOST_NAMED = 12;

export interface CastMember {
  readonly ref: EntryRef;
  readonly name: string;
  readonly secret: boolean;
  readonly takesTurns: boolean;
  /** It has a goal or a rival, and so something to do. */
  readonly canPlay: boolean;
  readonly lacks: readonly Need[];
  /** Players know the faction but none of its goals, so the news cannot say what it is after. */
  readonly hidesGoals: boolean;
  /** One of the few that would make the best news together. */
  readonly suggested: boolean;
}

/** Hostility on either side makes two factions rivals. */
function rivalsAmong(factions: readonly Faction[]): Map<Faction, Faction[]> {
  const byId = new Map(factions.map((faction) => [faction.id, faction]));
  const rivals = new Map(factions.map((faction): [Faction, Faction[]] => [faction, []]));
  for (const faction of factions) {
    for (const { id, is } of faction.attitudes) {
      const other = byId.get(id);
      if (!other || is !== 'hostile') continue;
      rivals.get(faction)?.push(other);
      rivals.get(other)?.push(faction);
    }
  }
  return rivals;
}

/** The best equipped, one by one, so that each has a rival and most are known to players. */
function suggestion(rivals: ReadonlyMap<Faction, readonly Faction[]>): Faction[] {
  const picked: Faction[] = [];
  const isSecret = ({ secrecy }: Faction): boolean => secrecy !== 'public';
  const pickedFoes = (faction: Faction): Faction[] =>
    (rivals.get(faction) ?? []).filter((foe) => picked.includes(foe));
  function worth(faction: Faction): number {
    const { goals, leader, seat, holds } = faction;
    const foes = pickedFoes(faction);
    const merits: [has: unknown, weight: number][] = [
      [!isSecret(faction) || picked.filter(isSecret).length < MOST_SECRET, 20],
      [foes.some((foe) => pickedFoes(foe).length === 0), 6],
      [goals.length, 2],
      // Something to keep has no steps to report.
      [goals.some(({ standing, secret }) => !standing && !secret), 4],
      [!isSecret(faction), 3],
      [holds.length, 3],
      [holds.length > picked.length, 3],
      [foes.length, 2],
      [rivals.get(faction)?.length, 1],
      [leader, 1],
      [seat, 1],
    ];
    return merits.reduce((sum, [has, weight]) => sum + (has ? weight : 0), 0);
  }
  const left = new Set(rivals.keys());
  while (picked.length < SUGGESTED && left.size > 0) {
    const next = [...left].reduce((best, one) => (worth(one) > worth(best) ? one : best));
    picked.push(next);
    left.delete(next);
  }
  return picked;
}

/** Every faction that is not written as fallen. */
export function castOf({ factions }: Campaign): CastMember[] {
  const rivals = rivalsAmong(factions.filter(({ status }) => status !== 'fallen'));
  const suggested = suggestion(rivals);
  return [...rivals].map(([faction, foes]) => {
    const { ref, name, goals, leader, seat, background, secrecy } = faction;
    const has = {
      goals: goals.length > 0,
      attitudes: foes.some((foe) => background || !foe.background),
      leader,
      seat,
    };
    return {
      ref,
      name,
      secret: secrecy !== 'public',
      takesTurns: !background,
      canPlay: has.goals || has.attitudes,
      lacks: (Object.keys(NEEDS) as Need[]).filter((need) => !has[need]),
      hidesGoals: secrecy === 'public' && has.goals && goals.every(({ secret }) => secret),
      suggested: suggested.includes(faction),
    };
  });
}

/** "no rival or seat" */
export const lacksInWords = ({ lacks }: CastMember): string =>
  lacks.length > 0 ? `no ${listed(lacks.map((need) => NEEDS[need]))}` : '';

/** A heading, and a line for each group of factions that stand alike. */
export function castLines(cast: readonly CastMember[], most = MOST_NAMED): string[] {
  const groups = new Map<string, string[]>();
  const add = (words: string, { name }: CastMember): unknown =>
    groups.get(words)?.push(name) ?? groups.set(words, [name]);
  const playing = cast.filter(({ takesTurns }) => takesTurns);
  const rank = ({ canPlay, lacks }: CastMember): number => (canPlay ? 0 : 10) + lacks.length;
  for (const member of playing.toSorted((a, b) => rank(a) - rank(b))) {
    const verdict = member.canPlay ? 'Can play' : 'Nothing to do yet';
    add(member.lacks.length > 0 ? `${verdict}, with ${lacksInWords(member)}` : 'Ready', member);
  }
  for (const member of playing.filter(({ hidesGoals }) => hidesGoals))
    add('Only secret goals, so the news cannot say what they are after', member);
  for (const member of cast.filter(({ takesTurns }) => !takesTurns))
    add('In the background, with pages but no turns', member);
  const lines = [...groups].map(([words, names]) => {
    const more = names.length > most ? [`${names.length - most} more`] : [];
    return `  ${words}: ${listed([...names.slice(0, most), ...more], 'and')}.`;
  });
  return lines.length > 0 ? ['Which factions can play', ...lines] : [];
}

/** Lets just these factions take turns, and puts the others in the background. */
export function setCast(campaign: Campaign, playing: readonly string[]): void {
  const byFile = new Map<string, Edit[]>();
  for (const { ref, status, background, locate } of campaign.factions) {
    if (status === 'fallen' || background !== playing.includes(ref)) continue;
    const at = locate([]);
    const edits = byFile.get(at.file) ?? [];
    const path = ['background'];
    if (!background && !isMarkdown(at.file)) edits.push({ op: 'wrap', at, key: 'name' });
    edits.push(
      background ? { op: 'remove', at, path } : { op: 'set', at, path, value: true, after: 'name' },
    );
    byFile.set(at.file, edits);
  }
  const { files } = campaign;
  files.save([...byFile].map(([file, edits]) => [file, editYaml(file, files.text(file), edits)]));
}
