import type { Catalogue } from '../events.ts';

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
    conquered: { notice: 'story', means: '{actor} takes {place} from {target}.' },
    // May have a subject: the target's asset, which is damaged but not lost.
    sabotaged: { notice: 'story', means: '{actor} sabotages {target}.' },
    subjugated: { notice: 'story', means: '{actor} forces {target} to become its vassal.' },
    ravaged: {
      notice: 'story',
      means: '{actor} sets out to destroy {target}, and hurts it badly.',
    },
    supplanted: {
      notice: 'story',
      means: '{actor} draws off the trade and following of {target}.',
    },
    partial: { notice: 'story', means: '{actor} strikes at {target}, and only stings it.' },
    blocked: { notice: 'story', means: '{actor} moves against {target}, and is stopped.' },
    fumbled: { notice: 'story', means: '{actor} moves against {target}, and meets disaster.' },
  },
  // The cause is the harm that it answers. {others} are allies in it, except when it is blocked.
  revenge: {
    avenged: { notice: 'story', means: '{actor} takes revenge on {target}.' },
    partial: { notice: 'story', means: '{actor} hits back at {target}, and only stings it.' },
    blocked: { notice: 'story', means: '{actor} seeks revenge on {target}, and is stopped.' },
    fumbled: { notice: 'story', means: '{actor} seeks revenge on {target}, and meets disaster.' },
  },
  // Topic: technology, culture, economy, manpower. May have a subject: the asset that it builds on.
  build: {
    grown: { notice: 'story', means: '{actor} builds up its {topic}.' },
    subfaction: { notice: 'story', means: '{actor} founds {target}, a new faction under it.' },
    partial: { notice: 'brief', means: '{actor} gets halfway with building up its {topic}.' },
    blocked: { notice: 'brief', means: '{actor} is kept from building up its {topic}.' },
    fumbled: {
      notice: 'story',
      means: '{actor} tries to build up its {topic}, and meets disaster.',
    },
  },
  // Topic: friendship, alliance, exploitation, trade, vassalage. Trade may have a subject: the want
  // of the actor's that the target meets.
  pact: {
    allied: { notice: 'story', means: '{actor} and {target} make a pact of {topic}.' },
    exploited: { notice: 'story', means: '{actor} draws {target} into a one-sided partnership.' },
    traded: { notice: 'story', means: '{actor} and {target} agree to trade, and both gain.' },
    protected: { notice: 'story', means: '{actor} takes {target} under its wing, as a vassal.' },
    partial: { notice: 'brief', means: '{actor} and {target} talk warmly, and sign nothing.' },
    blocked: { notice: 'brief', means: '{actor} seeks a pact with {target}, and the talks stall.' },
    fumbled: { notice: 'story', means: '{actor} seeks a pact with {target}, and gives offense.' },
  },
  // Has a subject (a goal of the faction or its leader, or the GM's action), or failing that a
  // topic: wealth, renown, knowledge, faith, security. May have a target, at whose cost it is.
  goal: {
    advanced: { notice: 'story', means: '{actor} takes a long step toward its aim.' },
    partial: { notice: 'brief', means: '{actor} makes a little headway toward its aim.' },
    blocked: { notice: 'brief', means: '{actor} pursues its aim, and is stopped.' },
    fumbled: { notice: 'story', means: '{actor} pursues its aim, and meets disaster.' },
  },
  // The cause is the event that gave the chance. May have a target: the faction whose trouble it was.
  opening: {
    claimed: { notice: 'story', means: '{actor} moves into {place}, which nobody held.' },
    profited: { notice: 'story', means: '{actor} turns recent events to its profit.' },
    blocked: { notice: 'brief', means: '{actor} sees a chance, and misses it.' },
    fumbled: { notice: 'story', means: '{actor} grabs at a chance, and meets disaster.' },
  },
  // The cause, if any, is the event that put the actor in debt.
  debt: {
    repaid: { notice: 'story', means: '{actor} repays what it owes {target}.' },
    blocked: { notice: 'brief', means: '{actor} cannot yet repay what it owes {target}.' },
    fumbled: { notice: 'story', means: '{actor} defaults on what it owes {target}.' },
  },

  // The random events. Topic: technology, culture, economy. May have a subject: the advantage lost.
  development: {
    common: {
      notice: 'story',
      means: 'An advance in {topic} makes the edge of {actor} commonplace, and {target} arises.',
    },
    niche: {
      notice: 'story',
      means: 'An advance in {topic} makes the edge of {actor} too costly, and {target} arises.',
    },
  },
  desire: {
    kindled: { notice: 'story', means: '{actor} finds a new ambition, with {target} in its way.' },
  },
  // The new faction's first success follows on the same day, with this as its cause.
  upstart: { risen: { notice: 'story', means: '{target} arises, and frightens {others}.' } },
  crisis: {
    public: { notice: 'story', means: 'A scheme of {actor} becomes a crisis that hurts {others}.' },
  },
  // May have a subject: the advantage lost.
  shortage: { struck: { notice: 'story', means: 'A shortage costs {actor} its chief advantage.' } },

  veil: {
    withdrawn: { notice: 'brief', means: '{actor} withdraws from public affairs.' },
    returned: { notice: 'story', means: '{actor} returns to public affairs.' },
  },
  // Topic: attack, revenge, build, pact, goal, opening, debt. May have {person}, who asks; `help`
  // may have a subject, as the action has.
  recruit: {
    against: { notice: 'hook', means: '{actor} asks {member} for help against {target}.' },
    help: { notice: 'hook', means: '{actor} asks {member} for help with its plans.' },
  },

  // Plans and bookkeeping.
  plan: {
    begun: { notice: 'none', means: '{actor} begins a new action.' },
    idle: { notice: 'none', means: '{actor} is idle.' },
    dropped: { notice: 'none', means: '{actor} drops an action that can no longer be done.' },
  },
  ledger: {
    owed: { notice: 'none', means: '{actor} is in debt to {target}.' },
    settled: { notice: 'none', means: '{actor} no longer owes {target}.' },
    relevant: { notice: 'none', means: '{actor} matters to the party.' },
    irrelevant: { notice: 'none', means: '{actor} does not matter to the party.' },
  },
  reaction: {
    angry: { notice: 'none', means: '{actor} grows angry.' },
    pleased: { notice: 'none', means: '{actor} is pleased.' },
    tempted: { notice: 'none', means: '{actor} sees an opening.' },
    joined: { notice: 'none', means: '{actor} joins forces with {others} against {target}.' },
  },
} as const satisfies Catalogue;
