import type { ToldOutcome } from '../../src/rules/catalogue.ts';
import type { KnownEvent } from '../../src/lib/view/index.ts';
import { AIMED_MOVES, MOVES, OWN_MOVES, TRAITS } from '../../src/rules/moves/events.ts';
import * as on from './stage.ts';

const SKILLS =
  'contacts deceive investigate resources education technology bureaucracy provoke rapport will'.split(
    ' ',
  );
const HARMS = ['scandal', 'desertion', 'debt', 'discord'];

/** The topics that events can have, by the start of their branch. */
const TOPICS: Readonly<Record<string, readonly string[]>> = {
  'intrigue.': ['power', 'presence'],
  'agendas.attack': ['conquer', 'sabotage', 'subjugate', 'destroy', 'supplant'],
  'agendas.build': ['technology', 'culture', 'economy', 'manpower'],
  'agendas.pact.allied': ['friendship', 'alliance'],
  'agendas.pact': ['friendship', 'alliance', 'exploitation', 'trade', 'vassalage'],
  'agendas.goal': ['wealth', 'renown', 'knowledge', 'faith', 'security'],
  'agendas.development': ['technology', 'culture', 'economy'],
  'agendas.recruit': ['attack', 'revenge', 'build', 'pact', 'goal', 'opening', 'debt'],
  'fate.attack': HARMS,
  'fate.heal': HARMS,
  'fate.scheme': SKILLS,
  'fate.prepare': SKILLS,
  'fate.overcome': SKILLS,
  'moves.confide.aimed': AIMED_MOVES,
  'moves.confide.own': OWN_MOVES,
  'moves.confide.spied': MOVES,
  'moves.foiled': MOVES,
  'moves.destroy-resources.stripped': TRAITS,
  'moves.buy-trait': TRAITS,
  'moves.rank': ['overling', 'boss'],
  'reputation.ask': ['force', 'cunning', 'wealth'],
};
const SUBJECTS: Readonly<Record<string, readonly [list: string, name: string]>> = {
  'agendas.goal': ['goals', 'reopen the old channels'],
  'agendas.recruit.help': ['goals', 'reopen the old channels'],
  'agendas.attack.sabotaged': ['assets', 'salt barges'],
  'agendas.build': ['assets', 'a fleet of punts'],
  'agendas.pact.traded': ['wants', 'credit'],
  'agendas.development': ['advantages', 'a fleet of punts'],
  'agendas.shortage': ['advantages', 'a fleet of punts'],
  'fate.compel': ['aspects', 'No Army of Our Own'],
  'moves.destroy-resources.destroyed': ['assets', 'salt barges'],
  reputation: ['asks', 'a barge and a pilot'],
};

const entryFor = <Value>(
  table: Readonly<Record<string, Value>>,
  branch: string,
): Value | undefined => Object.entries(table).find(([start]) => branch.startsWith(start))?.[1];

export const topicsOf = (branch: string): readonly string[] => entryFor(TOPICS, branch) ?? [];

/** All that a campaign can give, the same with the sides changed, names alone, and a hidden actor. */
export const CASTINGS = ['rich', 'swapped', 'bare', 'masked'] as const;

/** An event of some outcome, with the roles that the rules would give it. */
export function rehearse(
  { branch, roles }: ToldOutcome,
  casting: (typeof CASTINGS)[number],
  turn: number,
  topic: string | null,
): KnownEvent {
  const bare = casting === 'bare';
  const [actor, target] = {
    rich: [on.KINGS, on.GUILD] as const,
    swapped: [on.GUILD, on.KINGS] as const,
    bare: [on.HOST, on.MILLFORD] as const,
    masked: [on.GREY, on.GUILD] as const,
  }[casting];
  const has = (role: ToldOutcome['roles'][number]): boolean => roles.includes(role);
  const [list, name] = entryFor(SUBJECTS, branch) ?? [];
  const losing = /usurp\.lost|concede/.test(branch);
  const seized =
    /conquered|ceded|taken$/.test(branch) || (!bare && /usurp\.(won|lost)/.test(branch));
  const fallen = /status\.fallen|disbanded/.test(branch)
    ? [actor]
    : /collapsed|toppled/.test(branch)
      ? [target]
      : [];
  return on.event(branch, turn, {
    topic,
    actor: has('actor') ? actor : null,
    target: has('target') ? target : null,
    others: has('others') ? [on.ABBEY] : [],
    place: has('place') || !bare ? on.BRIDGE : null,
    person: has('person') ? on.MAUD : null,
    member: has('member') ? on.WREN : null,
    subject: list && name && (has('subject') || !bare) ? on.item(on.GUILD, list, name) : null,
    transfers: seized
      ? [{ place: on.BRIDGE, from: losing ? actor : target, to: losing ? target : actor }]
      : [],
    born: /born|subfaction|development|upstart/.test(branch) ? [target] : [],
    fallen,
    before: bare ? on.BARE : on.RICH,
    after: bare ? on.BARE : on.RICH,
  });
}
