import type { Id } from '../../../rules/ids.ts';
import { goalWords, stemsIn } from '../goal-words.ts';
import type { Faction } from '../types.ts';
import type { Entries } from './mentions.ts';

const hasAny = (words: ReadonlySet<string>, ...texts: (string | null | undefined)[]): boolean =>
  texts.some((text) => stemsIn(text ?? '').some((stem) => words.has(stem)));

/** How plainly a faction rules, by public facts. It is 0 unless its kind, leader or seat says so. */
function signsOfRule({ places, people }: Entries, faction: Faction): number {
  const { rulers, rule, thrones, monarchs, capitals } = goalWords();
  const open = <Entry extends { id: Id; secrecy: string }>(
    all: readonly Entry[],
    tie: Faction['seat'],
  ): Entry | undefined =>
    all.find(({ id, secrecy }) => id === tie?.id && !tie.secret && secrecy === 'public');
  const [seat, leader] = [open(places, faction.seat), open(people, faction.leader)];
  const features = seat?.features.flatMap(({ name, secret }) => (secret ? [] : name)) ?? [];
  const governs = rulers.has(stemsIn(faction.kind ?? '').at(-1) ?? '');
  const enthroned = hasAny(thrones, ...features);
  // "The Pale King" leads a host, and "union president" a union: a title counts only by itself.
  const [title, ...more] = stemsIn(leader?.role ?? '').reverse();
  const titled = monarchs.has(title ?? '') && (governs || more.length === 0);
  const styled = monarchs.has(stemsIn(leader?.name ?? '')[0] ?? '');
  if (!governs && !enthroned && !titled && !styled) return 0;
  const lesser = [
    titled || styled,
    hasAny(rule, faction.name),
    hasAny(capitals, seat?.kind, ...features),
  ];
  return 3 * Number(governs) + 3 * Number(enthroned) + lesser.filter(Boolean).length;
}

/** Those who most plainly rule. Several are left only if nothing tells them apart. */
export function rulersAmong(entries: Entries, factions: readonly Faction[]): Id[] {
  const standing = factions.filter(({ status }) => status !== 'fallen');
  const signs = standing.map((faction) => signsOfRule(entries, faction));
  const most = Math.max(1, ...signs);
  return standing.filter((_, index) => signs[index] === most).map(({ id }) => id);
}
