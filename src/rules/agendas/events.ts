import { brief, hook, planning, story, untold, type Catalogue } from '../catalogue.ts';
import type { EventOf, GameEvent } from '../events.ts';

/**
 * The first seven kinds are actions that have fallen due. In all of them:
 * - `partial` is half a success: some headway, and nothing lasting changes hands.
 * - `blocked` is a new problem. It may have {others}: one bystander, who is blamed for it.
 * - `fumbled` is a disaster that leaves the actor weaker.
 * - {person}, where there is one, leads the actor.
 * - `cause`, where there is one, is the event that set the actor going. When it is of the same
 *   kind and actor, this is a second try.
 * A subject from `goals` or `actions` (the GM's own action) is a verb phrase. One from `assets`,
 * `advantages` or `wants` is a noun phrase. Any fall shows in the event's changes.
 */
export const AGENDAS_EVENTS = {
  // Topic: conquer, sabotage, subjugate, destroy, supplant.
  attack: {
    conquered: story(['actor', 'target', 'place'], '{actor} takes {place} from {target}.'),
    // May have a subject: the target's asset, which is damaged but not lost.
    sabotaged: story(['actor', 'target'], '{actor} sabotages {target}.'),
    subjugated: story(['actor', 'target'], '{actor} forces {target} to become its vassal.'),
    ravaged: story(
      ['actor', 'target'],
      '{actor} sets out to destroy {target}, and hurts it badly.',
    ),
    supplanted: story(
      ['actor', 'target'],
      '{actor} draws off the trade and following of {target}.',
    ),
    partial: story(['actor', 'target'], '{actor} strikes at {target}, and only stings it.'),
    blocked: story(['actor', 'target'], '{actor} moves against {target}, and is stopped.'),
    fumbled: story(['actor', 'target'], '{actor} moves against {target}, and meets disaster.'),
  },
  // The cause is the harm that it answers. {others} are allies in it, except when it is blocked.
  revenge: {
    avenged: story(['actor', 'target'], '{actor} takes revenge on {target}.'),
    partial: story(['actor', 'target'], '{actor} hits back at {target}, and only stings it.'),
    blocked: story(['actor', 'target'], '{actor} seeks revenge on {target}, and is stopped.'),
    fumbled: story(['actor', 'target'], '{actor} seeks revenge on {target}, and meets disaster.'),
  },
  // Topic: technology, culture, economy, manpower. May have a subject: the asset that it builds on.
  build: {
    grown: story(['actor', 'topic'], '{actor} builds up its {topic}.'),
    subfaction: story(['actor', 'target'], '{actor} founds {target}, a new faction under it.'),
    partial: brief(['actor', 'topic'], '{actor} gets halfway with building up its {topic}.'),
    blocked: brief(['actor', 'topic'], '{actor} is kept from building up its {topic}.'),
    fumbled: story(
      ['actor', 'topic'],
      '{actor} tries to build up its {topic}, and meets disaster.',
    ),
  },
  // Topic: friendship, alliance, exploitation, trade, vassalage. Trade may have a subject: the want
  // of the actor's that the target meets.
  pact: {
    allied: story(['actor', 'target', 'topic'], '{actor} and {target} make a pact of {topic}.'),
    exploited: story(['actor', 'target'], '{actor} draws {target} into a one-sided partnership.'),
    traded: story(['actor', 'target'], '{actor} and {target} agree to trade, and both gain.'),
    protected: story(['actor', 'target'], '{actor} takes {target} under its wing, as a vassal.'),
    partial: brief(['actor', 'target'], '{actor} and {target} talk warmly, and sign nothing.'),
    blocked: brief(['actor', 'target'], '{actor} seeks a pact with {target}, and the talks stall.'),
    fumbled: story(['actor', 'target'], '{actor} seeks a pact with {target}, and gives offense.'),
  },
  // A step of a goal with a clock is played as an event of the plot instead.
  // Has a subject (a goal of the faction or its leader, or the GM's action), or failing that a
  // topic: wealth, renown, knowledge, faith, security. May have a target, at whose cost it is.
  goal: {
    advanced: story(['actor'], '{actor} takes a long step toward its aim.'),
    partial: brief(['actor'], '{actor} makes a little headway toward its aim.'),
    blocked: brief(['actor'], '{actor} pursues its aim, and is stopped.'),
    fumbled: story(['actor'], '{actor} pursues its aim, and meets disaster.'),
  },
  // The cause is the event that gave the chance. May have a target: the faction whose trouble it was.
  opening: {
    claimed: story(['actor', 'place'], '{actor} moves into {place}, which nobody held.'),
    profited: story(['actor'], '{actor} turns recent events to its profit.'),
    blocked: brief(['actor'], '{actor} sees a chance, and misses it.'),
    fumbled: story(['actor'], '{actor} grabs at a chance, and meets disaster.'),
  },
  // The cause, if any, is the event that put the actor in debt.
  debt: {
    repaid: story(['actor', 'target'], '{actor} repays what it owes {target}.'),
    blocked: brief(['actor', 'target'], '{actor} cannot yet repay what it owes {target}.'),
    fumbled: story(['actor', 'target'], '{actor} defaults on what it owes {target}.'),
  },

  // The random events. Topic: technology, culture, economy. May have a subject: the advantage lost.
  development: {
    common: story(
      ['actor', 'target', 'topic'],
      'An advance in {topic} makes the edge of {actor} commonplace, and {target} arises.',
    ),
    niche: story(
      ['actor', 'target', 'topic'],
      'An advance in {topic} makes the edge of {actor} too costly, and {target} arises.',
    ),
  },
  desire: {
    kindled: story(['actor', 'target'], '{actor} finds a new ambition, with {target} in its way.'),
  },
  // The new faction's first success follows on the same day, with this as its cause.
  upstart: { risen: story(['target', 'others'], '{target} arises, and frightens {others}.') },
  crisis: {
    public: story(['actor', 'others'], 'A scheme of {actor} becomes a crisis that hurts {others}.'),
  },
  // May have a subject: the advantage lost.
  shortage: { struck: story(['actor'], 'A shortage costs {actor} its chief advantage.') },

  veil: {
    withdrawn: brief(['actor'], '{actor} withdraws from public affairs.'),
    returned: story(['actor'], '{actor} returns to public affairs.'),
  },
  // Topic: attack, revenge, build, pact, goal, opening, debt. May have {person}, who asks; `help`
  // may have a subject, as the action has.
  recruit: {
    against: hook(
      ['actor', 'target', 'member'],
      '{actor} asks {member} for help against {target}.',
    ),
    help: hook(['actor', 'member'], '{actor} asks {member} for help with its plans.'),
  },

  // Plans and bookkeeping.
  plan: {
    begun: planning(['actor'], '{actor} begins a new action.'),
    idle: untold(['actor'], '{actor} is idle.'),
    dropped: untold(['actor'], '{actor} drops an action that can no longer be done.'),
  },
  ledger: {
    owed: untold(['actor', 'target'], '{actor} is in debt to {target}.'),
    settled: untold(['actor', 'target'], '{actor} no longer owes {target}.'),
    relevant: untold(['actor'], '{actor} matters to the party.'),
    irrelevant: untold(['actor'], '{actor} does not matter to the party.'),
  },
  reaction: {
    angry: planning(['actor'], '{actor} grows angry.'),
    pleased: planning(['actor'], '{actor} is pleased.'),
    tempted: planning(['actor'], '{actor} sees an opening.'),
    joined: story(
      ['actor', 'target', 'others'],
      '{actor} joins forces with {others} against {target}.',
    ),
  },
} as const satisfies Catalogue;

export type AgendasEvent = EventOf<'agendas', typeof AGENDAS_EVENTS>;

export const isOwnEvent = (event: GameEvent): event is AgendasEvent => event.system === 'agendas';
